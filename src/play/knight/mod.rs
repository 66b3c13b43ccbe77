//! The knight's games for one: a logic puzzle to fill in, and a board to tour by hand.

mod advice;
mod puzzle;
mod tour;

pub use advice::{Advice, Help};
/// The library calls it `Puzzle`, which everywhere else means the logic puzzle.
pub use arcade::knight::Puzzle as HandTour;
pub use puzzle::{PuzzleAttempt, PuzzleCommand};
pub use tour::{TourAttempt, TourCommand, next_level};

/// What becomes of an unfinished attempt when its puzzle is opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Resume,
    /// It waits untouched. The fresh attempt takes over its time and help, and is not itself kept.
    Fresh,
}

impl Opening {
    /// A seed has to give the same game whatever was played before.
    pub fn of_launch(is_seeded: bool) -> Self {
        if is_seeded { Self::Fresh } else { Self::Resume }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// There has been no move and no help, so there is nothing to keep.
    NotBegun,
    Begun,
    /// Its result has been recorded.
    Counted,
}
