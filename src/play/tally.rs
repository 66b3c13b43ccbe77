use arcade::Seat;

use crate::scores::{Ending, Record};

/// The finished games of a series.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    /// As the first seat sees them.
    pub record: Record,
    /// As whoever started each one sees them: in tic-tac-toe, X.
    pub starters: Record,
}

impl Tally {
    pub fn games(self) -> u64 {
        self.record.games()
    }

    pub fn wins(self, seat: Seat) -> u64 {
        match seat {
            Seat::One => self.record.wins,
            Seat::Two => self.record.losses,
        }
    }

    pub(super) fn add(&mut self, starter: Seat, winner: Option<Seat>) {
        self.record.add(Ending::of(Seat::One, winner));
        self.starters.add(Ending::of(starter, winner));
    }
}
