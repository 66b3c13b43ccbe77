use serde::{Deserialize, Serialize};

use crate::scores as model;
use crate::settings::{Level, Name};
use crate::store::spelling::Text;

/// It is text because TOML's integers are signed.
#[derive(Serialize, Deserialize)]
pub struct GameId(Text<u64>);

impl From<model::GameId> for GameId {
    fn from(id: model::GameId) -> Self {
        Self(Text(id.0))
    }
}

impl From<GameId> for model::GameId {
    fn from(id: GameId) -> Self {
        Self(id.0.0)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    id: String,
    name: String,
}

impl From<model::Person> for Person {
    fn from(person: model::Person) -> Self {
        Self { id: person.id.0, name: person.name.to_string() }
    }
}

impl From<Person> for model::Person {
    fn from(person: Person) -> Self {
        Self { id: model::PlayerId(person.id), name: Name::stored(&person.name) }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Side {
    Person(Person),
    Level(Text<Level>),
}

impl From<model::Side> for Side {
    fn from(side: model::Side) -> Self {
        match side {
            model::Side::Person(person) => Self::Person(person.into()),
            model::Side::Computer(level) => Self::Level(Text(level)),
        }
    }
}

impl From<Side> for model::Side {
    fn from(side: Side) -> Self {
        match side {
            Side::Person(person) => Self::Person(person.into()),
            Side::Level(Text(level)) => Self::Computer(level),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum SideId {
    Person(String),
    Level(Text<Level>),
}

impl From<model::SideId> for SideId {
    fn from(opponent: model::SideId) -> Self {
        match opponent {
            model::SideId::Person(id) => Self::Person(id.0),
            model::SideId::Computer(level) => Self::Level(Text(level)),
        }
    }
}

impl From<SideId> for model::SideId {
    fn from(opponent: SideId) -> Self {
        match opponent {
            SideId::Person(id) => Self::Person(model::PlayerId(id)),
            SideId::Level(Text(level)) => Self::Computer(level),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Seat {
    One,
    Two,
}

impl From<arcade::Seat> for Seat {
    fn from(seat: arcade::Seat) -> Self {
        match seat {
            arcade::Seat::One => Self::One,
            arcade::Seat::Two => Self::Two,
        }
    }
}

impl From<Seat> for arcade::Seat {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::One => Self::One,
            Seat::Two => Self::Two,
        }
    }
}
