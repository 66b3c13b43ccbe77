use std::cmp::Ordering;

use super::Move;
use super::engine::grid;
use super::engine::position::Position;
use super::moves::{index_of, square_at};
use crate::tictactoe::{Line, Mark, MoveError, Outcome, Square};

/// The marks, in the order of the engine's sides.
pub(super) const MARKS: [Mark; 2] = [Mark::X, Mark::O];

/// How one of the nine small boards stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum SmallBoard {
    /// It has an empty square and no line.
    Open,
    /// This mark made this line in it.
    Won(Mark, Line),
    /// It filled with no line, and counts for nobody.
    Full,
}

/// Where a move leaves the other side to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Destination {
    /// In this small board.
    Board(Square),
    /// In any open board, of which there are at least two.
    Anywhere,
    /// Nowhere: the move ends the game.
    GameOver,
}

/// A position.
///
/// It displays as one line, and is read from the same: the 81 squares, board by board, as `X`, `O`
/// or `.`; the mark to move; and every legal move, all separated by spaces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(super) Position);

impl Default for Board {
    fn default() -> Self {
        Self(Position::START)
    }
}

impl Board {
    /// The empty board.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whose move it is.
    pub fn turn(self) -> Mark {
        MARKS[self.0.mover()]
    }

    /// The mark in the square that `place` names, if any.
    pub fn mark_at(self, place: Move) -> Option<Mark> {
        MARKS.into_iter().find(|&mark| {
            let squares = self.0.marks[mark as usize][place.0.board()];
            grid::contains(squares, place.0.square())
        })
    }

    /// How a small board stands.
    pub fn small_board(self, board: Square) -> SmallBoard {
        let board = index_of(board);
        for mark in MARKS {
            if let Some(line) = Line::within(self.0.marks[mark as usize][board]) {
                return SmallBoard::Won(mark, line);
            }
        }
        if grid::contains(self.0.open, board) { SmallBoard::Open } else { SmallBoard::Full }
    }

    /// How many small boards `mark` has won.
    pub fn boards_won(self, mark: Mark) -> u8 {
        self.0.won[mark as usize].count_ones() as u8
    }

    /// The only board that can be played in: the one that the mover was sent to, or the last one
    /// open. It is `None` for a free move, and once the game is over.
    pub fn forced_board(self) -> Option<Square> {
        grid::only_square(self.0.allowed).map(square_at)
    }

    /// Whether the mover may play in this small board.
    pub fn can_play_in(self, board: Square) -> bool {
        grid::contains(self.0.allowed, index_of(board))
    }

    /// The moves that can be played, in order: none once the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        self.0.moves().map(Move)
    }

    /// The position after the mover plays `chosen`.
    pub fn play(self, chosen: Move) -> Result<Self, MoveError> {
        if self.outcome().is_some() {
            Err(MoveError::GameOver)
        } else if !self.can_play_in(chosen.board()) {
            match self.forced_board() {
                Some(forced) => Err(MoveError::MustPlayIn(forced)),
                None => Err(MoveError::Closed(chosen.board())),
            }
        } else if self.mark_at(chosen).is_some() {
            Err(MoveError::TakenIn(chosen.board(), chosen.square()))
        } else {
            Ok(self.after_legal(chosen))
        }
    }

    /// The same for a move that is known to be legal.
    pub(super) fn after_legal(self, chosen: Move) -> Self {
        Self(self.0.after(chosen.0))
    }

    /// Whether a legal move wins its small board.
    pub(super) fn takes_board(self, chosen: Move) -> bool {
        grid::contains(self.0.threats(self.0.mover(), chosen.0.board()), chosen.0.square())
    }

    /// Where `chosen` would send the other side, or `None` if it cannot be played.
    pub fn destination(self, chosen: Move) -> Option<Destination> {
        let after = self.play(chosen).ok()?;
        Some(match after.forced_board() {
            Some(board) => Destination::Board(board),
            None if after.outcome().is_some() => Destination::GameOver,
            None => Destination::Anywhere,
        })
    }

    /// The line of small boards that won the game. A game won on the count of boards has none.
    pub fn winning_line(self) -> Option<Line> {
        Line::within(self.0.won[self.0.waiter()])
    }

    /// How the game ended, or `None` while it goes on. [`Outcome::Cat`] is an equal count of boards.
    pub fn outcome(self) -> Option<Outcome> {
        Some(match self.0.result()? {
            Ordering::Greater => Outcome::Win(self.turn().other()),
            Ordering::Equal => Outcome::Cat,
            Ordering::Less => Outcome::Win(self.turn()),
        })
    }
}
