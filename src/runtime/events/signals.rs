//! Signals, passed to the loop so that it can hand the terminal back before it obeys them.

use std::sync::mpsc::Sender;
use std::{io, thread};

use arcade_referee::bots::is_ignored;
use crossterm::event::Event;
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Wake;
use crate::runtime::terminal;
use crate::ui::Msg;

/// A shell reports an end by a signal as this plus the signal's number.
const SIGNALLED: u8 = 128;

pub fn catch_signals(sender: &Sender<Wake>) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGWINCH])?;
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP] {
        // Whoever started the arcade with a signal ignored, as `nohup` does, wants it to stay so.
        if is_ignored(signal) {
            continue;
        }
        signals.add_signal(signal)?;
        if signal != SIGTSTP {
            terminal::note_exit_signal(signal)?;
        }
    }
    let sender = sender.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            let wake = match signal {
                SIGTSTP => Wake::Stop,
                SIGCONT => Wake::Repaint,
                SIGWINCH => {
                    let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
                    Wake::Msg(Msg::Input(Event::Resize(columns, rows)))
                }
                _ => Wake::Exit(SIGNALLED + signal as u8),
            };
            if sender.send(wake).is_err() {
                return;
            }
        }
    });
    Ok(())
}
