//! The records of the knight's logic puzzles: times, solved days and unfinished attempts.

use std::collections::{BTreeMap, BTreeSet};

use arcade::knight::logic::{Grade, PuzzleError, PuzzleId};
use arcade::knight::{Board, Square};
use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::duels::push_bounded;
use super::stored::{self, Misspelt, Stored};

/// For each size and grade.
const LATEST_SOLVES: usize = 30;

/// An instant, and the date that it has where the player is.
#[derive(Debug, Clone, Copy)]
pub struct LocalTime {
    pub at: Timestamp,
    pub date: Date,
}

impl LocalTime {
    pub fn new(at: Timestamp, zone: TimeZone) -> Self {
        Self { at, date: at.to_zoned_datetime(zone).date() }
    }
}

/// A puzzle, and the date whose daily it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PuzzleKey {
    pub id: PuzzleId,
    pub date: Option<Date>,
}

impl PuzzleKey {
    pub fn daily(date: Date) -> Result<Self, PuzzleError> {
        Ok(Self { id: PuzzleId::daily(date.year(), date.month(), date.day())?, date: Some(date) })
    }

    pub fn undated(id: PuzzleId) -> Self {
        Self { id, date: None }
    }
}

/// The date of a daily, such as "2027-01-31", or else an ID.
impl From<PuzzleKey> for String {
    fn from(key: PuzzleKey) -> Self {
        key.date.map_or(key.id.to_string(), |date| date.to_string())
    }
}

impl TryFrom<String> for PuzzleKey {
    type Error = Misspelt;

    fn try_from(text: String) -> Result<Self, Misspelt> {
        match text.parse() {
            Ok(date) => Self::daily(date).map_err(|error| Misspelt::new(text, error)),
            Err(_) => stored::parse(&text).map(Self::undated),
        }
    }
}

/// What a puzzle has taken.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    pub millis: u64,
    pub hints: u32,
}

/// One player's go at one puzzle, finished or not.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleTry {
    #[serde(rename = "puzzle")]
    pub key: PuzzleKey,
    #[serde(flatten)]
    pub effort: Effort,
    /// When a daily was opened, if that was on its own date. Only then does it count for the streak.
    pub opened_on_time: Option<Timestamp>,
    /// Whether they had solved it before, so that it sets no time.
    #[serde(rename = "replay")]
    pub is_replay: bool,
}

/// The player's numbers, with their squares.
pub type Entries = Vec<(u8, Square)>;

impl Stored for (u8, Square) {
    type Spelling = (u8, u16, u16);

    fn store(&self) -> Self::Spelling {
        let (number, square) = *self;
        (number, square.row(), square.col())
    }

    fn open((number, row, col): Self::Spelling) -> Result<Self, Misspelt> {
        Ok((number, Square::new(row, col)))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptPuzzle {
    pub so_far: PuzzleTry,
    /// In the order in which they were written, so that undo can take them back.
    #[serde(with = "stored")]
    pub entries: Entries,
    /// What an undo brings back, if the last thing done took numbers away.
    #[serde(with = "stored")]
    pub before_restart: Entries,
    /// What is pencilled in.
    #[serde(default, with = "stored")]
    pub marks: Entries,
    /// The marks that an undo brings back, if the last thing done took some away.
    #[serde(default, with = "stored")]
    pub marks_before: Entries,
}

impl KeptPuzzle {
    /// Whether the player has done more than look.
    pub fn is_touched(&self) -> bool {
        let lists = [&self.entries, &self.before_restart, &self.marks, &self.marks_before];
        lists.iter().any(|list| !list.is_empty()) || self.so_far.effort.hints > 0
    }
}

/// The puzzles solved of one size and grade.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Times {
    pub solved: u64,
    pub hints: u64,
    /// Of those solved with no hint.
    pub best_ms: Option<u64>,
    /// Oldest first.
    #[serde(with = "stored")]
    pub latest: Vec<(PuzzleId, Effort)>,
}

impl Stored for (PuzzleId, Effort) {
    type Spelling = (String, u64, u32);

