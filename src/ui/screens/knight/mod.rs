//! The tabs of the knight's tour.

mod card;
mod chart;
pub mod lab;
pub mod play;
pub mod puzzle;
mod seeds;
pub mod watch;

pub use card::Card;
