//! Values all the moves of a position at once.
//!
//! The rows of one grid's features are added up once and remembered. A position is then ten such
//! sums, and a move replaces one of them, or two if it closes a board.

use std::sync::Arc;

use super::network::Network;
use super::node::Node;
use super::position::{Cell, Position};
use super::row::{self, Row, Weigh};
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
    pub fn value_moves(&mut self, position: &Position, nodes: &mut Vec<Node>) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.value_moves_with_avx2(position, nodes) };
        }
        self.value_moves_by(position, nodes, row::weigh);
    }

    /// The compiler may use the wider instructions in all that is inlined here, hence the
    /// `inline(always)` in this folder.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn value_moves_with_avx2(&mut self, position: &Position, nodes: &mut Vec<Node>) {
        self.value_moves_by(position, nodes, |most, rest, weights| row::weigh_with_avx2(most, rest, weights));
    }

    #[inline(always)]
    fn value_moves_by(&mut self, position: &Position, nodes: &mut Vec<Node>, weigh: impl Weigh) {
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
                let mut next = *position;
                next.play(cell);
                if let Some(node) = Node::if_decided(cell, &next) {
                    nodes.push(node);
                    continue;
                }
                let head = features::head(&next);
                let changed = self.small_board(&next, viewer, board);
                // A move that closes no board leaves the big board's sum as it is.
                let value = if next.open == position.open {
                    self.network.value(&others, &self.sums[changed], head, weigh)
                } else {
                    let new_big = self.big_board(&next, viewer);
                    let mut rest = self.sums[changed];
                    rest.add(&self.sums[new_big]);
                    rest.subtract(&self.sums[big]);
                    self.network.value(&others, &rest, head, weigh)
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
        let pattern = usize::from(mine | position.open) * 512 + usize::from(theirs | position.open);
        let key = 9 * SMALL_PATTERNS + pattern;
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

#[cfg(test)]
mod tests {
    use super::*;

    /// The value to the side that just moved, with nothing remembered and no vector instruction.
    fn value_afresh(network: &Network, position: &Position) -> i16 {
        let (mover, waiter) = (position.mover(), position.waiter());
        let mut sum = Row::ZERO;
        let mut add = |feature: usize| sum.add(&network.features[feature]);
        for board in 0..9 {
            features::of_small_board(board, position.marks[mover][board], position.marks[waiter][board], &mut add);
        }
        features::of_big_board(position.won[mover], position.won[waiter], position.open, &mut add);
        -network.value(&sum, &Row::ZERO, features::head(position), row::weigh)
    }

    #[test]
    fn neither_remembered_sums_nor_vector_instructions_change_a_value() {
        let network = Network::shipped();
        let mut evaluator = Evaluator::new(Arc::clone(&network));
        let mut times_forgotten = 0;
        for game in 0..100 {
            let mut position = Position::START;
            while position.result().is_none() {
                let remembered = evaluator.sums.len();
                let mut nodes = Vec::new();
                evaluator.value_moves(&position, &mut nodes);
                times_forgotten += usize::from(evaluator.sums.len() < remembered);
                for node in nodes.iter().filter(|node| !node.is_proved()) {
                    assert_eq!(node.value, value_afresh(&network, &position.after(node.cell)));
                }
                position.play(nodes[(game + remembered) % nodes.len()].cell);
            }
        }
        assert!(times_forgotten > 0);
    }
}
