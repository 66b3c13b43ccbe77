//! Line modes and the mouse on Windows, which has no job control.

use std::io;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
pub use crossterm::terminal::{disable_raw_mode as leave_raw_mode, enable_raw_mode as enter_raw_mode};

use super::Suspension;

pub fn capture_mouse(is_on: bool) -> io::Result<()> {
    if is_on { execute!(io::stdout(), EnableMouseCapture) } else { execute!(io::stdout(), DisableMouseCapture) }
}

pub fn reopen_keyboard() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn is_in_foreground() -> bool {
    true
}

pub fn may_write() -> bool {
    true
}

pub fn wait_for_foreground() {}

pub fn stop(_: Suspension) {}
