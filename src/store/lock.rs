//! The data folder, while no other arcade may write to it.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::disk::{Survives, about, is_unsupported, make_folder, replace};

/// No save takes this long, so an older marker was left by an arcade that was killed.
const STALE_MARKER: Duration = Duration::from_secs(10);

enum Lock {
    /// The system lets go of it when the file is closed, however that comes about.
    System { _file: File },
    /// Where there are no locks, making a folder is still something that only one arcade can do.
    Marker(PathBuf),
}

impl Lock {
    /// `None` while another arcade holds it.
    fn take(path: &Path) -> io::Result<Option<Self>> {
        let file = File::options().create(true).append(true).read(true).open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self::System { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) if is_unsupported(&error) => Self::mark(path.with_extension("held")),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    fn mark(marker: PathBuf) -> io::Result<Option<Self>> {
        let made = fs::metadata(&marker).and_then(|marker| marker.modified());
        if made.is_ok_and(|made| made.elapsed().is_ok_and(|age| age > STALE_MARKER)) {
            // Another arcade may be removing it too.
            let _ = fs::remove_dir(&marker);
        }
        match fs::create_dir(&marker) {
            Ok(()) => Ok(Some(Self::Marker(marker))),
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(None),
            Err(error) => Err(error),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Self::Marker(marker) = self {
            // If it stays, it goes stale.
            let _ = fs::remove_dir(marker);
        }
    }
}

/// The data folder, locked against other arcades until this is dropped.
pub struct Folder {
    pub path: PathBuf,
    _lock: Lock,
}

impl Folder {
    /// Fails with `WouldBlock` if another arcade holds the lock for longer than `patience`.
    pub fn lock(path: &Path, patience: Duration) -> io::Result<Self> {
        make_folder(path)?;
        // Renaming replaces the inode, so the lock has to be a file of its own.
        let lock_path = path.join("lock");
        let began = Instant::now();
        loop {
            match Lock::take(&lock_path).map_err(|error| about(&lock_path, error))? {
                Some(lock) => return Ok(Self { path: path.to_owned(), _lock: lock }),
                None if began.elapsed() < patience => thread::sleep(Duration::from_millis(1)),
                None => return Err(io::Error::new(ErrorKind::WouldBlock, "another arcade holds the lock")),
            }
        }
    }

    pub fn replace(&self, name: &str, bytes: &[u8], survives: Survives) -> io::Result<()> {
        // Under the lock one name is enough, and a killed arcade leaves no pile of temporaries.
        replace(&self.path, name, "writing.tmp", bytes, survives)
    }

    /// Keeps `bytes` under the first free name like `scores.damaged-1.toml`, and returns the name.
    pub fn keep(&self, kind: &str, bytes: &[u8]) -> io::Result<String> {
        // A retry after a failed save finds its own copy, and makes no second one.
        let is_same = |path: &Path| {
            fs::metadata(path).is_ok_and(|kept| kept.len() == bytes.len() as u64)
                && fs::read(path).is_ok_and(|kept| kept == bytes)
        };
        let name = self.first_name(kind, |path| !path.exists() || is_same(path));
        self.replace(&name, bytes, Survives::PowerCut)?;
        Ok(name)
    }

    /// The same for a copy of the file called `name`.
    pub fn keep_copy(&self, kind: &str, name: &str) -> io::Result<String> {
        let path = self.path.join(name);
        self.keep(kind, &fs::read(&path).map_err(|error| about(&path, error))?)
    }

    /// The same for a file that is renamed, unread.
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
