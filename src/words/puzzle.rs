//! What is said of the knight's logic puzzle.

use crate::scores::{PuzzleKey, Times};

/// Such as "12% faster".
pub fn trend(times: &Times) -> String {
    let Some(ratio) = times.trend() else { return "-".into() };
    match ((ratio - 1.0) * 100.0).round() as i64 {
        percent @ ..0 => format!("{}% faster", -percent),
        0 => "steady".into(),
        percent => format!("{percent}% slower"),
    }
}

/// Such as "3:07".
pub fn clock(millis: u64) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// Such as "Daily 2027-01-31" or "Puzzle 66M-4K7-Q25".
pub fn title(key: PuzzleKey) -> String {
    match key.date {
        Some(date) => format!("Daily {date}"),
        None => format!("Puzzle {}", key.id),
    }
}