    fn store(&self) -> Self::Spelling {
        let (id, effort) = self;
        (id.store(), effort.millis, effort.hints)
    }

    fn open((id, millis, hints): Self::Spelling) -> Result<Self, Misspelt> {
        Ok((stored::parse(&id)?, Effort { millis, hints }))
    }
}

impl Times {
    /// The mean time of the newer half of the latest solves, over that of the older half.
    pub fn trend(&self) -> Option<f64> {
        let half = self.latest.len() / 2;
        let total = |solves: &[(PuzzleId, Effort)]| solves.iter().map(|(_, effort)| effort.millis as f64).sum::<f64>();
        let older = total(&self.latest[..half]);
        let newer = total(&self.latest[self.latest.len() - half..]);
        (half >= 2 && older > 0.0).then(|| newer / older)
    }

    pub fn mean_ms(&self) -> u64 {
        let total: f64 = self.latest.iter().map(|(_, effort)| effort.millis as f64).sum();
        (total / self.latest.len().max(1) as f64) as u64
    }

    fn add(&mut self, id: PuzzleId, effort: Effort) {
        self.solved += 1;
        self.hints += u64::from(effort.hints);
        if effort.hints == 0 && self.best_ms.is_none_or(|best| effort.millis < best) {
            self.best_ms = Some(effort.millis);
        }
        push_bounded(&mut self.latest, (id, effort), LATEST_SOLVES);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolvedDay {
    pub millis: u64,
    pub hints: u32,
    #[serde(default)]
    pub opened_on_time: Option<Timestamp>,
}

impl SolvedDay {
    pub fn effort(self) -> Effort {
        Effort { millis: self.millis, hints: self.hints }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DayState {
    NotBegun,
    Begun,
    Solved(Effort),
}

#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleRecords {
    #[serde(deserialize_with = "stored::nested")]
    pub times: BTreeMap<(Board, Grade), Times>,
    pub days: BTreeMap<Date, SolvedDay>,
    /// Those that were solved by their ID. A daily's is known from its date.
    #[serde(skip)]
    pub undated: BTreeSet<PuzzleId>,
    /// The one played last comes last.
    pub kept: Vec<KeptPuzzle>,
    /// Whether the guided first puzzle was finished or skipped.
    pub has_had_lesson: bool,
}

/// Dailies that were solved on time, with no day missed between them.
struct DailyStreak {
    length: u32,
    last_date: Date,
    last_opened: Timestamp,
}

impl DailyStreak {
    fn new(date: Date, opened: Timestamp) -> Self {
        Self { length: 0, last_date: date, last_opened: opened }
    }

    /// A change of time zone can skip a date, but no day is missed in less than 24 hours.
    fn reaches(&self, date: Date, time: Timestamp) -> bool {
        let day = SignedDuration::from_hours(24);
        date.duration_since(self.last_date) <= day || time.duration_since(self.last_opened).abs() < day
    }
}

impl PuzzleRecords {
    pub fn solved(&self) -> u64 {
        self.times.values().map(|times| times.solved).sum()
    }

    pub fn times_like(&self, id: PuzzleId) -> Option<&Times> {
        self.times.get(&(id.board(), id.grade()))
    }

    pub fn has_solved(&self, key: PuzzleKey) -> bool {
        let is_solved_daily = match key.date {
            Some(date) => self.days.contains_key(&date),
            None => self.days.keys().any(|&date| PuzzleKey::daily(date).is_ok_and(|daily| daily.id == key.id)),
        };
        is_solved_daily || self.undated.contains(&key.id)
    }

    /// Older versions knew a solved puzzle only for as long as it was among the latest.
    pub fn note_latest_as_solved(&mut self) {
        for times in self.times.values() {
            self.undated.extend(times.latest.iter().map(|&(id, _)| id));
        }
    }

    pub fn kept(&self, id: PuzzleId) -> Option<&KeptPuzzle> {
        self.kept.iter().find(|kept| kept.so_far.key.id == id)
    }

    pub fn last_touched(&self) -> Option<&KeptPuzzle> {
        self.kept.iter().rfind(|kept| kept.is_touched())
    }

    /// An ID may be that of today's puzzle, or of a daily that is begun.
    pub fn with_known_date(&self, key: PuzzleKey, today: Date) -> PuzzleKey {
        let kept = self.kept(key.id).map(|kept| kept.so_far.key);
        let known = [Some(key), kept, PuzzleKey::daily(today).ok()];
        known.into_iter().flatten().find(|known| known.id == key.id && known.date.is_some()).unwrap_or(key)
    }

    fn kept_on(&self, date: Date) -> Option<&KeptPuzzle> {
        self.kept.iter().find(|kept| kept.so_far.key.date == Some(date))
    }

    /// Today's puzzle is still to do if it was solved ahead of its date.
    pub fn state_of(&self, date: Date, today: Date) -> DayState {
        match self.days.get(&date) {
            Some(day) if date != today || day.opened_on_time.is_some() => DayState::Solved(day.effort()),
            _ if self.kept_on(date).is_some() => DayState::Begun,
            _ => DayState::NotBegun,
        }
    }

    /// The days in a row that can still be added to.
    pub fn streak(&self, now: LocalTime) -> u32 {
        let mut next_to_solve = now.date;
        if let Ok(yesterday) = now.date.yesterday()
            && self.kept_on(yesterday).is_some_and(|kept| kept.so_far.opened_on_time.is_some())
        {
            next_to_solve = yesterday;
        }
        let alive = self.streaks(now).into_iter().filter(|streak| streak.reaches(next_to_solve, now.at));
        alive.map(|streak| streak.length).max().unwrap_or(0)
    }

    pub fn best_streak(&self, now: LocalTime) -> u32 {
        self.streaks(now).iter().map(|streak| streak.length).max().unwrap_or(0)
    }

    fn streaks(&self, now: LocalTime) -> Vec<DailyStreak> {
        let mut streaks: Vec<DailyStreak> = Vec::new();
        for (&date, day) in &self.days {
            let Some(opened) = day.opened_on_time else { continue };
            // It was solved with the clock set forward. After a flight west only its date would lie ahead.
            if date > now.date && opened > now.at {
                continue;
            }
            let mut streak =
                streaks.pop_if(|streak| streak.reaches(date, opened)).unwrap_or(DailyStreak::new(date, opened));
            streak.length += 1;
            streak.last_date = date;
            streak.last_opened = opened;
            streaks.push(streak);
        }
        streaks
    }

    /// Whether another arcade has finished this very try in the meantime.
    pub(super) fn is_outdated(&self, attempt: &PuzzleTry) -> bool {
        !attempt.is_replay && self.has_solved(attempt.key)
    }

    pub(super) fn keep(&mut self, kept: &KeptPuzzle) {
        self.kept.retain(|earlier| earlier.so_far.key.id != kept.so_far.key.id);
        if !self.is_outdated(&kept.so_far) {
            self.kept.push(kept.clone());
        }
    }

    pub(super) fn raise_effort(&mut self, id: PuzzleId, effort: Effort) {
        if let Some(kept) = self.kept.iter_mut().find(|kept| kept.so_far.key.id == id) {
            let own = &mut kept.so_far.effort;
            *own = Effort { millis: own.millis.max(effort.millis), hints: own.hints.max(effort.hints) };
        }
    }

    pub(super) fn solve(&mut self, solved: &PuzzleTry) {
        let PuzzleTry { key, effort, .. } = *solved;
        let opened_on_time = solved.opened_on_time.and_then(|at| Timestamp::from_second(at.as_second()).ok());
        self.kept.retain(|kept| kept.so_far.key.id != key.id);
        if !self.has_solved(key) {
            self.times.entry((key.id.board(), key.id.grade())).or_default().add(key.id, effort);
        }
        if let Some(date) = key.date {
            let day = self.days.entry(date).or_insert(SolvedDay {
                millis: effort.millis,
                hints: effort.hints,
                opened_on_time,
            });
            day.opened_on_time = day.opened_on_time.or(opened_on_time);
        } else {
            self.undated.insert(key.id);
        }
    }
}
