//! Ultimate as a [`Position`].

use std::sync::atomic::AtomicBool;

use super::{Board, Move, Reason, Search};
use crate::tictactoe::{Analysis, Mark, MoveError, Outcome, Position};
use crate::{Level, Rng};

/// Why, hints and reviews all search this far, so that they give a move the same figure.
pub(super) const ANALYSIS_NODES: u64 = 200_000;

impl Position for Board {
    type Move = Move;
    type Reason = Reason;

    const IS_SOLVED: bool = false;

    fn turn(&self) -> Mark {
        Board::turn(*self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Board::outcome(*self)
    }

    fn after(&self, chosen: Move) -> Result<Self, MoveError> {
        self.play(chosen)
    }

    /// In a forced board, the square is enough.
    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        match (self.forced_board(), text.parse()) {
            (Some(board), Ok(square)) if text.len() == 1 => Ok(Move::new(board, square)),
            _ => text.parse(),
        }
    }

    fn choose(&self, level: Level, rng: &mut Rng, cancel: &AtomicBool) -> Option<(Move, Reason)> {
        level.pick(&Search::new(*self).finished(level.nodes(), cancel)?, rng)
    }

    fn analyse(&self, cancel: &AtomicBool) -> Option<Analysis<Self>> {
        Search::of_every_move(*self).finished(ANALYSIS_NODES, cancel)?.analysis()
    }
}

impl AsRef<Self> for Board {
    fn as_ref(&self) -> &Self {
        self
    }
}
