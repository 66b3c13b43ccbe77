//! One run of a program, within limits, leaving nothing behind.

use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::group::Group;

/// A longer pause between two looks means that arcade itself was stopped, as by Ctrl-Z.
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

pub enum Exit {
    ByItself(ExitStatus),
    TimedOut,
    TooMuchOutput,
    Cancelled,
}

pub struct Captured {
    pub exit: Exit,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub fn run(command: Command, input: &str, timeout: Duration, cancel: &AtomicBool) -> io::Result<Captured> {
    let mut group = Group::start(command)?;
    let mut capture = Capture::start(&mut group.leader)?;
    if let Some(mut stdin) = group.leader.stdin.take() {
        // A program may well answer without reading. One line always fits in the pipe.
        let _ = stdin.write_all(input.as_bytes());
    }
    let mut exit = wait(&mut group.leader, &mut capture, timeout, cancel)?;
    // A child that it left behind would hold the pipes open.
    drop(group);
    if let Exit::ByItself(_) = exit {
        capture.take_rest();
    }
    if capture.is_too_much() {
        exit = Exit::TooMuchOutput;
    }
    Ok(Captured { exit, stdout: capture.stdout, stderr: capture.stderr })
}

fn wait(program: &mut Child, capture: &mut Capture, timeout: Duration, cancel: &AtomicBool) -> io::Result<Exit> {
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
        if let Some(status) = program.try_wait()? {
            return Ok(Exit::ByItself(status));
        }
        time_left = time_left.saturating_sub(last_look.elapsed().min(LONGEST_PAUSE));
    }
    Ok(Exit::TimedOut)
}
