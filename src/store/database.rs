//! A connection to one SQLite file.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use rusqlite::types::FromSql;
use rusqlite::{Connection, MAIN_DB, OpenFlags, Params, Row};

use super::disk::{about, is_unsupported};
use super::error::{StoreError, StoreResult};

pub const VERSION: i64 = 4;

/// No save takes this long, so an older stand-in for a lock was left by an arcade that was killed.
const STALE_LOCK: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    Write,
}

pub struct Database(Connection);

impl Database {
    /// The file has to be there. `patience` is how long to wait for another arcade's lock.
    pub fn open(path: &Path, patience: Duration) -> StoreResult<Self> {
        let has_locks = has_locks(&File::open(path).map_err(|error| about(path, error))?);
        // Even a reader may have to roll back what a crash has left. SQLite only reads a file that it may not write.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        // A name that begins with "file:" would be read as a URI.
        let path = std::path::absolute(path)?;
        let database = if has_locks {
            Self(Connection::open_with_flags(path, flags)?)
        } else {
            remove_if_stale(&path.with_extension("db.lock"));
            Self(Connection::open_with_flags_and_vfs(path, flags, "unix-dotfile")?)
        };
        database.set_patience(patience)?;
        // The scripted screens commit thousands of moves, and no test cuts the power.
        database.run(if cfg!(test) { "PRAGMA synchronous = OFF" } else { "PRAGMA synchronous = EXTRA" })?;
        Ok(database)
    }

    pub fn in_memory() -> StoreResult<Self> {
        Ok(Self(Connection::open_in_memory()?))
    }

    pub fn from_bytes(bytes: &[u8]) -> StoreResult<Self> {
        let mut database = Self::in_memory()?;
        database.0.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
        Ok(database)
    }

    /// The whole file, as it is at one moment.
    pub fn read_bytes(&mut self) -> StoreResult<Vec<u8>> {
        Ok(self.0.serialize(MAIN_DB)?.to_vec())
    }

    pub fn set_patience(&self, patience: Duration) -> StoreResult<()> {
        Ok(self.0.busy_timeout(patience)?)
    }

    /// Does all of `work`, or none of it. For writing, it holds the lock from the start.
    pub fn transaction<T>(
        &mut self,
        access: Access,
        mut work: impl FnMut(&mut Self) -> StoreResult<T>,
    ) -> StoreResult<T> {
        let outcome = self.try_transaction(access, &mut work);
        if matches!(outcome, Err(StoreError::Database(_))) && self.refuses_syncs() {
            self.run("PRAGMA synchronous = OFF")?;
            return self.try_transaction(access, &mut work);
        }
        outcome
    }

    fn try_transaction<T>(
        &mut self,
        access: Access,
        work: &mut impl FnMut(&mut Self) -> StoreResult<T>,
    ) -> StoreResult<T> {
        self.run(if access == Access::Write { "BEGIN IMMEDIATE" } else { "BEGIN" })?;
        let outcome = work(self).and_then(|value| self.run("COMMIT").map(|()| value));
        if !self.0.is_autocommit() {
            self.run("ROLLBACK")?;
        }
        outcome
    }

    /// As some network folders and memory sticks do.
    fn refuses_syncs(&self) -> bool {
        let Some(folder) = self.0.path().and_then(|path| Path::new(path).parent()) else { return false };
        tempfile::tempfile_in(folder).and_then(|file| file.sync_all()).is_err_and(|error| is_unsupported(&error))
    }

    /// Whether it has its tables yet. It fails if they are those of a newer arcade.
    pub fn is_filled(&self) -> StoreResult<bool> {
        match self.one("PRAGMA user_version", [])? {
            0 => Ok(false),
            VERSION => Ok(true),
            version if version > VERSION => Err(StoreError::Newer),
            version => Err(StoreError::damaged(format_args!("there is no version {version}"))),
        }
    }

    /// It changes whenever another connection has committed.
    pub fn data_version(&self) -> StoreResult<i64> {
        self.one("PRAGMA data_version", [])
    }

    /// Runs statements that take no values.
    pub fn run(&self, statements: &str) -> StoreResult<()> {
        Ok(self.0.execute_batch(statements)?)
    }

    pub fn execute(&self, statement: &str, values: impl Params) -> StoreResult<()> {
        self.0.prepare_cached(statement)?.execute(values)?;
        Ok(())
    }

    /// The only value that `query` gives.
    pub fn one<T: FromSql>(&self, query: &str, values: impl Params) -> StoreResult<T> {
        Ok(self.0.prepare_cached(query)?.query_row(values, |row| row.get(0))?)
    }

    pub fn for_each(
        &self,
        query: &str,
        values: impl Params,
        mut take: impl FnMut(&Row<'_>) -> rusqlite::Result<()>,
    ) -> StoreResult<()> {
        let mut statement = self.0.prepare_cached(query)?;
        let mut rows = statement.query(values)?;
        while let Some(row) = rows.next()? {
            take(row)?;
        }
        Ok(())
    }
}

/// Some network folders refuse locks, and SQLite would take that for a lock that is held for ever.
#[cfg(unix)]
fn has_locks(file: &File) -> bool {
    use std::os::fd::AsRawFd;
    // SAFETY: it is a struct of integers.
    let mut first_byte: libc::flock = unsafe { std::mem::zeroed() };
    first_byte.l_type = libc::F_RDLCK as _;
    first_byte.l_len = 1;
    // SAFETY: the file is open, and the lock is only read. It is let go when the file is closed.
    let is_locked = unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETLK, &first_byte) } == 0;
    is_locked || !is_unsupported(&std::io::Error::last_os_error())
}

#[cfg(not(unix))]
fn has_locks(_: &File) -> bool {
    true
}

fn remove_if_stale(lock: &Path) {
    let made = fs::metadata(lock).and_then(|lock| lock.modified());
    if made.is_ok_and(|made| made.elapsed().is_ok_and(|age| age > STALE_LOCK)) {
        // Another arcade may be removing it too.
        let _ = fs::remove_dir(lock);
    }
}
