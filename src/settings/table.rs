//! Every setting, its default, and how it is read from text. Flags, the config file, the last
//! choices and the screens all go through [`Settings::set`].

use arcade::knight::{Board, Strategy};
use arcade::not_my_number::{self, Interval, Tournament};
use arcade::{Seat, Starter, tictactoe};
use toml::Value;

use crate::settings::choice::{
    Choice, Colours, NumberOpponent, Opponent, Speed, ThemeName, TicTacToeOpponent, TourView,
};
use crate::settings::name::Name;

/// A type of setting. An error says what is allowed.
pub trait Setting: Sized {
    fn read(text: &str) -> Result<Self, String>;
    fn value(&self) -> Value;

    /// The text that reads back as this value.
    fn text(&self) -> String {
        match self.value() {
            Value::String(text) => text,
            other => other.to_string(),
        }
    }
}

macro_rules! settings {
    ($($key:ident $name:literal $field:ident: $type:ty = $default:expr;)+) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct Settings { $(pub $field: $type),+ }

        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Key { $($key),+ }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),+];

            /// Its dotted name in a config file.
            pub fn name(self) -> &'static str {
                match self { $(Self::$key => $name),+ }
            }
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default),+ }
            }
        }

        impl Settings {
            pub fn get(&self, key: Key) -> Value {
                match key { $(Key::$key => self.$field.value()),+ }
            }

            pub fn set(&mut self, key: Key, text: &str) -> Result<(), String> {
                match key { $(Key::$key => self.$field = Setting::read(text)?),+ }
                Ok(())
            }
        }
    };
}

settings! {
    Theme "theme" theme: ThemeName = ThemeName::Default;
    Colours "colours" colours: Colours = Colours::Auto;
    Ascii "ascii" ascii: bool = false;
    ReducedMotion "reduced_motion" reduced_motion: bool = false;
    Mouse "mouse" mouse: bool = true;
    Speed "speed" speed: Speed = Speed::Normal;
    ThinkingPause "thinking_pause" thinking_pause: Pause = Pause(400);
    Player "player" player: Name = Name::numbered(1);
    Guest "guest" guest: Name = Name::numbered(2);
    TicTacToeOpponent "tictactoe.opponent" tictactoe_opponent: TicTacToeOpponent = Opponent::Computer(tictactoe::Level::Hard);
    TicTacToeFirst "tictactoe.first" tictactoe_first: Starter = Starter::Always(Seat::One);
    Keypad "tictactoe.keypad" keypad: bool = false;
    Strategy "knight.strategy" strategy: Strategy = Strategy::Warnsdorff;
    Board "knight.board" board: Board = Board::CHESS;
    View "knight.view" view: TourView = TourView::Heatmap;
    NumberOpponent "not_my_number.opponent" number_opponent: NumberOpponent = Opponent::Computer(not_my_number::Level::Hard);
    NumberFirst "not_my_number.first" number_first: Starter = Starter::Alternate;
    Range "not_my_number.range" range: Interval = Interval::new(1, 100).expect("a valid range");
    BestOf "not_my_number.best_of" best_of: BestOf = BestOf(3);
}

impl Settings {
    pub fn name_in(&self, seat: Seat) -> &Name {
        if seat == Seat::One { &self.player } else { &self.guest }
    }
}

/// The computer's pause before a move, in milliseconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pause(pub u16);

/// The most rounds in a tournament match.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct BestOf(pub u32);

impl<C: Choice> Setting for C {
    fn read(text: &str) -> Result<Self, String> {
        C::parse(text)
    }

    fn value(&self) -> Value {
        self.name().into()
    }
}

impl Setting for bool {
    fn read(text: &str) -> Result<Self, String> {
        text.trim().to_lowercase().parse().map_err(|_| "allowed: true, false".into())
    }

    fn value(&self) -> Value {
        (*self).into()
    }
}

impl Setting for Name {
    fn read(text: &str) -> Result<Self, String> {
        text.parse()
    }

    fn value(&self) -> Value {
        self.as_str().into()
    }
}

impl Setting for Board {
    fn read(text: &str) -> Result<Self, String> {
        text.parse::<Self>().map_err(|error| error.to_string())
    }

    fn value(&self) -> Value {
        board_key(*self).into()
    }
}

/// A board's size as files and plain text spell it.
pub fn board_key(board: Board) -> String {
    format!("{}x{}", board.rows(), board.cols())
}

impl Setting for Interval {
    fn read(text: &str) -> Result<Self, String> {
        const SHORTEST: u16 = 10;
        let (low, high) = text.split_once(['-', '–']).unwrap_or(("1", text));
        let high = high.trim().parse().ok().filter(|&high| high >= SHORTEST && low.trim() == "1");
        high.and_then(|high| Self::new(1, high))
            .ok_or_else(|| format!("a range runs from 1 to a top of {SHORTEST} to {}", Self::MAX))
    }

    fn value(&self) -> Value {
        i64::from(self.high()).into()
    }
}

impl Setting for Pause {
    fn read(text: &str) -> Result<Self, String> {
        const LONGEST: u16 = 5000;
        let millis = text.trim().parse().ok().filter(|&millis| millis <= LONGEST);
        millis.map(Self).ok_or_else(|| format!("allowed: 0 to {LONGEST} milliseconds"))
    }

    fn value(&self) -> Value {
        i64::from(self.0).into()
    }
}

impl Setting for BestOf {
    fn read(text: &str) -> Result<Self, String> {
        let rounds = text.trim().parse().unwrap_or(0);
        Tournament::check_best_of(rounds).map(|()| Self(rounds)).map_err(|error| error.to_string())
    }

    fn value(&self) -> Value {
        self.0.into()
    }
}
