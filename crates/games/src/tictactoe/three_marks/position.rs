//! Three marks as a [`Position`], which is the whole game so far, because a repetition draws.

use std::sync::atomic::AtomicBool;

use super::reason::hard_candidates;
use super::{Game, Reason, master};
use crate::tictactoe::{Analysis, Appraisal, Mark, MoveError, Outcome, Position, Square};
use crate::{Level, Rng};

impl Game {
    /// Every move that `level` might make, each as likely as the next, with its reason.
    ///
    /// Easy takes a win that it sees, and medium also blocks. Hard wins as fast and loses as slowly as it can. Master
    /// never gives up a win or a draw either, and sets the traps that catch a player who wins and blocks.
    pub fn candidates(&self, level: Level) -> Vec<(Square, Reason)> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let glance = self.board().glance();
        let win = |square| (square, glance.win_at(square).map_or(Reason::Random, Reason::Wins));
        let win_or_block = |square| (square, Reason::urgent(glance, square).unwrap_or(Reason::Random));
        match level {
            Level::Easy => glance.easy_moves().into_iter().map(win).collect(),
            Level::Medium => glance.medium_moves().into_iter().map(win_or_block).collect(),
            Level::Hard => hard_candidates(self),
            Level::Master => master::candidates(self),
        }
    }
}

impl Position for Game {
    type Move = Square;
    type Reason = Reason;

    const IS_SOLVED: bool = true;

    fn turn(&self) -> Mark {
        self.board().turn()
    }

    fn outcome(&self) -> Option<Outcome> {
        Game::outcome(self)
    }

    fn after(&self, square: Square) -> Result<Self, MoveError> {
        let mut game = self.clone();
        game.play(square)?;
        Ok(game)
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
        Analysis::new(self.clone(), moves, self.strongest_moves().collect())
    }
}

impl AsRef<Self> for Game {
    fn as_ref(&self) -> &Self {
        self
    }
}
