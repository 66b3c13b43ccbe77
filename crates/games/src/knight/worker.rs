//! One thread's part in an experiment.

use super::bitboard::Bitboard;
use super::tree::Tree;
use super::walk::Walker;
use super::{Census, Knight, Square, Strategy};

/// The fastest way to make a knight's tours.
enum Method {
    Construction,
    Tree(Tree),
    Bitboard(Box<Bitboard>),
    /// The second is made when two tours are first asked for together.
    Walkers(Walker, Option<Walker>),
}

impl Method {
    fn of(knight: Knight) -> Self {
        if knight.strategy() == Strategy::Perfect {
            Self::Construction
        } else if let Some(tree) = Tree::new(knight) {
            Self::Tree(tree)
        } else if knight.board().area() <= Bitboard::MAX_AREA {
            Self::Bitboard(Box::new(Bitboard::new(knight)))
        } else {
            Self::Walkers(Walker::new(knight.board(), knight.strategy()), None)
        }
    }
}

pub(super) struct Worker {
    knight: Knight,
    seed: u64,
    /// Set up with the first tour, on the worker's own thread.
    method: Option<Method>,
    pub census: Option<Census>,
}

impl Worker {
    pub(super) fn new(knight: Knight, seed: u64, keeps_census: bool) -> Self {
        Self { knight, seed, method: None, census: keeps_census.then(|| Census::new(knight.board())) }
    }

    /// Frees the board that it walks on.
    pub(super) fn rest(&mut self) {
        self.method = None;
    }

    /// Fills `lengths` with those of the tours from number `first` on.
    pub(super) fn measure(&mut self, first: u64, lengths: &mut [u32]) {
        let (knight, seed) = (self.knight, self.seed);
        if self.census.is_none() && !knight.board().has_moves() {
            lengths.fill(0);
            return;
        }
        let census = &mut self.census;
        match self.method.get_or_insert_with(|| Method::of(knight)) {
            Method::Tree(tree) => {
                for (index, length) in (first..).zip(lengths) {
                    let walk = tree.walk(seed, index);
                    *length = walk.moves();
                    if let Some(census) = census {
                        census.count(*length as usize, walk.end(), tree.visited(walk));
                    }
                }
            }
            Method::Bitboard(bitboard) => bitboard.walk(seed, first, lengths.len(), |lane| {
                lengths[lane.place] = lane.moves();
                if let Some(census) = census {
                    census.count(lane.moves() as usize, bitboard.end(lane), bitboard.visited(lane));
                }
            }),
            Method::Walkers(walker, second) => {
                for (index, pair) in (first..).step_by(2).zip(lengths.chunks_mut(2)) {
                    let (start, dice) = knight.set_out(seed, index);
                    if let [length] = pair {
                        *length = count_tour(walker.walk(start, dice), census);
                        continue;
                    }
                    let second = second.get_or_insert_with(|| Walker::new(knight.board(), knight.strategy()));
                    let tours = walker.walk_with(second, [(start, dice), knight.set_out(seed, index + 1)]);
                    for (length, tour) in pair.iter_mut().zip(tours) {
                        *length = count_tour(tour, census);
                    }
                }
            }
            Method::Construction => {
                for (index, length) in (first..).zip(lengths) {
                    *length = count_tour(knight.tour(seed, index).squares(), census);
                }
            }
        }
    }
}

/// Adds a tour to the census, if there is one, and returns its length.
fn count_tour(squares: &[Square], census: &mut Option<Census>) -> u32 {
    let moves = squares.len() - 1;
    if let Some(census) = census {
        census.count(moves, squares[moves], squares.iter().copied());
    }
    moves as u32
}
