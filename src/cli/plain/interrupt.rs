//! Ctrl-C at a prompt ends a game as `quit` does, so that its time and its result are saved.

use std::io;

#[cfg(unix)]
pub use unix::{catch, leave_if_caught, wait_for};

#[cfg(not(unix))]
pub fn catch() -> io::Result<()> {
    Ok(())
}

#[cfg(not(unix))]
pub fn wait_for(read: fn() -> io::Result<Vec<u8>>) -> io::Result<Vec<u8>> {
    read()
}

#[cfg(not(unix))]
pub fn leave_if_caught() -> io::Result<()> {
    Ok(())
}

#[cfg(unix)]
mod unix {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::sync::{Arc, LazyLock, OnceLock};
    use std::thread;

    use arcade_referee::bots::is_ignored;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::{flag, low_level};

    use super::io;

    static WATCHED: OnceLock<Vec<i32>> = OnceLock::new();
    static CAUGHT: OnceLock<i32> = OnceLock::new();
    /// Away from a prompt a signal ends the program at once, as it would unwatched.
    static IS_BUSY: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(AtomicBool::new(true)));

    pub fn catch() -> io::Result<()> {
        let signals = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
        for &signal in WATCHED.get_or_init(|| signals.collect()) {
            flag::register_conditional_default(signal, Arc::clone(&IS_BUSY))?;
        }
        Ok(())
    }

    /// The line that `read` gives. After a signal it is empty, as at the end of the input.
    pub fn wait_for(read: fn() -> io::Result<Vec<u8>>) -> io::Result<Vec<u8>> {
        let Some(watched) = WATCHED.get() else { return read() };
        let mut signals = Signals::new(watched)?;
        IS_BUSY.store(false, Ordering::SeqCst);
        let handle = signals.handle();
        let reader = thread::spawn(move || {
            let line = read();
            handle.close();
            line
        });
        let caught = signals.forever().next();
        IS_BUSY.store(true, Ordering::SeqCst);
        match caught.or_else(|| signals.pending().next()) {
            Some(signal) => {
                CAUGHT.get_or_init(|| signal);
                Ok(Vec::new())
            }
            None => reader.join().expect("reading does not panic"),
        }
    }

    /// Ends the program by the signal that was caught, so that a shell sees why.
    pub fn leave_if_caught() -> io::Result<()> {
        CAUGHT.get().map_or(Ok(()), |&signal| low_level::emulate_default_handler(signal))
    }
}
