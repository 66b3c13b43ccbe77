//! A game in progress: its seats, turns, help, undo, resigning and result.
//!
//! The screen and plain text only send it commands and show its events, so both play by the same rules.

mod bot;
mod command;
mod duel;
pub mod knight;
pub mod not_my_number;
mod player;
mod refusal;
mod request;
mod rules;
pub mod tactics;
mod tally;
pub mod tictactoe;

pub use bot::{Bot, Failure, Question};
pub use command::{Command, Event};
pub use duel::Duel;
pub use player::Player;
pub use refusal::Refusal;
pub use request::{MoveReply, MoveRequest};
pub use rules::Rules;

#[cfg(test)]
mod tests;
