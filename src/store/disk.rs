//! Writing to the data folder so that neither a crash nor another arcade can spoil a file.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

/// How long a screen waits for another arcade before it goes back to answering keys.
const PATIENCE: Duration = Duration::from_millis(500);

/// The data folder, locked against other arcades until this is dropped.
pub struct Folder {
    path: PathBuf,
    lock: File,
}

impl Folder {
    pub fn lock(path: &Path) -> io::Result<Self> {
        let folder = Self::open(path)?;
        folder.lock.lock()?;
        Ok(folder)
    }

    pub fn try_lock(path: &Path) -> io::Result<Self> {
        let (folder, began) = (Self::open(path)?, Instant::now());
        loop {
            match folder.lock.try_lock() {
                Ok(()) => return Ok(folder),
                Err(TryLockError::WouldBlock) if began.elapsed() < PATIENCE => thread::sleep(Duration::from_millis(1)),
                Err(TryLockError::WouldBlock) => return Err(io::Error::other("another arcade holds the lock")),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
    }

    fn open(path: &Path) -> io::Result<Self> {
        fs::create_dir_all(path)?;
        // Renaming replaces the inode, so the lock has to be a file of its own.
        let lock = File::options().create(true).append(true).read(true).open(path.join("lock"))?;
        Ok(Self { path: path.to_owned(), lock })
    }

    /// Replaces a file whole or not at all.
    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // Under the lock one name is enough, and a killed arcade leaves no pile of temporaries.
        let temporary = self.path.join("writing.tmp");
        let mut file = File::create(&temporary)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        drop(file);
        fs::rename(&temporary, self.path.join(name))?;
        // The file is in place, so an error now must not make the caller write it twice. Some
        // systems cannot sync a folder at all.
        let _ = File::open(&self.path).and_then(|folder| folder.sync_all());
        Ok(())
    }

    /// Keeps `bytes` under the first free name like `scores.damaged-1.toml`, and returns the name.
    pub fn keep(&self, kind: &str, bytes: &[u8]) -> io::Result<String> {
        let mut names = (1..).map(|number| format!("scores.{kind}-{number}.toml"));
        // A retry after a failed save finds its own copy, and makes no second one.
        let is_free = |name: &String| {
            !self.path.join(name).exists() || fs::read(self.path.join(name)).is_ok_and(|kept| kept == bytes)
        };
        let name = names.find(is_free).expect("the numbers do not run out");
        self.replace(&name, bytes).map(|()| name)
    }
}
