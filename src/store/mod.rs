//! Files only: the config, the last choices, and the scores in each version of their format.

pub mod config;
mod disk;
mod format;
pub mod ledger;
mod recovery;
mod spelling;
mod v1;
mod v2;
mod waiting;

#[cfg(test)]
pub mod tests;
