use std::fmt;

use super::{Board, Square, Verdict};

/// How a move compares with the others that could have been played. It displays as a phrase, such as "already lost".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Judgement {
    /// The move keeps the win or the draw that the mover had.
    Best,
    /// Every move loses against the best play.
    AlreadyLost,
    /// Another move would have forced a win.
    ThrewAwayWin,
    /// The move loses, and another would have held the draw.
    ThrewAwayDraw,
}

impl Judgement {
    /// Each result is 1 for a win, 0 for a draw and -1 for a loss.
    pub(super) fn of(played: i32, best: i32) -> Self {
        match best {
            -1 => Self::AlreadyLost,
            _ if played == best => Self::Best,
            1 => Self::ThrewAwayWin,
            _ => Self::ThrewAwayDraw,
        }
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Best => "best",
            Self::AlreadyLost => "already lost",
            Self::ThrewAwayWin => "threw away a win",
            Self::ThrewAwayDraw => "threw away a draw",
        })
    }
}

impl Board {
    /// How playing `square` compares with the other moves, or `None` if it cannot be played.
    pub fn judge(self, square: Square) -> Option<Judgement> {
        let played = self.verdict(square)?;
        let best = self.verdict(self.best_moves().next()?)?;
        Some(Judgement::of(played.result(), best.result()))
    }
}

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
        self.before.after(self.square)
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
