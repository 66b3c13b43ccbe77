//! The command line: its arguments, the launch, the games in plain text, and the reports.

mod args;
mod bot;
mod check;
mod csv_table;
mod knight;
mod launch;
mod manual;
mod named;
mod opponent;
mod plain;
mod puzzle;
mod scores;
mod screen;
mod setup;
mod start;
mod tactics;
mod text;
mod usage;

pub use launch::main;
