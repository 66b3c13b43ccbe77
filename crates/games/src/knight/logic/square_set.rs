use std::ops::{BitAnd, BitOr};

use crate::knight::{Board, Square};

/// A set of squares on a board of up to 8×8. Each row is one byte, and each column one bit of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct SquareSet(u64);

/// Multiplying a byte by this repeats it in all eight rows.
const EVERY_ROW: u64 = 0x0101_0101_0101_0101;

impl SquareSet {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn of(square: Square) -> Self {
        Self(1 << (square.row * 8 + square.col))
    }

    pub(super) fn whole(board: Board) -> Self {
        board.squares().fold(Self::NONE, |set, square| set | Self::of(square))
    }

    pub(super) fn contains(self, square: Square) -> bool {
        self & Self::of(square) != Self::NONE
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Its topmost square, and of those the leftmost.
    pub(super) fn first(self) -> Option<Square> {
        let bit = self.0.trailing_zeros() as u16;
        if self == Self::NONE { None } else { Some(Square::new(bit / 8, bit % 8)) }
    }

    /// Its square, if it has exactly one.
    pub(super) fn only(self) -> Option<Square> {
        if self.0.is_power_of_two() { self.first() } else { None }
    }

    /// The squares of 8×8 that are a jump from any of these.
    pub(super) fn jumps(self) -> Self {
        // The masks drop the squares that would leave one row and enter the next.
        let one_right = (self.0 << 1) & (0b1111_1110 * EVERY_ROW);
        let two_right = (self.0 << 2) & (0b1111_1100 * EVERY_ROW);
        let one_left = (self.0 >> 1) & (0b0111_1111 * EVERY_ROW);
        let two_left = (self.0 >> 2) & (0b0011_1111 * EVERY_ROW);
        let one_aside = one_left | one_right;
        let two_aside = two_left | two_right;
        Self((one_aside << 16) | (one_aside >> 16) | (two_aside << 8) | (two_aside >> 8))
    }
}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
