//! Files only: the config, the last choices, and the scores in each version of their format.

pub mod config;
mod disk;
mod format;
pub mod ledger;
mod lock;
mod recovery;
mod unfinished;
mod v1;
mod waiting;

#[cfg(test)]
pub mod tests;
