//! The data folder: making the database, upgrading to it, backing it up and recovering it.

use std::fs::{self, File, Permissions};
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;

use super::database::{Access, Database};
use super::disk::{self, Survives, about};
use super::error::{News, StoreError, StoreResult};
use super::{old, read, write};
use crate::scores::Scores;

pub const SCORES: &str = "scores.db";
const BACKUP: &str = "scores.last-good.db";
const BEFORE_UPGRADE: &str = "before-upgrade";

/// A backup of a large file takes a moment, so it is let grow older: by this much for each megabyte.
const AGE_PER_MEGABYTE: Duration = Duration::from_secs(60);

#[derive(Clone)]
pub struct Folder(pub PathBuf);

impl Folder {
    /// Whether nothing was ever saved here.
    pub fn is_unused(&self) -> bool {
        disk::check_folder(&self.0).is_ok() && disk::paths_from(&self.0, "scores.").is_empty()
    }

    /// The database, which is made if need be, from the best scores that the folder holds.
    pub fn open(&self, patience: Duration, news: &mut Vec<News>) -> StoreResult<Database> {
        let path = self.0.join(SCORES);
        if old::is_newer(&self.0) {
            return Err(StoreError::Newer);
        }
        disk::make_folder(&self.0)?;
        old::check_can_be_retired(&self.0)?;
        let mode = self.mode();
        match File::create_new(&path) {
            Ok(file) => {
                let mode = disk::shared_as(&self.0, mode.unwrap_or(file.metadata()?.permissions()));
                disk::set_access(&file, &path, Some(&mode))?;
            }
            Err(_) if path.exists() => {}
            Err(error) => return Err(about(&path, error).into()),
        }
        let mut database = Database::open(&path, patience)?;
        if !database.is_filled()? {
            *news = database.transaction(Access::Write, |database| self.fill(database, news.clone()))?;
        }
        if old::has_scores(&self.0) {
            news.push(News::OldFileUnused(self.0.join(old::SCORES).display().to_string()));
        } else if !self.0.join(old::SCORES).exists() {
            old::mark_as_upgraded(&self.0, self.mode().as_ref())?;
        }
        self.hide_copies();
        Ok(database)
    }

    /// The same scores, with nothing written.
    pub fn open_to_read(&self, patience: Duration, news: &mut Vec<News>) -> StoreResult<Database> {
        let path = self.0.join(SCORES);
        disk::check_folder(&self.0)?;
        if old::is_newer(&self.0) {
            return Err(StoreError::Newer);
        }
        if path.exists() {
            let database = Database::open(&path, patience)?;
            if database.is_filled()? {
                return Ok(database);
            }
        }
        self.stand_in(news)
    }

    /// A database in memory, with what `open` would put in place of a damaged one.
    pub fn stand_in(&self, news: &mut Vec<News>) -> StoreResult<Database> {
        let database = Database::in_memory()?;
        write::everything(&database, &self.best_scores(news)?)?;
        Ok(database)
    }

    /// The old files are copied and shut before the commit, so a kill at any step leaves a whole set to upgrade.
    fn fill(&self, database: &Database, mut news: Vec<News>) -> StoreResult<Vec<News>> {
        // Another arcade may have got the lock first.
        if database.is_filled()? {
            return Ok(news);
        }
        let _old_lock = old::lock(&self.0)?;
        let scores = self.best_scores(&mut news)?;
        if old::is_in_use(&self.0) && !self.0.join(BACKUP).exists() {
            old::retire(&self.0, &self.0.join(self.unused_name(BEFORE_UPGRADE, "")), self.mode().as_ref())?;
        }
        write::everything(database, &scores)?;
        Ok(news)
    }

    /// What there is without the database: its backup, an older version's files, or nothing.
    fn best_scores(&self, news: &mut Vec<News>) -> StoreResult<Scores> {
        let backup = self.0.join(BACKUP);
        let was_damaged = matches!(news.last(), Some(News::SetAside { .. } | News::Damaged(_)));
        let mut found = Vec::new();
        let scores = match backup.exists().then(|| scores_in(&backup, &mut found)) {
            Some(Ok(scores)) => {
                let made = Timestamp::try_from(fs::metadata(&backup)?.modified()?).unwrap_or_default();
                found.push(News::BackupOpened(made));
                scores
            }
            None | Some(Err(StoreError::Damaged(_))) if old::is_in_use(&self.0) => {
                return old::read_folder(&self.0, news);
            }
            None | Some(Err(StoreError::Damaged(_))) => match self.latest_upgrade() {
                Some(copies) => {
                    found.push(News::OldScoresOpened);
                    old::read_folder(&copies, &mut found)?
                }
                None if self.0.join(old::SCORES).exists() || was_damaged => {
                    found.push(News::Afresh);
                    Scores::default()
                }
                None => return Ok(Scores::default()),
            },
            Some(Err(error)) => return Err(error),
        };
        if !was_damaged {
            news.push(News::Missing);
        }
        news.extend(found);
        Ok(scores)
    }

