use std::fmt;
use std::ops::RangeInclusive;

/// The numbers that can still be picked, both limits included. It displays as "12 to 57".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Interval {
    pub(super) low: u16,
    pub(super) high: u16,
}

impl Interval {
    /// The highest number that an interval can hold.
    pub const MAX: u16 = 1000;

    /// `low` to `high`, if that is not empty and lies within 1 to [`MAX`](Self::MAX).
    pub fn new(low: u16, high: u16) -> Option<Self> {
        (1 <= low && low <= high && high <= Self::MAX).then_some(Self { low, high })
    }

    /// The lowest number.
    pub fn low(self) -> u16 {
        self.low
    }

    /// The highest number.
    pub fn high(self) -> u16 {
        self.high
    }

    /// How many numbers it holds. The risk of the next pick is one in this many.
    pub fn size(self) -> u16 {
        self.high - self.low + 1
    }

    /// Its numbers, in order.
    pub fn numbers(self) -> RangeInclusive<u16> {
        self.low..=self.high
    }

    /// How many of its numbers lie below `number`, and how many above.
    pub(super) fn sides(self, number: u16) -> [usize; 2] {
        [number - self.low, self.high - number].map(usize::from)
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.low, self.high)
    }
}
