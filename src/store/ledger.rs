//! The scores as this arcade knows them: those in the database, and its own that are not there yet.

use std::path::Path;
use std::time::Duration;

use jiff::Timestamp;
use thiserror::Error;

use super::columns::word;
use super::database::{Access, Database};
use super::error::{News, StoreError, StoreResult};
use super::folder::{self, Folder};
pub use super::read::Scope;
use super::read::{self, Revisions};
use super::write;
use crate::scores::{Change, Person, Rejection, Scores, Slot};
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

struct Unsaved {
    change: Change,
    at: Timestamp,
    slot: Option<Slot>,
    /// That of its slot, once it is saved.
    revision: u64,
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
    scope: Scope,
    scores: Scores,
    /// As they are in the database.
    revisions: Revisions,
    /// How many of the results in `scores` are in the database.
    saved_results: usize,
    /// The database's own count of changes, when `scores` last had all that is in it. `None` if they never had.
    data_version: Option<i64>,
    /// With saving off they stay here.
    unsaved: Vec<Unsaved>,
    has_saved: bool,
    trouble: Option<StoreError>,
    is_trouble_told: bool,
    news: Vec<News>,
    /// The unfinished games that others have changed. `None` unless the scores were loaded since it was last taken.
    changed: Option<Vec<Slot>>,
}

impl Ledger {
    pub fn open(path: &Path, saving: Saving, scope: Scope) -> Self {
        let patience = match saving {
            Saving::On { patience } => patience,
            Saving::Off => LAST_PATIENCE,
        };
        let mut ledger = Self {
            folder: Folder { path: path.to_owned(), patience },
            saving,
            database: None,
            scope,
            scores: Scores::default(),
            revisions: Revisions::new(),
            saved_results: 0,
            data_version: None,
            unsaved: Vec::new(),
            has_saved: false,
            trouble: None,
            is_trouble_told: false,
            news: Vec::new(),
            changed: None,
        };
        ledger.sync();
        ledger.changed = None;
        ledger
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Why the scores cannot be read or written, for as long as they cannot.
    pub fn trouble(&self) -> Option<&StoreError> {
        self.trouble.as_ref()
    }

    /// Adds to what the player is told once.
    pub fn tell(&mut self, news: News) {
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }

    /// It includes that saving has stopped, or works again.
    pub fn take_news(&mut self) -> Option<String> {
        match &self.trouble {
            Some(trouble) if !self.is_trouble_told => self.news.push(News::NotSaving(trouble.to_string())),
            None if self.is_trouble_told => self.news.push(News::SavingAgain),
            _ => {}
        }
        self.is_trouble_told = self.trouble.is_some();
        let sentences: Vec<_> = self.news.drain(..).map(|news| news.to_string()).collect();
        if sentences.is_empty() { None } else { Some(sentences.join(" ")) }
    }

    /// The same for somebody who only reads the scores, and need not hear that they cannot be written.
    pub fn take_news_of_reading(&mut self) -> Option<String> {
        self.is_trouble_told = self.trouble.is_some();
        self.take_news()
    }

    /// The unfinished games that another arcade has changed or ended.
    pub fn take_changed(&mut self) -> Vec<Slot> {
        self.changed.take().unwrap_or_default()
    }

    /// Whether the screen has something to hear of.
    pub fn has_report(&self) -> bool {
        self.changed.is_some() || !self.news.is_empty() || self.trouble.is_some() != self.is_trouble_told
    }

    /// Whether there are changes that quitting would lose.
    pub fn has_unsaved(&self) -> bool {
        self.saving != Saving::Off && !self.unsaved.is_empty()
    }

    /// Whether another try is due.
    pub fn is_behind(&self) -> bool {
        self.trouble.is_some() && self.has_unsaved() || matches!(self.trouble, Some(StoreError::Locked))
    }

    /// Has the next [`sync`](Self::sync) load this person's records.
    fn want(&mut self, person: &Person) {
        if !self.scope.has(person)
            && let Scope::Of { people, .. } = &mut self.scope
        {
            people.push(person.clone());
            self.data_version = None;
        }
    }

    pub fn load_records(&mut self, person: &Person) {
        self.want(person);
        self.sync();
    }

    /// The same, with every result of theirs.
    pub fn load_history(&mut self, person: &Person) {
        self.want(person);
        if let Scope::Of { history, .. } = &mut self.scope
            && history.replace(person.id.clone()).as_ref() != Some(&person.id)
        {
            self.data_version = None;
        }
        self.sync();
    }

    /// Saves `changes` in one transaction, or else keeps them for the next try.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.note(changes);
        self.sync();
    }

