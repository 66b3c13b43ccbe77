//! The games in plain text, line by line.

pub mod console;
pub mod interrupt;
pub mod knight;
pub mod menu;
pub mod not_my_number;
pub mod tictactoe;
pub mod tournament;
mod turns;
