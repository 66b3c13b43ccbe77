//! A logic puzzle as a player fills it in: their numbers, pencil marks, undo and hints.

use arcade::knight::Square;
use arcade::knight::logic::{Grid, Hint, NumberPuzzle, WriteError};
use jiff::SignedDuration;

use super::{Attempt, Refusal, Task};
use crate::scores::{
    DayState, Effort, KeptPuzzle, KnightChange, KnightRecords, LocalTime, PlayerId, Profile, PuzzleKey, PuzzleTry, Slot,
};

/// A daily that was left can be finished on the next day, in any time zone. Later than that it is a
/// past day, and does not mend a streak.
const TIME_TO_RESUME: SignedDuration = SignedDuration::from_hours(48);

pub type PuzzleAttempt = Attempt<Filling>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PuzzleCommand {
    Write(u8, Square),
    /// Pencils a number in, or rubs that mark out.
    Mark(u8, Square),
    /// Erases a square's number, or else its marks.
    Erase(Square),
    Undo,
    Redo,
    /// Goes back to the last board on which every number was right.
    Rewind,
    /// Clears the board. The time and the hints stay.
    Restart,
    Hint,
}

/// All that the player has put on the board.
#[derive(Clone, Default, PartialEq)]
struct Writing {
    /// In the order in which they were written.
    entries: Vec<(u8, Square)>,
    marks: Vec<(u8, Square)>,
}

pub struct Filling {
    /// The attempt has the time.
    so_far: PuzzleTry,
    writing: Writing,
    /// The clues and the entries.
    grid: Grid,
    /// What undo and redo lead to, with the nearest last.
    earlier: Vec<Writing>,
    later: Vec<Writing>,
    hint: Option<Hint>,
    is_lesson: bool,
}

impl PuzzleAttempt {
    /// A puzzle with all but `missing` written in. It is neither kept nor counted.
    pub fn lesson(key: PuzzleKey, missing: &[u8], profile: &Profile, now: LocalTime) -> Self {
        let mut attempt = Self::new(key, profile, now);
        let mut entries = attempt.task.answers();
        entries.retain(|(number, _)| !missing.contains(number));
        attempt.task.show(Writing { entries, marks: Vec::new() });
        attempt.task.is_lesson = true;
        attempt.is_kept = false;
        attempt
    }

    pub fn is_lesson(&self) -> bool {
        self.task.is_lesson
    }

    pub fn grid(&self) -> &Grid {
        &self.task.grid
    }

    /// The hint that was asked for, until a number comes or goes.
    pub fn hint(&self) -> Option<&Hint> {
        self.task.hint.as_ref()
    }

    pub fn so_far(&self) -> PuzzleTry {
        self.task.so_far(self.millis())
    }

    /// Whether the player has done more than look.
    pub fn is_touched(&self) -> bool {
        self.task.as_kept(0).is_touched()
    }

    /// The numbers pencilled on `square` that are still missing, from the lowest.
    pub fn marks_on(&self, square: Square) -> Vec<u8> {
        self.grid().missing().filter(|&number| self.task.writing.marks.contains(&(number, square))).collect()
    }

    /// How many numbers were written since the board was last right.
    pub fn numbers_astray(&self) -> usize {
        self.task.writing.entries.len() - self.task.right_entries()
    }
}

impl Filling {
    fn so_far(&self, millis: u64) -> PuzzleTry {
        PuzzleTry { effort: Effort { millis, ..self.so_far.effort }, ..self.so_far }
    }

    fn answers(&self) -> Vec<(u8, Square)> {
        let puzzle = self.grid.puzzle();
        (1..).zip(puzzle.solution().iter().copied()).filter(|&(number, _)| !puzzle.is_clue(number)).collect()
    }

    /// How many entries were written before the first wrong one.
    fn right_entries(&self) -> usize {
        let answers = self.answers();
        self.writing.entries.iter().take_while(|entry| answers.contains(entry)).count()
    }

    /// Only a file that was edited by hand holds numbers that do not fit, or a whole answer.
    fn if_playable<'a>(&self, entries: &'a [(u8, Square)]) -> &'a [(u8, Square)] {
        match Grid::restore(self.grid.puzzle().clone(), entries.iter().copied()) {
            Ok(grid) if !grid.is_solved() => entries,
            _ => &[],
        }
    }

    /// Undo is rebuilt from the order of the entries.
    fn take_over(&mut self, kept: &KeptPuzzle) {
        let marks = if kept.marks_before.is_empty() { &kept.marks } else { &kept.marks_before };
        let writing = |entries: &[_]| Writing { entries: entries.to_vec(), marks: marks.clone() };
        let before = self.if_playable(&kept.before_restart);
        let present = self.if_playable(&kept.entries);
        let written = if before.is_empty() { present } else { before };
        self.earlier = (0..=written.len()).map(|count| writing(&written[..count])).collect();
        let present = Writing { entries: present.to_vec(), marks: kept.marks.clone() };
        self.earlier.pop_if(|last| *last == present);
        self.show(present);
    }

    /// Returns the writing that it replaces.
    fn show(&mut self, writing: Writing) -> Writing {
        if writing.entries != self.writing.entries {
            let entries = writing.entries.iter().copied();
            self.grid = Grid::restore(self.grid.puzzle().clone(), entries).expect("each entry was checked");
            self.hint = None;
        }
        std::mem::replace(&mut self.writing, writing)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let undone = self.earlier.pop().ok_or(Refusal::NothingToUndo)?;
        let present = self.show(undone);
        self.later.push(present);
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Refusal> {
        let redone = self.later.pop().ok_or(Refusal::NothingToRedo)?;
        let present = self.show(redone);
        self.earlier.push(present);
        Ok(())
    }

    /// A hint that is still standing is not counted again.
    fn take_hint(&mut self) -> Result<(), Refusal> {
        if self.hint.is_none() {
            self.hint = self.grid.hint();
            self.so_far.effort.hints = self.so_far.effort.hints.saturating_add(1);
        }
        Ok(())
    }

    fn as_kept(&self, millis: u64) -> KeptPuzzle {
        let Writing { entries, marks } = self.writing.clone();
        let before_restart = match self.earlier.last() {
            Some(before) if before.entries.len() > entries.len() => before.entries.clone(),
            _ => Vec::new(),
        };
        let marks_before = match self.earlier.last() {
            Some(before) if before.marks.len() > marks.len() => before.marks.clone(),
            _ => Vec::new(),
        };
        KeptPuzzle { so_far: self.so_far(millis), entries, before_restart, marks, marks_before }
    }
}

