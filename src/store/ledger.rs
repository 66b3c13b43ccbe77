//! Saving and loading the scores, and playing on when that fails.

use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use thiserror::Error;

use super::database::{Access, Database};
use super::draft::Draft;
use super::error::{News, StoreError, StoreResult};
use super::folder::{self, Folder};
pub use super::read::Scope;
use super::write;
use crate::scores::{Change, Person, Scores, Slot};
use crate::words::scores::recent_result;

/// On quitting there is no later try, so the wait for the lock is longer.
const LAST_PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Off,
    /// Waits this long for a lock that another arcade holds, and then not at all until it is free.
    On {
        patience: Duration,
    },
}

/// What quitting has lost.
#[derive(Debug, Error)]
#[error("Some results could not be saved ({cause}): {}.", .lost.join("; "))]
pub struct NotSaved {
    lost: Vec<String>,
    cause: String,
}

pub struct Ledger {
    folder: Folder,
    saving: Saving,
    database: Option<Database>,
    draft: Draft,
    needs_backup: bool,
    trouble: Option<StoreError>,
    is_trouble_told: bool,
}

impl Ledger {
    pub fn open(path: &Path, saving: Saving, scope: Scope) -> Self {
        let mut ledger = Self {
            folder: Folder(path.to_owned()),
            saving,
            database: None,
            draft: Draft::new(scope),
            needs_backup: false,
            trouble: None,
            is_trouble_told: false,
        };
        ledger.sync();
        ledger.draft.changed = None;
        ledger
    }

    pub fn scores(&self) -> &Scores {
        &self.draft.scores
    }

    /// Whether the scores could be read at all.
    pub fn is_loaded(&self) -> bool {
        self.draft.data_version.is_some()
    }

    /// Why the scores cannot be read or written, for as long as they cannot.
    pub fn trouble(&self) -> Option<&StoreError> {
        self.trouble.as_ref()
    }

    fn is_locked_out(&self) -> bool {
        matches!(self.trouble, Some(StoreError::Locked))
    }

    /// Whether there are changes that quitting would lose.
    fn has_unsaved(&self) -> bool {
        self.saving != Saving::Off && self.draft.has_unsaved()
    }

    /// Whether another try is due.
    pub fn is_behind(&self) -> bool {
        self.trouble.is_some() && self.has_unsaved() || self.is_locked_out()
    }

    /// Adds to what the player is told once.
    pub fn tell(&mut self, news: News) {
        self.draft.news.push(news);
    }

    /// It includes that saving has stopped, or works again.
    pub fn take_news(&mut self) -> Option<String> {
        match &self.trouble {
            Some(trouble) if !self.is_trouble_told => self.tell(News::NotSaving(trouble.to_string())),
            None if self.is_trouble_told => self.tell(News::SavingAgain),
            _ => {}
        }
        self.take_news_of_reading()
    }

    /// The same for somebody who only reads the scores, and need not hear that they cannot be written.
    pub fn take_news_of_reading(&mut self) -> Option<String> {
        self.is_trouble_told = self.trouble.is_some();
        let mut sentences: Vec<_> = self.draft.news.drain(..).map(|news| news.to_string()).collect();
        sentences.dedup();
        if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
    }

    /// The unfinished games that another arcade has changed or ended.
    pub fn take_changed(&mut self) -> Vec<Slot> {
        self.draft.changed.take().unwrap_or_default()
    }

    /// Whether the screen has something to hear of.
    pub fn has_report(&self) -> bool {
        self.draft.changed.is_some() || !self.draft.news.is_empty() || self.trouble.is_some() != self.is_trouble_told
    }

    pub fn load_records(&mut self, person: &Person) {
        self.draft.want(person);
        self.sync();
    }

    /// The same, with every result of theirs.
    pub fn load_history(&mut self, person: &Person) {
        self.draft.want_history(person);
        self.load_records(person);
    }

