use std::collections::BTreeMap;

use arcade::knight::Square;
use arcade::knight::logic::PuzzleId;
use serde::{Deserialize, Serialize};

use super::convert_all;
use super::puzzles::{KeptPuzzle, PuzzleRecords, PuzzleTry};
use crate::scores as model;
use crate::settings::board_text;
use crate::store::spelling::Text;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KnightRecords {
    solves: BTreeMap<Course, Solves>,
    kept_tours: Vec<KeptTour>,
    puzzles: PuzzleRecords,
}

fn convert_map<K: Into<L>, V: Into<W>, L: Ord, W>(map: BTreeMap<K, V>) -> BTreeMap<L, W> {
    map.into_iter().map(|(key, value)| (key.into(), value.into())).collect()
}

impl From<model::KnightRecords> for KnightRecords {
    fn from(records: model::KnightRecords) -> Self {
        Self {
            solves: convert_map(records.solves),
            kept_tours: convert_all(records.kept_tours),
            puzzles: records.puzzles.into(),
        }
    }
}

impl From<KnightRecords> for model::KnightRecords {
    fn from(records: KnightRecords) -> Self {
        Self {
            solves: convert_map(records.solves),
            kept_tours: convert_all(records.kept_tours),
            puzzles: records.puzzles.into(),
        }
    }
}

/// A level such as "3", or a board such as "5x5".
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Course(model::Course);

impl TryFrom<String> for Course {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if let Ok(level) = text.parse() {
            return Ok(Self(model::Course::Level(level)));
        }
        let board = text.parse().map_err(|_| format!("`{text}` is neither a level nor a board"))?;
        Ok(Self(model::Course::Free(board)))
    }
}

impl From<Course> for String {
    fn from(course: Course) -> Self {
        match course.0 {
            model::Course::Level(level) => level.to_string(),
            model::Course::Free(board) => board_text(board),
        }
    }
}

impl From<model::Course> for Course {
    fn from(course: model::Course) -> Self {
        Self(course)
    }
}

impl From<Course> for model::Course {
    fn from(course: Course) -> Self {
        course.0
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Solves {
    solved: u64,
    practice: u64,
    best_ms: Option<u64>,
}

impl From<model::Solves> for Solves {
    fn from(solves: model::Solves) -> Self {
        Self { solved: solves.solved, practice: solves.practice, best_ms: solves.best_ms }
    }
}

impl From<Solves> for model::Solves {
    fn from(solves: Solves) -> Self {
        Self { solved: solves.solved, practice: solves.practice, best_ms: solves.best_ms }
    }
}

/// Rows and columns, from 0.
type Path = Vec<(u16, u16)>;

fn write_path(path: &[Square]) -> Path {
    path.iter().map(|square| (square.row(), square.col())).collect()
}

fn read_path(path: Path) -> Vec<Square> {
    path.into_iter().map(|(row, col)| Square::new(row, col)).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptTour {
    course: Course,
    path: Path,
    before_restart: Path,
    millis: u64,
    practice: bool,
}

impl From<model::KeptTour> for KeptTour {
    fn from(kept: model::KeptTour) -> Self {
        Self {
            course: kept.course.into(),
            path: write_path(&kept.path),
            before_restart: write_path(&kept.before_restart),
            millis: kept.millis,
            practice: kept.is_practice,
        }
    }
}

impl From<KeptTour> for model::KeptTour {
    fn from(kept: KeptTour) -> Self {
        Self {
            course: kept.course.into(),
            path: read_path(kept.path),
            before_restart: read_path(kept.before_restart),
            millis: kept.millis,
            is_practice: kept.practice,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum KnightChange {
    Solve { course: Course, millis: Option<u64> },
    KeepTour(KeptTour),
    TimeTour { course: Course, millis: u64 },
    SolvePuzzle(PuzzleTry),
    KeepPuzzle(KeptPuzzle),
    TimePuzzle { id: Text<PuzzleId>, millis: u64 },
}

impl From<model::KnightChange> for KnightChange {
    fn from(change: model::KnightChange) -> Self {
        match change {
            model::KnightChange::Solve { course, millis } => Self::Solve { course: course.into(), millis },
            model::KnightChange::KeepTour(kept) => Self::KeepTour(kept.into()),
            model::KnightChange::TimeTour { course, millis } => Self::TimeTour { course: course.into(), millis },
            model::KnightChange::TimePuzzle { id, millis } => Self::TimePuzzle { id: Text(id), millis },
            model::KnightChange::SolvePuzzle(solved) => Self::SolvePuzzle(solved.into()),
            model::KnightChange::KeepPuzzle(kept) => Self::KeepPuzzle(kept.into()),
        }
    }
}

impl From<KnightChange> for model::KnightChange {
    fn from(change: KnightChange) -> Self {
        match change {
            KnightChange::Solve { course, millis } => Self::Solve { course: course.into(), millis },
            KnightChange::KeepTour(kept) => Self::KeepTour(kept.into()),
            KnightChange::TimeTour { course, millis } => Self::TimeTour { course: course.into(), millis },
            KnightChange::TimePuzzle { id, millis } => Self::TimePuzzle { id: id.0, millis },
            KnightChange::SolvePuzzle(solved) => Self::SolvePuzzle(solved.into()),
            KnightChange::KeepPuzzle(kept) => Self::KeepPuzzle(kept.into()),
        }
    }
}