impl Task for Filling {
    type Key = PuzzleKey;
    type Command = PuzzleCommand;

    fn new(key: PuzzleKey, records: &KnightRecords, now: LocalTime) -> Self {
        let key = records.puzzles.with_known_date(key, now.date);
        let opened_on_time = (key.date == Some(now.date)).then_some(now.at);
        let is_replay = records.puzzles.has_solved(key);
        Self {
            so_far: PuzzleTry { key, effort: Effort::default(), opened_on_time, is_replay },
            writing: Writing::default(),
            grid: Grid::new(NumberPuzzle::new(key.id)),
            earlier: Vec::new(),
            later: Vec::new(),
            hint: None,
            is_lesson: false,
        }
    }

    fn key(&self) -> PuzzleKey {
        self.so_far.key
    }

    /// A daily that is solved shows its answer and what it took, unless it is being played again.
    fn resume(&mut self, records: &KnightRecords, now: LocalTime) -> Option<u64> {
        let kept = records.puzzles.kept(self.key().id);
        let state = self.key().date.map(|date| records.puzzles.state_of(date, now.date));
        if let Some(DayState::Solved(effort)) = state
            && !kept.is_some_and(KeptPuzzle::is_touched)
        {
            self.show(Writing { entries: self.answers(), marks: Vec::new() });
            self.so_far.effort = effort;
            self.so_far.is_replay = false;
            return Some(effort.millis);
        }
        let kept = kept?;
        self.take_over(kept);
        self.so_far.effort = kept.so_far.effort;
        if let Some(opened) = kept.so_far.opened_on_time
            && now.at.duration_since(opened) < TIME_TO_RESUME
        {
            self.so_far.opened_on_time = Some(opened);
        }
        Some(kept.so_far.effort.millis)
    }

    fn forget_moves(&mut self) -> bool {
        let had_moves = !self.earlier.is_empty() || self.writing != Writing::default();
        self.show(Writing::default());
        self.earlier.clear();
        had_moves
    }

    fn obey(&mut self, command: PuzzleCommand) -> Result<(), Refusal> {
        let mut next = self.writing.clone();
        let mut trial = self.grid.clone();
        match command {
            PuzzleCommand::Undo => return self.undo(),
            PuzzleCommand::Redo => return self.redo(),
            PuzzleCommand::Hint => return self.take_hint(),
            PuzzleCommand::Write(number, square) => {
                trial.write(number, square)?;
                next.entries.push((number, square));
            }
            PuzzleCommand::Mark(number, square) if next.marks.contains(&(number, square)) => {
                next.marks.retain(|&mark| mark != (number, square));
            }
            PuzzleCommand::Mark(number, square) => {
                trial.write(number, square)?;
                next.marks.push((number, square));
            }
            PuzzleCommand::Erase(square) => match trial.erase(square) {
                Ok(_) => next.entries.retain(|&(_, at)| at != square),
                Err(WriteError::Empty) if next.marks.iter().any(|&(_, at)| at == square) => {
                    next.marks.retain(|&(_, at)| at != square);
                }
                Err(refusal) => return Err(refusal.into()),
            },
            PuzzleCommand::Rewind => next.entries.truncate(self.right_entries()),
            PuzzleCommand::Restart if next == Writing::default() => return Err(Refusal::AtStart),
            PuzzleCommand::Restart => next = Writing::default(),
        }
        let present = self.show(next);
        self.earlier.push(present);
        self.later.clear();
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.grid.is_solved()
    }

    fn is_unaided(&self) -> bool {
        self.so_far.effort.hints == 0 && !self.so_far.is_replay
    }

    fn best_ms(&self, records: &KnightRecords) -> Option<u64> {
        records.puzzles.times_like(self.key().id)?.best_ms
    }

    fn slot(&self, player: PlayerId) -> Slot {
        Slot::Puzzle(player, self.key().id)
    }

    fn progress(&self, millis: u64) -> KnightChange {
        if self.is_lesson {
            KnightChange::EndLesson
        } else if self.is_solved() {
            KnightChange::SolvePuzzle(self.so_far(millis))
        } else {
            KnightChange::KeepPuzzle(self.as_kept(millis))
        }
    }

    fn time(&self, millis: u64) -> KnightChange {
        KnightChange::TimePuzzle { id: self.key().id, millis, hints: self.so_far.effort.hints }
    }
}
