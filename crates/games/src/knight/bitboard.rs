//! The same walks as `walk`, several times as fast, for boards of up to 64 squares: a set of
//! squares is one `u64`, and a move has no branch.

use std::array;
use std::hint::select_unpredictable;

use super::dice::Dice;
use super::{Board, Knight, Square, Strategy};

/// Each move of a tour waits on the one before, so tours are walked side by side to keep the
/// processor busy. A stuck tour stays in place until the next shake, and then gives up its lane.
const LANES: usize = 4;

/// Turned so that the knight is at bit 0, its choices are a subset of a few fixed bits, which
/// depend only on the board's short side. Multiplying by that side's number gathers every such
/// subset into a different top byte. The numbers were found by trying random ones with few bits.
const GATHER_BY_SHORT_SIDE: [u64; 9] = [
    0,
    0,
    0x0a00_0010_0000_4021,
    0x0614_00a0_0020_0002,
    0x0040_0000_0080_0011,
    0x2210_0100_1801_0012,
    0x0280_2000_0886_0202,
    0x0808_1000_2000_5008,
    0x0220_0240_0000_2008,
];

/// Every square's rank: 7 less the count that the strategy goes by, so the knight takes the highest.
/// Bit `i` of each is in plane `i`.
type Planes = [u64; 3];

/// A knight on a small board, with the tables for its moves.
pub(super) struct Bitboard {
    knight: Knight,
    bit_of_index: [u8; 64],
    square_of_bit: [Square; 64],
    reach: [u64; 64],
    first_ranks: Planes,
    gather: u64,
    /// For each key, how many moves there are to choose from.
    choice_counts: [u8; 256],
    /// For each key, those moves, each as the number of bits that it goes on.
    choice_steps: [[u8; 8]; 256],
}

/// One tour, under way or ended.
pub(super) struct Lane {
    /// Its place among the tours that were asked for.
    pub place: usize,
    at: usize,
    free: u64,
    ranks: Planes,
    dice: Dice,
}

impl Lane {
    pub(super) fn moves(&self) -> u32 {
        63 - self.free.count_ones()
    }
}

/// Squares are numbered across the short side first, so that few short sides cover every board.
fn bit_of(board: Board, square: Square) -> usize {
    let (along, across) = if board.cols <= board.rows { (square.row, square.col) } else { (square.col, square.row) };
    let (short_side, _) = board.sides();
    // Three wide in plain order, two different jumps would cover the same number of bits, and a key
    // could not tell in which order the dice choose among them.
    let across = if short_side == 3 { [0, 2, 1][usize::from(across)] } else { across };
    usize::from(along * short_side + across)
}

impl Bitboard {
    pub(super) const MAX_AREA: usize = 64;

    pub(super) fn new(knight: Knight) -> Self {
        let board = knight.board();
        let short_side = usize::from(board.sides().0);
        let mut tables = Self {
            knight,
            bit_of_index: [0; 64],
            square_of_bit: [Square::new(0, 0); 64],
            reach: [0; 64],
            first_ranks: [0; 3],
            gather: GATHER_BY_SHORT_SIDE[short_side],
            choice_counts: [0; 256],
            choice_steps: [[0; 8]; 256],
        };
        for square in board.squares() {
            let at = bit_of(board, square);
            let landings: Vec<usize> = board.jumps(square).map(|landing| bit_of(board, landing)).collect();
            tables.bit_of_index[board.index(square)] = at as u8;
            tables.square_of_bit[at] = square;
            tables.reach[at] = landings.iter().map(|landing| 1 << landing).sum();
            tables.add_rank(at, landings.len());
            tables.add_choices(at, &landings);
        }
        tables
    }

    fn add_rank(&mut self, at: usize, moves: usize) {
        // Three planes cannot hold 8. A falling count is kept modulo 8, as it has lost the knight's
        // own square by the time that it is compared. One that never falls is kept less one.
        let count = if self.knight.strategy() == Strategy::Warnsdorff { moves } else { moves.saturating_sub(1) };
        let rank = 7 - count as u64 % 8;
        for (place, plane) in self.first_ranks.iter_mut().enumerate() {
            *plane |= ((rank >> place) & 1) << at;
        }
    }

