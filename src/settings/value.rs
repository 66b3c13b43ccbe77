//! How each type of setting is read from text and written to a file.

use arcade::knight::Board;
use arcade::not_my_number::{Interval, Tournament};
use toml::Value;

use super::choice::Choice;
use super::error::{BadValue, LONGEST_PAUSE, SHORTEST_RANGE};
use super::name::Name;

pub trait SettingValue: Sized {
    fn read(text: &str) -> Result<Self, BadValue>;
    fn to_toml(&self) -> Value;
}

/// The computer's pause before a move, in milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pause(pub u16);

/// The most rounds in a tournament match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BestOf(pub u32);

/// A board's size as files and plain text spell it.
pub fn board_text(board: Board) -> String {
    format!("{}x{}", board.rows(), board.cols())
}

impl<C: Choice> SettingValue for C {
    fn read(text: &str) -> Result<Self, BadValue> {
        C::parse(text)
    }

    fn to_toml(&self) -> Value {
        self.name().into()
    }
}

impl SettingValue for bool {
    fn read(text: &str) -> Result<Self, BadValue> {
        text.trim().to_lowercase().parse().map_err(|_| BadValue::NotAmong(vec!["true", "false"]))
    }

    fn to_toml(&self) -> Value {
        (*self).into()
    }
}

impl SettingValue for Name {
    fn read(text: &str) -> Result<Self, BadValue> {
        text.parse()
    }

    fn to_toml(&self) -> Value {
        self.as_str().into()
    }
}

impl SettingValue for Board {
    fn read(text: &str) -> Result<Self, BadValue> {
        Ok(text.parse()?)
    }

    fn to_toml(&self) -> Value {
        board_text(*self).into()
    }
}

impl SettingValue for Interval {
    fn read(text: &str) -> Result<Self, BadValue> {
        let (low, high) = text.split_once(['-', '–']).unwrap_or(("1", text));
        let high = high.trim().parse().unwrap_or(0);
        match Self::new(1, high) {
            Some(range) if low.trim() == "1" && high >= SHORTEST_RANGE => Ok(range),
            _ => Err(BadValue::Range),
        }
    }

    fn to_toml(&self) -> Value {
        i64::from(self.high()).into()
    }
}

impl SettingValue for Pause {
    fn read(text: &str) -> Result<Self, BadValue> {
        match text.trim().parse() {
            Ok(millis @ ..=LONGEST_PAUSE) => Ok(Self(millis)),
            _ => Err(BadValue::Pause),
        }
    }

    fn to_toml(&self) -> Value {
        i64::from(self.0).into()
    }
}

impl SettingValue for BestOf {
    fn read(text: &str) -> Result<Self, BadValue> {
        let rounds = text.trim().parse().unwrap_or(0);
        Tournament::check_best_of(rounds)?;
        Ok(Self(rounds))
    }

    fn to_toml(&self) -> Value {
        self.0.into()
    }
}
