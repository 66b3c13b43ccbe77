//! One run of a program, within limits, leaving nothing behind.

use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::group::Group;
use super::sandbox::{Limit, Plan, Purpose, Sandbox};
use crate::text::decode;

/// A longer pause between two looks means that arcade itself was stopped, as by Ctrl-Z.
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

pub enum Exit {
    ByItself(ExitStatus),
    TimedOut,
    TooMuchOutput,
    OverLimit(Limit),
    Cancelled,
}

pub struct Captured {
    pub exit: Exit,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Sandbox {
    /// Runs a compiler. Only the words and the folder of `command` are used.
    pub(super) fn compile(&self, command: &Command, timeout: Duration) -> io::Result<Captured> {
        let words: Vec<_> = [command.get_program()].into_iter().chain(command.get_args()).map(Into::into).collect();
        let plan = self.plan(&words, command.get_current_dir().unwrap_or(Path::new(".")));
        self.run(&plan, Purpose::Compile, "", timeout, &AtomicBool::new(false))
    }

    pub(super) fn run(
        &self,
        plan: &Plan,
        purpose: Purpose,
        input: &str,
        timeout: Duration,
        cancel: &AtomicBool,
    ) -> io::Result<Captured> {
        let mut group = self.start(plan, purpose, None)?;
        let mut capture = Capture::start(&mut group.leader)?;
        if let Some(mut stdin) = group.leader.stdin.take() {
            // A program may well answer without reading. A few lines always fit in the pipe.
            let _ = stdin.write_all(input.as_bytes());
        }
        let mut exit = self.wait(&mut group, &mut capture, timeout, cancel)?;
        // A child that it left behind would hold the pipes open.
        drop(group);
        if let Exit::ByItself(_) = exit {
            capture.take_rest();
        }
        if capture.is_too_much() {
            exit = Exit::TooMuchOutput;
        }
        Ok(Captured { exit, stdout: capture.stdout, stderr: self.without_home(&decode(&capture.stderr)).into_bytes() })
    }

    fn wait(
        &self,
        group: &mut Group,
        capture: &mut Capture,
        timeout: Duration,
        cancel: &AtomicBool,
    ) -> io::Result<Exit> {
        let mut time_left = timeout;
        while !time_left.is_zero() {
            let last_look = Instant::now();
            capture.listen();
            if cancel.load(Ordering::Relaxed) {
                return Ok(Exit::Cancelled);
            }
            if capture.is_too_much() {
                return Ok(Exit::TooMuchOutput);
            }
            let status = group.leader.try_wait()?;
            if let Some(limit) = self.passed_limit(group, status.is_some_and(|status| !status.success())) {
                return Ok(Exit::OverLimit(limit));
            }
            if let Some(status) = status {
                return Ok(Exit::ByItself(status));
            }
            time_left = time_left.saturating_sub(last_look.elapsed().min(LONGEST_PAUSE));
        }
        Ok(Exit::TimedOut)
    }
}
