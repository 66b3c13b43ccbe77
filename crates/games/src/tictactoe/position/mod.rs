mod analysis;

use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use super::{Mark, MoveError, Numbered, Outcome};
use crate::{Level, Rng};
pub use analysis::{Analysis, Appraisal};

/// A position of any kind of tic-tac-toe. The default is the empty board.
pub trait Position: Clone + Debug + Default + PartialEq + AsRef<Self> + Send + Sync + 'static {
    /// A square, or in Ultimate a board and a square.
    type Move: Numbered;
    /// Why a level made its move.
    type Reason: Clone + Debug + PartialEq + Send + Sync;

    /// Whether the result of every move is known. If not, it is searched for.
    const IS_SOLVED: bool;

    /// Whose move it is.
    fn turn(&self) -> Mark;

    /// How the game ended, or `None` while it goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// The position after the mover plays `chosen`.
    fn after(&self, chosen: Self::Move) -> Result<Self, MoveError>;

    /// A move as a person may type it here. It need not be legal.
    fn read_move(&self, text: &str) -> Result<Self::Move, MoveError> {
        text.parse()
    }

    /// The move of `level` and its reason. `None` if the game is over, or another thread set `cancel`.
    fn choose(&self, level: Level, rng: &mut Rng, cancel: &AtomicBool) -> Option<(Self::Move, Self::Reason)>;

    /// What each move leads to. `None` if the game is over, or another thread set `cancel`.
    fn analyse(&self, cancel: &AtomicBool) -> Option<Analysis<Self>>;
}

impl Level {
    /// This player's move in any kind of tic-tac-toe and its reason, or `None` if the game is over.
    pub fn choose<P: Position>(self, position: impl AsRef<P>, rng: &mut Rng) -> Option<(P::Move, P::Reason)> {
        position.as_ref().choose(self, rng, &AtomicBool::new(false))
    }
}
