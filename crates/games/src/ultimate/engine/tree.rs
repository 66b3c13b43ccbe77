//! A best-first search. A visit follows the most promising line to its end, values every move
//! there, and carries the news back to the root.

use std::sync::Arc;

use super::evaluator::Evaluator;
use super::network::Network;
use super::node::Node;
use super::position::{Cell, Position};

/// The tree is pruned at this size. With its spare, it then takes 24 MB.
const MOST_NODES: usize = 600_000;

const ROOT: usize = 0;

/// The most visits in one step of the search.
const LARGEST_STEP: u32 = 64;

/// What a move in full doubt gains on the others each time that their visits double.
const CURIOSITY: i32 = 450;

pub struct Tree {
    evaluator: Evaluator,
    position: Position,
    /// The children of a node lie side by side.
    nodes: Vec<Node>,
    /// What is kept of the tree is copied here, and the two change places.
    spare: Vec<Node>,
    valued: u64,
    most_nodes: usize,
}

impl Tree {
    pub fn new(network: Arc<Network>, position: Position) -> Self {
        let mut tree = Self {
            evaluator: Evaluator::new(network),
            position,
            nodes: Vec::with_capacity(MOST_NODES),
            spare: Vec::with_capacity(MOST_NODES),
            valued: 0,
            most_nodes: MOST_NODES,
        };
        tree.start_afresh(position);
        tree
    }

    pub fn position(&self) -> Position {
        self.position
    }

    /// How many positions were valued since the root last moved.
    pub fn valued(&self) -> u64 {
        self.valued
    }

    pub fn is_proved(&self) -> bool {
        self.nodes[ROOT].is_proved()
    }

    /// A node for each legal move.
    pub fn moves(&self) -> &[Node] {
        self.replies(&self.nodes[ROOT])
    }

    pub fn replies(&self, node: &Node) -> &[Node] {
        &self.nodes[node.children()]
    }

    /// Makes `position` the root. What is known of it is kept if it is at most two moves on.
    pub fn move_to(&mut self, position: Position) {
        match self.find(ROOT, self.position, &position, 2) {
            Some(known) if known.child_count > 0 => {
                self.keep(known, 0);
                self.position = position;
                self.valued = 0;
            }
            _ => self.start_afresh(position),
        }
    }

    /// Makes `position` the root, and forgets all else.
    pub fn start_afresh(&mut self, position: Position) {
        self.nodes.clear();
        self.nodes.push(Node::estimated(Cell::default(), 0));
        self.position = position;
        self.valued = 0;
        self.expand(ROOT, &position);
    }

    /// Takes one step, unless the root is proved.
    pub fn grow(&mut self) {
        self.make_room();
        let position = self.position;
        self.explore(ROOT, &position, self.share(ROOT));
    }

    /// Takes one step below the move with this index in [`Self::moves`], unless that is proved.
    pub fn grow_move(&mut self, index: usize) {
        self.make_room();
        let child = self.nodes[ROOT].first_child as usize + index;
        let next = self.position.after(self.nodes[child].cell);
        let visits = self.explore(child, &next, self.share(child));
        self.revise(ROOT, visits);
    }

    /// Visits a node `budget` times, or until it is proved, and returns the number of visits.
    fn explore(&mut self, index: usize, position: &Position, budget: u32) -> u32 {
        let mut spent = 0;
        while spent < budget && !self.nodes[index].is_proved() {
            let node = &self.nodes[index];
            if node.child_count == 0 {
                self.expand(index, position);
                spent += 1;
                continue;
            }
            let child = node.first_child as usize + most_promising(self.replies(node), node.visits);
            let mut next = *position;
            next.play(self.nodes[child].cell);
            let visits = self.explore(child, &next, self.share(child).min(budget - spent));
            self.revise(index, visits);
            spent += visits;
        }
        spent
    }