    /// Takes `changes` into the scores, and leaves them for the next [`sync`](Self::sync) to save.
    pub fn note(&mut self, changes: impl IntoIterator<Item = Change>) {
        let at = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        for change in changes {
            self.note_at(change, at);
        }
    }

    pub fn note_at(&mut self, change: Change, at: Timestamp) {
        if change == Change::Reset && self.saving != Saving::Off {
            if let Err(error) = self.reset() {
                self.tell(News::NotReset(error.to_string()));
            }
            return;
        }
        for person in change.people() {
            self.want(person);
        }
        if let Err(refusal) = self.scores.apply(&change, at) {
            return self.tell(refusal.into());
        }
        let slot = self.scores.slot_of(&change);
        let earlier = self.unsaved.iter().rfind(|earlier| earlier.slot == slot).map(|earlier| earlier.revision);
        let saved = slot.as_ref().and_then(|slot| self.revisions.get(slot)).copied();
        let revision = earlier.max(saved).unwrap_or(0) + u64::from(change.is_move());
        if change.is_move() {
            self.unsaved.pop_if(|last| last.slot == slot && last.change.is_move());
        }
        self.unsaved.push(Unsaved { change, at, slot, revision });
    }

    /// Saves what is unsaved, and takes in what other arcades have saved. It is cheap if there is neither.
    pub fn sync(&mut self) {
        if self.saving != Saving::Off {
            self.trouble = self.with_database(Self::exchange).err();
        }
        if self.data_version.is_none() && !matches!(self.trouble, Some(StoreError::Locked)) {
            let outcome = self.look();
            self.trouble = self.trouble.take().or(outcome.err());
        }
    }

    /// Whether the scores could be read at all.
    pub fn is_loaded(&self) -> bool {
        self.data_version.is_some()
    }

    /// Clears all scores, and keeps a backup of them.
    pub fn reset(&mut self) -> StoreResult<()> {
        let kept = self.replace(&Scores::default(), "before-reset")?;
        self.tell(News::Reset(kept));
        Ok(())
    }

    /// Brings back a backup of any version, and keeps one of what it replaces.
    pub fn restore(&mut self, backup: &Scores) -> StoreResult<()> {
        let kept = self.replace(backup, "before-restore")?;
        self.tell(News::Restored(kept));
        Ok(())
    }

    pub fn read_backup(&mut self, path: &Path) -> StoreResult<Scores> {
        folder::scores_in(path, &mut self.news)
    }

    /// Renews the backup, if something has been saved and it is as old as this.
    pub fn back_up(&mut self, age: Duration) {
        let Some(database) = self.database.as_mut().filter(|_| self.has_saved) else { return };
        match self.folder.back_up(database, age) {
            // The arcade that is saving will make one.
            Ok(()) | Err(StoreError::Locked) => {}
            Err(error) => self.tell(News::NoBackup(error.to_string())),
        }
    }

