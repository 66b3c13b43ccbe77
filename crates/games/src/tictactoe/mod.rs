//! Tic-tac-toe: the board, a solver and four computer players.
//! [`three_marks`] is played on the same squares. Both, and Ultimate, are a [`Position`].
//!
//! ```
//! # use arcade_games as arcade;
//! use arcade::Rng;
//! use arcade::tictactoe::{Board, Level, Outcome};
//!
//! let mut rng = Rng::new(7);
//! let mut board = Board::new();
//! while let Some((square, _reason)) = Level::Hard.choose(board, &mut rng) {
//!     board = board.play(square)?;
//! }
//! assert_eq!(board.outcome(), Some(Outcome::Cat));
//! # Ok::<(), arcade::tictactoe::MoveError>(())
//! ```

mod board;
mod choice;
mod classic;
mod master;
mod memory;
mod notation;
mod position;
mod reason;
mod solver;
mod square;
pub mod three_marks;
mod trap;
mod verdict;

pub use crate::Level;
pub use board::{Board, Line, Mark, Outcome};
pub use memory::Memory;
pub use notation::ParseBoardError;
pub use position::{Analysis, Appraisal, Position};
pub use reason::Reason;
pub use square::{MoveError, Numbered, Numbering, Square};
pub use trap::Trap;
pub use verdict::Verdict;
