//! Ctrl-C ends a game as `quit` does, so that its time and its result are saved.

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
    use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
    use std::sync::{Arc, LazyLock, OnceLock};
    use std::thread;

    use arcade_referee::bots::is_ignored;
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::{flag, low_level};

    use super::io;

    static WATCHED: OnceLock<Vec<i32>> = OnceLock::new();
    /// The signal's number, or 0.
    static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

    /// The first signal waits for the next prompt, and a second ends the program at once.
    pub fn catch() -> io::Result<()> {
        let is_second = Arc::new(AtomicBool::new(false));
        let signals = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
        for &signal in WATCHED.get_or_init(|| signals.collect()) {
            flag::register_conditional_default(signal, Arc::clone(&is_second))?;
            flag::register(signal, Arc::clone(&is_second))?;
            flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize)?;
        }
        Ok(())
    }

    fn caught() -> Option<i32> {
        Some(CAUGHT.load(Ordering::SeqCst) as i32).filter(|&signal| signal != 0)
    }

    /// The line that `read` gives. After a signal it is empty, as at the end of the input.
    pub fn wait_for(read: fn() -> io::Result<Vec<u8>>) -> io::Result<Vec<u8>> {
        let Some(watched) = WATCHED.get() else { return read() };
        let mut signals = Signals::new(watched)?;
        if caught().is_some() {
            return Ok(Vec::new());
        }
        let handle = signals.handle();
        let reader = thread::spawn(move || {
            let line = read();
            handle.close();
            line
        });
        match signals.forever().next() {
            Some(_) => Ok(Vec::new()),
            None => reader.join().expect("reading does not panic"),
        }
    }

    /// Ends the program by the signal that was caught, so that a shell sees why.
    pub fn leave_if_caught() -> io::Result<()> {
        caught().map_or(Ok(()), low_level::emulate_default_handler)
    }
}
