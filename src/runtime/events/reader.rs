//! Reads the terminal's bytes, and only while the terminal is ours.

use std::io::{self, ErrorKind};
use std::time::{Duration, Instant};

use rustix::event::{FdSetElement, Timespec, fd_set_insert, select};
use rustix::io::{Errno, retry_on_intr};
use rustix::stdio::raw_stdin;

use super::decoder::Decoder;
use crate::runtime::terminal;
use crate::ui::Msg;

/// How long an Esc waits for the rest of a sequence. Under a tenth of a second feels instant.
const ESC_WAIT: Duration = Duration::from_millis(80);

/// After a silence this long, what comes next is no longer taken for the end of a sequence.
const LONG_SILENCE: Duration = Duration::from_secs(1);

pub struct Reader {
    decoder: Decoder,
    last_read: Instant,
}

impl Reader {
    pub fn new() -> Self {
        Self { decoder: Decoder::default(), last_read: Instant::now() }
    }

    /// Waits for the next event or answer. An error means that the terminal has closed.
    pub fn read(&mut self) -> io::Result<Msg> {
        loop {
            if let Some(colour) = self.decoder.take_background() {
                return Ok(Msg::Background(colour));
            }
            if let Some(event) = self.decoder.next_event() {
                return Ok(Msg::Input(event));
            }
            let limit = if self.decoder.is_in_doubt() { Some(ESC_WAIT) } else { None };
            if has_input(limit)? {
                self.read_bytes()?;
            } else {
                self.decoder.after_short_silence();
            }
        }
    }

    fn read_bytes(&mut self) -> io::Result<()> {
        let mut bytes = [0; 1024];
        let count = terminal::while_ours(|| read_waiting(&mut bytes))?;
        if self.last_read.elapsed() > LONG_SILENCE {
            self.decoder.after_long_silence();
        }
        self.last_read = Instant::now();
        self.decoder.feed(&bytes[..count]);
        Ok(())
    }
}

/// Never waits: the input that woke us may have been typed to the shell, which has taken it.
fn read_waiting(bytes: &mut [u8]) -> io::Result<usize> {
    if !has_input(Some(Duration::ZERO))? {
        return Ok(0);
    }
    match rustix::io::read(io::stdin(), bytes) {
        Ok(0) => Err(ErrorKind::UnexpectedEof.into()),
        Ok(count) => Ok(count),
        Err(Errno::INTR | Errno::AGAIN) => Ok(0),
        Err(error) => Err(error.into()),
    }
}

/// A hang-up counts as input, since a shell need not pass SIGHUP on. On macOS `poll` cannot watch `/dev/tty`.
fn has_input(limit: Option<Duration>) -> io::Result<bool> {
    let limit = limit.and_then(|limit| Timespec::try_from(limit).ok());
    let mut watched = [FdSetElement::default()];
    fd_set_insert(&mut watched, raw_stdin());
    // SAFETY: standard input is the only descriptor in the set, and it is never closed.
    let ready = retry_on_intr(|| unsafe { select(raw_stdin() + 1, Some(&mut watched), None, None, limit.as_ref()) })?;
    Ok(ready > 0)
}
