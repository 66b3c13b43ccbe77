//! Watches what a program uses. The kernel's own limits lie behind these, but would not say which was hit.

use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use super::Purpose;

pub const MEMORY_BYTES: u64 = 1 << 30;
pub const FILE_BYTES: u64 = 64 << 20;
const FILES: u64 = 2000;
pub const TASKS: u64 = 256;

const BETWEEN_LOOKS_AT_FILES: Duration = Duration::from_millis(50);

/// A limit that a program can pass.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    /// For all its processes together.
    #[error("too much memory: it used over {} GB", MEMORY_BYTES >> 30)]
    Memory,
    /// On top of what it began with.
    #[error("too much in files: it wrote over {} MB", FILE_BYTES >> 20)]
    FileBytes,
    /// Folders count too.
    #[error("too many files: it made over {FILES}")]
    Files,
    /// At one time.
    #[error("too many processes: it had over {TASKS}, counting threads")]
    Tasks,
}

/// What the processes of one run hold.
#[derive(Default)]
pub struct Usage {
    pub memory_bytes: u64,
    pub tasks: u64,
    /// In files that are open but have no name.
    pub file_bytes: u64,
}

#[derive(Debug, Clone, Copy, Default)]
struct Stored {
    bytes: u64,
    files: u64,
}

/// What the scratch folder held at first, and when it was last looked at.
#[derive(Debug, Default)]
pub struct Meter(Mutex<Option<(Stored, Instant)>>);

impl Meter {
    pub fn begin(&self, home: &Path, purpose: Purpose) {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if state.is_none() || purpose == Purpose::Compile {
            *state = Some((stored(home), Instant::now()));
        }
    }

    pub fn passed(&self, home: &Path, usage: &Usage, has_failed: bool) -> Option<Limit> {
        if usage.memory_bytes > MEMORY_BYTES {
            return Some(Limit::Memory);
        } else if usage.tasks > TASKS {
            return Some(Limit::Tasks);
        }
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (at_first, last_look) = state.as_mut()?;
        if !has_failed && usage.file_bytes == 0 && last_look.elapsed() < BETWEEN_LOOKS_AT_FILES {
            return None;
        }
        let now = stored(home);
        if now.bytes + usage.file_bytes > at_first.bytes + FILE_BYTES {
            return Some(Limit::FileBytes);
        } else if now.files > at_first.files + FILES {
            return Some(Limit::Files);
        }
        *last_look = Instant::now();
        None
    }
}

fn stored(home: &Path) -> Stored {
    let mut total = Stored::default();
    let mut folders = vec![home.to_owned()];
    while let Some(folder) = folders.pop() {
        let entries = fs::read_dir(folder);
        // A folder that is too deep or locked could hold anything.
        if entries.as_ref().is_err_and(|error| error.kind() != std::io::ErrorKind::NotFound) {
            total.files += FILES;
        }
        for entry in entries.into_iter().flatten().flatten() {
            total.files += 1;
            match entry.metadata() {
                Ok(kind) if kind.is_dir() => folders.push(entry.path()),
                Ok(kind) => total.bytes += kind.len(),
                Err(_) => {}
            }
        }
    }
    total
}
