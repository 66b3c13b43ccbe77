use super::{Numbering, Square};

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
