//! Every setting, with its type, its default and its name in a config file.

use arcade::Seat;
use arcade::knight::Board;
use arcade::not_my_number::Interval;
use toml::Value;

use super::error::BadValue;
use super::name::Name;
use super::options::*;
use super::value::{BestOf, Pause, SettingValue};

/// Each line of the table below gives a field of [`Settings`], a [`Key`] and a [`Setting`].
macro_rules! settings {
    ($($key:ident $name:literal $field:ident: $type:ty = $default:expr;)+) => {
        #[derive(Debug, Clone, PartialEq)]
        pub struct Settings { $(pub $field: $type),+ }

        /// Which setting.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Key { $($key),+ }

        /// One setting with a value.
        #[derive(Debug, Clone, PartialEq)]
        pub enum Setting { $($key($type)),+ }

        impl Key {
            pub const ALL: &[Self] = &[$(Self::$key),+];

            /// Its dotted name in a config file.
            pub fn name(self) -> &'static str {
                match self { $(Self::$key => $name),+ }
            }

            pub fn read(self, text: &str) -> Result<Setting, BadValue> {
                let setting = match self { $(Self::$key => Setting::$key(SettingValue::read(text)?)),+ };
                setting.check()?;
                Ok(setting)
            }
        }

        impl Setting {
            pub fn key(&self) -> Key {
                match self { $(Self::$key(_) => Key::$key),+ }
            }

            pub fn to_toml(&self) -> Value {
                match self { $(Self::$key(value) => value.to_toml()),+ }
            }
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($field: $default),+ }
            }
        }

        impl Settings {
            pub fn get(&self, key: Key) -> Setting {
                match key { $(Key::$key => Setting::$key(self.$field.clone())),+ }
            }

            pub fn set(&mut self, setting: Setting) {
                match setting { $(Setting::$key(value) => self.$field = value),+ }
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
    Variant "tictactoe.variant" variant: Variant = Variant::Classic;
    TicTacToeOpponent "tictactoe.opponent" tictactoe_opponent: Opponent = Opponent::Hard;
    TicTacToeFirst "tictactoe.first" tictactoe_first: First = First::Me;
    Keypad "tictactoe.keypad" keypad: bool = false;
    ThreeMarksOpponent "three_marks.opponent" three_marks_opponent: Opponent = Opponent::Medium;
    ThreeMarksFirst "three_marks.first" three_marks_first: First = First::Me;
    UltimateOpponent "ultimate.opponent" ultimate_opponent: Opponent = Opponent::Rival;
    UltimateFirst "ultimate.first" ultimate_first: First = First::Alternate;
    KnightTab "knight.tab" knight_tab: KnightTab = KnightTab::Watch;
    Clock "knight.clock" shows_clock: bool = true;
    Knight "knight.strategy" knight: KnightName = KnightName::Warnsdorff;
    Board "knight.board" board: Board = Board::CHESS;
    View "knight.view" view: TourView = TourView::Heatmap;
    NumberTab "not_my_number.tab" number_tab: NumberTab = NumberTab::Duel;
    NumberOpponent "not_my_number.opponent" number_opponent: Opponent = Opponent::Hard;
    NumberFirst "not_my_number.first" number_first: First = First::Alternate;
    Range "not_my_number.range" range: Interval = Interval::new(1, 100).expect("a valid range");
    BestOf "not_my_number.best_of" best_of: BestOf = BestOf(3);
    WatchComputers "not_my_number.watch" watch_computers: bool = false;
}

impl Settings {
    pub fn name_in(&self, seat: Seat) -> &Name {
        match seat {
            Seat::One => &self.player,
            Seat::Two => &self.guest,
        }
    }
}

impl Setting {
    /// Refuses a value that its type allows, but that this setting does not.
    pub fn check(&self) -> Result<(), BadValue> {
        match self {
            Self::TicTacToeOpponent(Opponent::Rival)
            | Self::ThreeMarksOpponent(Opponent::Rival)
            | Self::NumberOpponent(Opponent::Rival) => Err(BadValue::RivalElsewhere),
            _ => Ok(()),
        }
    }

    pub fn name_in(seat: Seat, name: Name) -> Self {
        match seat {
            Seat::One => Self::Player(name),
            Seat::Two => Self::Guest(name),
        }
    }
}
