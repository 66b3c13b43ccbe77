//! A textbook Monte Carlo tree search: UCB1 to choose, random games to judge.

use arcade::Rng;
use arcade::tictactoe::Outcome;
use arcade::ultimate::{Board, Move};

use crate::matches::{points, random_move};

struct Node {
    board: Board,
    untried: Vec<Move>,
    children: Vec<(Move, Node)>,
    visits: f64,
    /// For the side that moved into this position.
    points: f64,
}

/// `goes_on` is asked after each random game, with the number so far.
pub fn choose(board: Board, goes_on: impl Fn(u32) -> bool, rng: &mut Rng) -> Move {
    let mut root = Node::new(board);
    while root.children.is_empty() || goes_on(root.visits as u32) {
        root.visit(rng);
    }
    let most_visited = root.children.iter().max_by(|(_, a), (_, b)| a.visits.total_cmp(&b.visits));
    most_visited.expect("the game goes on").0
}

impl Node {
    fn new(board: Board) -> Self {
        Self { board, untried: board.legal_moves().collect(), children: Vec::new(), visits: 0.0, points: 0.0 }
    }

    fn visit(&mut self, rng: &mut Rng) -> Outcome {
        let outcome = if !self.untried.is_empty() {
            let chosen = self.untried.swap_remove(rng.below(self.untried.len() as u32) as usize);
            let mut child = Self::new(self.board.play(chosen).expect("a legal move"));
            let outcome = play_out(child.board, rng);
            child.count(outcome);
            self.children.push((chosen, child));
            outcome
        } else if let Some(outcome) = self.board.outcome() {
            outcome
        } else {
            self.most_promising().visit(rng)
        };
        self.count(outcome);
        outcome
    }

    fn most_promising(&mut self) -> &mut Self {
        let log_visits = self.visits.ln();
        let upper_bound = |node: &Self| node.points / node.visits + (2.0 * log_visits / node.visits).sqrt();
        let children = self.children.iter_mut().map(|(_, child)| child);
        children.max_by(|a, b| upper_bound(a).total_cmp(&upper_bound(b))).expect("the game goes on")
    }

    fn count(&mut self, outcome: Outcome) {
        self.visits += 1.0;
        self.points += points(outcome, self.board.turn().other());
    }
}

fn play_out(mut board: Board, rng: &mut Rng) -> Outcome {
    loop {
        if let Some(outcome) = board.outcome() {
            return outcome;
        }
        board = board.play(random_move(board, rng)).expect("a legal move");
    }
}
