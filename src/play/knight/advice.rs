use arcade::knight::{Outlook, Rewind, Square};

use super::HandTour;

/// What a player may ask a search for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Check,
    Hint,
    Finish,
}

/// What a search says of a tour in progress.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Advice {
    /// These squares finish it.
    Finish(Vec<Square>),
    /// It is proved to have no finish.
    Lost(Rewind),
    /// The search ran out of steps.
    Unsure(Rewind),
}

impl Advice {
    /// It may take a second, so a screen leaves it to a worker.
    pub fn search(tour: &HandTour) -> Self {
        match tour.outlook() {
            Outlook::Yes(rest) => Self::Finish(rest),
            Outlook::No => Self::Lost(tour.last_good_move()),
            Outlook::NotKnown => Self::Unsure(tour.last_good_move()),
        }
    }

    pub fn next_square(&self) -> Option<Square> {
        match self {
            Self::Finish(rest) => rest.first().copied(),
            Self::Lost(_) | Self::Unsure(_) => None,
        }
    }

    /// How many moves back the last good one is, unless it is the present one.
    pub fn undos(&self) -> Option<usize> {
        match self {
            Self::Finish(_) => None,
            Self::Lost(rewind) | Self::Unsure(rewind) => Some(rewind.undos()),
        }
    }
}
