//! The knight's records: tours that were watched, and puzzles solved or left unfinished.

use std::collections::BTreeMap;

use arcade::knight::logic::PuzzleId;
use arcade::knight::{Board, Square};
use serde::{Deserialize, Serialize};

use super::puzzles::{Effort, KeptPuzzle, PuzzleRecords, PuzzleTry};
use super::stored::{self, Misspelt, Stored};

/// The tours of one knight on one board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TourTotals {
    pub tours: u64,
    pub moves: u64,
    pub longest: u64,
    pub complete: u64,
}

impl TourTotals {
    pub fn average(self) -> f64 {
        self.moves as f64 / self.tours.max(1) as f64
    }

    pub(super) fn add(&mut self, moves: u64, is_complete: bool) {
        self.tours += 1;
        self.moves += moves;
        self.longest = self.longest.max(moves);
        self.complete += u64::from(is_complete);
    }
}

/// A board to tour by hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Course {
    Level(u8),
    Free(Board),
}

/// A level such as "3", or a board such as "5x5".
impl From<Course> for String {
    fn from(course: Course) -> Self {
        match course {
            Course::Level(level) => level.to_string(),
            Course::Free(board) => board.store(),
        }
    }
}

impl TryFrom<String> for Course {
    type Error = Misspelt;

    fn try_from(text: String) -> Result<Self, Misspelt> {
        match text.parse() {
            Ok(level) => Ok(Self::Level(level)),
            Err(_) => stored::parse(&text).map(Self::Free),
        }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Solves {
    pub solved: u64,
    pub practice: u64,
    pub best_ms: Option<u64>,
}

/// An unfinished attempt at a course.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptTour {
    pub course: Course,
    #[serde(with = "stored")]
    pub path: Vec<Square>,
    /// The path before the last restart, which an undo at the start brings back.
    #[serde(with = "stored")]
    pub before_restart: Vec<Square>,
    pub millis: u64,
    #[serde(rename = "practice")]
    pub is_practice: bool,
}

/// What one player has done with the knight.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KnightRecords {
    pub solves: BTreeMap<Course, Solves>,
    /// One at most for each course. The one played last comes last.
    pub kept_tours: Vec<KeptTour>,
    pub puzzles: PuzzleRecords,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum KnightChange {
    /// `millis` is `None` for practice.
    Solve {
        course: Course,
        millis: Option<u64>,
    },
    KeepTour(KeptTour),
    /// The clock and the help alone, which leaves the kept moves as they are.
    TimeTour {
        course: Course,
        millis: u64,
        #[serde(default)]
        is_practice: bool,
    },
    SolvePuzzle(PuzzleTry),
    KeepPuzzle(KeptPuzzle),
    TimePuzzle {
        #[serde(with = "stored")]
        id: PuzzleId,
        millis: u64,
        #[serde(default)]
        hints: u32,
    },
    EndLesson,
}

impl KnightRecords {
    /// Ladder levels solved without help.
    pub fn levels_solved(&self) -> usize {
        self.solves.iter().filter(|(course, solves)| matches!(course, Course::Level(_)) && solves.solved > 0).count()
    }

    pub fn best_ms(&self, course: Course) -> Option<u64> {
        self.solves.get(&course)?.best_ms
    }

    pub fn kept_tour(&self, course: Course) -> Option<&KeptTour> {
        self.kept_tours.iter().find(|kept| kept.course == course)
    }

    pub(super) fn apply(&mut self, change: &KnightChange) {
        match change {
            KnightChange::Solve { course, millis } => {
                self.kept_tours.retain(|kept| kept.course != *course);
                let solves = self.solves.entry(*course).or_default();
                match *millis {
                    Some(millis) => {
                        solves.solved += 1;
                        solves.best_ms = Some(solves.best_ms.map_or(millis, |best| best.min(millis)));
                    }
                    None => solves.practice += 1,
                }
            }
            KnightChange::KeepTour(kept) => {
                self.kept_tours.retain(|earlier| earlier.course != kept.course);
                self.kept_tours.push(kept.clone());
            }
            KnightChange::TimeTour { course, millis, is_practice } => {
                if let Some(kept) = self.kept_tours.iter_mut().find(|kept| kept.course == *course) {
                    kept.millis = kept.millis.max(*millis);
                    kept.is_practice |= is_practice;
                }
            }
            KnightChange::TimePuzzle { id, millis, hints } => {
                self.puzzles.raise_effort(*id, Effort { millis: *millis, hints: *hints })
            }
            KnightChange::SolvePuzzle(solved) => self.puzzles.solve(solved),
            KnightChange::EndLesson => self.puzzles.has_had_lesson = true,
            KnightChange::KeepPuzzle(kept) => self.puzzles.keep(kept),
        }
    }
}
