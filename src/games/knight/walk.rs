//! The random, smart and Warnsdorff knights on any board.

use super::board::JUMPS;
use super::dice::Dice;
use super::{Board, Square, Strategy};

/// A margin as wide as a jump spares every bounds check on rows and columns.
const MARGIN: usize = 2;

/// Added to a square's count while it cannot be entered. Counts never fall by more than 8, so a
/// blocked square always stays above every free one.
const BLOCKED: u8 = 64;
const MOST_MOVES: u8 = 8;

/// A board to walk on again and again. Each walk tidies up after itself, so a short walk on a
/// huge board costs only its own length.
pub(super) struct Walker {
    /// What the strategy goes by at each square; it takes the lowest.
    counts: Vec<u8>,
    stride: usize,
    offsets: [isize; 8],
    counts_fall: bool,
    path: Vec<Square>,
}

impl Walker {
    pub(super) fn new(board: Board, strategy: Strategy) -> Self {
        let stride = usize::from(board.cols) + 2 * MARGIN;
        let mut walker = Self {
            counts: vec![BLOCKED; stride * (usize::from(board.rows) + 2 * MARGIN)],
            stride,
            offsets: JUMPS.map(|(down, right)| down as isize * stride as isize + right as isize),
            counts_fall: strategy == Strategy::Warnsdorff,
            path: Vec::new(),
        };
        let is_inner = |at: u16, side: u16| at >= 2 && at + 2 < side;
        for square in board.squares() {
            let cell = walker.cell(square);
            walker.counts[cell] = match strategy {
                Strategy::Random => 0,
                _ if is_inner(square.row, board.rows) && is_inner(square.col, board.cols) => MOST_MOVES,
                _ => board.jumps(square).count() as u8,
            };
        }
        walker
    }

    /// The squares visited from `start` until no move is left.
    pub(super) fn walk(&mut self, start: Square, mut dice: Dice) -> &[Square] {
        while let Some(square) = self.path.pop() {
            self.shift_counts(self.cell(square), -1);
        }
        let mut square = start;
        loop {
            if self.path.len().is_multiple_of(Dice::ROLLS_PER_SHAKE) {
                dice.shake();
            }
            let cell = self.cell(square);
            self.path.push(square);
            self.shift_counts(cell, 1);

            let counts = self.offsets.map(|offset| self.counts[cell.wrapping_add_signed(offset)]);
            let lowest = counts.into_iter().fold(u8::MAX, u8::min);
            if lowest > MOST_MOVES {
                return &self.path;
            }
            // Written without branches, because which jumps tie cannot be predicted.
            let (mut tied, mut ties) = ([0; 8], 0);
            for (jump, count) in counts.into_iter().enumerate() {
                tied[ties % 8] = jump;
                ties += usize::from(count == lowest);
            }
            let (down, right) = JUMPS[tied[dice.roll(ties as u8)]];
            square =
                Square::new(square.row.wrapping_add_signed(down as i16), square.col.wrapping_add_signed(right as i16));
        }
    }

    fn cell(&self, square: Square) -> usize {
        (usize::from(square.row) + MARGIN) * self.stride + usize::from(square.col) + MARGIN
    }

    /// Visits a cell (`sign` 1) or takes the visit back (`sign` -1).
    #[inline]
    fn shift_counts(&mut self, cell: usize, sign: i8) {
        self.counts[cell] = self.counts[cell].wrapping_add_signed(sign * BLOCKED as i8);
        if self.counts_fall {
            for offset in self.offsets {
                let count = &mut self.counts[cell.wrapping_add_signed(offset)];
                *count = count.wrapping_add_signed(-sign);
            }
        }
    }
}
