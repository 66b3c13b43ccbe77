//! What the screen and plain text send their commands to.

use arcade::Seat;

use super::command::{Command, Event};
use super::duel::Duel;
use super::rules::Rules;

/// Whatever is played one [`Duel`] at a time: a series, or a tournament.
pub trait Contest {
    type Rules: Rules;

    fn duel(&self) -> &Duel<Self::Rules>;

    /// An error is a sentence that refuses the command. Nothing has changed then.
    fn command(&mut self, command: Command<Self::Rules>) -> Result<Vec<Event<Self::Rules>>, String>;

    /// What to call the player in `seat`.
    fn label(&self, seat: Seat) -> String {
        self.duel().player(seat).label().to_owned()
    }

    fn labels(&self) -> [String; 2] {
        Seat::BOTH.map(|seat| self.label(seat))
    }
}

impl<R: Rules> Contest for Duel<R> {
    type Rules = R;

    fn duel(&self) -> &Self {
        self
    }

    fn command(&mut self, command: Command<R>) -> Result<Vec<Event<R>>, String> {
        self.carry_out(command)
    }
}
