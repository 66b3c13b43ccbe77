//! The knight's games for one: a logic puzzle to fill in, and a board to tour by hand.

mod advice;
mod attempt;
mod puzzle;
mod tour;

pub use advice::{Advice, Help};
/// The library calls it `Puzzle`, which everywhere else means the logic puzzle.
pub use arcade::knight::Puzzle as HandTour;
pub use attempt::{Attempt, Opening, Task};
pub use puzzle::{PuzzleAttempt, PuzzleCommand};
pub use tour::{TourAttempt, TourCommand, next_level, start_of};
