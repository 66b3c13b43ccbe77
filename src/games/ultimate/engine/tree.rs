//! A best-first search. Each step follows the most promising line to its end, values every move
//! there, and carries the news back to the root.

use std::sync::Arc;

use super::evaluator::Evaluator;
use super::network::Network;
use super::node::Node;
use super::position::Position;

/// The tree is pruned at this size. With its spare, it then takes 40 MB.
const MOST_NODES: usize = 1_000_000;

const ROOT: usize = 0;

/// How much a move with few visits is favoured.
const CURIOSITY: u32 = 1500;

pub struct Tree {
    evaluator: Evaluator,
    position: Position,
    /// The children of a node lie side by side.
    nodes: Vec<Node>,
    /// What is kept of the tree is copied here, and the two change places.
    spare: Vec<Node>,
    path: Vec<usize>,
    valued: u64,
}

impl Tree {
    pub fn new(network: Arc<Network>, position: Position) -> Self {
        let mut tree = Self {
            evaluator: Evaluator::new(network),
            position,
            nodes: Vec::with_capacity(MOST_NODES),
            spare: Vec::with_capacity(MOST_NODES),
            path: Vec::new(),
            valued: 0,
        };
        tree.move_to(position);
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
        self.nodes[ROOT].proved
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
        let root = self.find(ROOT, self.position, &position, 2).unwrap_or_default();
        self.keep(root, 0);
        self.position = position;
        self.valued = 0;
        if position.result().is_some() {
            self.nodes[ROOT].proved = true;
        } else if self.moves().is_empty() {
            self.grow(None);
        }
    }

    /// Takes one step, through the move with this index in [`Self::moves`] if one is given.
    /// That move, or else the root, must not be proved yet.
    pub fn grow(&mut self, through: Option<usize>) {
        if self.nodes.len() + 81 > MOST_NODES {
            self.prune();
        }
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.step_with_avx2(through) };
        }
        self.step(through);
    }

    /// The same code, which the compiler may give wider instructions. That reaches only what is
    /// inlined here, hence the `inline(always)` in this folder.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn step_with_avx2(&mut self, through: Option<usize>) {
        self.step(through);
    }

    #[inline(always)]
    fn step(&mut self, mut through: Option<usize>) {
        let mut position = self.position;
        let mut index = ROOT;
        self.path.clear();
        self.path.push(ROOT);
        while self.nodes[index].child_count > 0 {
            let node = &self.nodes[index];
            let choice = match through.take() {
                Some(choice) => choice,
                None => most_promising(self.replies(node), node.visits),
            };
            index = node.first_child as usize + choice;
            position.play(self.nodes[index].cell);
            self.path.push(index);
        }

        let first_child = self.nodes.len();
        self.evaluator.value_moves(&position, &mut self.nodes);
        let child_count = self.nodes.len() - first_child;
        self.nodes[index].first_child = first_child as u32;
        self.nodes[index].child_count = child_count as u8;
        self.valued += child_count as u64;
        self.back_up();
    }

    #[inline(always)]
    fn back_up(&mut self) {
        let mut changed = true;
        for &index in self.path.iter().rev() {
            if changed {
                let (minimax, proved) = Node::judge(&self.nodes[self.nodes[index].children()]);
                let node = &mut self.nodes[index];
                changed = minimax != node.minimax || proved != node.proved;
                node.minimax = minimax;
                node.proved = proved;
            }
            let node = &mut self.nodes[index];
            node.visit(node.minimax);
        }
    }

    fn find(&self, index: usize, position: Position, wanted: &Position, depth: u32) -> Option<Node> {
        if position == *wanted {
            return self.nodes.get(index).copied();
        }
        let mut children = self.nodes[index].children().filter(|_| depth > 0);
        children.find_map(|child| self.find(child, position.after(self.nodes[child].cell), wanted, depth - 1))
    }

    /// Frees at least half of the tree, by forgetting the replies to the least visited moves.
    fn prune(&mut self) {
        let mut least_visits = 8;
        while self.nodes.len() > MOST_NODES / 2 {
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

/// The unproved move with the best value, after a bonus for having had few of the `visits`.
#[inline(always)]
fn most_promising(moves: &[Node], visits: u32) -> usize {
    let curiosity = CURIOSITY * (visits.max(1).ilog2() + 1).isqrt();
    let mut best = (i32::MIN, 0);
    for (index, node) in moves.iter().enumerate() {
        let promise = node.value() + (curiosity / node.visits.isqrt()) as i32;
        if !node.proved && promise > best.0 {
            best = (promise, index);
        }
    }
    best.1
}
