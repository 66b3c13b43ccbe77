//! Where there are no pseudo-terminals, no `Pty` can be made.

use std::io;
use std::process::ExitStatus;

use super::Activity;
use crate::bots::program::Program;
use crate::bots::sandbox::Purpose;

pub enum Pty {}

impl Pty {
    pub fn start(_: &Program, _: Purpose) -> io::Result<Self> {
        Err(io::Error::new(io::ErrorKind::Unsupported, "playing through prompts needs Linux, WSL or macOS"))
    }

    pub fn write(&mut self, _: &[u8]) -> io::Result<()> {
        match *self {}
    }

    pub fn read(&mut self, _: &mut Vec<u8>, _: usize) -> bool {
        match *self {}
    }

    pub fn status(&mut self) -> io::Result<Option<ExitStatus>> {
        match *self {}
    }

    pub(super) fn activity(&self) -> Activity {
        match *self {}
    }
}
