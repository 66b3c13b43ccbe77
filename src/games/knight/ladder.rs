//! The ladder of shaped boards. Best times are stored by level, so these shapes must never
//! change: a snapshot test holds them.

use super::search::{Finding, Quest};
use super::{Board, Puzzle, Square};
use crate::Rng;

const SMALLEST: usize = 8;
const LARGEST: usize = 64;

/// How many shapes with a tour are compared for each level.
const SHORTLIST: usize = 16;
const PROOF_STEPS: u64 = 2_000;

/// A shape's ease is how many of this many tries a careless player completes.
const TRIES: u32 = 100;
const FIRST_EASE: u32 = 80;
const LAST_EASE: u32 = 8;

impl Puzzle {
    /// How many levels the ladder has.
    pub const LEVELS: u8 = 30;

    /// A level of the ladder, from 1 to [`LEVELS`](Self::LEVELS), with the knight on a start that
    /// has a tour. It is the same for everybody.
    pub fn level(level: u8) -> Option<Self> {
        let (climbed, top) = (level.checked_sub(1).filter(|&climbed| climbed < Self::LEVELS)?, Self::LEVELS - 1);
        let size = SMALLEST + ((LARGEST - SMALLEST) * usize::from(climbed)).div_ceil(top.into());
        let wanted_ease = FIRST_EASE - (FIRST_EASE - LAST_EASE) * u32::from(climbed) / u32::from(top);
        let mut rng = Rng::new(level.into());
        let shortlist: Vec<_> = std::iter::repeat_with(|| draft(size, &mut rng)).flatten().take(SHORTLIST).collect();
        shortlist.into_iter().min_by_key(|puzzle| ease(puzzle, &mut rng).abs_diff(wanted_ease))
    }
}

/// Punches holes in a nearly square board, in mirrored sets, and keeps the result if it is tidy
/// and has a tour.
fn draft(size: usize, rng: &mut Rng) -> Option<Puzzle> {
    let rows = size.isqrt().max(3) as u16 + rng.below(2) as u16;
    let board = Board { rows, cols: rows + rng.below(3) as u16 };
    let holes = board.area().checked_sub(size).filter(|&holes| holes > 0 && holes <= size / 2)?;
    let mirrors_rows = rng.below(3) > 0;

    let mut is_hole = vec![false; board.area()];
    while is_hole.iter().filter(|&&is_hole| is_hole).count() < holes {
        let Square { row, col } = board.square_at(rng.below(board.area() as u32) as usize);
        for row in [row, if mirrors_rows { board.rows - 1 - row } else { row }] {
            for col in [col, board.cols - 1 - col] {
                is_hole[board.index(Square::new(row, col))] = true;
            }
        }
    }
    let start = rng.choose(board.squares().filter(|&square| !is_hole[board.index(square)]))?;
    let puzzle = Puzzle::shaped(board, is_hole, Some(start));
    let has_tour = || matches!(Quest::open(board, start, &puzzle.free_squares()).search(PROOF_STEPS), Finding::Path(_));
    (puzzle.size() == size && is_tidy(&puzzle) && has_tour()).then_some(puzzle)
}

/// In one piece, with no empty row or column, and no holes that touch only at a corner.
fn is_tidy(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let has = |row, col| puzzle.contains(Square::new(row, col));
    let fills_board = (0..board.rows).all(|row| (0..board.cols).any(|col| has(row, col)))
        && (0..board.cols).all(|col| (0..board.rows).any(|row| has(row, col)));
    let is_pinched = board.squares().any(|Square { row, col }| {
        has(row, col) == has(row + 1, col + 1)
            && has(row + 1, col) == has(row, col + 1)
            && has(row, col) != has(row + 1, col)
    });

    let mut apart = puzzle.free_squares();
    let mut frontier = puzzle.path().to_vec();
    while let Some(from) = frontier.pop() {
        frontier
            .extend(apart.extract_if(.., |square| square.row.abs_diff(from.row) + square.col.abs_diff(from.col) == 1));
    }
    fills_board && !is_pinched && apart.is_empty()
}

/// The careless player takes the square with the fewest ways out, but miscounts by up to two.
fn ease(puzzle: &Puzzle, rng: &mut Rng) -> u32 {
    let board = puzzle.board();
    let jumps: Vec<Vec<usize>> =
        board.squares().map(|square| puzzle.ways_out(square).map(|to| board.index(to)).collect()).collect();
    let completes = |_: &u32| {
        let mut is_free = vec![true; board.area()];
        let (mut at, mut visited) = (board.index(puzzle.path()[0]), 1);
        loop {
            let ways_out = |from: usize| jumps[from].iter().copied().filter(|&to| is_free[to]);
            let Some(next) = ways_out(at).min_by_key(|&to| ways_out(to).count() as u32 * 16 + rng.below(40)) else {
                return visited == puzzle.size();
            };
            is_free[next] = false;
            (at, visited) = (next, visited + 1);
        }
    };
    (0..TRIES).filter(completes).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_stretch_of_the_ladder_is_harder_than_the_one_before() {
        let mut rng = Rng::new(2026);
        let mut ease_of = |level| (0..10).map(|_| ease(&Puzzle::level(level).unwrap(), &mut rng)).sum::<u32>();
        let stretches: Vec<u32> = (0..6).map(|stretch| (1..=5).map(|step| ease_of(stretch * 5 + step)).sum()).collect();
        assert!(stretches.is_sorted_by(|easier, harder| easier > harder), "{stretches:?}");
    }
}
