//! Not My Number as a duel, and its tournaments.

mod entrants;
mod skill;
#[cfg(test)]
mod tests;
mod tournament;

use std::num::IntErrorKind;
use std::sync::atomic::AtomicBool;

use arcade::not_my_number::{Interval, Round, Series, Style};
use arcade::{Rng, Seat, Starter};

use super::bot::Question;
use super::refusal::Refusal;
use super::rules::{Options, Rules};
use crate::scores::{Game, KeptDuel, Minefield, Skill};
use crate::settings::{Key, Level, Setting, Settings};
pub use entrants::{EntrantError, check_entrants, read_entrant};
pub use tournament::{Entry, Tournament};

impl Rules for Series {
    type Move = u16;
    type Reason = ();

    const GAME: Game = Game::NotMyNumber;

    fn options(settings: &Settings) -> Options {
        Options {
            opponent: settings.number_opponent,
            first: settings.number_first,
            opponent_key: Key::NumberOpponent,
            first_key: Key::NumberFirst,
            with_opponent: Setting::NumberOpponent,
            with_first: Setting::NumberFirst,
        }
    }

    fn begin(starter: Seat, settings: &Settings, rng: &mut Rng) -> Self {
        Self::new(settings.range, Starter::Always(starter), rng)
    }

    fn number(chosen: u16) -> u16 {
        chosen
    }

    fn numbered(number: u16) -> Option<u16> {
        Some(number)
    }

    /// A number too large or too small to hold is still a number: as 0, it is refused as out of range.
    fn read_move(&self, text: &str) -> Result<u16, Refusal> {
        match text.parse::<i32>() {
            Ok(number) => Ok(number.try_into().unwrap_or(0)),
            Err(error) if matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow) => Ok(0),
            Err(_) => Err(Refusal::NotANumber),
        }
    }

    fn starter(&self) -> Seat {
        self.round().starter()
    }

    fn moves(&self) -> Vec<u16> {
        self.round().picks().iter().map(|pick| pick.number()).collect()
    }

    fn turn(&self) -> Option<Seat> {
        self.round().turn()
    }

    fn winner(&self) -> Option<Seat> {
        self.round().winner()
    }

    fn play(&mut self, number: u16) -> Result<(), Refusal> {
        self.pick(number)?;
        Ok(())
    }

    fn restart(&mut self, starter: Seat) {
        self.next_round(Starter::Always(starter));
    }

    fn rewind(&mut self, _: usize) -> Result<(), Refusal> {
        Err(Refusal::UndoTellsMine)
    }

    fn choose(&self, level: Level, rng: &mut Rng, _: &AtomicBool) -> Option<(u16, ())> {
        Some((self.computer_pick(level, rng)?, ()))
    }

    fn hints(&self) -> Vec<u16> {
        Style::BestNearMiddle.picks(self.round().interval())
    }

    fn skill(&self, seat: Seat) -> Skill {
        skill::in_round(self.round(), seat)
    }

    fn skill_if_given_up(&self, seat: Seat, loser: Seat) -> Skill {
        skill::in_round_given_up(self.round(), seat, loser)
    }

    /// With one number left the round is decided, and asking why must not undo a loss.
    fn can_be_helped(&self) -> bool {
        self.turn().is_some() && self.round().interval().size() > 1
    }

    fn question(&self) -> Option<Question> {
        Some(Question::NotMyNumber(self.round().interval()))
    }

    fn minefield(&self) -> Option<Minefield> {
        Some(Minefield { range: self.round().field().high(), mine: self.round().hidden_mine() })
    }

    fn lay_out(&mut self, kept: &KeptDuel) -> Option<()> {
        let Minefield { range, mine } = kept.minefield?;
        self.replace_round(Round::new(Interval::new(1, range)?, mine, kept.starter)?);
        Some(())
    }
}
