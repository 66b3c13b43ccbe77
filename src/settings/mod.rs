//! Typed settings, and where each came from.

pub mod choice;
pub mod config;
pub mod name;
pub mod table;
