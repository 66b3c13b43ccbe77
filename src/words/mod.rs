//! Sentences and figures that the screens and the line mode both show.

pub mod not_my_number;
pub mod tictactoe;

use arcade::knight::Tour;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use crate::scores::records::{Ending, Game, Recent, Record};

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
    groups[1..].iter().all(|group| group.len() == 3).then(|| groups.concat().parse().ok())?
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

pub const fn game_title(game: Game) -> &'static str {
    match game {
        Game::TicTacToe => "Tic-Tac-Toe",
        Game::Knight => "Knight's Tour",
        Game::NotMyNumber => "Not My Number",
    }
}

/// Such as "6 W  11 L  4 D".
pub fn results(game: Game, record: Record) -> String {
    let draws = if game == Game::TicTacToe { format!("  {} D", grouped(record.draws)) } else { String::new() };
    format!("{} W  {} L{draws}", grouped(record.wins), grouped(record.losses))
}

pub fn tour_ending(tour: &Tour) -> &'static str {
    match (tour.is_closed(), tour.is_complete()) {
        (true, _) => "complete and closed",
        (_, true) => "complete",
        _ => "stuck",
    }
}

/// Such as "beat hard (practice)".
pub fn recent_result(recent: &Recent) -> String {
    let verb = match recent.result {
        Ending::Win => "beat",
        Ending::Loss => "lost to",
        Ending::Draw => "drew with",
        Ending::Solved => "solved",
        Ending::Champion => "won a",
    };
    format!("{verb} {}{}", recent.against, if recent.practice { " (practice)" } else { "" })
}

/// Lines up rows by their width on a terminal: `text_columns` to the left, the rest to the right.
pub fn table(text_columns: usize, rows: &[Vec<String>]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let pad = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(width(column) - cell.width());
        if column < text_columns { format!("{cell}{gap}") } else { format!("{gap}{cell}") }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(pad).collect::<Vec<_>>().join("  ").trim_end().to_owned())
        .collect()
}

/// A table row, from anything that displays.
macro_rules! row {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.to_string()),+] };
}
pub(crate) use row;
