//! Sentences and figures that the screens and the line mode both show.

pub mod ladder;
pub mod not_my_number;
pub mod puzzle;
pub mod scores;
pub mod tictactoe;

use arcade::knight::Tour;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// An error message as it stands on its own.
pub fn sentence(text: &str) -> String {
    format!("{}.", capitalised(text.trim_end_matches('.')))
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

/// Such as "1 tour" or "2,000 tours".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

pub fn grouped(count: u64) -> String {
    indicatif::HumanCount(count).to_string()
}

/// Such as "1:07.3".
pub fn stopwatch(millis: u64) -> String {
    format!("{}:{:02}.{}", millis / 60_000, millis / 1000 % 60, millis / 100 % 10)
}

pub fn date(at: Timestamp, zone: &TimeZone) -> String {
    at.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string()
}

/// Such as "1, 3 or 7".
pub fn either(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}

/// Reads a count as people type it: 1000000, 1,000,000 or 1_000_000.
pub fn parse_count(text: &str) -> Option<u64> {
    let groups: Vec<&str> = text.trim().split([',', '_']).collect();
    if groups[1..].iter().any(|group| group.len() != 3) {
        return None;
    }
    groups.concat().parse().ok()
}

/// Fresh seeds stay short enough to read out and type in.
pub const SEEDS: u32 = 1_000_000;

pub fn parse_seed(text: &str) -> anyhow::Result<u64> {
    text.trim().parse().map_err(|_| anyhow::anyhow!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub fn tour_ending(tour: &Tour) -> &'static str {
    match (tour.is_closed(), tour.is_complete()) {
        (true, _) => "complete and closed",
        (_, true) => "complete",
        _ => "stuck",
    }
}

/// Lines up rows by their width on a terminal: `text_columns` to the left, the rest to the right.
pub fn table(text_columns: usize, rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; columns];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.width().max(*width);
        }
    }
    let mut lines = Vec::new();
    for row in rows {
        let mut cells = Vec::new();
        for (column, cell) in row.iter().enumerate() {
            let gap = " ".repeat(widths[column] - cell.width());
            cells.push(if column < text_columns { format!("{cell}{gap}") } else { format!("{gap}{cell}") });
        }
        lines.push(cells.join("  ").trim_end().to_owned());
    }
    lines
}

/// A table row, from anything that displays.
macro_rules! row {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.to_string()),+] };
}
pub(crate) use row;
