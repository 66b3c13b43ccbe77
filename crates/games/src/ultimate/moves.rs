use std::fmt;
use std::str::FromStr;

use super::engine::position::Cell;
use crate::tictactoe::{MoveError, Numbered, Numbering, Square};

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

impl Numbered for Move {
    fn numbered_by(self, number: Numbering) -> u16 {
        u16::from(10 * number(self.board()) + number(self.square()))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.numbered_by(Square::number).fmt(f)
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self})")
    }
}

impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        let board = symbols.next().and_then(square_numbered).ok_or(MoveError::NotABoardAndSquare)?;
        let square = symbols.next().and_then(square_numbered).ok_or(MoveError::NotABoardAndSquare)?;
        if symbols.next().is_some() {
            return Err(MoveError::NotABoardAndSquare);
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
