//! Why the scores cannot be read or written, and what a player is told once.

use std::io;
use std::path::PathBuf;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{ErrorCode, ffi};
use thiserror::Error;

use crate::scores::Rejection;
use crate::settings::name::is_unprintable;
use crate::words::date;

/// What is wrong with a file may quote it at any length.
const LONGEST_CAUSE: usize = 160;

pub type StoreResult<T> = Result<T, StoreError>;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("another arcade holds the lock")]
    Locked,
    #[error("the score file is from a newer version of arcade")]
    Newer,
    #[error("scores.db or its folder is read-only")]
    ReadOnly,
    #[error("the score file is damaged ({0})")]
    Damaged(String),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("{0}")]
    Database(rusqlite::Error),
}

impl StoreError {
    /// The cause may quote the file, which anybody can have written.
    pub(super) fn damaged(cause: impl ToString) -> Self {
        let short: String = cause.to_string().chars().take(LONGEST_CAUSE).collect();
        Self::Damaged(short.replace(is_unprintable, "?"))
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        let is_moved =
            error.sqlite_error().is_some_and(|error| error.extended_code.get() == ffi::SQLITE_READONLY_DBMOVED);
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Locked,
            // The last is a table or a column that is missing.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => Self::damaged(error),
            Some(ErrorCode::ReadOnly) if is_moved => Self::damaged("it has been replaced"),
            Some(ErrorCode::ReadOnly) => Self::ReadOnly,
            Some(_) => Self::Database(error),
            None if matches!(error, rusqlite::Error::ToSqlConversionFailure(_)) => Self::Database(error),
            // A value is not of the kind that its column holds.
            None => Self::damaged(error),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Error)]
pub enum News {
    #[error(transparent)]
    Refused(#[from] Rejection),
    #[error("Scores are not being saved: {0}")]
    NotSaving(String),
    #[error("Scores are being saved again.")]
    SavingAgain,
    #[error("The score file was damaged ({cause}), and is kept as {kept}.")]
    SetAside { cause: String, kept: String },
    #[error("The score file is damaged ({0}).")]
    Damaged(String),
    #[error("The backup of {} is opened in its place.", date(*.0, &TimeZone::system()))]
    BackupOpened(Timestamp),
    #[error("The scores as they were before the upgrade are opened in its place.")]
    OldScoresOpened,
    #[error("Its last good copy is upgraded in its place.")]
    OldCopyOpened,
    #[error("The score file is missing or empty.")]
    Missing,
    #[error("There is no good backup, so scores start afresh.")]
    Afresh,
    #[error("{} is damaged ({cause}), so it is left out of the upgrade.", .path.display())]
    OldFileDamaged { path: PathBuf, cause: String },
    #[error(
        "{0} is an older score file, and is not in use. Delete it, or first bring it back by `arcade scores --restore`."
    )]
    OldFileUnused(String),
    #[error("Scores reset. The old ones are kept as {0}.")]
    Reset(String),
    #[error("The scores are left as they were: {0}.")]
    Unchanged(String),
    #[error("Scores restored. Those that they replace are kept as {0}.")]
    Restored(String),
    #[error("The file as it was is kept as {0}.")]
    Repaired(String),
    #[error("The unfinished tournament cannot be played again, and was dropped. The scores are whole.")]
    TournamentDropped,
    #[error("Scores are saved, but could not be backed up: {0}.")]
    NoBackup(String),
}
