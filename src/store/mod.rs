//! The files in the data folder.

pub mod disk;
pub mod ledger;
