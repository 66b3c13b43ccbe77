//! Values that score files hold as text. Reading them here lets a mistake name its line.

use std::fmt::Display;
use std::str::FromStr;

use arcade::knight::Board;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::scores::Ending;
use crate::settings::board_text;

/// A value, written as it displays and read as it parses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map(Self).map_err(|error| D::Error::custom(format!("`{text}`: {error}")))
    }
}

/// A board, such as "8x8".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "Text<Board>", into = "String")]
pub struct Size(pub Board);

impl From<Text<Board>> for Size {
    fn from(Text(board): Text<Board>) -> Self {
        Self(board)
    }
}

impl From<Size> for String {
    fn from(Size(board): Size) -> Self {
        board_text(board)
    }
}

/// Results as letters, such as "WWLD".
pub fn read_form(letters: &str) -> Vec<Ending> {
    letters.chars().filter_map(Ending::from_letter).collect()
}