    fn latest_upgrade(&self) -> Option<PathBuf> {
        let copies = (1..).map(|number| self.0.join(format!("scores.{BEFORE_UPGRADE}-{number}")));
        copies.take_while(|copies| copies.is_dir()).last()
    }

    /// Renames the database, and returns its new name.
    pub fn set_aside(&self) -> StoreResult<String> {
        let name = self.unused_name("damaged", ".db");
        let path = self.0.join(SCORES);
        match fs::rename(path.with_extension("db-journal"), self.0.join(format!("{name}-journal"))) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(about(&path, error).into()),
            _ => fs::rename(&path, self.0.join(&name)).map_err(|error| about(&path, error))?,
        }
        Ok(name)
    }

    /// Keeps a copy under the first free name like `scores.before-reset-1.db`, and returns the name.
    pub fn keep_copy(&self, database: &mut Database, kind: &str) -> StoreResult<String> {
        let name = self.unused_name(kind, ".db");
        disk::replace(&self.0.join(&name), &database.read_bytes()?, self.mode().as_ref(), Survives::PowerCut)?;
        Ok(name)
    }

    /// Renews the backup unless it is younger than `age`. A file that cannot be read whole never replaces it.
    pub fn back_up(&self, database: &mut Database, age: Duration) -> StoreResult<()> {
        let megabytes = fs::metadata(self.0.join(SCORES))?.len() / 1_000_000;
        let age = age.max(AGE_PER_MEGABYTE * megabytes as u32);
        let backup = self.0.join(BACKUP);
        let made = fs::metadata(&backup).and_then(|backup| backup.modified());
        if made.is_ok_and(|made| SystemTime::now().duration_since(made).is_ok_and(|since| since < age)) {
            return Ok(());
        }
        let bytes = database.transaction(Access::Read, |database| {
            // The first read takes the lock.
            database.is_filled()?;
            database.read_bytes()
        })?;
        read::everything(&Database::from_bytes(&bytes)?)?;
        Ok(disk::replace(&backup, &bytes, self.mode().as_ref(), Survives::PowerCut)?)
    }

    fn unused_name(&self, kind: &str, extension: &str) -> String {
        let mut names = (1..).map(|number| format!("scores.{kind}-{number}{extension}"));
        names.find(|name| !self.0.join(name).exists()).expect("the numbers do not run out")
    }

    /// That of the database or, while there is none, the strictest of what it is made from.
    fn mode(&self) -> Option<Permissions> {
        let own = disk::strictest_mode(&[self.0.join(SCORES)]);
        own.or_else(|| disk::strictest_mode(&disk::paths_from(&self.0, "scores.")))
    }

    /// Takes from the copies whatever the database's mode does not allow.
    fn hide_copies(&self) {
        let mut copies = disk::paths_from(&self.0, "scores.");
        for inner in copies.clone() {
            copies.extend(disk::paths_from(&inner, "scores."));
        }
        for copy in copies.into_iter().filter(|copy| copy.is_file()) {
            let allowed = disk::strictest_mode(&[self.0.join(SCORES), copy.clone()]);
            if allowed != disk::strictest_mode(std::slice::from_ref(&copy))
                && let Some(allowed) = allowed
            {
                // A copy may be another user's.
                let _ = fs::set_permissions(copy, allowed);
            }
        }
    }
}

/// All that a backup of any version holds. That of an upgrade is a folder.
pub fn scores_in(path: &Path, news: &mut Vec<News>) -> StoreResult<Scores> {
    if path.join(SCORES).exists() {
        return scores_in(&path.join(SCORES), news);
    }
    const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";
    let mut header = [0; SQLITE_HEADER.len()];
    let is_read = File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok();
    if !is_read || header != *SQLITE_HEADER {
        return old::read_backup(path, news);
    }
    Database::open(path, Duration::from_secs(1))?.transaction(Access::Read, |database| {
        if !database.is_filled()? {
            return Err(StoreError::damaged("it holds no scores"));
        }
        read::everything(database)
    })
}
