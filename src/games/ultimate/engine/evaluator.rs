//! Values all the moves of a position at once.
//!
//! The rows of one grid's features are added up once and remembered. A position is then ten such
//! sums, and a move replaces one of them, or two if it closes a board.

use std::sync::Arc;

use super::network::{Network, Row};
use super::node::Node;
use super::position::{Cell, Position};
use super::{features, grid};

/// A small board's squares are empty, mine or theirs.
const SMALL_PATTERNS: usize = 3_usize.pow(9);

/// The big board's may also be full.
const BIG_PATTERNS: usize = 4_usize.pow(9);

/// When this many sums are remembered, all are forgotten.
const MOST_SUMS: usize = 16_000;

/// The most sums that one position and its moves can need.
const SUMS_PER_POSITION: usize = 10 + 2 * 81;

/// Each set of squares read as a number in base 3.
static TERNARY: [u16; 512] = {
    let mut table = [0; 512];
    let mut set = 1;
    while set < 512 {
        table[set] = 3 * table[set / 2] + (set % 2) as u16;
        set += 1;
    }
    table
};

pub struct Evaluator {
    network: Arc<Network>,
    /// For each pattern of each grid, its place in `sums` counted from 1, or 0 if it has none.
    places: Vec<u16>,
    sums: Vec<Row>,
}

impl Evaluator {
    pub fn new(network: Arc<Network>) -> Self {
        Self { network, places: vec![0; 9 * SMALL_PATTERNS + BIG_PATTERNS], sums: Vec::with_capacity(MOST_SUMS) }
    }

    /// Appends a node for each legal move.
    #[inline(always)]
    pub fn value_moves(&mut self, position: &Position, nodes: &mut Vec<Node>) {
        if self.sums.len() + SUMS_PER_POSITION > MOST_SUMS {
            self.places.fill(0);
            self.sums.clear();
        }
        // The network judges for the side to move, which after any of these moves is the other one.
        let viewer = position.waiter();
        let big = self.big_board(position, viewer);
        let mut small = [0; 9];
        for (board, place) in small.iter_mut().enumerate() {
            *place = self.small_board(position, viewer, board);
        }
        let mut whole = self.sums[big];
        for place in small {
            whole.add(&self.sums[place]);
        }

        for board in grid::squares(position.allowed) {
            let mut others = whole;
            others.subtract(&self.sums[small[board]]);
            for square in grid::squares(position.empty_squares(board)) {
                let cell = Cell::new(board, square);
                let next = position.after(cell);
                if let Some(node) = Node::if_decided(cell, &next) {
                    nodes.push(node);
                    continue;
                }
                let head = features::head(&next);
                let changed = self.small_board(&next, viewer, board);
                let value = if next.open == position.open {
                    self.network.value(&others, &self.sums[changed], head)
                } else {
                    let new_big = self.big_board(&next, viewer);
                    let mut rest = self.sums[changed];
                    rest.add(&self.sums[new_big]);
                    rest.subtract(&self.sums[big]);
                    self.network.value(&others, &rest, head)
                };
                nodes.push(Node::estimated(cell, -value));
            }
        }
    }

    /// Where in `sums` this small board is.
    #[inline(always)]
    fn small_board(&mut self, position: &Position, viewer: usize, board: usize) -> usize {
        let mine = position.marks[viewer][board];
        let theirs = position.marks[1 - viewer][board];
        let pattern = TERNARY[usize::from(mine)] + 2 * TERNARY[usize::from(theirs)];
        let key = board * SMALL_PATTERNS + usize::from(pattern);
        if self.places[key] == 0 {
            let mut sum = Row::ZERO;
            features::of_small_board(board, mine, theirs, &mut |feature| sum.add(&self.network.features[feature]));
            self.remember(key, sum);
        }
        usize::from(self.places[key]) - 1
    }

    /// Where in `sums` the big board is.
    #[inline(always)]
    fn big_board(&mut self, position: &Position, viewer: usize) -> usize {
        let mine = position.won[viewer];
        let theirs = position.won[1 - viewer];
        // An open board is in both of these sets, and a full one in neither.
        let key = 9 * SMALL_PATTERNS + usize::from(mine | position.open) * 512 + usize::from(theirs | position.open);
        if self.places[key] == 0 {
            let mut sum = Row::ZERO;
            features::of_big_board(mine, theirs, position.open, &mut |feature| {
                sum.add(&self.network.features[feature])
            });
            self.remember(key, sum);
        }
        usize::from(self.places[key]) - 1
    }

    #[inline(always)]
    fn remember(&mut self, key: usize, sum: Row) {
        self.sums.push(sum);
        self.places[key] = self.sums.len() as u16;
    }
}