    /// Files every subset of a square's moves under its key.
    fn add_choices(&mut self, at: usize, landings: &[usize]) {
        for subset in 0..1 << landings.len() {
            let mut squares = 0;
            let mut steps = [0; 8];
            let mut count = 0;
            for (place, &landing) in landings.iter().enumerate() {
                if subset & (1 << place) != 0 {
                    squares |= 1 << landing;
                    steps[count] = ((64 + landing - at) % 64) as u8;
                    count += 1;
                }
            }
            let key = self.key(at, squares);
            self.choice_counts[key] = count as u8;
            self.choice_steps[key] = steps;
        }
    }

    #[inline(always)]
    fn key(&self, at: usize, squares: u64) -> usize {
        let gathered = squares.rotate_right(at as u32).wrapping_mul(self.gather) >> 56;
        gathered as usize
    }

    pub(super) fn end(&self, lane: &Lane) -> Square {
        self.square_of_bit[lane.at]
    }

    pub(super) fn visited(&self, lane: &Lane) -> impl Iterator<Item = Square> {
        let mut rest = !lane.free;
        (0..rest.count_ones()).map(move |_| {
            let at = rest.trailing_zeros();
            rest &= rest - 1;
            self.square_of_bit[at as usize]
        })
    }

    /// Walks `count` tours of `seed` from number `first` on, and reports each as it ends.
    pub(super) fn walk(&self, seed: u64, first: u64, count: usize, report: impl FnMut(&Lane)) {
        match self.knight.strategy() {
            Strategy::Warnsdorff => self.walk_as::<true, true>(seed, first, count, report),
            Strategy::Smart => self.walk_as::<true, false>(seed, first, count, report),
            _ => self.walk_as::<false, false>(seed, first, count, report),
        }
    }

    /// Each strategy is compiled apart, so that a move does no work that it does not need.
    fn walk_as<const COUNTS: bool, const COUNTS_FALL: bool>(
        &self,
        seed: u64,
        first: u64,
        count: usize,
        mut report: impl FnMut(&Lane),
    ) {
        let mut lanes: [Lane; LANES] = array::from_fn(|place| self.set_out(seed, first, place));
        let mut begun = LANES;
        let mut reported = 0;
        while reported < count {
            for lane in &mut lanes {
                lane.dice.shake();
            }
            for _ in 0..Dice::ROLLS_PER_SHAKE {
                for lane in &mut lanes {
                    self.step::<COUNTS, COUNTS_FALL>(lane);
                }
            }
            for lane in &mut lanes {
                if self.reach[lane.at % 64] & lane.free != 0 {
                    continue;
                }
                // Near the end, the lanes that are no longer needed walk tours that nobody counts.
                if lane.place < count {
                    report(lane);
                    reported += 1;
                }
                *lane = self.set_out(seed, first, begun);
                begun += 1;
            }
        }
    }

    #[inline(always)]
    fn set_out(&self, seed: u64, first: u64, place: usize) -> Lane {
        let (start, dice) = self.knight.set_out(seed, first.wrapping_add(place as u64));
        let at = usize::from(self.bit_of_index[self.knight.board().index(start) % 64]);
        Lane { place, at, free: !(1 << at), ranks: self.first_ranks, dice }
    }

    #[inline(always)]
    fn step<const COUNTS: bool, const COUNTS_FALL: bool>(&self, lane: &mut Lane) {
        let mut squares = self.reach[lane.at % 64] & lane.free;
        if COUNTS_FALL {
            // Adds 1 to the ranks of all the neighbours at once, passing the carry up the planes.
            let mut carry = squares;
            for plane in &mut lane.ranks {
                let next_carry = *plane & carry;
                *plane ^= carry;
                carry = next_carry;
            }
        }
        if COUNTS {
            // The highest ranks are those with a 1 in each plane where any has, from the top down.
            for plane in lane.ranks.iter().rev() {
                let higher = squares & plane;
                squares = select_unpredictable(higher == 0, squares, higher);
            }
        }
        let key = self.key(lane.at, squares);
        let step = self.choice_steps[key][lane.dice.roll(self.choice_counts[key]) % 8];
        lane.at = (lane.at + usize::from(step)) % 64;
        lane.free &= !(1 << lane.at);
    }
}
