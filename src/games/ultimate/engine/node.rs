//! One move in the search tree. Its values are for the side that makes it.

use std::cmp::Ordering;
use std::ops::Range;

use super::network::SURE;
use super::position::{Cell, Position};

/// The value of winning at once. Each further move takes 1 off, so the winner hurries.
const WIN: i16 = 30_000;

/// A mean is kept this many times finer than a value, so that late visits still move it.
const MEAN_UNIT: i32 = 1 << 16;

#[derive(Clone, Copy, Default)]
pub struct Node {
    pub first_child: u32,
    pub visits: u32,
    mean: i32,
    /// The value if both sides follow the best line found.
    pub minimax: i16,
    pub cell: Cell,
    /// 0 until the replies are in the tree.
    pub child_count: u8,
    /// Whether `minimax` is the true result.
    pub proved: bool,
}

impl Node {
    #[inline(always)]
    pub fn estimated(cell: Cell, value: i16) -> Self {
        Self { cell, visits: 1, minimax: value, mean: i32::from(value) * MEAN_UNIT, ..Self::default() }
    }

    /// The node for a move that ends the game, or lets the reply win it with a line.
    #[inline(always)]
    pub fn if_decided(cell: Cell, after: &Position) -> Option<Self> {
        let minimax = match after.result() {
            Some(Ordering::Greater) => WIN,
            Some(Ordering::Equal) => 0,
            Some(Ordering::Less) => -WIN,
            None if after.can_make_line() => 1 - WIN,
            None => return None,
        };
        Some(Self { cell, visits: 1, minimax, proved: true, ..Self::default() })
    }

    #[inline(always)]
    pub fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    /// The best guess at the move's value. Minimax is sharp but trusts single estimates; the mean
    /// is steady but slow to learn.
    #[inline(always)]
    pub fn value(&self) -> i32 {
        let minimax = i32::from(self.minimax);
        if self.proved { minimax } else { (minimax + self.mean / MEAN_UNIT) / 2 }
    }

    /// The minimax value and whether it is proved, for a move with these replies.
    #[inline(always)]
    pub fn judge(replies: &[Self]) -> (i16, bool) {
        let mut best = -WIN;
        let mut all_proved = true;
        for reply in replies {
            best = best.max(reply.minimax);
            all_proved &= reply.proved;
        }
        if best.abs() > SURE { (best.signum() - best, true) } else { (-best, all_proved) }
    }

    /// Counts a visit that found `value`.
    #[inline(always)]
    pub fn visit(&mut self, value: i16) {
        self.visits = (self.visits + 1).min(i32::MAX as u32);
        self.mean += (i32::from(value.clamp(-SURE, SURE)) * MEAN_UNIT - self.mean) / self.visits as i32;
    }
}