    /// How many visits a node gets in a row. One more would seldom change the choice of a node that
    /// has had many, and walking down from the root each time would take most of the search's time.
    fn share(&self, index: usize) -> u32 {
        (2 + self.nodes[index].visits / 2).min(LARGEST_STEP)
    }

    /// Values the replies to a node, and adds them to the tree.
    fn expand(&mut self, index: usize, position: &Position) {
        let first_child = self.nodes.len();
        if position.result().is_none() {
            self.evaluator.value_moves(position, &mut self.nodes);
        }
        let child_count = self.nodes.len() - first_child;
        self.nodes[index].first_child = first_child as u32;
        self.nodes[index].child_count = child_count as u8;
        self.valued += child_count as u64;
        self.revise(index, 1);
    }

    #[inline]
    fn revise(&mut self, index: usize, visits: u32) {
        let node = self.nodes[index];
        self.nodes[index] = node.revised(self.replies(&node), visits);
    }

    /// The node for `wanted`, if that is within `depth` moves of `position`, whose node is at `index`.
    fn find(&self, index: usize, position: Position, wanted: &Position, depth: u32) -> Option<Node> {
        if position == *wanted {
            return Some(self.nodes[index]);
        }
        if depth == 0 {
            return None;
        }
        self.nodes[index].children().find_map(|child| {
            let next = position.after(self.nodes[child].cell);
            self.find(child, next, wanted, depth - 1)
        })
    }

    /// Frees at least half of a full tree, by forgetting the replies to the least visited moves.
    fn make_room(&mut self) {
        if self.nodes.len() + 81 * LARGEST_STEP as usize <= self.most_nodes {
            return;
        }
        let mut least_visits = 8;
        while self.nodes.len() > self.most_nodes / 2 {
            self.keep(self.nodes[ROOT], least_visits);
            least_visits *= 2;
        }
    }

    /// Keeps only `root` and what is below it, down to the nodes with fewer than `least_visits`.
    fn keep(&mut self, root: Node, least_visits: u32) {
        self.spare.clear();
        self.spare.push(root);
        let mut index = ROOT;
        while index < self.spare.len() {
            let node = self.spare[index];
            if node.child_count > 0 && node.visits >= least_visits {
                self.spare[index].first_child = self.spare.len() as u32;
                self.spare.extend_from_slice(&self.nodes[node.children()]);
            } else {
                self.spare[index].first_child = 0;
                self.spare[index].child_count = 0;
            }
            index += 1;
        }
        std::mem::swap(&mut self.nodes, &mut self.spare);
    }
}

/// The index of the move that most deserves the next visit, of which they have had `visits`.
#[inline]
fn most_promising(moves: &[Node], visits: u32) -> usize {
    // The longer the search, the more it gives a second look to moves that seemed bad.
    let curiosity = CURIOSITY * (2 + visits.ilog2() as i32);
    // The index rides in the low seven bits, since a branch here would often be mispredicted.
    let mut best = i32::MIN;
    for (index, node) in moves.iter().enumerate() {
        best = best.max(node.promise(curiosity) * 128 + index as i32);
    }
    (best & 127) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_tree_is_pruned_and_searches_on() {
        let mut tree = Tree::new(Network::shipped(), Position::START);
        tree.most_nodes = 12_000;
        while tree.valued() < 60_000 {
            tree.grow();
            assert!(tree.nodes.len() <= tree.most_nodes);
        }
        let mut unchecked = vec![(tree.nodes[ROOT], Position::START)];
        let mut reached = 0;
        while let Some((node, position)) = unchecked.pop() {
            reached += 1;
            let replies = tree.replies(&node);
            assert!(replies.is_empty() || replies.iter().map(|reply| reply.cell).eq(position.moves()));
            unchecked.extend(replies.iter().map(|&reply| (reply, position.after(reply.cell))));
        }
        assert_eq!(reached, tree.nodes.len());
        assert!(tree.nodes[ROOT].visits > 5_000);
    }
}
