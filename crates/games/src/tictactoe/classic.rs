//! Classic as a [`Position`]: its levels and its analysis.

use std::sync::atomic::AtomicBool;

use super::choice::Glance;
use super::reason::hard_candidates;
use super::{Analysis, Appraisal, Board, Mark, Memory, MoveError, Outcome, Position, Reason, Square};
use crate::{Level, Rng};

impl Board {
    /// Every move that `level` might make, each as likely as the next, with its reason.
    ///
    /// Easy takes a win that it sees, and medium also blocks. Hard never loses, and sets the traps that catch most
    /// random replies. Master aims them at a player who wins and blocks; [`Memory::choose`] is the one that learns.
    pub fn candidates(self, level: Level) -> Vec<(Square, Reason)> {
        let glance = Glance::at(self);
        let win = |square| (square, glance.win_at(square).map_or(Reason::Random, Reason::Wins));
        let win_or_block = |square| (square, Reason::urgent(glance, square).unwrap_or(Reason::Random));
        match level {
            Level::Easy => glance.easy_moves().into_iter().map(win).collect(),
            Level::Medium => glance.medium_moves().into_iter().map(win_or_block).collect(),
            Level::Hard => hard_candidates(self),
            Level::Master => Memory::new().candidates(self),
        }
    }
}

impl Position for Board {
    type Move = Square;
    type Reason = Reason;

    const IS_SOLVED: bool = true;

    fn turn(&self) -> Mark {
        Board::turn(*self)
    }

    fn outcome(&self) -> Option<Outcome> {
        Board::outcome(*self)
    }

    fn after(&self, square: Square) -> Result<Self, MoveError> {
        self.play(square)
    }

    fn choose(&self, level: Level, rng: &mut Rng, _: &AtomicBool) -> Option<(Square, Reason)> {
        rng.choose(self.candidates(level))
    }

    fn analyse(&self, _: &AtomicBool) -> Option<Analysis<Self>> {
        let mut moves = Vec::new();
        for chosen in self.legal_moves() {
            moves.push(Appraisal {
                chosen,
                verdict: self.verdict(chosen)?,
                line: self.forced_line(chosen),
                reason: None,
            });
        }
        Analysis::new(*self, moves, self.trickiest_moves().collect())
    }
}

impl AsRef<Self> for Board {
    fn as_ref(&self) -> &Self {
        self
    }
}
