//! What the network is told about a position. Each fact is a number below [`FEATURES`].
//!
//! The facts come grid by grid, nine small boards and the big one, so a move changes few of them.
//! "Mine" and "theirs" are as the side to move sees them.

use super::grid;
use super::position::Position;

/// An empty square has one of this many uses to each side: see [`LiveLines::use_of`].
const USES: usize = 4;

/// A square's state is a pair of uses if it is empty, and otherwise one of these two.
const MY_SQUARE: usize = USES * USES;
const THEIR_SQUARE: usize = MY_SQUARE + 1;
const SQUARE_STATES: usize = THEIR_SQUARE + 1;

/// Each side has one of this many standings in a grid: see [`LiveLines::standing`].
const STANDINGS: usize = 7;

/// A grid's features are the states of its squares, the pairs of standings, and three ways to close.
const FIRST_STANDING: usize = 9 * SQUARE_STATES;
const I_WON: usize = FIRST_STANDING + STANDINGS * STANDINGS;
const THEY_WON: usize = I_WON + 1;
const FULL: usize = THEY_WON + 1;
const GRID_FEATURES: usize = FULL + 1;

/// The big board is the tenth grid. After it comes each lead in boards, for each number of open ones.
const BIG_BOARD: usize = 9;
const FIRST_LEAD: usize = 10 * GRID_FEATURES;
const LARGEST_LEAD: i32 = 4;
const LEADS: usize = 2 * LARGEST_LEAD as usize + 1;

pub const FEATURES: usize = FIRST_LEAD + 9 * LEADS;

/// The mover must play in one of the nine boards, or else anywhere.
const ANYWHERE: usize = 9;
const PLACES: usize = 10;
const STAGES: usize = 3;

/// The number of output layers, of which [`head`] picks one.
pub const HEADS: usize = STAGES * 2 * PLACES;

/// Reports the facts about one small board.
#[inline(always)]
pub fn of_small_board(board: usize, mine: u16, theirs: u16, report: &mut impl FnMut(usize)) {
    let first = board * GRID_FEATURES;
    if grid::has_line(mine) {
        report(first + I_WON);
    } else if grid::has_line(theirs) {
        report(first + THEY_WON);
    } else if mine | theirs == grid::ALL {
        report(first + FULL);
    } else {
        of_grid(first, mine, theirs, grid::ALL & !(mine | theirs), report);
    }
}

/// Reports the facts about the big board, in a game that is not over.
#[inline(always)]
pub fn of_big_board(mine: u16, theirs: u16, open: u16, report: &mut impl FnMut(usize)) {
    of_grid(BIG_BOARD * GRID_FEATURES, mine, theirs, open, report);
    let lead = mine.count_ones() as i32 - theirs.count_ones() as i32;
    let lead_index = (lead.clamp(-LARGEST_LEAD, LARGEST_LEAD) + LARGEST_LEAD) as usize;
    let open_boards = open.count_ones() as usize;
    report(FIRST_LEAD + (open_boards - 1) * LEADS + lead_index);
}

/// The output layer for a position: by where the mover must play, whether it can win a board there,
/// and how far the game has gone.
#[inline(always)]
pub fn head(position: &Position) -> usize {
    const STAGE_BY_OPEN_BOARDS: [usize; 10] = [2, 2, 2, 2, 2, 2, 1, 1, 0, 0];
    let place = grid::only_square(position.allowed).unwrap_or(ANYWHERE);
    let can_win = usize::from(position.winnable_boards() != 0);
    let stage = STAGE_BY_OPEN_BOARDS[position.open.count_ones() as usize];
    (stage * 2 + can_win) * PLACES + place
}

#[inline(always)]
fn of_grid(first: usize, mine: u16, theirs: u16, empty: u16, report: &mut impl FnMut(usize)) {
    let my_lines = LiveLines::new(mine, empty);
    let their_lines = LiveLines::new(theirs, empty);
    for square in grid::squares(empty) {
        report(first + square * SQUARE_STATES + USES * my_lines.use_of(square) + their_lines.use_of(square));
    }
    for square in grid::squares(mine) {
        report(first + square * SQUARE_STATES + MY_SQUARE);
    }
    for square in grid::squares(theirs) {
        report(first + square * SQUARE_STATES + THEIR_SQUARE);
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
