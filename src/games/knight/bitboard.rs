//! The same walks as `walk`, several times as fast, for the 8×8 board: a set of squares is one
//! `u64`, and a move has no branch.

use std::array;
use std::sync::LazyLock;

use super::board::JUMPS;
use super::dice::Dice;
use super::{Board, Knight, Square, Strategy};

/// Each move of a tour waits on the one before, so tours are walked side by side to keep the
/// processor busy. A stuck tour stays in place until the others end.
pub(super) const LANES: usize = 4;

/// Turned so that the knight is at bit 0, its choices are a subset of eight fixed bits.
/// Multiplying by this gathers every such subset into a different top byte.
const GATHER: u64 = 0x0220_0240_0000_2008;

/// A small number for every square: bit `i` of each is in plane `i`.
type Planes = [u64; 3];

struct Tables {
    reach: [u64; 64],
    /// Moves on the empty board, less one so that 8 fits in three bits.
    degrees: Planes,
    /// Moves on the empty board, modulo 8. A candidate has lost at least the knight's own square,
    /// so its count is below 8 by the time that it is compared.
    falling_degrees: Planes,
    choice_counts: [u8; 256],
    choice_steps: [[u8; 8]; 256],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let board = Board::CHESS;
    let reach: [u64; 64] = array::from_fn(|at| board.jumps(board.square_at(at)).map(|to| 1 << board.index(to)).sum());
    let planes = |less: u32| {
        array::from_fn(|plane| (0..64).map(|at| u64::from((reach[at].count_ones() - less) >> plane & 1) << at).sum())
    };
    let mut tables = Tables {
        reach,
        degrees: planes(1),
        falling_degrees: planes(0),
        choice_counts: [0; 256],
        choice_steps: [[0; 8]; 256],
    };
    let steps = JUMPS.map(|(down, right)| (down * 8 + right).rem_euclid(64) as u8);
    for subset in 0..256 {
        let chosen: Vec<u8> = (0..8).filter(|jump| subset >> jump & 1 == 1).map(|jump| steps[jump]).collect();
        let key = gather(chosen.iter().map(|step| 1 << step).sum());
        tables.choice_counts[key] = chosen.len() as u8;
        tables.choice_steps[key][..chosen.len()].copy_from_slice(&chosen);
    }
    tables
});

#[inline]
fn gather(turned_choices: u64) -> usize {
    (turned_choices.wrapping_mul(GATHER) >> 56) as usize
}

/// One tour, under way or ended.
pub(super) struct Lane {
    at: usize,
    free: u64,
    counts: Planes,
    dice: Dice,
}

impl Lane {
    pub(super) fn moves(&self) -> u32 {
        63 - self.free.count_ones()
    }

    pub(super) fn end(&self) -> Square {
        Board::CHESS.square_at(self.at)
    }

    pub(super) fn visited(&self) -> impl Iterator<Item = Square> {
        let mut rest = !self.free;
        (0..rest.count_ones()).map(move |_| {
            let at = rest.trailing_zeros();
            rest &= rest - 1;
            Board::CHESS.square_at(at as usize)
        })
    }

    #[inline(always)]
    fn step<const COUNTS: bool, const COUNTS_FALL: bool>(&mut self, tables: &Tables) {
        let mut choices = tables.reach[self.at % 64] & self.free;
        if COUNTS_FALL {
            // Subtracts 1 from all the neighbours at once, passing the borrow up the planes.
            let mut borrow = choices;
            for plane in &mut self.counts {
                *plane ^= borrow;
                borrow &= *plane;
            }
        }
        if COUNTS {
            // The lowest counts are those with a 0 in each plane where any has, from the top down.
            for plane in self.counts.iter().rev() {
                let lower = choices & !plane;
                choices = std::hint::select_unpredictable(lower == 0, choices, lower);
            }
        }
        let key = gather(choices.rotate_right(self.at as u32));
        let step = tables.choice_steps[key][self.dice.roll(tables.choice_counts[key]) % 8];
        self.at = (self.at + usize::from(step)) % 64;
        self.free &= !(1 << self.at);
    }
}

/// Walks the tours of `seed` from number `first` on, each to its end.
pub(super) fn walk(knight: Knight, seed: u64, first: u64) -> [Lane; LANES] {
    let tables = &*TABLES;
    let counts = if knight.strategy() == Strategy::Warnsdorff { tables.falling_degrees } else { tables.degrees };
    let mut lanes = array::from_fn(|lane| {
        let (start, dice) = knight.set_out(seed, first + lane as u64);
        let at = Board::CHESS.index(start);
        Lane { at, free: !(1 << at), counts, dice }
    });
    match knight.strategy() {
        Strategy::Warnsdorff => finish::<true, true>(&mut lanes, tables),
        Strategy::Smart => finish::<true, false>(&mut lanes, tables),
        _ => finish::<false, false>(&mut lanes, tables),
    }
    lanes
}

fn finish<const COUNTS: bool, const COUNTS_FALL: bool>(lanes: &mut [Lane; LANES], tables: &Tables) {
    while lanes.iter().fold(0, |open, lane| open | tables.reach[lane.at % 64] & lane.free) != 0 {
        lanes.iter_mut().for_each(|lane| lane.dice.shake());
        for _ in 0..Dice::ROLLS_PER_SHAKE {
            lanes.iter_mut().for_each(|lane| lane.step::<COUNTS, COUNTS_FALL>(tables));
        }
    }
}
