//! Who and what a record is about.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::stored::{self, Misspelt};
use crate::settings::{Choice, Level, Name, Opponent, Variant};

/// A kind of game with records of its own. It displays as its key in files and exports.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[serde(rename_all = "snake_case")]
pub enum Game {
    #[strum(serialize = "tictactoe")]
    #[serde(rename = "tictactoe")]
    Classic,
    ThreeMarks,
    Ultimate,
    Knight,
    NotMyNumber,
}

impl Game {
    /// The games for two.
    pub const DUELS: [Self; 4] = [Self::Classic, Self::ThreeMarks, Self::Ultimate, Self::NotMyNumber];

    pub fn is_rated(self) -> bool {
        self == Self::Ultimate
    }

    pub fn has_draws(self) -> bool {
        matches!(self, Self::Classic | Self::ThreeMarks | Self::Ultimate)
    }
}

impl Variant {
    /// What its results are recorded as.
    pub const fn game(self) -> Game {
        match self {
            Self::Classic => Game::Classic,
            Self::ThreeMarks => Game::ThreeMarks,
            Self::Ultimate => Game::Ultimate,
        }
    }

    /// `None` for a game that is no kind of tic-tac-toe.
    pub fn of(game: Game) -> Option<Self> {
        Self::all().find(|variant| variant.game() == game)
    }
}

/// Stays with a player through every rename.
///
/// It is made from the first name that they had, so that two arcades which meet a new player at
/// the same moment agree on it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub String);

impl PlayerId {
    /// The first identity for `name` that is not taken.
    pub fn unused(name: &Name, is_taken: impl Fn(&Self) -> bool) -> Self {
        let mut id = Self(name.folded().to_owned());
        let mut number = 1;
        while is_taken(&id) {
            number += 1;
            id = Self(format!("{}#{number}", name.folded()));
        }
        id
    }
}

/// Tells one game or tournament from every other, even from one with the same seed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct GameId(pub u64);

impl GameId {
    const SERIES_LENGTH: u64 = 1 << 32;

    /// The identity of the next game of the same series.
    pub fn next(self) -> Self {
        self.later_by(1)
    }

    /// The identity of the game so many further on in the same series or tournament.
    pub fn later_by(self, games: u64) -> Self {
        Self(self.0.wrapping_add(games))
    }

    /// Returns this identity for a new series, and moves on beyond any game of that series.
    pub fn take(&mut self) -> Self {
        let taken = *self;
        *self = self.later_by(Self::SERIES_LENGTH);
        taken
    }
}

/// It is stored as text, because stored integers are signed.
impl From<GameId> for String {
    fn from(id: GameId) -> Self {
        id.0.to_string()
    }
}

impl TryFrom<String> for GameId {
    type Error = Misspelt;

    fn try_from(text: String) -> Result<Self, Misspelt> {
        stored::parse(&text).map(Self)
    }
}

/// A player, with the name that this arcade last knew them by.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: PlayerId,
    #[serde(with = "stored")]
    pub name: Name,
}

/// Who played in a game that is recorded or kept.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Side {
    Person(Person),
    #[serde(rename = "level")]
    Computer(Level),
    /// The computer at this rating.
    Rival(u16),
}

impl Side {
    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Computer(_) | Self::Rival(_) => None,
        }
    }

    /// The person's name, or the level's.
    pub fn name(&self) -> &str {
        match self {
            Self::Person(person) => person.name.as_str(),
            Self::Computer(level) => level.name(),
            Self::Rival(_) => Opponent::Rival.name(),
        }
    }

    /// Its strength at Ultimate, if it is the computer.
    pub fn rating(&self) -> Option<u16> {
        match *self {
            Self::Person(_) => None,
            Self::Computer(level) => Some(level.rating()),
            Self::Rival(rating) => Some(rating),
        }
    }

    pub fn id(&self) -> SideId {
        match self {
            Self::Person(person) => SideId::Person(person.id.clone()),
            Self::Computer(level) => SideId::Computer(*level),
            Self::Rival(_) => SideId::Rival,
        }
    }
}

/// Whom a record is against. The levels sort first, from the weakest.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SideId {
    #[serde(rename = "level")]
    Computer(Level),
    Rival,
    Person(PlayerId),
}
