use super::{Habits, Interval, Style};
use crate::Rng;

/// A computer player. It is shown the interval and its opponent's habits, never the mine.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Picks near the ends.
    Easy,
    /// Picks anywhere.
    Medium,
    /// Makes the best pick nearest the middle.
    Hard,
    /// Makes the best pick that does most against the habits that it has seen.
    Master,
}

impl Level {
    /// Such as "easy".
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }

    /// Every pick that this player might make, each as likely as the next. There is always one.
    pub fn candidates(self, interval: Interval, opponent: &Habits) -> Vec<u16> {
        match self {
            Self::Easy => Style::NearEnds.picks(interval),
            Self::Medium => Style::Anywhere.picks(interval),
            Self::Hard => Style::BestNearMiddle.picks(interval),
            Self::Master => opponent.best_answers(interval),
        }
    }

    /// This player's pick.
    pub fn choose(self, interval: Interval, opponent: &Habits, rng: &mut Rng) -> u16 {
        rng.choose(self.candidates(interval, opponent)).expect("every level has a candidate")
    }
}
