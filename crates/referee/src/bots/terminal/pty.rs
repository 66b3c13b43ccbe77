//! The pseudo-terminal itself.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::process::ExitStatus;
use std::time::Duration;

use pty_process::{Size, blocking};
use rustix::event::{PollFd, PollFlags, poll};
use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

use super::Activity;
use crate::bots::group::Group;
use crate::bots::program::Program;
use crate::bots::sandbox::{Limit, Purpose};

pub struct Pty {
    keyboard: blocking::Pty,
    /// The program's end, which shows whether it has read what was typed.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux shows what it is doing"))]
    far_end: File,
    group: Group,
}

impl Pty {
    pub fn start(program: &Program, purpose: Purpose) -> io::Result<Self> {
        let unsupported = |error| io::Error::new(ErrorKind::Unsupported, format!("no terminal can be opened: {error}"));
        let (keyboard, pts) = blocking::open().map_err(unsupported)?;
        keyboard.resize(Size::new(24, 80)).map_err(io_error)?;
        rustix::io::ioctl_fionbio(&keyboard, true)?;
        // With no echo, all that comes back is the program's own.
        let mut modes = tcgetattr(&pts)?;
        modes.local_modes.remove(LocalModes::ECHO);
        tcsetattr(&pts, OptionalActions::Now, &modes)?;
        let far_end = File::from(pts.as_fd().try_clone_to_owned()?);
        let group = program.sandbox.start(&program.plan, purpose, Some(&far_end))?;
        Ok(Self { keyboard, far_end, group })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.keyboard.write_all(bytes)
    }

    /// Adds what has been printed, until `bytes` is over `limit`, and says whether there was any.
    pub fn read(&mut self, bytes: &mut Vec<u8>, limit: usize) -> bool {
        let before = bytes.len();
        // The error is that there is no more for now.
        let _ = (&self.keyboard).take((limit + 1 - before) as u64).read_to_end(bytes);
        bytes.len() > before
    }

    /// Waits so long, or until it prints.
    pub fn nap(&self, time: Duration) {
        let mut keyboard = [PollFd::new(&self.keyboard, PollFlags::IN)];
        // macOS cannot poll a terminal.
        if cfg!(target_os = "macos") || poll(&mut keyboard, time.try_into().ok().as_ref()).is_err() {
            std::thread::sleep(time);
        }
    }

    pub fn passed_limit(&self, program: &Program, has_failed: bool) -> Option<Limit> {
        program.sandbox.passed_limit(&self.group, has_failed)
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        self.group.leader.try_wait()
    }

    #[cfg(target_os = "linux")]
    pub(super) fn activity(&self) -> Activity {
        super::linux::activity(self.group.leader.id(), &self.far_end)
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn activity(&self) -> Activity {
        Activity::Unknown
    }
}

fn io_error(error: pty_process::Error) -> io::Error {
    match error {
        pty_process::Error::Io(error) => error,
        pty_process::Error::Rustix(error) => error.into(),
    }
}
