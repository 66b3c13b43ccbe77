//! One player's attempt at a logic puzzle: their numbers, undo, hints, time and result.

use std::time::Duration;

use arcade::knight::Square;
use arcade::knight::logic::{Grid, Hint, NumberPuzzle};
use jiff::{SignedDuration, Timestamp};

use super::{Opening, Phase};
use crate::scores::{
    Change, DayState, Effort, KeptPuzzle, KnightChange, LocalTime, Person, Profile, PuzzleKey, PuzzleTry,
};

/// A daily that was left can be finished on the next day, in any time zone. Later than that it is a
/// past day, and does not mend a streak.
const TIME_TO_RESUME: SignedDuration = SignedDuration::from_hours(48);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleCommand {
    Write(u8, Square),
    Erase(Square),
    Undo,
    Redo,
    /// Clears the board. The time and the hints stay.
    Restart,
    Hint,
}

pub struct PuzzleAttempt {
    player: Person,
    key: PuzzleKey,
    grid: Grid,
    /// The grids that undo and redo lead to, with the nearest last.
    earlier: Vec<Grid>,
    later: Vec<Grid>,
    hint: Option<Hint>,
    hints: u32,
    elapsed: Duration,
    opened_on_time: Option<Timestamp>,
    is_replay: bool,
    /// The best time for its size and grade, as it was before.
    time_to_beat: Option<u64>,
    phase: Phase,
    is_kept: bool,
}

impl PuzzleAttempt {
    pub fn open(key: PuzzleKey, profile: &Profile, now: LocalTime, opening: Opening) -> Self {
        let records = &profile.knight.puzzles;
        let key = records.with_known_date(key, now.date);
        let mut attempt = Self {
            player: profile.person.clone(),
            key,
            grid: Grid::new(NumberPuzzle::new(key.id)),
            earlier: Vec::new(),
            later: Vec::new(),
            hint: None,
            hints: 0,
            elapsed: Duration::ZERO,
            opened_on_time: (key.date == Some(now.date)).then_some(now.at),
            is_replay: records.has_solved(key),
            time_to_beat: records.times_like(key.id).and_then(|times| times.best_ms),
            phase: Phase::NotBegun,
            is_kept: true,
        };
        if let Some(kept) = records.kept(key.id) {
            attempt.take_over(kept, now, opening);
        }
        attempt
    }

    /// The same, but a daily that is solved shows its answer and what it took.
    pub fn open_or_recall(key: PuzzleKey, profile: &Profile, now: LocalTime, opening: Opening) -> Self {
        let mut attempt = Self::open(key, profile, now, opening);
        let state = attempt.key.date.map(|date| profile.knight.puzzles.state_of(date, now.date));
        if let (Some(DayState::Solved(effort)), Phase::NotBegun) = (state, attempt.phase) {
            let puzzle = attempt.grid.puzzle();
            let answers = (1..).zip(puzzle.solution().iter().copied()).filter(|&(number, _)| !puzzle.is_clue(number));
            attempt.grid = Grid::restore(puzzle.clone(), answers).expect("the answer fits its puzzle");
            attempt.set_effort(effort);
            attempt.is_replay = false;
            attempt.phase = Phase::Counted;
        }
        attempt
    }

    fn take_over(&mut self, kept: &KeptPuzzle, now: LocalTime, opening: Opening) {
        self.set_effort(kept.so_far.effort);
        if let Some(opened) = kept.so_far.opened_on_time
            && now.at.duration_since(opened) < TIME_TO_RESUME
        {
            self.opened_on_time = Some(opened);
        }
        if opening == Opening::Fresh {
            self.is_kept = false;
            return;
        }
        self.phase = Phase::Begun;
        // Only a file that was edited by hand holds numbers that do not fit, or a whole answer.
        let [before_restart, present] = [&kept.before_restart, &kept.entries].map(|entries| {
            let grid = Grid::restore(self.grid.puzzle().clone(), entries.iter().copied()).ok();
            grid.filter(|grid| !entries.is_empty() && !grid.is_solved())
        });
        self.earlier.extend(before_restart);
        if let Some(grid) = present {
            self.grid = grid;
        }
    }

