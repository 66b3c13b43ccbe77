//! The squares, the moves that they make up, and why one may be refused.

use std::fmt::Debug;
use std::str::FromStr;

/// The digit that each square goes by: [`Square::number`], or another for a board that is numbered like a keypad.
pub type Numbering = fn(Square) -> u8;

/// One of the nine squares, numbered from 1, left to right and top to bottom.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square with this number, if it is 1 to 9.
    pub fn new(number: u8) -> Option<Self> {
        if (1..=9).contains(&number) { Some(Self(number - 1)) } else { None }
    }

    /// Every square, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// Its number, 1 to 9.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// Its row, counted from 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / 3
    }

    /// Its column, counted from 0 at the left.
    pub fn col(self) -> u8 {
        self.0 % 3
    }

    /// The squares of a set that has one bit for each, in order.
    pub(super) fn in_set(mut set: u16) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            if set == 0 {
                return None;
            }
            let square = Self(set.trailing_zeros() as u8);
            set -= square.bit();
            Some(square)
        })
    }

    pub(super) fn bit(self) -> u16 {
        1 << self.0
    }
}

impl FromStr for Square {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        text.parse().ok().and_then(Self::new).ok_or(MoveError::NotASquare)
    }
}

impl Numbered for Square {
    fn numbered_by(self, number: Numbering) -> u16 {
        number(self).into()
    }
}

/// A move of any kind of tic-tac-toe. It is read from its number.
pub trait Numbered: Copy + Debug + PartialEq + FromStr<Err = MoveError> + Send + Sync {
    /// Such as 5, or 57 for a board and a square, with each square called by `number`.
    fn numbered_by(self, number: Numbering) -> u16;
}

/// Why a move was refused, in any kind of tic-tac-toe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Square::number))]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not the number of a square.
    NotASquare,
    /// The text is not the numbers of a board and a square.
    NotABoardAndSquare,
    /// The square already has a mark.
    Taken(Square),
    /// In Three marks, the square has the mover's oldest mark, which vanishes only after the move.
    NotYetFree(Square),
    /// In Ultimate, this board has a mark in this square.
    TakenIn(Square, Square),
    /// In Ultimate, the move must be in this board, and was in another.
    MustPlayIn(Square),
    /// In Ultimate, this board is won or full.
    Closed(Square),
    /// The game has ended.
    GameOver,
}

impl MoveError {
    /// The sentence that it displays as, with each square called by `number`.
    pub fn describe(self, number: Numbering) -> String {
        match self {
            Self::NotASquare => "A move is a number from 1 to 9.".into(),
            Self::NotABoardAndSquare => "A move is a board and a square, each from 1 to 9, such as 57.".into(),
            Self::Taken(square) => format!("Square {} is taken.", number(square)),
            Self::NotYetFree(square) => {
                format!("Square {} is taken: its mark vanishes only after this move.", number(square))
            }
            Self::TakenIn(board, square) => format!("Square {} of board {} is taken.", number(square), number(board)),
            Self::MustPlayIn(board) => format!("The move must be in board {}.", number(board)),
            Self::Closed(board) => format!("Board {} is closed.", number(board)),
            Self::GameOver => "The game is over.".into(),
        }
    }
}