    /// Saves `changes` in one transaction, or else keeps them for the next try.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.note(changes, Timestamp::now());
        self.sync();
    }

    /// Takes `changes` into the scores, and leaves them for the next [`sync`](Self::sync) to save.
    pub fn note(&mut self, changes: impl IntoIterator<Item = Change>, at: Timestamp) {
        let at = Timestamp::from_second(at.as_second()).unwrap_or_default();
        for change in changes {
            if let Err(error) = self.note_one(change, at) {
                self.tell(News::Unchanged(error.to_string()));
            }
        }
    }

    /// What destroys something is done only once there is a copy.
    fn note_one(&mut self, change: Change, at: Timestamp) -> StoreResult<()> {
        match change {
            _ if self.saving == Saving::Off => {}
            Change::Reset => return self.reset(),
            Change::Discard(_) => {
                let kept = self.keep_copy("before-repair", |_| Ok(()))?;
                self.tell(News::Repaired(kept));
            }
            _ => {}
        }
        self.draft.note(change, at);
        Ok(())
    }

    /// Saves what is unsaved, and takes in what other arcades have saved. It is cheap if there is neither.
    pub fn sync(&mut self) {
        self.needs_backup |= self.has_unsaved();
        if self.database.is_none() && !self.has_unsaved() && self.folder.is_unused() {
            // Nothing is made until there is something to save.
            self.draft.data_version = Some(0);
            self.draft.scores.is_unread = false;
            self.trouble = None;
        } else if self.saving != Saving::Off {
            self.trouble = self.with_database(Draft::exchange).err();
        }
        if !self.is_loaded() && !self.is_locked_out() {
            let outcome = self.look();
            self.trouble = self.trouble.take().or(outcome.err());
        }
    }

    /// Clears all scores, and keeps a backup of them.
    pub fn reset(&mut self) -> StoreResult<()> {
        let kept = self.keep_copy("before-reset", |database| write::everything(database, &Scores::default()))?;
        self.tell(News::Reset(kept));
        Ok(())
    }

    /// Brings back a backup of any version, and keeps one of what it replaces.
    pub fn restore(&mut self, backup: &Scores) -> StoreResult<()> {
        let kept = self.keep_copy("before-restore", |database| write::everything(database, backup))?;
        self.tell(News::Restored(kept));
        Ok(())
    }

    pub fn read_backup(&mut self, path: &Path) -> StoreResult<Scores> {
        folder::scores_in(path, &mut self.draft.news)
    }

    /// Renews the backup, if something has been saved and it is as old as this.
    pub fn back_up(&mut self, age: Duration) {
        if !self.needs_backup || self.database.is_none() {
            return;
        }
        let folder = self.folder.clone();
        // It reads all of the file, so it may be the first to find damage.
        match self.with_database(|_, database| folder.back_up(database, age)) {
            // The arcade that is saving will make one.
            Ok(()) | Err(StoreError::Locked) => {}
            Err(error) => self.tell(News::NoBackup(error.to_string())),
        }
    }

    /// Tries once more to save, and leaves a fresh backup.
    pub fn close(&mut self) -> Result<(), NotSaved> {
        if self.has_unsaved() {
            self.saving = Saving::On { patience: LAST_PATIENCE };
            self.trouble = None;
            self.sync();
        }
        let Some(cause) = self.trouble.as_ref().filter(|_| self.has_unsaved()) else {
            self.back_up(Duration::ZERO);
            return Ok(());
        };
        let scores = self.scores();
        let mut lost = Vec::new();
        for result in self.draft.unsaved_results() {
            lost.push(format!("{} {}", scores.name_of(&result.player), recent_result(result, scores)));
        }
        if lost.is_empty() {
            lost.push("the latest moves and totals".into());
        }
        Err(NotSaved { lost, cause: cause.to_string() })
    }

    /// Copies the database and then alters it, under one lock. Returns the name of the copy.
    fn keep_copy(&mut self, kind: &str, alter: impl Fn(&Database) -> StoreResult<()>) -> StoreResult<String> {
        let folder = self.folder.clone();
        let kept = self.with_database(|draft, database| {
            draft.exchange(database)?;
            database.transaction(Access::Write, |database| {
                let kept = folder.keep_copy(database, kind)?;
                alter(database)?;
                Ok(kept)
            })
        })?;
        self.needs_backup = true;
        self.draft.data_version = None;
        self.sync();
        Ok(kept)
    }

    /// Does `work`, and tries again if the file has been replaced or is damaged.
    fn with_database<T>(&mut self, work: impl Fn(&mut Draft, &mut Database) -> StoreResult<T>) -> StoreResult<T> {
        let was_open = self.database.is_some();
        let mut outcome = self.try_with_database(&work);
        if matches!(outcome, Err(StoreError::Damaged(_))) {
            // What a backup lacks has not ended in another arcade.
            self.draft.revisions.clear();
        }
        if was_open && self.database.is_none() {
            outcome = self.try_with_database(&work);
        }
        if let Err(StoreError::Damaged(cause)) = outcome {
            let kept = self.folder.set_aside()?;
            self.tell(News::SetAside { cause, kept });
            outcome = self.try_with_database(&work);
        }
        outcome
    }

    fn try_with_database<T>(&mut self, work: &impl Fn(&mut Draft, &mut Database) -> StoreResult<T>) -> StoreResult<T> {
        let patience = match self.saving {
            Saving::On { patience } if !self.is_locked_out() => patience,
            _ => Duration::ZERO,
        };
        let mut database = match self.database.take() {
            Some(database) => database,
            None => {
                let database = self.folder.open(patience, &mut self.draft.news)?;
                self.draft.data_version = None;
                database
            }
        };
        database.set_patience(patience)?;
        let outcome = work(&mut self.draft, &mut database);
        if matches!(outcome, Ok(_) | Err(StoreError::Locked)) {
            self.database = Some(database);
        }
        outcome
    }

    /// Loads the scores where nothing may or can be written.
    fn look(&mut self) -> StoreResult<()> {
        let Self { folder, draft, .. } = self;
        let opened = folder.open_to_read(LAST_PATIENCE, &mut draft.news);
        match opened.and_then(|mut database| database.transaction(Access::Read, |database| draft.load(database))) {
            Err(StoreError::Damaged(cause)) => {
                draft.news.push(News::Damaged(cause));
                let database = folder.stand_in(&mut draft.news)?;
                draft.load(&database)
            }
            outcome => outcome,
        }
    }
}