    fn set_effort(&mut self, effort: Effort) {
        self.elapsed = Duration::from_millis(effort.millis);
        self.hints = effort.hints;
    }

    pub fn key(&self) -> PuzzleKey {
        self.key
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The hint that was asked for, until the board changes.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    pub fn so_far(&self) -> PuzzleTry {
        let effort = Effort { millis: self.elapsed.as_millis() as u64, hints: self.hints };
        PuzzleTry { key: self.key, effort, opened_on_time: self.opened_on_time, is_replay: self.is_replay }
    }

    pub fn is_begun(&self) -> bool {
        self.phase == Phase::Begun
    }

    pub fn is_solved(&self) -> bool {
        self.phase == Phase::Counted
    }

    pub fn is_record(&self) -> bool {
        let is_faster = self.time_to_beat.is_some_and(|best| self.so_far().effort.millis < best);
        self.is_solved() && is_faster && self.hints == 0 && !self.is_replay
    }

    /// Thinking is all there is to a puzzle, so the time before the first move counts too.
    pub fn add_time(&mut self, time: Duration) {
        if !self.is_solved() {
            self.elapsed += time;
        }
    }

    /// Returns what to record. An error is a sentence for the player, and nothing has changed then.
    pub fn command(&mut self, command: PuzzleCommand) -> Result<Option<Change>, String> {
        if self.is_solved() {
            return Err("The puzzle is solved.".into());
        }
        let mut next = self.grid.clone();
        match command {
            PuzzleCommand::Write(number, square) => {
                next.write(number, square).map_err(|refusal| refusal.to_string())?;
                self.advance_to(next);
            }
            PuzzleCommand::Erase(square) => {
                next.erase(square).map_err(|refusal| refusal.to_string())?;
                self.advance_to(next);
            }
            PuzzleCommand::Restart if next.entries().next().is_none() => {
                return Err("Only the clues are on the board.".into());
            }
            PuzzleCommand::Restart => self.advance_to(Grid::new(next.puzzle().clone())),
            PuzzleCommand::Undo => {
                let undone = self.earlier.pop().ok_or("There is nothing to undo.")?;
                let present = self.show(undone);
                self.later.push(present);
            }
            PuzzleCommand::Redo => {
                let redone = self.later.pop().ok_or("There is nothing to redo.")?;
                let present = self.show(redone);
                self.earlier.push(present);
            }
            // A hint that is still standing is not counted again.
            PuzzleCommand::Hint if self.hint.is_some() => {}
            PuzzleCommand::Hint => {
                self.hint = self.grid.hint();
                self.hints = self.hints.saturating_add(1);
            }
        }
        if self.grid.is_solved() {
            self.phase = Phase::Counted;
            return Ok(Some(self.change(KnightChange::SolvePuzzle(self.so_far()))));
        }
        self.phase = Phase::Begun;
        Ok(self.is_kept.then(|| self.change(KnightChange::KeepPuzzle(self.as_kept()))))
    }

    /// What to record when the player looks away: the time since their last move.
    pub fn pause(&self) -> Option<Change> {
        let millis = self.so_far().effort.millis;
        (self.is_begun() && self.is_kept).then(|| self.change(KnightChange::TimePuzzle { id: self.key.id, millis }))
    }

    fn advance_to(&mut self, next: Grid) {
        let present = self.show(next);
        self.earlier.push(present);
        self.later.clear();
    }

    /// Returns the grid that it replaces.
    fn show(&mut self, grid: Grid) -> Grid {
        self.hint = None;
        std::mem::replace(&mut self.grid, grid)
    }

    fn as_kept(&self) -> KeptPuzzle {
        let entries: Vec<_> = self.grid.entries().collect();
        let before_restart = match self.earlier.last() {
            Some(grid) if entries.is_empty() => grid.entries().collect(),
            _ => Vec::new(),
        };
        KeptPuzzle { so_far: self.so_far(), entries, before_restart }
    }

    fn change(&self, change: KnightChange) -> Change {
        Change::Knight(self.player.clone(), change)
    }
}
