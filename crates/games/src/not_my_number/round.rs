use std::cmp::Ordering;

use super::Interval;
use crate::Seat;

/// Why a pick was refused. A refused pick costs no turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PickError {
    /// The number is not in this interval.
    #[error("That is out of range: pick from {0}.")]
    OutOfRange(Interval),
    /// The mine has been found.
    #[error("The round is over.")]
    RoundOver,
}

/// A pick that was made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pick {
    seat: Seat,
    number: u16,
    from: Interval,
}

impl Pick {
    /// Who made it.
    pub fn seat(self) -> Seat {
        self.seat
    }

    /// The number picked.
    pub fn number(self) -> u16 {
        self.number
    }

    /// The interval that it was picked from.
    pub fn interval(self) -> Interval {
        self.from
    }
}

/// One hunt, from the full field to the mine.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Round {
    mine: u16,
    interval: Interval,
    starter: Seat,
    picks: Vec<Pick>,
}

impl Round {
    /// A round on `field`, or `None` if the mine is not in it.
    pub fn new(field: Interval, mine: u16, starter: Seat) -> Option<Self> {
        field.numbers().contains(&mine).then_some(Self { mine, interval: field, starter, picks: Vec::new() })
    }

    /// The interval that the round began with.
    pub fn field(&self) -> Interval {
        self.picks.first().map_or(self.interval, |first| first.from)
    }

    /// The numbers still open, or those that were open when the mine was picked.
    pub fn interval(&self) -> Interval {
        self.interval
    }

    /// Who picks first.
    pub fn starter(&self) -> Seat {
        self.starter
    }

    /// The picks so far.
    pub fn picks(&self) -> &[Pick] {
        &self.picks
    }

    /// Whose pick it is, or `None` once the round is over.
    pub fn turn(&self) -> Option<Seat> {
        self.winner().is_none().then(|| self.picks.last().map_or(self.starter, |last| last.seat.other()))
    }

    /// Who won, once the other has picked the mine.
    pub fn winner(&self) -> Option<Seat> {
        self.picks.last().filter(|last| last.number == self.mine).map(|last| last.seat.other())
    }

    /// The mine, once it has been picked.
    pub fn mine(&self) -> Option<u16> {
        self.winner().map(|_| self.mine)
    }

    /// The mine, picked or not. This is for saving an unfinished round, and never for a player.
    pub fn hidden_mine(&self) -> u16 {
        self.mine
    }

    /// Picks `number` for the player whose turn it is.
    pub fn pick(&mut self, number: u16) -> Result<Pick, PickError> {
        let seat = self.turn().ok_or(PickError::RoundOver)?;
        if !self.interval.numbers().contains(&number) {
            return Err(PickError::OutOfRange(self.interval));
        }
        let pick = Pick { seat, number, from: self.interval };
        self.picks.push(pick);
        match number.cmp(&self.mine) {
            Ordering::Less => self.interval.low = number + 1,
            Ordering::Greater => self.interval.high = number - 1,
            Ordering::Equal => {}
        }
        Ok(pick)
    }
}
