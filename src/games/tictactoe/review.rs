use super::{Board, Square, Verdict};

/// A move that was played, with the position that it was played in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub(super) before: Board,
    pub(super) square: Square,
}

impl Move {
    /// The position before the move.
    pub fn before(self) -> Board {
        self.before
    }

    /// The position after it.
    pub fn after(self) -> Board {
        self.before.with(self.before.turn(), self.square)
    }

    /// The square that was marked.
    pub fn square(self) -> Square {
        self.square
    }

    /// The win or draw that this move threw away, or `None` if it was among the best.
    /// [`Board::best_moves`] tells what would have held it.
    pub fn threw_away(self) -> Option<Verdict> {
        if self.before.best_moves().any(|best| best == self.square) {
            return None;
        }
        let best = self.before.trickiest_moves().next()?;
        self.before.verdict(best)
    }
}
