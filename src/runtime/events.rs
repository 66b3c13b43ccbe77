//! Everything that wakes the loop from outside: keys, signals, and the terminal going away.
//!
//! The threads here are never joined. A read of the terminal cannot be interrupted, so the
//! program leaves from the main thread and they end with it.

use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, Event, MouseEventKind};

use crate::ui::Msg;

/// What a shell reports for a program ended by SIGHUP.
pub const HUNG_UP: u8 = 129;

#[cfg_attr(not(unix), expect(dead_code, reason = "only signals stop and continue a program"))]
pub enum Wake {
    Msg(Msg),
    Exit(u8),
    Stop,
    Continue,
}

pub fn read_input(sender: &Sender<Wake>) {
    let sender = sender.clone();
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let is_noise = matches!(event, Event::Mouse(mouse) if matches!(mouse.kind, MouseEventKind::Moved | MouseEventKind::Drag(_) | MouseEventKind::Up(_)));
            if !is_noise {
                sender.send(Wake::Msg(Msg::Input(event)))?;
            }
        }
        sender.send(Wake::Exit(HUNG_UP))
    });
}

#[cfg(unix)]
pub use unix::{catch_signals, stop};

#[cfg(not(unix))]
pub fn catch_signals(_: &Sender<Wake>) -> std::io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn stop(_whole_job: bool) {}

#[cfg(unix)]
mod unix {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Signal, getpgrp, getpid, kill_current_process_group, kill_process};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    use signal_hook::iterator::Signals;

    use super::{HUNG_UP, Wake};

    pub fn catch_signals(sender: &Sender<Wake>) -> io::Result<()> {
        let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
        let (on_signal, on_hangup) = (sender.clone(), sender.clone());
        thread::spawn(move || {
            signals.forever().try_for_each(|signal| match signal {
                SIGTSTP => on_signal.send(Wake::Stop),
                SIGCONT => on_signal.send(Wake::Continue),
                _ => on_signal.send(Wake::Exit(128 + signal as u8)),
            })
        });
        // A shell need not pass SIGHUP on, and reading a closed terminal spins for ever.
        thread::spawn(move || {
            let stdin = io::stdin();
            let mut watched = [PollFd::new(&stdin, PollFlags::empty())];
            let has_closed = rustix::io::retry_on_intr(|| poll(&mut watched, None)).is_ok()
                && watched[0].revents().contains(PollFlags::HUP);
            has_closed.then(|| on_hangup.send(Wake::Exit(HUNG_UP)))
        });
        Ok(())
    }

    /// Stops until the shell's `fg`. Ctrl-Z has to stop the whole job, as the terminal would
    /// have done, or a script that started the arcade would keep the shell waiting.
    pub fn stop(whole_job: bool) {
        let is_foreground = rustix::termios::tcgetpgrp(io::stdin()) == Ok(getpgrp());
        // If the signal cannot be sent, play simply goes on.
        let _ = if whole_job && is_foreground {
            kill_current_process_group(Signal::STOP)
        } else {
            kill_process(getpid(), Signal::STOP)
        };
    }
}
