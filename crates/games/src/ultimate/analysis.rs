use std::cmp::{Ordering, Reverse};

use super::engine::node::Node;
use super::engine::position::Cell;
use super::engine::tree::Tree;
use super::{Board, Move, Prospect, Reason, Search};
use crate::tictactoe::{Mark, Outcome};

/// What a search found about one move.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Assessment {
    line: Vec<Move>,
    prospect: Prospect,
    reason: Reason,
}

impl Assessment {
    /// The move.
    pub fn candidate(&self) -> Move {
        self.line[0]
    }

    /// What the side that plays it can expect.
    pub fn prospect(&self) -> Prospect {
        self.prospect
    }

    /// The move, and then the play that is expected of both sides, as far as the search saw.
    pub fn line(&self) -> &[Move] {
        &self.line
    }

    /// What matters most about it.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

/// What a search found about every legal move of a position.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Analysis {
    board: Board,
    moves: Vec<Assessment>,
}

impl Analysis {
    /// The result of [`Search::of_every_move`] after `nodes` nodes.
    pub fn new(board: Board, nodes: u64) -> Self {
        let mut search = Search::of_every_move(board);
        while search.advance(nodes) {}
        search.analysis()
    }

    /// The position that was analysed.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Every legal move, the best first: none if the game is over.
    pub fn moves(&self) -> &[Assessment] {
        &self.moves
    }

    /// What was found about `candidate`, or `None` if it cannot be played.
    pub fn of(&self, candidate: Move) -> Option<&Assessment> {
        self.moves.iter().find(|assessment| assessment.candidate() == candidate)
    }

    /// How many percentage points `candidate` is worse than the best move, or `None` if it cannot
    /// be played. The move that cost most is a game's turning point.
    pub fn cost(&self, candidate: Move) -> Option<u8> {
        let played = self.of(candidate)?.prospect.percent();
        Some(self.moves[0].prospect.percent().saturating_sub(played))
    }

    /// What `mark` can expect of the position. That of a finished game is its result.
    pub fn prospect(&self, mark: Mark) -> Prospect {
        let for_mover = match self.board.outcome() {
            Some(Outcome::Cat) => Prospect::Draw,
            Some(Outcome::Win(winner)) if winner == self.board.turn() => Prospect::Win,
            Some(Outcome::Win(_)) => Prospect::Loss,
            None => self.best_prospect(),
        };
        if mark == self.board.turn() { for_mover } else { for_mover.other() }
    }

    fn of_tree(tree: &Tree) -> Self {
        let board = Board(tree.position());
        let mut nodes = tree.moves().to_vec();
        nodes.sort_by_key(|node| Reverse(node.value));
        let assess = |node: &Node| Assessment {
            line: expected_line(tree, node),
            prospect: Prospect::of(node),
            reason: Reason::of(tree, node),
        };
        Self { board, moves: nodes.iter().map(assess).collect() }
    }

    fn best_prospect(&self) -> Prospect {
        let best = self.moves[0].prospect;
        let all_proved = self.moves.iter().all(|assessment| assessment.prospect.is_proved());
        // A move that is not proved might yet do better than the draw.
        if best == Prospect::Draw && !all_proved { Prospect::Estimate(50) } else { best }
    }
}

impl Search {
    /// What it has found so far.
    pub fn analysis(&self) -> Analysis {
        Analysis::of_tree(&self.tree)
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
