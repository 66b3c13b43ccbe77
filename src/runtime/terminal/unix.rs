//! Line modes, the mouse and job control on Unix.

use std::ffi::c_int;
use std::fs::File;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};
use std::time::Duration;
use std::{io, mem, ptr, thread};

use arcade_referee::bots::is_ignored;
use crossterm::execute;
use crossterm::style::Print;
use rustix::process::{Signal, getpgrp, getpid, kill_current_process_group, kill_process};
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcgetpgrp, tcsetattr};
use signal_hook::consts::SIGTSTP;

use super::Suspension;

/// Buttons and the wheel, in the form that works past column 223. crossterm would also ask for a
/// report of every movement.
const MOUSE_ON: &str = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &str = "\x1b[?1006l\x1b[?1000l";

/// `kill %1` sends SIGTERM and SIGCONT together. This is time for the first to be noted.
const SIGNAL_WAIT: Duration = Duration::from_millis(100);

static FIRST_MODES: OnceLock<Termios> = OnceLock::new();
static MUST_EXIT: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Makes the terminal standard input again, after a pipe has been read to its end.
pub fn reopen_keyboard() -> io::Result<()> {
    Ok(rustix::stdio::dup2_stdin(File::open("/dev/tty")?)?)
}

pub fn enter_raw_mode() -> io::Result<()> {
    let present = tcgetattr(io::stdin())?;
    let mut raw = FIRST_MODES.get_or_init(|| present).clone();
    raw.make_raw();
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, &raw)?)
}

pub fn leave_raw_mode() -> io::Result<()> {
    if let Some(modes) = FIRST_MODES.get() {
        tcsetattr(io::stdin(), OptionalActions::Now, modes)?;
    }
    Ok(())
}

pub fn capture_mouse(is_on: bool) -> io::Result<()> {
    execute!(io::stdout(), Print(if is_on { MOUSE_ON } else { MOUSE_OFF }))
}

pub fn is_in_foreground() -> bool {
    match tcgetpgrp(io::stdin()) {
        Ok(foreground) => foreground == getpgrp(),
        // A terminal that has closed, or that does not control us, has no background.
        Err(_) => true,
    }
}

/// After `stty tostop`, even writing from the background stops a program.
pub fn may_write() -> bool {
    is_in_foreground() || tcgetattr(io::stdin()).is_ok_and(|modes| !modes.local_modes.contains(LocalModes::TOSTOP))
}

/// Lets `wait_for_foreground` see this signal, since the loop is not running while it waits.
pub fn note_exit_signal(signal: c_int) -> io::Result<()> {
    signal_hook::flag::register(signal, Arc::clone(&MUST_EXIT))?;
    Ok(())
}

/// Keeps the job stopped, as one that needs the terminal, until `fg` or a signal to exit.
pub fn wait_for_foreground() {
    let must_wait = || !is_in_foreground() && !MUST_EXIT.load(Ordering::SeqCst);
    while must_wait() {
        thread::sleep(SIGNAL_WAIT);
        if must_wait() {
            let _ = kill_current_process_group(Signal::TTOU);
        }
    }
}

/// Stops by SIGTSTP's default action. Unlike SIGSTOP, the kernel drops that where there is no
/// shell to continue us, and play goes on.
pub fn stop(stop: Suspension) {
    // A second Ctrl-Z may have been waiting when `kill` came.
    if MUST_EXIT.load(Ordering::SeqCst) || is_ignored(SIGTSTP) {
        return;
    }
    // SAFETY: all zeroes is a valid `sigaction`, and it means the default action.
    let default: libc::sigaction = unsafe { mem::zeroed() };
    let mut handler = default;
    // SAFETY: both pointers are to live values.
    unsafe { libc::sigaction(SIGTSTP, &default, &mut handler) };
    // If the signal cannot be sent, play goes on too.
    let _ = match stop {
        Suspension::Process => kill_process(getpid(), Signal::TSTP),
        Suspension::Job => kill_current_process_group(Signal::TSTP),
    };
    // SAFETY: this puts back exactly what the first call took out.
    unsafe { libc::sigaction(SIGTSTP, &handler, ptr::null_mut()) };
}
