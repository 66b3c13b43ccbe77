//! Everything that wakes the loop from outside: keys, signals, and the terminal going away.
//!
//! The threads here are never joined. They wait for input that may never come, so the program
//! leaves from the main thread and they end with it.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod meaning;
mod normalise;
#[cfg(unix)]
mod reader;
#[cfg(unix)]
mod signals;

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use crate::ui::Msg;
use normalise::normalised;
#[cfg(unix)]
pub use signals::catch_signals;

/// What a shell reports for a program ended by SIGHUP.
pub const HUNG_UP: u8 = 129;

const CTRL_L: Event = Event::Key(KeyEvent::new(KeyCode::Char('l'), KeyModifiers::CONTROL));

pub enum Wake {
    Msg(Msg),
    /// The thread that saves moves has something to report.
    Scores,
    Exit(u8),
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal stops a program"))]
    Stop,
    /// Another program may have written on the screen or changed its modes.
    Repaint,
}

/// Sends each key, click and paste, and then the news that the terminal has closed.
pub fn read_input(sender: &Sender<Wake>) {
    let sender = sender.clone();
    #[cfg(unix)]
    let mut read = {
        let mut reader = reader::Reader::new();
        move || reader.read()
    };
    #[cfg(not(unix))]
    let read = || crossterm::event::read().map(Msg::Input);
    thread::spawn(move || {
        while let Ok(msg) = read() {
            let Msg::Input(event) = msg else {
                sender.send(Wake::Msg(msg)).ok()?;
                continue;
            };
            match normalised(event) {
                Some(event) if event == CTRL_L => sender.send(Wake::Repaint).ok()?,
                Some(event) => sender.send(Wake::Msg(Msg::Input(event))).ok()?,
                None => {}
            }
        }
        sender.send(Wake::Exit(HUNG_UP)).ok()
    });
}

#[cfg(not(unix))]
pub fn catch_signals(_: &Sender<Wake>) -> std::io::Result<()> {
    Ok(())
}
