use std::fmt;

use super::Interval;

/// A way of picking. It displays as a phrase, such as "picks an end".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Any number.
    Anywhere,
    /// The lowest or the highest number.
    End,
    /// A number in the lowest or the highest tenth.
    NearEnds,
    /// The middle number.
    Halving,
    /// The best pick nearest the middle.
    BestNearMiddle,
}

impl Style {
    pub(super) const ALL: [Self; 5] = [Self::Anywhere, Self::End, Self::NearEnds, Self::Halving, Self::BestNearMiddle];

    /// The picks of a player with this style, each as likely as the next. There is always one.
    pub fn picks(self, interval: Interval) -> Vec<u16> {
        let from_end = |number: u16| (number - interval.low).min(interval.high - number);
        let within = |reach: u16| interval.numbers().filter(|&number| from_end(number) < reach).collect();
        let most_central = |numbers: Vec<u16>| {
            let deepest = numbers.iter().copied().map(from_end).max();
            numbers.into_iter().filter(|&number| Some(from_end(number)) == deepest).collect()
        };
        match self {
            Self::Anywhere => interval.numbers().collect(),
            Self::End => within(1),
            Self::NearEnds => within((interval.size() / 10).max(1)),
            Self::Halving => most_central(interval.numbers().collect()),
            Self::BestNearMiddle => most_central(interval.best_picks().collect()),
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Anywhere => "picks anywhere",
            Self::End => "picks an end",
            Self::NearEnds => "picks near the ends",
            Self::Halving => "halves the interval",
            Self::BestNearMiddle => "makes best picks near the middle",
        })
    }
}
