use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use super::Board;
use super::engine::network::Network;
use super::engine::node::Node;
use super::engine::tree::Tree;

/// A search that its caller advances in small steps, and so can stop by a clock or a key.
///
/// It takes under 50 MB however long it runs.
///
/// ```
/// # use arcade_games as arcade;
/// use arcade::Rng;
/// use arcade::ultimate::{Board, Level, Search};
///
/// let mut search = Search::new(Board::new());
/// while search.advance(Level::Medium.nodes()) {
///     // Look at the clock here.
/// }
/// let chosen = Level::Medium.pick(&search, &mut Rng::new(7));
/// assert_eq!(chosen, Level::Medium.choose(Board::new(), &mut Rng::new(7)));
/// ```
pub struct Search {
    pub(super) tree: Tree,
    aim: Aim,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    BestMove,
    EveryMove,
}

impl Search {
    /// A search for the best move. It spends little on moves that look bad.
    pub fn new(board: Board) -> Self {
        Self { tree: Tree::new(Network::shipped(), board.0), aim: Aim::BestMove }
    }

    /// A search for the worth of every move, to explain or review a position.
    pub(super) fn of_every_move(board: Board) -> Self {
        Self { aim: Aim::EveryMove, ..Self::new(board) }
    }

    /// The position that is searched.
    pub(super) fn board(&self) -> Board {
        Board(self.tree.position())
    }

    /// How many positions it has valued since it began, or last moved.
    pub fn nodes(&self) -> u64 {
        self.tree.valued()
    }

    /// Searches a few hundred nodes more, and tells whether there is more to do. There is none once
    /// [`Self::nodes`] reaches `limit`, or more search could not change the answer.
    pub fn advance(&mut self, limit: u64) -> bool {
        if self.has_more_to_do(limit) {
            self.step();
        }
        self.has_more_to_do(limit)
    }

    /// The search once it has no more to do within `limit`, or `None` if another thread set `cancel` first.
    pub fn finished(mut self, limit: u64, cancel: &AtomicBool) -> Option<Self> {
        while self.advance(limit) {
            if cancel.load(Ordering::Relaxed) {
                return None;
            }
        }
        Some(self)
    }

    /// Turns to another position. If that is one or two moves on, what was found about it is kept,
    /// so the result may differ from that of a new search.
    pub fn move_to(&mut self, board: Board) {
        self.tree.move_to(board.0);
    }

    fn has_more_to_do(&self, limit: u64) -> bool {
        let is_settled = match self.aim {
            Aim::BestMove => self.tree.is_proved() || self.tree.moves().len() == 1,
            Aim::EveryMove => self.tree.moves().iter().all(Node::is_proved),
        };
        self.nodes() < limit && !is_settled
    }

    fn step(&mut self) {
        match self.neglected_move() {
            Some(index) => self.tree.grow_move(index),
            None => self.tree.grow(),
        }
    }

    /// When every move matters, the unproved one that has had least of the search, if that is
    /// under half an even share or the best move is already proved.
    fn neglected_move(&self) -> Option<usize> {
        if self.aim == Aim::BestMove {
            return None;
        }
        let moves = self.tree.moves();
        let unproved = moves.iter().enumerate().filter(|(_, node)| !node.is_proved());
        let (index, least_visited) = unproved.min_by_key(|(_, node)| node.visits)?;
        let all_visits: u64 = moves.iter().map(|node| u64::from(node.visits)).sum();
        let even_share = all_visits / moves.len() as u64;
        let is_neglected = 2 * u64::from(least_visited.visits) <= even_share || self.tree.is_proved();
        is_neglected.then_some(index)
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("board", &self.board()).field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
