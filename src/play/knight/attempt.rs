//! One player's go at a puzzle or a tour: its clock, and what is kept and counted of it.

use std::time::Duration;

use super::Refusal;
use crate::scores::{Change, KnightChange, KnightRecords, LocalTime, Person, PlayerId, Profile, Scores, Slot};

/// What is particular to a logic puzzle, or to a tour made by hand.
pub trait Task {
    /// Which puzzle or board it is.
    type Key: Copy;
    type Command;

    fn new(key: Self::Key, records: &KnightRecords, now: LocalTime) -> Self;
    fn key(&self) -> Self::Key;
    /// Takes up what the records hold of it, if anything, and returns the time that took.
    fn resume(&mut self, records: &KnightRecords, now: LocalTime) -> Option<u64>;
    /// Goes back to the start with nothing to undo, and returns whether that changed anything. Any help stays.
    fn forget_moves(&mut self) -> bool;
    fn obey(&mut self, command: Self::Command) -> Result<(), Refusal>;
    fn is_solved(&self) -> bool;
    /// Whether its time could be a best time.
    fn is_unaided(&self) -> bool;
    fn best_ms(&self, records: &KnightRecords) -> Option<u64>;
    fn slot(&self, player: PlayerId) -> Slot;
    /// The change that keeps it, or counts it once it is solved.
    fn progress(&self, millis: u64) -> KnightChange;
    /// The change that keeps its time and help alone.
    fn time(&self, millis: u64) -> KnightChange;
}

/// What becomes of an unfinished attempt when its puzzle is opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Resume,
    /// Its moves wait untouched. The fresh attempt shares its time and help, and its own moves are not kept.
    Fresh,
}

impl Opening {
    /// A seed has to give the same game whatever was played before.
    pub fn of_launch(is_seeded: bool) -> Self {
        if is_seeded { Self::Fresh } else { Self::Resume }
    }
}

pub struct Attempt<T> {
    player: Person,
    pub(super) task: T,
    elapsed: Duration,
    /// The best time as it was before this attempt.
    time_to_beat: Option<u64>,
    is_begun: bool,
    pub(super) is_kept: bool,
}

impl<T: Task> Attempt<T> {
    /// It starts from nothing, whatever was played before.
    pub fn new(key: T::Key, profile: &Profile, now: LocalTime) -> Self {
        let task = T::new(key, &profile.knight, now);
        let time_to_beat = task.best_ms(&profile.knight);
        let player = profile.person.clone();
        Self { player, task, elapsed: Duration::ZERO, time_to_beat, is_begun: false, is_kept: true }
    }

    pub fn open(key: T::Key, profile: &Profile, now: LocalTime, opening: Opening) -> Self {
        let mut attempt = Self::new(key, profile, now);
        let Some(millis) = attempt.task.resume(&profile.knight, now) else { return attempt };
        attempt.elapsed = Duration::from_millis(millis);
        if opening == Opening::Fresh && !attempt.is_solved() && attempt.task.forget_moves() {
            attempt.is_kept = false;
        } else {
            attempt.is_begun = true;
        }
        attempt
    }

    /// Takes up what another arcade has done in `slot`, and returns whether that concerns this attempt.
    pub fn follow(&mut self, slot: &Slot, scores: &Scores, now: LocalTime) -> bool {
        let profile = scores.profile_or_new(&self.player);
        if self.task.slot(profile.person.id.clone()) != *slot || !self.is_kept || self.is_solved() {
            return false;
        }
        *self = Self::open(self.key(), &profile, now, Opening::Resume);
        true
    }

    pub fn key(&self) -> T::Key {
        self.task.key()
    }

    pub fn millis(&self) -> u64 {
        self.elapsed.as_millis() as u64
    }

    pub fn is_solved(&self) -> bool {
        self.task.is_solved()
    }

    pub fn is_running(&self) -> bool {
        self.is_begun && !self.is_solved()
    }

    pub fn is_record(&self) -> bool {
        self.is_solved() && self.task.is_unaided() && self.time_to_beat.is_some_and(|best| self.millis() < best)
    }

    pub fn add_time(&mut self, time: Duration) {
        if self.is_running() {
            self.elapsed += time;
        }
    }

    /// Starts the clock without waiting for a move, and returns what to record.
    pub fn begin(&mut self) -> Option<Change> {
        if self.is_begun {
            return None;
        }
        self.is_begun = true;
        self.progress()
    }

    /// Returns what to record.
    pub fn command(&mut self, command: T::Command) -> Result<Option<Change>, Refusal> {
        if self.is_solved() {
            return Err(Refusal::Solved);
        }
        self.task.obey(command)?;
        self.is_begun = true;
        Ok(self.progress())
    }

    /// What to record when the player looks away: the time since their last move.
    pub fn pause(&self) -> Option<Change> {
        self.is_running().then(|| self.change(self.task.time(self.millis())))
    }

    fn progress(&self) -> Option<Change> {
        if self.is_kept || self.is_solved() {
            Some(self.change(self.task.progress(self.millis())))
        } else {
            self.pause()
        }
    }

    fn change(&self, change: KnightChange) -> Change {
        Change::Knight(self.player.clone(), change)
    }
}
