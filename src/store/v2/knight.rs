use std::collections::BTreeMap;

use arcade::knight::Square;
use serde::{Deserialize, Serialize};

use crate::scores as model;
use crate::settings::board_text;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KnightRecords {
    solves: BTreeMap<Course, Solves>,
    kept_tours: BTreeMap<Course, KeptTour>,
}

fn convert_map<K: Into<L>, V: Into<W>, L: Ord, W>(map: BTreeMap<K, V>) -> BTreeMap<L, W> {
    map.into_iter().map(|(key, value)| (key.into(), value.into())).collect()
}

impl From<model::KnightRecords> for KnightRecords {
    fn from(records: model::KnightRecords) -> Self {
        Self { solves: convert_map(records.solves), kept_tours: convert_map(records.kept_tours) }
    }
}

impl From<KnightRecords> for model::KnightRecords {
    fn from(records: KnightRecords) -> Self {
        Self { solves: convert_map(records.solves), kept_tours: convert_map(records.kept_tours) }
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

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptTour {
    /// Rows and columns, from 0.
    path: Vec<(u16, u16)>,
    millis: u64,
    practice: bool,
}

impl From<model::KeptTour> for KeptTour {
    fn from(kept: model::KeptTour) -> Self {
        let path = kept.path.iter().map(|square| (square.row(), square.col())).collect();
        Self { path, millis: kept.millis, practice: kept.is_practice }
    }
}

impl From<KeptTour> for model::KeptTour {
    fn from(kept: KeptTour) -> Self {
        let path = kept.path.iter().map(|&(row, col)| Square::new(row, col)).collect();
        Self { path, millis: kept.millis, is_practice: kept.practice }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum KnightChange {
    Solve { course: Course, millis: Option<u64> },
    KeepTour { course: Course, attempt: Option<KeptTour> },
}

impl From<model::KnightChange> for KnightChange {
    fn from(change: model::KnightChange) -> Self {
        match change {
            model::KnightChange::Solve { course, millis } => Self::Solve { course: course.into(), millis },
            model::KnightChange::KeepTour { course, attempt } => {
                Self::KeepTour { course: course.into(), attempt: attempt.map(Into::into) }
            }
        }
    }
}

impl From<KnightChange> for model::KnightChange {
    fn from(change: KnightChange) -> Self {
        match change {
            KnightChange::Solve { course, millis } => Self::Solve { course: course.into(), millis },
            KnightChange::KeepTour { course, attempt } => {
                Self::KeepTour { course: course.into(), attempt: attempt.map(Into::into) }
            }
        }
    }
}
