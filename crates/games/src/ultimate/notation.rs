//! A position as one line of text, which is what a bot reads.

use std::fmt;
use std::str::FromStr;

use super::engine::grid;
use super::engine::position::Position;
use super::moves::square_at;
use super::{Board, Move};
use crate::tictactoe::{Mark, MoveError, Square};

/// Why a line is not a position.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// The first word has this many characters.
    #[error("The line must start with 81 squares, not {0}.")]
    SquareCount(usize),
    /// This character stands for a square.
    #[error("A square is X, O or a dot, not {0:?}.")]
    BadSquare(char),
    /// The second word is missing, or is not a mark.
    #[error("The squares must be followed by the mark to move, X or O.")]
    NoTurn,
    /// The numbers of marks do not fit the mark to move.
    #[error("It cannot be {turn}'s move with {x} X and {o} O on the board.")]
    WrongTurn {
        /// The mark that was said to move.
        turn: Mark,
        /// How many squares X has.
        x: u32,
        /// How many squares O has.
        o: u32,
    },
    /// This small board has a line of each mark.
    #[error("Board {} has a line of both X and O.", .0.number())]
    WonByBoth(Square),
    /// The mark to move has a line of boards, so the game ended before the last move.
    #[error("It cannot be {0}'s move, because {0} has already won.")]
    AlreadyWon(Mark),
    /// This word, cut short if it is long, stands among the moves.
    #[error("A move is a board and a square, each from 1 to 9, such as 57, not {0:?}.")]
    BadMove(String),
    /// A listed move cannot be played.
    #[error("{0} is listed but is not legal. {1}")]
    IllegalMove(Move, MoveError),
    /// The game goes on, but no move is listed.
    #[error("The mark to move must be followed by every legal move.")]
    NoMoves,
    /// A legal move is not listed.
    #[error("The legal move {0} is not listed.")]
    MissingMove(Move),
    /// No mark of the other side could have sent the mover where the listed moves are.
    #[error("No move by {} could have sent {} to the moves that are listed.", .0.other(), .0)]
    NotSentThere(Mark),
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for board in Square::all() {
            for square in Square::all() {
                match self.mark_at(Move::new(board, square)) {
                    Some(mark) => write!(f, "{mark}")?,
                    None => f.write_str(".")?,
                }
            }
        }
        write!(f, " {}", self.turn())?;
        for legal in self.legal_moves() {
            write!(f, " {legal}")?;
        }
        Ok(())
    }
}

/// Letter case, extra spaces and the order of the moves do not matter. A finished game lists no move.
impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(line: &str) -> Result<Self, ParseBoardError> {
        let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
        let marks = read_squares(words.next().unwrap_or_default())?;
        let turn = match words.next() {
            Some("X" | "x") => Mark::X,
            Some("O" | "o") => Mark::O,
            _ => return Err(ParseBoardError::NoTurn),
        };
        let free = Self(Position::with_marks(marks, turn as usize));
        check_marks(free)?;
        let listed = words.map(read_move).collect::<Result<Vec<_>, _>>()?;
        with_moves(free, &listed)
    }
}

fn read_squares(word: &str) -> Result<[[u16; 9]; 2], ParseBoardError> {
    let count = word.chars().count();
    if count != 81 {
        return Err(ParseBoardError::SquareCount(count));
    }
    let mut marks = [[0; 9]; 2];
    for (index, symbol) in word.chars().enumerate() {
        let mark = match symbol {
            'X' | 'x' => Mark::X,
            'O' | 'o' => Mark::O,
            '.' => continue,
            _ => return Err(ParseBoardError::BadSquare(symbol)),
        };
        marks[mark as usize][index / 9] |= 1 << (index % 9);
    }
    Ok(marks)
}

fn read_move(word: &str) -> Result<Move, ParseBoardError> {
    word.parse().map_err(|_| ParseBoardError::BadMove(word.chars().take(20).collect()))
}

fn check_marks(board: Board) -> Result<(), ParseBoardError> {
    let turn = board.turn();
    let [x, o] = board.0.marks.map(|boards| boards.into_iter().map(u16::count_ones).sum());
    let x_lead = if turn == Mark::X { 0 } else { 1 };
    if x != o + x_lead {
        return Err(ParseBoardError::WrongTurn { turn, x, o });
    }
    if let Some(index) = grid::squares(board.0.won[0] & board.0.won[1]).next() {
        return Err(ParseBoardError::WonByBoth(square_at(index)));
    }
    if grid::has_line(board.0.won[board.0.mover()]) {
        return Err(ParseBoardError::AlreadyWon(turn));
    }
    Ok(())
}

/// Narrows a free move to the listed ones, which are all that tells where the mover was sent.
fn with_moves(free: Board, listed: &[Move]) -> Result<Board, ParseBoardError> {
    for &chosen in listed {
        free.play(chosen).map_err(|error| ParseBoardError::IllegalMove(chosen, error))?;
    }
    if free.outcome().is_some() {
        return Ok(free);
    }
    let first = listed.first().ok_or(ParseBoardError::NoMoves)?;
    let mut board = free;
    if listed.iter().all(|chosen| chosen.board() == first.board()) {
        board.0.allowed = 1 << first.0.board();
    }
    if let Some(missing) = board.legal_moves().find(|legal| !listed.contains(legal)) {
        return Err(ParseBoardError::MissingMove(missing));
    }
    let mut their_squares = board.0.marks[board.0.waiter()].into_iter().flat_map(grid::squares);
    let could_be_sent = their_squares.any(|square| board.0.boards_after(square) == board.0.allowed);
    if !could_be_sent && board != Board::new() {
        return Err(ParseBoardError::NotSentThere(board.turn()));
    }
    Ok(board)
}
