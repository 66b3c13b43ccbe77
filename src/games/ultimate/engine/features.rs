//! What the network is told about a position. Each fact is a number below [`FEATURES`].
//!
//! The facts come grid by grid, nine small boards and the big one, so a move changes few of them.
//! "Mine" and "theirs" are as the side to move sees them.

use super::grid;
use super::position::Position;

/// An empty square has one of four uses to each side; a taken one is mine or theirs.
const SQUARE_STATES: usize = 4 * 4 + 2;
const STANDINGS: usize = 7;
const FIRST_STANDING: usize = 9 * SQUARE_STATES;
const FIRST_CLOSED: usize = FIRST_STANDING + STANDINGS * STANDINGS;
const GRID_FEATURES: usize = FIRST_CLOSED + 3;
const BIG_BOARD: usize = 9;
const FIRST_LEAD: usize = 10 * GRID_FEATURES;

pub const FEATURES: usize = FIRST_LEAD + 9 * 9;

/// The number of output layers, of which [`head`] picks one.
pub const HEADS: usize = 10 * 2 * 3;

/// Reports the facts about one small board.
#[inline(always)]
pub fn of_small_board(board: usize, mine: u16, theirs: u16, report: &mut impl FnMut(usize)) {
    let first = board * GRID_FEATURES;
    if grid::has_line(mine) {
        report(first + FIRST_CLOSED);
    } else if grid::has_line(theirs) {
        report(first + FIRST_CLOSED + 1);
    } else if mine | theirs == grid::ALL {
        report(first + FIRST_CLOSED + 2);
    } else {
        of_grid(first, mine, theirs, grid::ALL & !(mine | theirs), report);
    }
}

/// Reports the facts about the big board, in a game that is not over.
#[inline(always)]
pub fn of_big_board(mine: u16, theirs: u16, open: u16, report: &mut impl FnMut(usize)) {
    of_grid(BIG_BOARD * GRID_FEATURES, mine, theirs, open, report);
    let lead = (4 + mine.count_ones()).saturating_sub(theirs.count_ones()).min(8);
    report(FIRST_LEAD + (9 * (open.count_ones() - 1) + lead) as usize);
}

/// The output layer for a position: by where the mover must play, whether it can win a board there,
/// and how far the game has gone.
#[inline(always)]
pub fn head(position: &Position) -> usize {
    const STAGE_BY_OPEN_BOARDS: [usize; 10] = [2, 2, 2, 2, 2, 2, 1, 1, 0, 0];
    let place = if position.allowed.is_power_of_two() { position.allowed.trailing_zeros() as usize } else { 9 };
    let can_win = usize::from(position.winnable_boards() != 0);
    let stage = STAGE_BY_OPEN_BOARDS[position.open.count_ones() as usize];
    (stage * 2 + can_win) * 10 + place
}

#[inline(always)]
fn of_grid(first: usize, mine: u16, theirs: u16, empty: u16, report: &mut impl FnMut(usize)) {
    let my_lines = LiveLines::new(mine, empty);
    let their_lines = LiveLines::new(theirs, empty);
    for square in grid::squares(empty) {
        report(first + square * SQUARE_STATES + 4 * my_lines.use_of(square) + their_lines.use_of(square));
    }
    for square in grid::squares(mine) {
        report(first + square * SQUARE_STATES + 16);
    }
    for square in grid::squares(theirs) {
        report(first + square * SQUARE_STATES + 17);
    }
    report(first + FIRST_STANDING + STANDINGS * my_lines.standing() + their_lines.standing());
}

/// The empty squares of the lines that one side can still make.
struct LiveLines {
    any: u16,
    /// Those of lines that have a mark already.
    begun: u16,
    /// Those of lines that have two.
    winning: u16,
}

impl LiveLines {
    #[inline(always)]
    fn new(own: u16, empty: u16) -> Self {
        let mut any = 0;
        let mut begun = 0;
        for line in grid::LINES {
            let live = if line & (own | empty) == line { line } else { 0 };
            any |= live;
            begun |= if line & own != 0 { live } else { 0 };
        }
        Self { any: any & empty, begun: begun & empty, winning: grid::completing(own) & empty }
    }

    /// From 0 for a square on no live line to 3 for one that completes a line.
    #[inline(always)]
    fn use_of(&self, square: usize) -> usize {
        usize::from(grid::contains(self.any, square))
            + usize::from(grid::contains(self.begun, square))
            + usize::from(grid::contains(self.winning, square))
    }

    /// How near the side is to winning the grid, from 0 for never to 6 for two ways at once.
    #[inline(always)]
    fn standing(&self) -> usize {
        match (self.winning.count_ones(), self.begun.count_ones()) {
            (0, 0) => usize::from(self.any != 0),
            (0, 1..=2) => 2,
            (0, 3..=4) => 3,
            (0, _) => 4,
            (1, _) => 5,
            _ => 6,
        }
    }
}
