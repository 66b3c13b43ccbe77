//! The options that are picked from a short list, with the names that people type for them.

use arcade::knight::Strategy;
use arcade::{Seat, Starter, not_my_number, tictactoe};

pub trait Choice: Copy + PartialEq + 'static {
    const NAMED: &'static [(Self, &'static str)];

    const ALIASES: &'static [(Self, &'static str)] = &[];

    fn all() -> impl Iterator<Item = Self> {
        Self::NAMED.iter().map(|&(choice, _)| choice)
    }

    fn place(self) -> usize {
        Self::all().position(|choice| choice == self).expect("every choice is named")
    }

    fn name(self) -> &'static str {
        Self::NAMED[self.place()].1
    }

    /// The choice `steps` further on, going round.
    fn turned(self, steps: isize) -> Self {
        Self::NAMED[(self.place() as isize + steps).rem_euclid(Self::NAMED.len() as isize) as usize].0
    }

    fn parse(text: &str) -> Result<Self, String> {
        let typed = text.trim().to_lowercase().replace([' ', '_'], "-").replace("color", "colour");
        let names = || Self::NAMED.iter().map(|&(_, name)| name).collect::<Vec<_>>().join(", ");
        let found = Self::NAMED.iter().chain(Self::ALIASES).find(|&&(_, name)| name == typed);
        found.map(|&(choice, _)| choice).ok_or_else(|| format!("allowed: {}", names()))
    }
}

/// Declares an enum together with the name of each variant.
macro_rules! choice {
    ($name:ident { $($variant:ident = $text:literal),+ $(,)? }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name { $($variant),+ }

        impl $crate::settings::choice::Choice for $name {
            const NAMED: &'static [(Self, &'static str)] = &[$((Self::$variant, $text)),+];
        }
    };
}
pub(crate) use choice;

choice!(ThemeName { Default = "default", Neon = "neon", Amber = "amber", HighContrast = "high-contrast", NoColour = "no-colour" });
choice!(Colours { Auto = "auto", True = "truecolour", Indexed = "256", Basic = "16" });
choice!(Speed { Slow = "slow", Normal = "normal", Fast = "fast" });
choice!(TourView { Heatmap = "heatmap", Path = "path", Moves = "moves" });

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent<Level> {
    Computer(Level),
    Human,
}

impl<Level: Copy> Opponent<Level> {
    /// The computer player in `seat`, if there is one.
    pub fn level_in(self, seat: Seat) -> Option<Level> {
        match (self, seat) {
            (Self::Computer(level), Seat::Two) => Some(level),
            _ => None,
        }
    }

    /// The computer levels, weakest first.
    pub fn level_names() -> impl Iterator<Item = &'static str>
    where
        Self: Choice,
    {
        Self::all().filter(|&opponent| opponent != Self::Human).map(Self::name)
    }

    pub fn people(self) -> &'static [Seat] {
        if matches!(self, Self::Human) { &Seat::BOTH } else { &[Seat::One] }
    }
}

pub type TicTacToeOpponent = Opponent<tictactoe::Level>;
pub type NumberOpponent = Opponent<not_my_number::Level>;

impl Choice for TicTacToeOpponent {
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self::Computer(tictactoe::Level::Easy), "easy"),
        (Self::Computer(tictactoe::Level::Medium), "medium"),
        (Self::Computer(tictactoe::Level::Hard), "hard"),
        (Self::Human, "human"),
    ];
}

impl Choice for NumberOpponent {
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self::Computer(not_my_number::Level::Easy), "easy"),
        (Self::Computer(not_my_number::Level::Medium), "medium"),
        (Self::Computer(not_my_number::Level::Hard), "hard"),
        (Self::Computer(not_my_number::Level::Master), "master"),
        (Self::Human, "human"),
    ];
}

impl Choice for Starter {
    const NAMED: &'static [(Self, &'static str)] =
        &[(Self::Always(Seat::One), "me"), (Self::Always(Seat::Two), "computer"), (Self::Alternate, "alternate")];
    const ALIASES: &'static [(Self, &'static str)] = &[(Self::Always(Seat::Two), "guest")];
}

impl Choice for Strategy {
    const NAMED: &'static [(Self, &'static str)] = &[
        (Self::Random, "random"),
        (Self::Smart, "smart"),
        (Self::Warnsdorff, "warnsdorff"),
        (Self::Perfect, "perfect"),
    ];
}
