//! Where a full tour exists, and why not where it does not.

use super::construction;
use super::{Board, Square};

/// Why there is no tour. It displays as an explanation that a student can follow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoTour {
    /// The start is not on the board.
    #[error("the start is not on the {0} board")]
    Outside(Board),
    /// The board is one square wide.
    #[error("on {0} a knight cannot move at all, because a move needs two rows and two columns")]
    NoMoves(Board),
    /// The board is two squares wide.
    #[error(
        "on {0} every move goes two squares along the board, so a knight never reaches the square beside its start"
    )]
    TooNarrow(Board),
    /// The board is 3×3.
    #[error("on {0} no knight's move leads to or from the centre square")]
    LoneCentre(Board),
    /// The start has the rarer colour of a board with an odd number of squares.
    #[error(
        "{0} has {dark} dark squares and {light} light, and a knight changes colour at each move, so it must start on a dark one, such as a corner",
        dark = .0.area() / 2 + 1, light = .0.area() / 2
    )]
    WrongColour(Board),
    /// The start is on an inner line of a board that is four wide.
    #[error(
        "on {0} a tour must start on one of the two long edges: they hold half the squares and no move joins two of those, so a knight that starts inside must step out and in by turns, and then meets edge squares of only one colour"
    )]
    InnerStart(Board),
    /// A closed tour was asked for on an odd number of squares.
    #[error(
        "{0} has no closed tour: a knight changes colour at each move, so it comes home only after an even number of moves, and {area} squares is an odd number",
        area = .0.area()
    )]
    OddCircuit(Board),
    /// A closed tour was asked for on a board that is four wide.
    #[error(
        "{0} has no closed tour: its two long edges hold half the squares and no move joins two of those, so a round trip must step out and in by turns, and then meets edge squares of only one colour"
    )]
    FourWideCircuit(Board),
    /// Every route on this small board was tried.
    #[error("{0} is too cramped: every route was tried, from every square, and each gets stuck")]
    Cramped(Board),
    /// Every route from this square was tried, though other starts have a tour.
    #[error("on {0} every route from {name} was tried and each gets stuck; a corner works", name = .0.name(*.1))]
    BadStart(Board, Square),
    /// Every round trip on this small board was tried.
    #[error("{0} has no closed tour: every route was tried, and none that covers the board ends a move from its start")]
    CrampedCircuit(Board),
}

impl Board {
    /// The short side and the long side.
    pub(super) fn sides(self) -> (u16, u16) {
        (self.rows.min(self.cols), self.rows.max(self.cols))
    }

    /// Whether a knight can move anywhere on it.
    pub(super) fn has_moves(self) -> bool {
        let (short, long) = self.sides();
        short >= 2 && long >= 3
    }

    /// On a board that is four wide, whether `square` is on one of the long edges.
    pub(super) fn is_outer(self, square: Square) -> bool {
        matches!(if self.rows == 4 { square.row } else { square.col }, 0 | 3)
    }

    /// The few boards that no general argument settles, and that are small enough to search.
    fn is_cramped(self) -> bool {
        matches!(self.sides(), (3, ..=8) | (4, 4))
    }

    /// Whether a full tour begins at `start`, or with `None`, anywhere.
    pub(super) fn check_open_tour(self, start: Option<Square>) -> Result<(), NoTour> {
        let has_path = |square| construction::has_path(self, square, None);
        match self.sides() {
            (1, 1) => return Ok(()),
            (1, _) => return Err(NoTour::NoMoves(self)),
            (2, _) => return Err(NoTour::TooNarrow(self)),
            (3, 3) => return Err(NoTour::LoneCentre(self)),
            _ if self.is_cramped() && !self.squares().any(has_path) => return Err(NoTour::Cramped(self)),
            _ => {}
        }
        match start {
            Some(square) if self.area() % 2 == 1 && !square.is_dark() => Err(NoTour::WrongColour(self)),
            Some(square) if self.is_cramped() && !has_path(square) => Err(NoTour::BadStart(self, square)),
            Some(square) if self.sides().0 == 4 && !self.is_outer(square) => Err(NoTour::InnerStart(self)),
            _ => Ok(()),
        }
    }

    pub(super) fn check_closed_tour(self) -> Result<(), NoTour> {
        // A round trip uses both moves of a corner, so it is a path from there to one of them.
        let has_circuit = || construction::has_path(self, Square::new(0, 0), Some(Square::new(1, 2)));
        match self.sides().0 {
            1 => Err(NoTour::NoMoves(self)),
            2 => Err(NoTour::TooNarrow(self)),
            4 => Err(NoTour::FourWideCircuit(self)),
            _ if self.area() % 2 == 1 => Err(NoTour::OddCircuit(self)),
            _ if self.is_cramped() && !has_circuit() => Err(NoTour::CrampedCircuit(self)),
            _ => Ok(()),
        }
    }
}
