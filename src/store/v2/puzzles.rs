use std::collections::BTreeMap;

use arcade::knight::Square;
use arcade::knight::logic::{Grade, PuzzleId};
use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::convert_all;
use crate::scores as model;
use crate::store::spelling::{Size, Text};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PuzzleRecords {
    times: BTreeMap<Size, BTreeMap<Text<Grade>, Times>>,
    days: BTreeMap<Text<Date>, SolvedDay>,
    kept: Vec<KeptPuzzle>,
}

impl From<model::PuzzleRecords> for PuzzleRecords {
    fn from(records: model::PuzzleRecords) -> Self {
        let mut times: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for ((board, grade), of_kind) in records.times {
            times.entry(Size(board)).or_default().insert(Text(grade), of_kind.into());
        }
        let days = records.days.into_iter().map(|(date, day)| (Text(date), day.into())).collect();
        Self { times, days, kept: convert_all(records.kept) }
    }
}

impl From<PuzzleRecords> for model::PuzzleRecords {
    fn from(records: PuzzleRecords) -> Self {
        let mut times = BTreeMap::new();
        for (Size(board), grades) in records.times {
            for (Text(grade), of_kind) in grades {
                times.insert((board, grade), of_kind.into());
            }
        }
        let days = records.days.into_iter().map(|(Text(date), day)| (date, day.into())).collect();
        Self { times, days, kept: convert_all(records.kept) }
    }
}

/// The date of a daily, such as "2027-01-31", or else an ID.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PuzzleKey(pub model::PuzzleKey);

impl TryFrom<String> for PuzzleKey {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let key = match text.parse() {
            Ok(date) => model::PuzzleKey::daily(date),
            Err(_) => text.parse().map(model::PuzzleKey::undated),
        };
        key.map(Self).map_err(|error| format!("`{text}`: {error}"))
    }
}

impl From<PuzzleKey> for String {
    fn from(PuzzleKey(key): PuzzleKey) -> Self {
        key.date.map_or(key.id.to_string(), |date| date.to_string())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Times {
    solved: u64,
    hints: u64,
    best_ms: Option<u64>,
    /// Each with its milliseconds and hints.
    latest: Vec<(Text<PuzzleId>, u64, u32)>,
}

impl From<model::Times> for Times {
    fn from(times: model::Times) -> Self {
        let latest = times.latest.iter().map(|&(id, effort)| (Text(id), effort.millis, effort.hints)).collect();
        Self { solved: times.solved, hints: times.hints, best_ms: times.best_ms, latest }
    }
}

impl From<Times> for model::Times {
    fn from(times: Times) -> Self {
        let latest = times.latest.iter().map(|&(Text(id), millis, hints)| (id, model::Effort { millis, hints }));
        Self { solved: times.solved, hints: times.hints, best_ms: times.best_ms, latest: latest.collect() }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SolvedDay {
    millis: u64,
    hints: u32,
    opened_on_time: Option<Timestamp>,
}

impl From<model::SolvedDay> for SolvedDay {
    fn from(day: model::SolvedDay) -> Self {
        Self { millis: day.effort.millis, hints: day.effort.hints, opened_on_time: day.opened_on_time }
    }
}

impl From<SolvedDay> for model::SolvedDay {
    fn from(day: SolvedDay) -> Self {
        Self { effort: model::Effort { millis: day.millis, hints: day.hints }, opened_on_time: day.opened_on_time }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleTry {
    puzzle: PuzzleKey,
    millis: u64,
    hints: u32,
    opened_on_time: Option<Timestamp>,
    replay: bool,
}

impl From<model::PuzzleTry> for PuzzleTry {
    fn from(attempt: model::PuzzleTry) -> Self {
        Self {
            puzzle: PuzzleKey(attempt.key),
            millis: attempt.effort.millis,
            hints: attempt.effort.hints,
            opened_on_time: attempt.opened_on_time,
            replay: attempt.is_replay,
        }
    }
}

impl From<PuzzleTry> for model::PuzzleTry {
    fn from(attempt: PuzzleTry) -> Self {
        Self {
            key: attempt.puzzle.0,
            effort: model::Effort { millis: attempt.millis, hints: attempt.hints },
            opened_on_time: attempt.opened_on_time,
            is_replay: attempt.replay,
        }
    }
}

/// A number, then its row and column from 0.
type Entry = (u8, u16, u16);

fn write_entries(entries: model::Entries) -> Vec<Entry> {
    entries.into_iter().map(|(number, square)| (number, square.row(), square.col())).collect()
}

fn read_entries(entries: Vec<Entry>) -> model::Entries {
    entries.into_iter().map(|(number, row, col)| (number, Square::new(row, col))).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptPuzzle {
    entries: Vec<Entry>,
    before_restart: Vec<Entry>,
    so_far: PuzzleTry,
}

impl From<model::KeptPuzzle> for KeptPuzzle {
    fn from(kept: model::KeptPuzzle) -> Self {
        Self {
            entries: write_entries(kept.entries),
            before_restart: write_entries(kept.before_restart),
            so_far: kept.so_far.into(),
        }
    }
}

impl From<KeptPuzzle> for model::KeptPuzzle {
    fn from(kept: KeptPuzzle) -> Self {
        Self {
            so_far: kept.so_far.into(),
            entries: read_entries(kept.entries),
            before_restart: read_entries(kept.before_restart),
        }
    }
}