    /// Tries once more to save, and leaves a fresh backup.
    pub fn close(&mut self) -> Result<(), NotSaved> {
        if self.has_unsaved() {
            self.folder.patience = LAST_PATIENCE;
            self.trouble = None;
            self.sync();
        }
        self.back_up(Duration::ZERO);
        let Some(cause) = self.trouble.as_ref().filter(|_| self.has_unsaved()) else { return Ok(()) };
        let mut lost = Vec::new();
        for result in &self.scores.recent[self.saved_results..] {
            lost.push(format!("{} {}", self.scores.name_of(&result.player), recent_result(result, &self.scores)));
        }
        if lost.is_empty() {
            lost.push("the latest moves and totals".into());
        }
        Err(NotSaved { lost, cause: cause.to_string() })
    }

    /// Returns the name of the copy that keeps the old scores.
    fn replace(&mut self, scores: &Scores, kind: &str) -> StoreResult<String> {
        if self.database.is_none() {
            self.database = Some(self.folder.open(&mut self.news)?);
        }
        let mut kept = String::new();
        self.with_database(|ledger, database| {
            ledger.exchange(database)?;
            database.transaction(Access::Write, |database| {
                kept = ledger.folder.keep_copy(database, kind)?;
                write::everything(database, scores)
            })
        })?;
        self.has_saved = true;
        self.data_version = None;
        self.sync();
        Ok(kept)
    }

    /// Does `work`, and tries again if the file has been replaced or is damaged.
    fn with_database(&mut self, mut work: impl FnMut(&mut Self, &mut Database) -> StoreResult<()>) -> StoreResult<()> {
        let was_open = self.database.is_some();
        let mut outcome = self.try_with_database(&mut work);
        if was_open && self.database.is_none() {
            outcome = self.try_with_database(&mut work);
        }
        if let Err(StoreError::Damaged(cause)) = outcome {
            let kept = self.folder.set_aside()?;
            self.tell(News::SetAside { cause, kept });
            // What the backup lacks has not ended in another arcade.
            self.revisions.clear();
            outcome = self.try_with_database(&mut work);
        }
        outcome
    }

    fn try_with_database(
        &mut self,
        work: &mut impl FnMut(&mut Self, &mut Database) -> StoreResult<()>,
    ) -> StoreResult<()> {
        let is_locked_out = matches!(self.trouble, Some(StoreError::Locked));
        let patience = if is_locked_out { Duration::ZERO } else { self.folder.patience };
        let mut database = match self.database.take() {
            Some(database) => database,
            // Nothing is made until there is something to save.
            None if self.unsaved.is_empty() && self.folder.is_unused() => {
                self.data_version = Some(0);
                return Ok(());
            }
            None => {
                let database = Folder { path: self.folder.path.clone(), patience }.open(&mut self.news)?;
                self.data_version = None;
                database
            }
        };
        database.set_patience(patience)?;
        let outcome = work(self, &mut database);
        if matches!(outcome, Ok(()) | Err(StoreError::Locked)) {
            self.database = Some(database);
        }
        outcome
    }

    /// Loads the scores where nothing may or can be written.
    fn look(&mut self) -> StoreResult<()> {
        let load = |ledger: &mut Self, mut database: Database| {
            database.transaction(Access::Read, |database| ledger.load(database))
        };
        match self.folder.open_to_read(&mut self.news).and_then(|database| load(self, database)) {
            Err(StoreError::Damaged(cause)) => {
                self.tell(News::Damaged(cause));
                let database = self.folder.stand_in(&mut self.news)?;
                load(self, database)
            }
            outcome => outcome,
        }
    }

    fn exchange(&mut self, database: &mut Database) -> StoreResult<()> {
        let access = if self.unsaved.is_empty() { Access::Read } else { Access::Write };
        let revisions = database.transaction(access, |database| {
            if self.data_version != Some(database.data_version()?) || self.has_duplicate(database)? {
                self.load(database)?;
            }
            self.write(database)
        })?;
        for (slot, revision) in revisions {
            match revision {
                Some(revision) => self.revisions.insert(slot, revision),
                None => self.revisions.remove(&slot),
            };
        }
        self.has_saved |= !self.unsaved.is_empty();
        self.saved_results = self.scores.recent.len();
        self.unsaved.clear();
        Ok(())
    }

