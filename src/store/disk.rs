//! Writing to the data folder so that neither a crash nor another arcade can spoil a file.

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

pub const SCORES: &str = "scores.toml";

/// Puts the path into an error's message.
pub fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

pub fn check_folder(path: &Path) -> io::Result<()> {
    if path.exists() && !path.is_dir() {
        return Err(about(path, io::Error::other("this is not a folder")));
    }
    Ok(())
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    check_folder(path)?;
    fs::create_dir_all(path).map_err(|error| about(path, error))
}

/// Replaces a file whole or not at all, by way of a file called `temporary` beside it.
///
/// A symbolic link stays, and what it points to is replaced. The file keeps its mode, and a new
/// one is as private as the scores are.
pub fn replace(folder: &Path, name: &str, temporary: &str, bytes: &[u8]) -> io::Result<()> {
    let mut path = folder.join(name);
    let mut temporary_path = folder.join(temporary);
    if let Ok(target) = fs::read_link(&path) {
        path = fs::canonicalize(&path).unwrap_or(folder.join(target));
        temporary_path = path.with_extension(temporary);
    }
    let mode = mode_of(&path).or_else(|| mode_of(&folder.join(SCORES)));
    write_synced(&temporary_path, mode, bytes).map_err(|error| about(&temporary_path, error))?;
    fs::rename(&temporary_path, &path).map_err(|error| about(&path, error))?;
    // The file is in place, so an error now must not make the caller write it twice. Some
    // systems cannot sync a folder at all.
    let _ = File::open(path.parent().unwrap_or(folder)).and_then(|folder| folder.sync_all());
    Ok(())
}

fn mode_of(path: &Path) -> Option<Permissions> {
    Some(fs::metadata(path).ok()?.permissions())
}

fn write_synced(path: &Path, mode: Option<Permissions>, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    // The mode is set while the file is still empty.
    if let Some(mode) = mode
        && file.metadata()?.is_file()
    {
        file.set_permissions(mode)?;
    }
    file.write_all(bytes)?;
    file.sync_all()
}

/// The data folder, locked against other arcades until this is dropped.
pub struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Fails with `WouldBlock` if another arcade holds the lock for longer than `patience`.
    pub fn lock(path: &Path, patience: Duration) -> io::Result<Self> {
        make_folder(path)?;
        // Renaming replaces the inode, so the lock has to be a file of its own.
        let lock_path = path.join("lock");
        let lock = File::options().create(true).append(true).read(true).open(&lock_path);
        let lock = lock.map_err(|error| about(&lock_path, error))?;
        let began = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Self { path: path.to_owned(), _lock: lock }),
                Err(TryLockError::WouldBlock) if began.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::new(ErrorKind::WouldBlock, "another arcade holds the lock"));
                }
                Err(TryLockError::Error(error)) => return Err(about(&lock_path, error)),
            }
        }
    }

    pub fn replace(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // Under the lock one name is enough, and a killed arcade leaves no pile of temporaries.
        replace(&self.path, name, "writing.tmp", bytes)
    }

    /// Keeps `bytes` under the first free name like `scores.damaged-1.toml`, and returns the name.
    pub fn keep(&self, kind: &str, bytes: &[u8]) -> io::Result<String> {
        // A retry after a failed save finds its own copy, and makes no second one.
        let is_same = |path: &Path| {
            fs::metadata(path).is_ok_and(|kept| kept.len() == bytes.len() as u64)
                && fs::read(path).is_ok_and(|kept| kept == bytes)
        };
        let name = self.first_name(kind, |path| !path.exists() || is_same(path));
        self.replace(&name, bytes)?;
        Ok(name)
    }

    /// The same for a copy of the file called `name`.
    pub fn keep_copy(&self, kind: &str, name: &str) -> io::Result<String> {
        let path = self.path.join(name);
        self.keep(kind, &fs::read(&path).map_err(|error| about(&path, error))?)
    }

    /// The same for a file that is too large to read, which is renamed.
    pub fn move_aside(&self, kind: &str, name: &str) -> io::Result<String> {
        let new_name = self.first_name(kind, |path| !path.exists());
        let path = self.path.join(name);
        fs::rename(&path, self.path.join(&new_name)).map_err(|error| about(&path, error))?;
        Ok(new_name)
    }

    fn first_name(&self, kind: &str, will_do: impl Fn(&Path) -> bool) -> String {
        let mut names = (1..).map(|number| format!("scores.{kind}-{number}.toml"));
        names.find(|name| will_do(&self.path.join(name))).expect("the numbers do not run out")
    }
}
