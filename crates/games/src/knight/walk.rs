//! The random, smart and Warnsdorff knights on any board.

use super::board::JUMPS;
use super::dice::Dice;
use super::{Board, Square, Strategy};

/// A margin as wide as a jump spares every check on rows and columns.
const MARGIN: usize = 2;

/// Added to a square's count while it cannot be entered. Counts never fall by more than 8, so a
/// blocked square always stays above every free one.
const BLOCKED: u8 = 64;

/// The cells in a row of the widest board.
const MAX_STRIDE: usize = Board::MAX_SIDE as usize + 2 * MARGIN;

/// Enough cells to hold the 5×5 around the knight on any board. Taking them as one array of fixed
/// size costs one bounds check a move in place of nine.
const WINDOW: usize = 4 * MAX_STRIDE + 5;

/// About how many counts can be copied in the time that it takes to undo the change to one.
const COPIES_PER_UNDO: usize = 12;

/// For each jump and the count that it lands on, that jump's bit in the byte of that count. A
/// blocked square has none.
static BIT_BY_JUMP_AND_COUNT: [[u64; 256]; 8] = {
    let mut bits = [[0; 256]; 8];
    let mut bit = 0;
    while bit < 64 {
        bits[bit % 8][bit / 8] = 1 << bit;
        bit += 1;
    }
    bits
};

/// A jump, both in cells and in rows and columns.
#[derive(Clone, Copy, Default)]
struct Jump {
    cells: i16,
    down: i8,
    right: i8,
}

/// For each set of jumps, written as a byte with a bit for each, its size and its members.
struct JumpSets {
    sizes: [u8; 256],
    members: [[Jump; 8]; 256],
}

impl JumpSets {
    fn new(board: Board) -> Box<Self> {
        let mut sets = Box::new(Self { sizes: [0; 256], members: [[Jump::default(); 8]; 256] });
        let offsets = offsets(board);
        for set in 1..256_usize {
            // A set is a smaller one with one jump more.
            let last = set.ilog2() as usize;
            let rest = set - (1 << last);
            let (down, right) = JUMPS[last];
            let jump = Jump { cells: offsets[last] as i16, down: down as i8, right: right as i8 };
            sets.members[set] = sets.members[rest];
            sets.members[set][usize::from(sets.sizes[rest])] = jump;
            sets.sizes[set] = sets.sizes[rest] + 1;
        }
        sets
    }
}

/// A board to walk on again and again. A short walk on a huge board costs only its own length.
pub(super) struct Walker {
    strategy: Strategy,
    /// What the strategy goes by at each cell, which is a square or a piece of the margin. The
    /// knight takes the lowest, and every count that it compares is below 8. Spare cells at the
    /// end leave room for the last square's window.
    counts: Vec<u8>,
    /// The counts before any walk. They are kept only once a long walk has had to be undone.
    fresh_counts: Vec<u8>,
    board: Board,
    jump_sets: Box<JumpSets>,
    path: Vec<Square>,
}

impl Walker {
    pub(super) fn new(board: Board, strategy: Strategy) -> Self {
        let mut counts = fresh_counts(board, strategy);
        counts.reserve_exact(WINDOW);
        counts.resize(counts.len() + WINDOW, BLOCKED);
        Self { strategy, counts, fresh_counts: Vec::new(), board, jump_sets: JumpSets::new(board), path: Vec::new() }
    }

    /// The squares visited from `start` until no move is left.
    pub(super) fn walk(&mut self, start: Square, dice: Dice) -> &[Square] {
        let strategy = self.strategy;
        walk_side_by_side([self.set_out(start, dice)], strategy);
        &self.path
    }

    /// Two walks at once. Each move of a walk waits on the one before, so one alone leaves the
    /// processor half idle.
    pub(super) fn walk_with<'a>(&'a mut self, other: &'a mut Self, outsets: [(Square, Dice); 2]) -> [&'a [Square]; 2] {
        let strategy = self.strategy;
        let [(start, dice), (other_start, other_dice)] = outsets;
        walk_side_by_side([self.set_out(start, dice), other.set_out(other_start, other_dice)], strategy);
        [&self.path, &other.path]
    }

    fn set_out(&mut self, start: Square, dice: Dice) -> WalkUnderWay<'_> {
        self.undo_walk();
        WalkUnderWay {
            stride: stride(self.board),
            corner: cell_of(self.board, start) - MARGIN * stride(self.board) - MARGIN,
            counts: &mut self.counts,
            jump_sets: &self.jump_sets,
            path: &mut self.path,
            square: start,
            dice,
            is_stuck: false,
        }
    }

    fn undo_walk(&mut self) {
        let cells = self.counts.len() - WINDOW;
        let counts = &mut self.counts[..cells];
        let changes_per_visit = if self.strategy == Strategy::Warnsdorff { 9 } else { 1 };
        if self.path.len() * changes_per_visit * COPIES_PER_UNDO > cells {
            if self.fresh_counts.is_empty() {
                self.fresh_counts = fresh_counts(self.board, self.strategy);
            }
            counts.copy_from_slice(&self.fresh_counts);
        } else {
            let offsets = offsets(self.board);
            for &square in &self.path {
                let cell = cell_of(self.board, square);
                counts[cell] -= BLOCKED;
                if self.strategy == Strategy::Warnsdorff {
                    for offset in offsets {
                        counts[cell.wrapping_add_signed(offset)] += 1;
                    }
                }
            }
        }
        self.path.clear();
    }
}

