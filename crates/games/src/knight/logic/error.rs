use super::{ID_LENGTH, MAX_SIDE, MIN_SIDE};
use crate::knight::Board;

/// Why there is no such puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// A side of the board is too short or too long.
    #[error("a puzzle has {MIN_SIDE} to {MAX_SIDE} squares a side, so it cannot be {0}")]
    Size(Board),
    /// The text names no grade.
    #[error("a grade is easy, medium or hard")]
    NotAGrade,
    /// The year is out of range.
    #[error("there is a daily puzzle for the years 1 to 9999 only")]
    Year,
    /// The month or the day does not exist.
    #[error("the calendar has no such day")]
    NoSuchDay,
    /// The ID has this many characters, which is too few or too many.
    #[error("an ID has {ID_LENGTH} letters and digits, such as 66M-4K7-Q25, and this has {0}")]
    IdLength(usize),
    /// The ID holds a character that none has.
    #[error("no ID has the character {0:?}")]
    IdCharacter(char),
    /// The ID does not begin with a size.
    #[error("an ID begins with its rows and columns, each {MIN_SIDE} to {MAX_SIDE}")]
    IdSize,
    /// The ID has no grade.
    #[error("the third character of an ID is its grade: E, M or H")]
    IdGrade,
    /// The check digit does not fit the rest.
    #[error("this ID has a typing mistake: its last character does not fit the others")]
    IdMistyped,
}
