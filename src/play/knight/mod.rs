//! The knight's games for one: a logic puzzle to fill in, and a board to tour by hand.

mod advice;
mod attempt;
mod puzzle;
mod refusal;
mod tour;

pub use advice::{Advice, Help};
pub use arcade::knight::HandTour;
pub use attempt::{Attempt, Opening, Task};
pub use puzzle::{PuzzleAttempt, PuzzleCommand};
pub use refusal::Refusal;
pub use tour::{TourAttempt, TourCommand, next_level, start_of};
