//! The rules and computer players of the arcade, with no I/O. The `arcade` library passes them on.

#![warn(missing_docs)]

pub mod knight;
mod level;
pub mod not_my_number;
mod rng;
mod seat;
pub mod tictactoe;
pub mod ultimate;

pub use level::Level;
pub use rng::Rng;
pub use seat::{Seat, Starter};
