//! What outlives a run: settings and scores, as data types and as files.

pub mod change;
pub mod choice;
pub mod config;
pub mod cup;
mod disk;
pub mod ledger;
pub mod name;
pub mod scores;
pub mod settings;
