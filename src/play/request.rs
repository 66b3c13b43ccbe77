//! A move by anyone but a person. The screen answers it on a worker, and plain text on the spot.

use std::sync::atomic::AtomicBool;

use arcade::Rng;

use super::rules::Rules;
use crate::settings::Level;

#[derive(Debug, Clone, PartialEq)]
pub struct Request<R> {
    pub(super) game: R,
    pub(super) level: Level,
    pub(super) rng: Rng,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Answer<R: Rules> {
    pub(super) chosen: R::Move,
    pub(super) reason: R::Reason,
    /// The generator comes back with the move, so a cancelled request uses up no chance.
    pub(super) rng: Rng,
}

impl<R: Rules> Request<R> {
    /// `None` if another thread set `cancel`.
    pub fn answer(mut self, cancel: &AtomicBool) -> Option<Answer<R>> {
        let (chosen, reason) = self.game.choose(self.level, &mut self.rng, cancel)?;
        Some(Answer { chosen, reason, rng: self.rng })
    }

    pub fn answer_now(self) -> Answer<R> {
        self.answer(&AtomicBool::new(false)).expect("a move is requested only while there is one")
    }
}
