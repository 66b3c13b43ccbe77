//! Files only: the config, the last choices, and the scores in SQLite.

mod columns;
pub mod config;
mod database;
mod disk;
mod draft;
mod error;
mod folder;
pub mod ledger;
mod old;
mod read;
mod write;

pub use error::News;
pub use folder::SCORES;

#[cfg(test)]
pub mod tests;
