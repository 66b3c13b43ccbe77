//! How files spell the values that are not plain structs. A field asks for it by `#[serde(with = "stored")]`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::str::FromStr;

use arcade::knight::logic::{Grade, PuzzleId};
use arcade::knight::{Board, Square};
use arcade::tictactoe::Memory;
use arcade::{Seat, tictactoe, ultimate};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::settings::{KnightName, Name, board_text};

#[derive(Debug, thiserror::Error)]
#[error("`{text}`: {cause}")]
pub struct Misspelt {
    text: String,
    cause: String,
}

impl Misspelt {
    pub fn new(text: impl Display, cause: impl Display) -> Self {
        Self { text: text.to_string(), cause: cause.to_string() }
    }
}

pub trait Stored: Sized {
    type Spelling: Serialize + DeserializeOwned;

    fn store(&self) -> Self::Spelling;
    fn open(spelling: Self::Spelling) -> Result<Self, Misspelt>;
}

pub fn serialize<T: Stored, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.store().serialize(serializer)
}

pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::open(T::Spelling::deserialize(deserializer)?).map_err(D::Error::custom)
}

pub fn parse<T: FromStr<Err: Display>>(text: &str) -> Result<T, Misspelt> {
    text.parse().map_err(|error| Misspelt::new(text, error))
}

/// It is written as it displays, and read as it parses.
trait Text: Display + FromStr<Err: Display> {}

impl Text for Grade {}
impl Text for KnightName {}
impl Text for PuzzleId {}
impl Text for tictactoe::Board {}
impl Text for ultimate::Board {}
impl Text for ultimate::Move {}

impl<T: Text> Stored for T {
    type Spelling = String;

    fn store(&self) -> String {
        self.to_string()
    }

    fn open(text: String) -> Result<Self, Misspelt> {
        parse(&text)
    }
}

impl Stored for Name {
    type Spelling = String;

    fn store(&self) -> String {
        self.to_string()
    }

    fn open(text: String) -> Result<Self, Misspelt> {
        Ok(Self::stored(&text))
    }
}

impl Stored for Board {
    type Spelling = String;

    fn store(&self) -> String {
        board_text(*self)
    }

    fn open(text: String) -> Result<Self, Misspelt> {
        parse(&text)
    }
}

/// Its row and column, from 0.
impl Stored for Square {
    type Spelling = (u16, u16);

    fn store(&self) -> (u16, u16) {
        (self.row(), self.col())
    }

    fn open((row, col): (u16, u16)) -> Result<Self, Misspelt> {
        Ok(Self::new(row, col))
    }
}

impl Stored for Seat {
    type Spelling = String;

    fn store(&self) -> String {
        ["one", "two"][self.index()].into()
    }

    fn open(text: String) -> Result<Self, Misspelt> {
        Self::BOTH.into_iter().find(|seat| seat.store() == text).ok_or_else(|| Misspelt::new(&text, "it is no seat"))
    }
}

/// A position of Classic, and the square that was chosen in it.
impl Stored for (tictactoe::Board, tictactoe::Square) {
    type Spelling = (String, u8);

    fn store(&self) -> Self::Spelling {
        (self.0.store(), self.1.number())
    }

    fn open((board, number): Self::Spelling) -> Result<Self, Misspelt> {
        let square = tictactoe::Square::new(number).ok_or_else(|| Misspelt::new(number, "it is no square"))?;
        Ok((parse(&board)?, square))
    }
}

impl Stored for Memory {
    type Spelling = Vec<(String, u8)>;

    fn store(&self) -> Self::Spelling {
        self.replies().map(|reply| reply.store()).collect()
    }

    fn open(replies: Self::Spelling) -> Result<Self, Misspelt> {
        let mut memory = Self::new();
        for reply in replies {
            let (board, square) = Stored::open(reply)?;
            memory.remember(board, square);
        }
        Ok(memory)
    }
}

impl<T: Stored> Stored for Option<T> {
    type Spelling = Option<T::Spelling>;

    fn store(&self) -> Self::Spelling {
        self.as_ref().map(T::store)
    }

    fn open(spelling: Self::Spelling) -> Result<Self, Misspelt> {
        spelling.map(T::open).transpose()
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Spelling = Vec<T::Spelling>;

    fn store(&self) -> Self::Spelling {
        self.iter().map(T::store).collect()
    }

    fn open(spellings: Self::Spelling) -> Result<Self, Misspelt> {
        spellings.into_iter().map(T::open).collect()
    }
}

/// Reads a table of tables, since a key in an old file is one word.
pub fn nested<'de, A, B, V, D>(deserializer: D) -> Result<BTreeMap<(A, B), V>, D::Error>
where
    A: Stored<Spelling = String> + Ord,
    B: Stored<Spelling = String> + Ord,
    V: DeserializeOwned,
    D: Deserializer<'de>,
{
    let mut map = BTreeMap::new();
    for (outer, table) in BTreeMap::<String, BTreeMap<String, V>>::deserialize(deserializer)? {
        for (inner, value) in table {
            let outer = A::open(outer.clone()).map_err(D::Error::custom)?;
            map.insert((outer, B::open(inner).map_err(D::Error::custom)?), value);
        }
    }
    Ok(map)
}
