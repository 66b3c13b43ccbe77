//! Ultimate tic-tac-toe: the board, computer players of any strength, and an analysis of any position.
//!
//! Nine small boards lie in a 3×3, and a [`Square`](crate::tictactoe::Square) names a small board
//! as well as a square of one. The square played names the board in which the other side must play.
//! A board that is won or full is closed, and who is sent to one may play in any open board. Three
//! won boards in a line win. If all close with no line, more boards win, and equal counts draw.
//!
//! ```
//! # use arcade_games as arcade;
//! use arcade::Rng;
//! use arcade::ultimate::{Board, Level};
//!
//! let board = Board::new().play("57".parse()?)?;
//! let (reply, _reason) = Level::Medium.choose(board, &mut Rng::new(7)).expect("the game goes on");
//! assert_eq!(reply.board().number(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod board;
mod engine;
mod mistake;
mod moves;
mod notation;
mod opponents;
mod position;
mod proof;
mod reason;
mod rival;
mod search;
mod tactic;
mod verdict;

pub use crate::Level;
pub use board::{Board, Destination, SmallBoard};
pub use mistake::{Cause, Mistake};
pub use moves::Move;
pub use notation::ParseBoardError;
pub use reason::Reason;
pub use rival::Rival;
pub use search::Search;
pub use tactic::{Defence, Tactic};