    fn has_duplicate(&self, database: &Database) -> StoreResult<bool> {
        for unsaved in &self.unsaved {
            if is_counted(database, unsaved)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Reads the scores, and makes the unsaved changes again, but for those that another arcade has overtaken.
    fn load(&mut self, database: &Database) -> StoreResult<()> {
        if !database.is_filled()? {
            return Err(StoreError::damaged("it is empty"));
        }
        let (mut scores, revisions) = read::scores(database, &self.scope)?;
        let data_version = database.data_version()?;
        let counted: Vec<_> =
            self.unsaved.iter().map(|unsaved| is_counted(database, unsaved)).collect::<Result<_, _>>()?;
        self.saved_results = scores.recent.len();
        let mut changed: Vec<Slot> = revisions.keys().chain(self.revisions.keys()).cloned().collect();
        changed.retain(|slot| revisions.get(slot) != self.revisions.get(slot));
        for (unsaved, is_counted) in std::mem::take(&mut self.unsaved).into_iter().zip(counted) {
            let saved = unsaved.slot.as_ref().and_then(|slot| revisions.get(slot));
            let was_saved = unsaved.slot.as_ref().is_some_and(|slot| self.revisions.contains_key(slot));
            // A game for two has its identity to go by, so its result outlasts a reset.
            let has_ended = is_counted || was_saved && saved.is_none() && !matches!(unsaved.change, Change::Duel(_));
            let is_overtaken = unsaved.change.is_move() && saved.is_some_and(|&saved| saved >= unsaved.revision);
            if has_ended || is_overtaken {
                if unsaved.change.is_result() {
                    self.tell(Rejection::EndedElsewhere.into());
                }
                changed.extend(unsaved.slot);
            } else if let Err(refusal) = scores.apply(&unsaved.change, unsaved.at) {
                self.tell(refusal.into());
            } else {
                if unsaved.change.is_move() {
                    changed.retain(|slot| Some(slot) != unsaved.slot.as_ref());
                }
                self.unsaved.push(unsaved);
            }
        }
        self.scores = scores;
        self.revisions = revisions;
        self.data_version = Some(data_version);
        let known = self.changed.get_or_insert_default();
        for slot in changed {
            if !known.contains(&slot) {
                known.push(slot);
            }
        }
        Ok(())
    }

    /// Returns the new revision of each slot that it has touched.
    fn write(&mut self, database: &mut Database) -> StoreResult<Vec<(Slot, Option<u64>)>> {
        if self.unsaved.iter().any(|unsaved| matches!(unsaved.change, Change::Discard(_))) {
            let kept = self.folder.keep_copy(database, "before-repair")?;
            self.tell(News::Repaired(kept));
        }
        let mut revisions = Vec::new();
        for Unsaved { change, slot, revision, .. } in &self.unsaved {
            write::totals(database, &self.scores, change)?;
            let Some(slot) = slot else { continue };
            let unfinished = self.scores.unfinished(slot);
            // Games for two are in the order in which they began, and the rest in that of their last moves.
            if unfinished.is_none() || change.is_move() && !matches!(change, Change::KeepDuel(_)) {
                write::clear(database, slot)?;
            }
            let revision = self.revisions.get(slot).map_or(*revision, |saved| *saved.max(revision));
            if let Some(unfinished) = &unfinished {
                write::unfinished(database, unfinished, revision)?;
            }
            revisions.push((slot.clone(), unfinished.map(|_| revision)));
        }
        write::results(database, &self.scores.recent[self.saved_results..])?;
        Ok(revisions)
    }
}

/// Whether the change is about a game for two that has its result already.
fn is_counted(database: &Database, unsaved: &Unsaved) -> StoreResult<bool> {
    match unsaved.slot {
        Some(Slot::Game(id)) => database.one("SELECT count(*) FROM results WHERE id = ?", [word(id)]),
        _ => Ok(false),
    }
}
