use std::cmp::{Ordering, Reverse};

use super::engine::node::Node;
use super::engine::position::Cell;
use super::engine::tree::Tree;
use super::verdict::verdict_on;
use super::{Board, Move, Reason, Search};
use crate::tictactoe::{Analysis, Appraisal};

impl Board {
    /// What a search of every move finds in `nodes` nodes, or `None` if the game is over.
    pub fn analysis(self, nodes: u64) -> Option<Analysis<Self>> {
        let mut search = Search::of_every_move(self);
        while search.advance(nodes) {}
        search.analysis()
    }
}

impl Search {
    /// What it has found so far, or `None` if the game is over.
    pub fn analysis(&self) -> Option<Analysis<Board>> {
        let mut nodes = self.tree.moves().to_vec();
        nodes.sort_by_key(|node| Reverse(node.value));
        let appraise = |node: &Node| Appraisal {
            chosen: Move(node.cell),
            verdict: verdict_on(node),
            line: expected_line(&self.tree, node),
            reason: Some(Reason::of(&self.tree, node)),
        };
        let best = Move(nodes.first()?.cell);
        Analysis::new(self.board(), nodes.iter().map(appraise).collect(), vec![best])
    }
}

fn expected_line(tree: &Tree, first: &Node) -> Vec<Move> {
    let mut line = Vec::new();
    let mut position = tree.position();
    let mut next = Some(first);
    while let Some(node) = next {
        line.push(Move(node.cell));
        position.play(node.cell);
        next = tree.replies(node).iter().max_by_key(|reply| reply.merit());
    }
    // The tree stops one move short of a line of boards.
    let wins_at_once = |&cell: &Cell| position.after(cell).result() == Some(Ordering::Greater);
    if let Some(winning) = position.moves().find(wins_at_once) {
        line.push(Move(winning));
    }
    line
}
