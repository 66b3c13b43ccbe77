//! What the solver says about a game in progress.

use std::sync::Arc;

use super::solver::Solution;
use super::{Board, Game};
use crate::tictactoe::choice::top_moves;
use crate::tictactoe::{Square, Verdict};

/// A draw has no natural end, so its line is cut to this many moves: enough for every mark to be replaced.
const DRAWN_LINE_MOVES: usize = 6;

impl Game {
    /// What playing `square` leads to, or `None` if it cannot be played.
    ///
    /// It allows for repetition: a win that would have to pass through a position for the third time takes longer,
    /// or is gone. Each time that a won position arises again, the next call has to solve the game afresh.
    pub fn verdict(&self, square: Square) -> Option<Verdict> {
        if !self.legal_moves().any(|legal| legal == square) {
            return None;
        }
        Some(self.solution().verdict(self.board().marked(square)))
    }

    /// The squares that keep the best result the mover can force.
    pub fn best_moves(&self) -> impl Iterator<Item = Square> + use<> {
        self.top_moves(Verdict::percent).into_iter()
    }

    /// The best moves that win soonest or lose latest. These are the ones to give as a hint, since other winning
    /// moves can go round in circles.
    pub(super) fn strongest_moves(&self) -> impl Iterator<Item = Square> + use<> {
        self.top_moves(Verdict::merit).into_iter()
    }

    /// The moves that bring about the verdict on `square`, starting with `square` itself. The winner hurries and the
    /// loser holds out. A draw's line stops after six moves. It is empty if `square` cannot be played.
    pub(super) fn forced_line(&self, square: Square) -> Vec<Square> {
        let length = match self.verdict(square) {
            Some(Verdict::Win(moves) | Verdict::Loss(moves)) => usize::from(moves),
            Some(_) => DRAWN_LINE_MOVES,
            None => return Vec::new(),
        };
        let solution = self.solution();
        let mut game = self.clone();
        let mut line = Vec::new();
        let mut next = square;
        while line.len() < length && game.play(next).is_ok() {
            line.push(next);
            next = strongest_move(&solution, game.board());
        }
        line
    }

    pub(super) fn solution(&self) -> Arc<Solution> {
        Solution::with_draws_at(self.drawing_positions())
    }

    fn top_moves<K: Ord>(&self, key: fn(Verdict) -> K) -> Vec<Square> {
        let solution = self.solution();
        top_moves(self.legal_moves(), |square| key(solution.verdict(self.board().marked(square))))
    }
}

/// Of equally strong moves this takes a block, as a person would even when it is useless.
fn strongest_move(solution: &Solution, position: Board) -> Square {
    let is_block = |square| position.glance().block_at(square).is_some();
    let strength = |&square: &Square| (solution.verdict(position.marked(square)).merit(), is_block(square));
    position.empty_squares().max_by_key(strength).expect("three squares are always empty")
}
