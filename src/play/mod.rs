//! Games in progress.

pub mod tournament;
