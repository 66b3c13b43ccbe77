/// One of the two sides of a series. A player keeps a seat, whoever starts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Seat {
    /// The first player named.
    One,
    /// That player's opponent.
    Two,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The seat across the table.
    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 0 or 1, for a pair of things kept by seat.
    pub fn index(self) -> usize {
        self as usize
    }
}

/// Who moves first in each game of a series.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Starter {
    /// The same seat every time.
    Always(Seat),
    /// [`Seat::One`], then the seats take turns.
    Alternate,
}

impl Starter {
    pub(crate) fn seat_after(self, finished_games: u32) -> Seat {
        match self {
            Self::Always(seat) => seat,
            Self::Alternate => Seat::BOTH[finished_games as usize % 2],
        }
    }
}
