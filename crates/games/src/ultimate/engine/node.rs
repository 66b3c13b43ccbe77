//! One move in the search tree. Its values are for the side that makes it.

use std::cmp::Ordering;
use std::ops::Range;

use super::network::SURE;
use super::position::{Cell, Position};

/// The value of winning at once. Each further move takes 1 off, so the winner hurries.
const WIN: i16 = 30_000;

/// A mean is kept this many times finer than a value, so that late visits still move it.
const MEAN_UNIT: i32 = 1 << 16;

/// The doubt about a move with one visit.
const FULL_DOUBT: u16 = 1 << 14;

/// When a move is chosen, one with full doubt counts for this much less than its value.
const CAUTION: i32 = 3_000;

/// Doubt falls with the square root of the visits, but only a proof ends it.
const fn doubt_after(visits: u32) -> u16 {
    let squared = (FULL_DOUBT as u32).pow(2).div_ceil(visits);
    squared.isqrt() as u16
}

/// Most nodes have few visits, and a square root is slow.
static DOUBTS: [u16; 1024] = {
    let mut table = [FULL_DOUBT; 1024];
    let mut visits = 1;
    while visits < table.len() {
        table[visits] = doubt_after(visits as u32);
        visits += 1;
    }
    table
};

#[derive(Clone, Copy)]
pub struct Node {
    pub first_child: u32,
    pub visits: u32,
    /// The mean of `minimax` over the visits.
    mean: i32,
    /// The value if both sides follow the best line found.
    minimax: i16,
    /// The best guess at the move's worth. Beyond `SURE` either way, it is a proved win or loss.
    pub value: i16,
    doubt: u16,
    pub cell: Cell,
    /// 0 until the replies are in the tree.
    pub child_count: u8,
}

impl Node {
    #[inline(always)]
    pub fn estimated(cell: Cell, value: i16) -> Self {
        let mean = i32::from(value) * MEAN_UNIT;
        Self { cell, visits: 1, mean, minimax: value, value, doubt: FULL_DOUBT, first_child: 0, child_count: 0 }
    }

    /// The node for a move that ends the game, or lets the reply win it with a line.
    #[inline(always)]
    pub fn if_decided(cell: Cell, after: &Position) -> Option<Self> {
        let value = match after.result() {
            Some(Ordering::Greater) => WIN,
            Some(Ordering::Equal) => 0,
            Some(Ordering::Less) => -WIN,
            None if after.can_make_line() => 1 - WIN,
            None => return None,
        };
        Some(Self { minimax: value, value, doubt: 0, ..Self::estimated(cell, 0) })
    }

    /// Whether `value` is the true result.
    #[inline]
    pub fn is_proved(&self) -> bool {
        self.doubt == 0
    }

    /// Whether the move is proved to win.
    pub fn is_won(&self) -> bool {
        self.value > SURE
    }

    /// For a proved win or loss: within how many moves, this one included.
    pub fn moves_to_end(&self) -> u8 {
        (WIN - self.value.abs() + 1) as u8
    }

    #[inline]
    pub fn children(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }

    /// How much the move deserves to be played.
    pub fn merit(&self) -> i32 {
        i32::from(self.value) - self.times_doubt(CAUTION)
    }

    /// How much the move deserves to be searched, if full doubt is worth `curiosity`.
    #[inline]
    pub fn promise(&self, curiosity: i32) -> i32 {
        let value = if self.is_proved() { -WIN } else { self.value };
        i32::from(value) + self.times_doubt(curiosity)
    }

    /// The node after `visits` more visits, which left its replies like this.
    #[inline]
    pub fn revised(mut self, replies: &[Self], visits: u32) -> Self {
        let mut best = -WIN;
        let mut all_proved = true;
        for reply in replies {
            best = best.max(reply.minimax);
            all_proved &= reply.is_proved();
        }
        self.visits = (self.visits + visits).min(i32::MAX as u32);
        if all_proved || best > SURE {
            // A win or a loss is one move further off from here.
            self.minimax = -(best - best.signum());
            self.value = self.minimax;
            self.doubt = 0;
        } else {
            self.minimax = -best;
            let surprise = i32::from(self.minimax) * MEAN_UNIT - self.mean;
            self.mean += surprise / self.visits as i32 * visits as i32;
            // Minimax learns fast but trusts single estimates; the mean is steady.
            self.value = ((i32::from(self.minimax) + 3 * (self.mean / MEAN_UNIT)) / 4) as i16;
            self.doubt = DOUBTS.get(self.visits as usize).copied().unwrap_or_else(|| doubt_after(self.visits));
        }
        self
    }

    /// The share of `amount` that this move's doubt is of full doubt.
    #[inline]
    fn times_doubt(&self, amount: i32) -> i32 {
        (amount * i32::from(self.doubt)) >> FULL_DOUBT.ilog2()
    }
}
