use super::square_set::SquareSet;
use crate::knight::{Board, Square};

/// Room for the numbers of 8×8, with a spare place before the first and after the last.
pub(super) const PLACES: usize = 66;

/// The numbers that stand on a board, whoever wrote them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Numbering {
    last: u8,
    square_by_number: [Option<Square>; PLACES],
    empty: SquareSet,
}

impl Numbering {
    /// Every number of a full tour.
    pub(super) fn of_tour(board: Board, tour: &[Square]) -> Self {
        let mut numbering =
            Self { last: board.area() as u8, square_by_number: [None; PLACES], empty: SquareSet::whole(board) };
        for (number, &square) in (1..).zip(tour) {
            numbering.write(number, square);
        }
        numbering
    }

    pub(super) fn last(&self) -> u8 {
        self.last
    }

    pub(super) fn empty(&self) -> SquareSet {
        self.empty
    }

    pub(super) fn is_full(&self) -> bool {
        self.empty == SquareSet::NONE
    }

    pub(super) fn square_of(&self, number: u8) -> Option<Square> {
        *self.square_by_number.get(usize::from(number))?
    }

    pub(super) fn number_at(&self, square: Square) -> Option<u8> {
        (1..=self.last).find(|&number| self.square_of(number) == Some(square))
    }

    /// The written numbers with their squares, from the lowest.
    pub(super) fn written(&self) -> impl Iterator<Item = (u8, Square)> {
        (1..=self.last).filter_map(|number| Some((number, self.square_of(number)?)))
    }

    pub(super) fn write(&mut self, number: u8, square: Square) {
        self.square_by_number[usize::from(number)] = Some(square);
        self.empty = self.empty.without(SquareSet::of(square));
    }

    pub(super) fn erase(&mut self, number: u8) {
        if let Some(square) = self.square_by_number[usize::from(number)].take() {
            self.empty = self.empty | SquareSet::of(square);
        }
    }
}
