use std::fmt;
use std::sync::{Arc, LazyLock};

use super::engine::network::Network;
use super::engine::tree::Tree;
use super::{Analysis, Board};

static NETWORK: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("../../../assets/ultimate.weights"))));

/// How many nodes one call of [`Search::advance`] adds: about a tenth of a millisecond's worth.
const STEP: u64 = 500;

/// A search that its caller advances in small steps, and so can stop by a clock or a key.
///
/// It takes under 50 MB however long it runs.
///
/// ```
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
        Self { tree: Tree::new(Arc::clone(&NETWORK), board.0), aim: Aim::BestMove }
    }

    /// A search for the worth of every move, to explain or review a position.
    pub fn of_every_move(board: Board) -> Self {
        Self { aim: Aim::EveryMove, ..Self::new(board) }
    }

    /// The position that is searched.
    pub fn board(&self) -> Board {
        Board(self.tree.position())
    }

    /// How many positions it has valued since it began, or last moved.
    pub fn nodes(&self) -> u64 {
        self.tree.valued()
    }

    /// Searches a little more, and tells whether there is more to do. There is none once
    /// [`Self::nodes`] reaches `limit`, or more search could not change the answer.
    pub fn advance(&mut self, limit: u64) -> bool {
        let pause_at = limit.min(self.nodes() + STEP);
        while self.nodes() < pause_at && !self.is_settled() {
            if !self.tree.is_proved() {
                self.tree.grow(None);
            }
            if self.aim == Aim::EveryMove {
                self.grow_least_visited_move();
            }
        }
        self.nodes() < limit && !self.is_settled()
    }

    /// Turns to another position. If that is one or two moves on, what was found about it is kept,
    /// so the result may differ from that of a new search.
    pub fn move_to(&mut self, board: Board) {
        self.tree.move_to(board.0);
    }

    /// What it has found so far.
    pub fn analysis(&self) -> Analysis {
        Analysis::of_tree(&self.tree)
    }

    fn is_settled(&self) -> bool {
        match self.aim {
            Aim::BestMove => self.tree.is_proved() || self.tree.moves().len() == 1,
            Aim::EveryMove => self.tree.moves().iter().all(|node| node.proved),
        }
    }

    fn grow_least_visited_move(&mut self) {
        let unproved = self.tree.moves().iter().enumerate().filter(|(_, node)| !node.proved);
        if let Some((index, _)) = unproved.min_by_key(|(_, node)| node.visits) {
            self.tree.grow(Some(index));
        }
    }
}

impl fmt::Debug for Search {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Search").field("board", &self.board()).field("nodes", &self.nodes()).finish_non_exhaustive()
    }
}
