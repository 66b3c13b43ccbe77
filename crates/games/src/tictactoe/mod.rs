//! Tic-tac-toe: the board, a solver and four computer players.
//! [`three_marks`] is played on the same squares.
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
mod master;
mod memory;
mod notation;
mod opponents;
mod reason;
mod solver;
pub mod three_marks;
mod trap;

pub use board::{Board, Line, Mark, MoveError, Outcome, Square};
pub use memory::Memory;
pub use notation::ParseBoardError;
pub use opponents::Level;
pub use reason::Reason;
pub use solver::Verdict;
pub use trap::Trap;
