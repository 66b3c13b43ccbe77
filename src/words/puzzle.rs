//! What is said of the knight's logic puzzle.

use arcade::knight::logic::{Grade, Grid, PuzzleError, PuzzleId};
use arcade::knight::{Board, BoardError};
use jiff::civil::Date;

use super::counted;
use crate::play::knight::PuzzleAttempt;
use crate::scores::{Effort, PuzzleKey, PuzzleTry, Times};
use crate::settings::board_text;

pub fn goal(grid: &Grid) -> String {
    format!("Fill in 1 to {}, each a knight's jump from the one before.", grid.puzzle().last_number())
}

/// Such as "Daily 2027-01-31" or "Puzzle 66M-4K7-Q25".
pub fn title(key: PuzzleKey) -> String {
    match key.date {
        Some(date) => format!("Daily {date}"),
        None => format!("Puzzle {}", key.id),
    }
}

/// Such as "6×6 medium", for the screen.
pub fn kind_on_screen(board: Board, grade: Grade) -> String {
    format!("{board} {grade}")
}

/// Such as "6x6 medium". Plain text and the line to share keep to ASCII.
pub fn kind(id: PuzzleId) -> String {
    format!("{} {}", board_text(id.board()), id.grade())
}

/// Such as "3:07".
pub fn clock(millis: u64) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

pub fn hints(count: u32) -> String {
    if count == 0 { "no hints".into() } else { counted(count.into(), "hint") }
}

/// Such as "3:07, no hints".
pub fn effort(effort: Effort) -> String {
    format!("{}, {}", clock(effort.millis), hints(effort.hints))
}

pub fn result(attempt: &PuzzleAttempt) -> String {
    let solved = attempt.so_far();
    let ending = if attempt.is_record() { ": a new record!" } else { "." };
    format!("Solved{} in {}{ending}", if solved.is_replay { " again" } else { "" }, effort(solved.effort))
}

/// It gives away nothing of the answer.
pub fn share_line(solved: &PuzzleTry) -> String {
    let name = solved.key.date.map_or(solved.key.id.to_string(), |date| date.to_string());
    let replay = if solved.is_replay { " (replay)" } else { "" };
    format!("Knight's puzzle {name}, {}: {}{replay}", kind(solved.key.id), effort(solved.effort))
}

/// A bar of the share of the numbers that were found with no hint, and a star if that is all of them.
pub fn picture(attempt: &PuzzleAttempt, is_ascii: bool) -> String {
    const CELLS: usize = 10;
    let (unaided, aided, star) = if is_ascii { ("#", "-", "*") } else { ("■", "□", "★") };
    let hints = attempt.so_far().effort.hints as usize;
    let aided_cells = (CELLS * hints).div_ceil(attempt.grid().entries().count()).min(CELLS);
    let ending = if hints == 0 { star } else { "" };
    format!("{}{}{ending}", unaided.repeat(CELLS - aided_cells), aided.repeat(aided_cells))
}

/// Of the first pair of neighbours that are not a jump apart.
pub fn broken_link(grid: &Grid) -> Option<String> {
    let &(lower, higher) = grid.broken_links().first()?;
    Some(format!("{lower} and {higher} are not a jump apart."))
}

/// Why what was typed names no puzzle.
#[derive(Debug, thiserror::Error)]
pub enum NoPuzzle {
    #[error("a date is YEAR-MONTH-DAY, such as 2027-01-31")]
    NotADate,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

/// Reads a date as people type it: 2027-01-31, 2027/1/31 or 2027.01.31.
pub fn parse_daily(text: &str) -> Result<PuzzleKey, NoPuzzle> {
    let parts: Vec<&str> = text.split(['-', '/', '.']).map(str::trim).collect();
    let [year, month, day] = parts[..] else { return Err(NoPuzzle::NotADate) };
    // A short year could as well be the day.
    if year.len() < 4 {
        return Err(NoPuzzle::NotADate);
    }
    let (Ok(year), Ok(month), Ok(day)) = (year.parse(), month.parse(), day.parse()) else {
        return Err(NoPuzzle::NotADate);
    };
    let id = PuzzleId::daily(year, month, day)?;
    let date = Date::new(year, month, day).map_err(|_| PuzzleError::NoSuchDay)?;
    Ok(PuzzleKey { id, date: Some(date) })
}

/// Such as "12% faster".
pub fn trend(times: &Times) -> String {
    let Some(ratio) = times.trend() else { return "-".into() };
    match ((ratio - 1.0) * 100.0).round() as i64 {
        percent @ ..0 => format!("{}% faster", -percent),
        0 => "steady".into(),
        percent => format!("{percent}% slower"),
    }
}
