//! The tabs of the knight's tour.

mod attempts;
mod card;
mod chart;
pub mod lab;
pub mod ladder;
pub mod puzzle;
mod seeds;
mod tiles;
pub mod watch;

pub use card::{Card, daily};
