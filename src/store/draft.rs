//! The scores as this arcade knows them: those in the database, and its own changes that are not there yet.

use jiff::Timestamp;

use super::columns::word;
use super::database::{Access, Database};
use super::error::{News, StoreError, StoreResult};
use super::read::{self, Revisions, Scope};
use super::write;
use crate::scores::{Change, Person, Recent, Rejection, Scores, Slot};

struct Unsaved {
    change: Change,
    at: Timestamp,
    slot: Option<Slot>,
    /// That of its slot, once it is saved.
    revision: u64,
}

impl Unsaved {
    /// Whether it is about a game for two that has its result already.
    fn is_counted(&self, database: &Database) -> StoreResult<bool> {
        match self.slot {
            Some(Slot::Game(id)) => database.one("SELECT count(*) FROM results WHERE id = ?", [word(id)]),
            _ => Ok(false),
        }
    }
}

#[derive(Default)]
pub struct Draft {
    pub scores: Scores,
    /// The database's own count of changes, when `scores` last had all that is in it. `None` if they lack something.
    pub data_version: Option<i64>,
    /// As they are in the database.
    pub revisions: Revisions,
    /// The unfinished games that others have changed. `None` unless the scores were loaded since it was last taken.
    pub changed: Option<Vec<Slot>>,
    pub news: Vec<News>,
    scope: Scope,
    /// How many of the results in `scores` are in the database.
    saved_results: usize,
    unsaved: Vec<Unsaved>,
}

impl Draft {
    pub fn new(scope: Scope) -> Self {
        Self { scope, scores: Scores { is_unread: true, ..Scores::default() }, ..Self::default() }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn unsaved_results(&self) -> &[Recent] {
        &self.scores.recent[self.saved_results..]
    }

    /// Has the next exchange load this person's records.
    pub fn want(&mut self, person: &Person) {
        if !self.scope.has(person)
            && let Scope::Of { people, .. } = &mut self.scope
        {
            people.push(person.clone());
            self.data_version = None;
        }
    }

    /// The same for every result of theirs.
    pub fn want_history(&mut self, person: &Person) {
        if let Scope::Of { history, .. } = &mut self.scope
            && history.as_ref() != Some(&person.id)
        {
            *history = Some(person.id.clone());
            self.data_version = None;
        }
    }

    pub fn note(&mut self, change: Change, at: Timestamp) {
        for person in change.people() {
            self.want(person);
        }
        if let Err(rejection) = self.scores.apply(&change, at) {
            return self.news.push(rejection.into());
        }
        let slot = self.scores.slot_of(&change);
        let earlier = self.unsaved.iter().rfind(|earlier| earlier.slot == slot).map(|earlier| earlier.revision);
        let saved = slot.as_ref().and_then(|slot| self.revisions.get(slot)).copied();
        let mut revision = earlier.max(saved).unwrap_or(0);
        if change.is_move() {
            revision += 1;
            self.unsaved.pop_if(|last| last.slot == slot && last.change.is_move());
        }
        self.unsaved.push(Unsaved { change, at, slot, revision });
    }

    /// In one transaction, takes in what other arcades have saved and saves what is unsaved.
    pub fn exchange(&mut self, database: &mut Database) -> StoreResult<()> {
        let access = if self.has_unsaved() { Access::Write } else { Access::Read };
        self.revisions = database.transaction(access, |database| {
            let mut is_stale = self.data_version != Some(database.data_version()?);
            for unsaved in &self.unsaved {
                is_stale |= unsaved.is_counted(database)?;
            }
            if is_stale {
                self.load(database)?;
            }
            self.write(database)
        })?;
        self.saved_results = self.scores.recent.len();
        self.unsaved.clear();
        Ok(())
    }

    /// Reads the scores, and makes the unsaved changes again, but for those that another arcade has overtaken.
    pub fn load(&mut self, database: &Database) -> StoreResult<()> {
        if !database.is_filled()? {
            return Err(StoreError::damaged("it is empty"));
        }
        let (scores, revisions) = read::scores(database, &self.scope)?;
        let mut overtaken = Vec::new();
        for unsaved in &self.unsaved {
            overtaken.push(unsaved.is_counted(database)? || self.is_overtaken(unsaved, &revisions));
        }
        self.data_version = Some(database.data_version()?);
        self.saved_results = scores.recent.len();
        self.scores = scores;

        let changed = self.changed.get_or_insert_default();
        changed.extend(revisions.keys().filter(|&slot| revisions.get(slot) != self.revisions.get(slot)).cloned());
        changed.extend(self.revisions.keys().filter(|&slot| !revisions.contains_key(slot)).cloned());
        self.revisions = revisions;
        for (unsaved, is_overtaken) in std::mem::take(&mut self.unsaved).into_iter().zip(overtaken) {
            if is_overtaken {
                if unsaved.change.is_result() {
                    self.news.push(Rejection::EndedElsewhere.into());
                }
                changed.extend(unsaved.slot);
            } else if let Err(rejection) = self.scores.apply(&unsaved.change, unsaved.at) {
                self.news.push(rejection.into());
            } else {
                if unsaved.change.is_move() {
                    changed.retain(|slot| Some(slot) != unsaved.slot.as_ref());
                }
                self.unsaved.push(unsaved);
            }
        }
        changed.dedup();
        Ok(())
    }

    fn is_overtaken(&self, unsaved: &Unsaved, revisions: &Revisions) -> bool {
        let Some(slot) = &unsaved.slot else { return false };
        match revisions.get(slot) {
            Some(&saved) => unsaved.change.is_move() && saved >= unsaved.revision,
            // A game for two has its identity to go by, so its result outlasts a reset.
            None => self.revisions.contains_key(slot) && !matches!(unsaved.change, Change::Duel(_)),
        }
    }

    /// Returns the revisions as they will be after the commit.
    fn write(&self, database: &Database) -> StoreResult<Revisions> {
        let mut revisions = self.revisions.clone();
        for Unsaved { change, slot, revision, .. } in &self.unsaved {
            write::totals(database, &self.scores, change)?;
            let Some(slot) = slot else { continue };
            let Some(unfinished) = self.scores.unfinished(slot) else {
                write::clear(database, slot)?;
                revisions.remove(slot);
                continue;
            };
            // Games for two are in the order in which they began, and the rest in that of their last moves.
            if change.is_move() && !matches!(change, Change::KeepDuel(_)) {
                write::clear(database, slot)?;
            }
            let latest = revisions.entry(slot.clone()).or_default();
            *latest = *revision.max(latest);
            write::unfinished(database, &unfinished, *latest)?;
        }
        write::results(database, self.unsaved_results())?;
        Ok(revisions)
    }
}
