//! The computer players. They are shown the interval and their opponent's habits, never the mine.

use super::{Habits, Interval, Style};
use crate::{Level, Rng};

impl Interval {
    /// Every pick that `level` might make, each as likely as the next. There is always one.
    pub fn candidates(self, level: Level, opponent: &Habits) -> Vec<u16> {
        match level {
            Level::Easy => Style::NearEnds.picks(self),
            Level::Medium => Style::Anywhere.picks(self),
            Level::Hard => Style::BestNearMiddle.picks(self),
            Level::Master => opponent.best_answers(self),
        }
    }

    /// The pick of `level`.
    pub fn choose(self, level: Level, opponent: &Habits, rng: &mut Rng) -> u16 {
        rng.choose(self.candidates(level, opponent)).expect("every level has a candidate")
    }
}
