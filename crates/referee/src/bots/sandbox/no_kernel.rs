//! Only Linux on x86-64 or ARM64 can confine a program. Elsewhere `can_confine` says so, and the rest is never reached.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;

use super::Purpose;
use super::access::Readable;
use super::limits::Usage;

pub fn can_confine() -> bool {
    false
}

pub fn is_root() -> bool {
    false
}

pub fn link(_: &Path, _: &Path) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub fn confine(_: &mut Command, _: &Path, _: &Readable, _: Purpose, _: Option<&File>) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub fn usage(_: u32) -> Usage {
    Usage::default()
}
