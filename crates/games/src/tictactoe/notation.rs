//! A position as one line of text: the squares in order, then the mark to move.

use std::fmt;
use std::str::FromStr;

use super::{Board, Line, Mark, Square};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Why a line of text is not a position.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// This character is neither a mark nor a dot.
    #[error("{0:?} is not X, O or a dot.")]
    Character(char),
    /// The line has this many characters besides spaces, and not ten.
    #[error("A position is 9 squares and the mark to move, as in \"X...O.... X\": 10 characters, not {0}.")]
    Length(usize),
    /// A dot stands where the mark to move belongs.
    #[error("A position ends with the mark to move, X or O.")]
    NoMover,
    /// The players cannot have taken turns.
    #[error("X has {x} and O has {o}, but X starts, so it has as many marks as O or one more.")]
    Counts {
        /// The number of squares marked X.
        x: u32,
        /// The number of squares marked O.
        o: u32,
    },
    /// The marks on the board make it this player's move, and the line names the other.
    #[error("It is {0}'s move in this position, not {other}'s.", other = .0.other())]
    WrongMover(Mark),
    /// Play went on after this mark had completed this line.
    #[error("No game reaches this position: play went on after {0} won with the {1}.")]
    Unreachable(Mark, Line),
}

/// Writes the position as `X...O.... X`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Square::all() {
            match self.mark_at(square) {
                Some(mark) => write!(f, "{mark}")?,
                None => f.write_str(".")?,
            }
        }
        write!(f, " {}", self.turn())
    }
}

/// Reads a position such as `X...O.... X`, in any letter case and with spaces anywhere. The game may be over.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let marks = read_marks(text)?;
        if marks.len() != 10 {
            return Err(ParseBoardError::Length(marks.len()));
        }
        let mover = marks[9].ok_or(ParseBoardError::NoMover)?;
        let mut board = Self::new();
        for (square, mark) in Square::all().zip(marks) {
            if let Some(mark) = mark {
                board = board.with(mark, square);
            }
        }
        let x = board.held_by(Mark::X).count_ones();
        let o = board.held_by(Mark::O).count_ones();
        if x != o && x != o + 1 {
            return Err(ParseBoardError::Counts { x, o });
        }
        if mover != board.turn() {
            return Err(ParseBoardError::WrongMover(board.turn()));
        }
        if let Some(line) = Line::within(board.held_by(mover)) {
            return Err(ParseBoardError::Unreachable(mover, line));
        }
        Ok(board)
    }
}

/// The marks in `text`, with `None` for each dot.
fn read_marks(text: &str) -> Result<Vec<Option<Mark>>, ParseBoardError> {
    let mut marks = Vec::new();
    for character in text.trim_start_matches(BYTE_ORDER_MARK).chars() {
        match character {
            'X' | 'x' => marks.push(Some(Mark::X)),
            'O' | 'o' => marks.push(Some(Mark::O)),
            '.' => marks.push(None),
            _ if character.is_whitespace() => {}
            _ => return Err(ParseBoardError::Character(character)),
        }
    }
    Ok(marks)
}
