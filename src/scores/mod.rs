//! Lifetime records, and how a result changes them.

pub mod change;
pub mod records;