struct WalkUnderWay<'a> {
    counts: &'a mut [u8],
    stride: usize,
    jump_sets: &'a JumpSets,
    path: &'a mut Vec<Square>,
    square: Square,
    /// The first cell of the window around the knight.
    corner: usize,
    dice: Dice,
    is_stuck: bool,
}

impl WalkUnderWay<'_> {
    #[inline(always)]
    fn step<const COUNTS: bool, const COUNTS_FALL: bool>(&mut self) {
        // The limit never applies, but it shows the compiler that the window is large enough.
        let stride = self.stride.min(MAX_STRIDE);
        self.path.push(self.square);
        let window = &mut self.counts[self.corner..self.corner + WINDOW];
        window[MARGIN * stride + MARGIN] += BLOCKED;
        // `JUMPS.map` is not inlined here, which costs a third of the speed.
        let mut around = [0; 8];
        for (jump, &(down, right)) in JUMPS.iter().enumerate() {
            let count = &mut window[(2 + down) as usize * stride + (2 + right) as usize];
            if COUNTS_FALL {
                *count -= 1;
            }
            around[jump] = usize::from(*count);
        }
        let choices = if COUNTS { lowest_jumps(around) } else { free_jumps(around) };
        if choices == 0 {
            self.is_stuck = true;
            return;
        }
        let jump = self.jump_sets.members[choices][self.dice.roll(self.jump_sets.sizes[choices])];
        self.square.row = self.square.row.wrapping_add_signed(jump.down.into());
        self.square.col = self.square.col.wrapping_add_signed(jump.right.into());
        self.corner = self.corner.wrapping_add_signed(jump.cells.into());
    }
}

fn walk_side_by_side<const N: usize>(walks: [WalkUnderWay<'_>; N], strategy: Strategy) {
    match strategy {
        Strategy::Warnsdorff => walk_as::<N, true, true>(walks),
        Strategy::Smart => walk_as::<N, true, false>(walks),
        _ => walk_as::<N, false, false>(walks),
    }
}

/// Each strategy is compiled apart, so that a move does no work that it does not need.
fn walk_as<const N: usize, const COUNTS: bool, const COUNTS_FALL: bool>(mut walks: [WalkUnderWay<'_>; N]) {
    while walks.iter().any(|walk| !walk.is_stuck) {
        for walk in &mut walks {
            walk.dice.shake();
        }
        for _ in 0..Dice::ROLLS_PER_SHAKE {
            for walk in &mut walks {
                if !walk.is_stuck {
                    walk.step::<COUNTS, COUNTS_FALL>();
                }
            }
        }
    }
}

/// The set of jumps that land on the lowest count. It is found with no branch, because which they
/// are cannot be predicted.
#[inline(always)]
fn lowest_jumps(counts: [usize; 8]) -> usize {
    // Byte n is the set of jumps to a free square whose count is n.
    let mut sets_by_count = 0;
    for (jump, count) in counts.into_iter().enumerate() {
        sets_by_count |= BIT_BY_JUMP_AND_COUNT[jump][count];
    }
    let lowest_count = sets_by_count.trailing_zeros() / 8;
    usize::from(sets_by_count.wrapping_shr(8 * lowest_count) as u8)
}

/// The set of jumps that are not blocked, where every free square has a count of 0.
#[inline(always)]
fn free_jumps(counts: [usize; 8]) -> usize {
    let mut blocked = 0;
    for (jump, count) in counts.into_iter().enumerate() {
        blocked += count << jump;
    }
    usize::from(!(blocked / usize::from(BLOCKED)) as u8)
}

/// The cells in a row.
fn stride(board: Board) -> usize {
    usize::from(board.cols) + 2 * MARGIN
}

/// How many cells on each jump lands.
fn offsets(board: Board) -> [isize; 8] {
    JUMPS.map(|(down, right)| down as isize * stride(board) as isize + right as isize)
}

fn cell_of(board: Board, square: Square) -> usize {
    (usize::from(square.row) + MARGIN) * stride(board) + usize::from(square.col) + MARGIN
}

fn fresh_counts(board: Board, strategy: Strategy) -> Vec<u8> {
    let mut counts = vec![BLOCKED; stride(board) * (usize::from(board.rows) + 2 * MARGIN)];
    for row in 0..board.rows {
        let first = cell_of(board, Square::new(row, 0));
        let is_like_row_above = row > 2 && row + 2 < board.rows;
        if is_like_row_above {
            counts.copy_within(first - stride(board)..first, first);
            continue;
        }
        for col in 0..board.cols {
            let moves = board.jumps(Square::new(row, col)).count() as u8;
            counts[first + usize::from(col)] = match strategy {
                Strategy::Warnsdorff => moves,
                // These counts never fall, so one is taken off to keep them below 8.
                Strategy::Smart => moves.saturating_sub(1),
                _ => 0,
            };
        }
    }
    counts
}
