//! The Puzzle tab.

mod today;

pub use today::{OpenToday, Today};
