use std::sync::Arc;

use arcade::ultimate::Rival;

use super::bot::Bot;
use crate::scores::{Person, Scores, Side};
use crate::settings::{Choice, Level, Opponent};

/// Who sits in a seat.
#[derive(Debug, Clone, PartialEq)]
pub enum Player {
    Person(Person),
    Computer(Level),
    Rival(Rival),
    Bot(Arc<dyn Bot>),
}

impl Player {
    /// Who sits opposite the player. A [`Duel`](super::Duel) sets a rival's rating.
    pub fn opposite(opponent: Opponent, guest: &Person) -> Self {
        match opponent.level() {
            Some(level) => Self::Computer(level),
            None if opponent == Opponent::Rival => Self::Rival(Rival::near(0)),
            None => Self::Person(guest.clone()),
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) | Self::Rival(_) | Self::Bot(_) => None,
        }
    }

    pub fn is_person(&self) -> bool {
        self.person().is_some()
    }

    /// The option that seats this player opposite you. Only the command line can seat a bot.
    pub fn as_opponent(&self) -> Option<Opponent> {
        match self {
            Self::Person(_) => Some(Opponent::Human),
            Self::Computer(level) => Some(Opponent::from(*level)),
            Self::Rival(_) => Some(Opponent::Rival),
            Self::Bot(_) => None,
        }
    }

    /// As in "against hard".
    pub fn name(&self) -> &str {
        match self {
            Self::Person(person) => person.name.as_str(),
            Self::Computer(level) => level.name(),
            Self::Rival(_) => Opponent::Rival.name(),
            Self::Bot(bot) => bot.name(),
        }
    }

    /// As in "Computer wins".
    pub fn label(&self) -> &str {
        match self {
            Self::Computer(_) | Self::Rival(_) => "Computer",
            _ => self.name(),
        }
    }

    /// A bot has no side, so nothing that is saved can name a program to run.
    pub fn side(&self) -> Option<Side> {
        match self {
            Self::Person(person) => Some(Side::Person(person.clone())),
            Self::Computer(level) => Some(Side::Computer(*level)),
            Self::Rival(rival) => Some(Side::Rival(rival.rating())),
            Self::Bot(_) => None,
        }
    }

    pub(super) fn follow_rename(&mut self, scores: &Scores) {
        if let Self::Person(person) = self {
            *person = scores.current(person);
        }
    }
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::Person(person) => Self::Person(person),
            Side::Computer(level) => Self::Computer(level),
            Side::Rival(rating) => Self::Rival(Rival::near(rating)),
        }
    }
}
