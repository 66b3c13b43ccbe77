//! Taking the terminal over and handing it back.
//!
//! The terminal is ours while we have taken it over and are the shell's foreground job. A
//! background job that reads it or sets its modes is stopped by the kernel, and then cannot even
//! obey `kill`.

use std::io;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use super::system;

static IS_TAKEN: Mutex<bool> = Mutex::new(false);
static ON_TAKEN: Condvar = Condvar::new();

/// The panic hook comes here too, so a lock that a panic left behind is still used.
fn lock() -> MutexGuard<'static, bool> {
    IS_TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn is_ours() -> bool {
    *lock() && system::is_in_foreground()
}

/// Waits until the terminal is ours, and keeps it so until `work` is done.
#[cfg(unix)]
pub fn while_ours<T>(work: impl FnOnce() -> T) -> T {
    let _guard = ON_TAKEN.wait_while(lock(), |is_taken| !(*is_taken && system::is_in_foreground()));
    work()
}

/// Sets every mode and clears the screen, whether or not that was done before. In the background
/// it waits for `fg`, and does nothing if a signal to exit comes first.
pub fn take_over(has_mouse: bool) -> io::Result<()> {
    system::wait_for_foreground();
    if !system::is_in_foreground() {
        return Ok(());
    }
    let mut is_taken = lock();
    system::enter_raw_mode()?;
    if *is_taken {
        // Entering twice would make some terminals forget where the shell's cursor was.
        queue!(io::stdout(), LeaveAlternateScreen)?;
    }
    *is_taken = true;
    ON_TAKEN.notify_all();
    execute!(io::stdout(), EnterAlternateScreen, ResetColor, Clear(ClearType::All), cursor::Hide)?;
    // The old Windows console has no bracketed paste, and plays well enough without it.
    let _ = execute!(io::stdout(), EnableBracketedPaste);
    if has_mouse {
        system::capture_mouse(true)?;
    }
    Ok(())
}

/// Each step is tried whatever became of the one before, since the terminal may be gone.
pub fn hand_back() {
    let mut is_taken = lock();
    if !*is_taken {
        return;
    }
    *is_taken = false;
    // SIGSTOP cannot be caught, so it can leave us in the background with the screen still ours.
    // The shell has set its own line modes by then, but nobody else will turn the mouse off.
    if system::may_write() {
        let _ = system::capture_mouse(false);
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), ResetColor, LeaveAlternateScreen, cursor::Show);
    }
    if system::is_in_foreground() {
        let _ = system::leave_raw_mode();
    }
}

pub fn capture_mouse(is_on: bool) -> io::Result<()> {
    if is_ours() { system::capture_mouse(is_on) } else { Ok(()) }
}

/// Nothing waits for the answer, which comes in with the keys, if at all. On Windows it would be typed.
pub fn ask_background() -> io::Result<()> {
    if cfg!(unix) && is_ours() { execute!(io::stdout(), Print("\x1b]11;?\x07")) } else { Ok(()) }
}
