//! How each type of setting is read from text and written to a file.

use arcade::knight::Board;
use arcade::not_my_number::{Interval, Tournament};
use toml::Value;

use super::choice::Choice;
use super::name::Name;

pub trait SettingValue: Sized {
    /// An error says what is allowed.
    fn read(text: &str) -> Result<Self, String>;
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
    fn read(text: &str) -> Result<Self, String> {
        C::parse(text)
    }

    fn to_toml(&self) -> Value {
        self.name().into()
    }
}

impl SettingValue for bool {
    fn read(text: &str) -> Result<Self, String> {
        text.trim().to_lowercase().parse().map_err(|_| "allowed: true, false".into())
    }

    fn to_toml(&self) -> Value {
        (*self).into()
    }
}

impl SettingValue for Name {
    fn read(text: &str) -> Result<Self, String> {
        text.parse()
    }

    fn to_toml(&self) -> Value {
        self.as_str().into()
    }
}

impl SettingValue for Board {
    fn read(text: &str) -> Result<Self, String> {
        text.parse::<Self>().map_err(|error| error.to_string())
    }

    fn to_toml(&self) -> Value {
        board_text(*self).into()
    }
}

impl SettingValue for Interval {
    fn read(text: &str) -> Result<Self, String> {
        const SHORTEST: u16 = 2;
        let (low, high) = text.split_once(['-', '–']).unwrap_or(("1", text));
        let high = high.trim().parse().unwrap_or(0);
        match Self::new(1, high) {
            Some(range) if low.trim() == "1" && high >= SHORTEST => Ok(range),
            _ => Err(format!("a range runs from 1 to a top of {SHORTEST} to {}", Self::MAX)),
        }
    }

    fn to_toml(&self) -> Value {
        i64::from(self.high()).into()
    }
}

impl SettingValue for Pause {
    fn read(text: &str) -> Result<Self, String> {
        const LONGEST: u16 = 5000;
        match text.trim().parse() {
            Ok(millis @ ..=LONGEST) => Ok(Self(millis)),
            _ => Err(format!("allowed: 0 to {LONGEST} milliseconds")),
        }
    }

    fn to_toml(&self) -> Value {
        i64::from(self.0).into()
    }
}

impl SettingValue for BestOf {
    fn read(text: &str) -> Result<Self, String> {
        let rounds = text.trim().parse().unwrap_or(0);
        Tournament::check_best_of(rounds).map_err(|error| error.to_string())?;
        Ok(Self(rounds))
    }

    fn to_toml(&self) -> Value {
        self.0.into()
    }
}
