//! Where there are no pseudo-terminals, no `Pty` can be made.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::Activity;
use crate::bots::program::Program;
use crate::bots::sandbox::{Limit, Purpose};

pub enum Pty {}

impl Pty {
    pub fn start(_: &Program, _: Purpose) -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn write(&mut self, _: &[u8]) -> io::Result<()> {
        match *self {}
    }

    pub fn read(&mut self, _: &mut Vec<u8>, _: usize) -> bool {
        match *self {}
    }

    pub fn nap(&self, _: Duration) {
        match *self {}
    }

    pub fn passed_limit(&self, _: &Program, _: bool) -> Option<Limit> {
        match *self {}
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        match *self {}
    }

    pub(super) fn activity(&self) -> Activity {
        match *self {}
    }
}
