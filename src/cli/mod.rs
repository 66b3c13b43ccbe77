//! The command line: its arguments, the games in plain text, and the reports.

pub mod args;
pub mod console;
pub mod csv_table;
pub mod knight;
pub mod manual;
pub mod not_my_number;
pub mod scores;
pub mod tictactoe;
pub mod tournament;

/// A wrong flag or setting, which exits with 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);
