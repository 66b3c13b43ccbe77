//! What is said of the knight's logic puzzle.

use crate::scores::Times;

/// Such as "12% faster".
pub fn trend(times: &Times) -> String {
    let Some(ratio) = times.trend() else { return "-".into() };
    match ((ratio - 1.0) * 100.0).round() as i64 {
        percent @ ..0 => format!("{}% faster", -percent),
        0 => "steady".into(),
        percent => format!("{percent}% slower"),
    }
}
