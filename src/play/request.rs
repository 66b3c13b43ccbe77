//! A move by anyone but a person. The screen answers it on a worker, and plain text on the spot.

use std::sync::atomic::{AtomicBool, Ordering};

use arcade::Rng;

use super::bot::Failure;
use super::player::Player;
use super::rules::Rules;

#[derive(Debug, Clone, PartialEq)]
pub struct MoveRequest<R> {
    pub(super) game: R,
    pub(super) mover: Player,
    pub(super) rng: Rng,
}

#[derive(Debug, Clone, PartialEq)]
pub enum MoveReply<R: Rules> {
    /// The generator comes back with the move, so a cancelled request uses up no chance.
    Level(R::Move, R::Reason, Rng),
    Bot(Result<R::Move, Failure>),
}

impl<R: Rules> MoveRequest<R> {
    /// `None` if another thread set `cancel`.
    pub fn answer(mut self, cancel: &AtomicBool) -> Option<MoveReply<R>> {
        let answer = match self.mover {
            Player::Person(_) => return None,
            Player::Computer(level) => {
                let (chosen, reason) = self.game.choose(level, &mut self.rng, cancel)?;
                MoveReply::Level(chosen, reason, self.rng)
            }
            Player::Rival(rival) => {
                let (chosen, reason) = self.game.choose_as_rival(rival, &mut self.rng, cancel)?;
                MoveReply::Level(chosen, reason, self.rng)
            }
            Player::Bot(bot) => {
                let number = bot.answer(self.game.question()?, cancel);
                MoveReply::Bot(number.map(|number| R::numbered(number).expect("a bot's move is legal")))
            }
        };
        if cancel.load(Ordering::Relaxed) { None } else { Some(answer) }
    }

    pub fn answer_now(self) -> MoveReply<R> {
        self.answer(&AtomicBool::new(false)).expect("a move is requested only while there is one")
    }
}
