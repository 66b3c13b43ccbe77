//! The files in the data folder.

pub mod config;
mod disk;
pub mod ledger;
mod spelling;
mod v1;
mod v2;
