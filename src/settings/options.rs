//! The options that are picked from a short list.

pub use arcade::Level;
use arcade::Seat;
use arcade::knight::Strategy;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::choice::Choice;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    Default,
    Neon,
    Amber,
    HighContrast,
    Light,
    NoColour,
}

impl Choice for ThemeName {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Colours {
    Auto,
    #[strum(serialize = "truecolour")]
    True,
    #[strum(serialize = "256")]
    Indexed,
    #[strum(serialize = "16")]
    Basic,
}

impl Choice for Colours {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Choice for Speed {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum TourView {
    Heatmap,
    Path,
    Moves,
}

impl Choice for TourView {}

impl Choice for Level {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Opponent {
    Easy,
    Medium,
    Hard,
    Master,
    Human,
    /// The computer at the player's own rating. Only Ultimate has it.
    Rival,
}

impl Choice for Opponent {
    /// Those that every game has.
    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied().filter(|&opponent| opponent != Self::Rival)
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Master => Self::Master,
        }
    }
}

impl Opponent {
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Easy => Some(Level::Easy),
            Self::Medium => Some(Level::Medium),
            Self::Hard => Some(Level::Hard),
            Self::Master => Some(Level::Master),
            Self::Human | Self::Rival => None,
        }
    }
}

/// Who starts each game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum First {
    Me,
    #[strum(to_string = "computer", serialize = "guest")]
    Opponent,
    Alternate,
}

impl Choice for First {}

impl First {
    pub fn name_against(self, opponent: Opponent) -> &'static str {
        if self == Self::Opponent && opponent == Opponent::Human { "guest" } else { self.name() }
    }

    /// Who starts once so many games of the series are over.
    pub fn seat_after(self, finished_games: u64) -> Seat {
        match self {
            Self::Me => Seat::One,
            Self::Opponent => Seat::Two,
            Self::Alternate => Seat::BOTH[(finished_games % 2) as usize],
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum KnightName {
    Random,
    Smart,
    Warnsdorff,
    Perfect,
}

impl Choice for KnightName {}

impl KnightName {
    pub fn strategy(self) -> Strategy {
        match self {
            Self::Random => Strategy::Random,
            Self::Smart => Strategy::Smart,
            Self::Warnsdorff => Strategy::Warnsdorff,
            Self::Perfect => Strategy::Perfect,
        }
    }

    pub fn of(strategy: Strategy) -> Self {
        Self::all().find(|name| name.strategy() == strategy).expect("every knight has a name")
    }
}

/// A kind of tic-tac-toe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    Classic,
    ThreeMarks,
    Ultimate,
}

impl Choice for Variant {}

/// A tab of the knight's tour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum KnightTab {
    Watch,
    Lab,
    #[strum(to_string = "puzzle", serialize = "daily")]
    Puzzle,
    #[strum(to_string = "ladder", serialize = "play")]
    Ladder,
}

impl Choice for KnightTab {}

/// A tab of Not My Number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum NumberTab {
    Duel,
    Tournament,
}

impl Choice for NumberTab {}
