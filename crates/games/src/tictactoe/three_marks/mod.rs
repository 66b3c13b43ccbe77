//! Three marks: tic-tac-toe in which a player's fourth mark removes their oldest.
//!
//! A move marks an empty square, then the oldest of four marks vanishes, and only then is a line looked for. So the
//! square about to be freed cannot be played. The third time that a position arises, the game is drawn.
//!
//! ```
//! # use arcade_games as arcade;
//! use arcade::Rng;
//! use arcade::tictactoe::Mark;
//! use arcade::tictactoe::three_marks::{Game, Level, Outcome};
//!
//! let mut rng = Rng::new(7);
//! let mut game = Game::new();
//! while let Some((square, _reason)) = Level::Hard.choose(&game, &mut rng) {
//!     game.play(square)?;
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Win(Mark::X)));
//! assert_eq!(game.moves().count(), 13);
//! # Ok::<(), arcade::tictactoe::three_marks::MoveError>(())
//! ```

mod analysis;
mod board;
mod game;
mod master;
mod position;
mod reason;
mod solver;

pub use super::{Level, MoveError, Outcome};
pub use board::Board;
pub use game::Game;
pub use reason::{Reason, Trap};
