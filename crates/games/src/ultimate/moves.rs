use std::fmt;
use std::str::FromStr;

use super::engine::position::Cell;
use crate::tictactoe::Square;

/// A square of a small board. It displays as the two numbers, board first, such as `57`, and is
/// read from `57` or `5 7`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(pub(super) Cell);

impl Move {
    /// The move on `square` of the small board `board`.
    pub fn new(board: Square, square: Square) -> Self {
        Self(Cell::new(index_of(board), index_of(square)))
    }

    /// The small board that is played in.
    pub fn board(self) -> Square {
        square_at(self.0.board())
    }

    /// The square of that board.
    pub fn square(self) -> Square {
        square_at(self.0.square())
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", self.board().number(), self.square().number()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

/// The text was not two digits from 1 to 9.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("A move is a board and a square, each from 1 to 9, such as 57.")]
#[non_exhaustive]
pub struct ParseMoveError;

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        let board = symbols.next().and_then(square_numbered).ok_or(ParseMoveError)?;
        let square = symbols.next().and_then(square_numbered).ok_or(ParseMoveError)?;
        if symbols.next().is_some() {
            return Err(ParseMoveError);
        }
        Ok(Self::new(board, square))
    }
}

fn square_numbered(digit: char) -> Option<Square> {
    Square::new(digit.to_digit(10)? as u8)
}

/// The engine counts boards and squares from 0.
pub(super) fn index_of(square: Square) -> usize {
    usize::from(square.number() - 1)
}

pub(super) fn square_at(index: usize) -> Square {
    Square::new(index as u8 + 1).expect("a grid has nine squares")
}
