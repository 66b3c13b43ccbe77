//! Master plays only moves that keep the best result. When that is not a win, it takes the one that scores most over
//! the next few moves against a player who wins, blocks and otherwise guesses.

use std::sync::Arc;

use super::reason::{explain, hard_candidates};
use super::solver::Solution;
use super::{Board, Game, Reason, Trap};
use crate::tictactoe::choice::top_moves;
use crate::tictactoe::{Square, Verdict};

/// How many of the opponent's replies master looks ahead.
const REPLIES_AHEAD: u32 = 6;

// Scores are integers so that they are the same on every machine.
const WON: u64 = 1 << 32;
const DRAWN: u64 = WON / 2;
// Where the look ahead stops, an unfinished game is worth much: a player who guesses nearly always slips later.
const STILL_LEVEL: u64 = WON / 16 * 15;
const STILL_LOSING: u64 = WON / 16 * 13;
const LOST: u64 = 0;

pub(super) fn candidates(game: &Game) -> Vec<(Square, Reason)> {
    if game.best_moves().any(|square| matches!(game.verdict(square), Some(Verdict::Win(_)))) {
        return hard_candidates(game);
    }
    let planner = Planner { solution: game.solution(), drawing: game.drawing_positions() };
    let score = |square| planner.score_before_reply(game.board().marked(square), REPLIES_AHEAD);
    let mut candidates = Vec::new();
    for square in top_moves(game.best_moves(), score) {
        let reason = match (explain(game, square), planner.trap(game.board().marked(square))) {
            (Reason::HoldsDraw | Reason::HoldsOut, Some(trap)) => Reason::SetsTrap(trap),
            (reason, _) => reason,
        };
        candidates.push((square, reason));
    }
    candidates
}

/// Works out the score that master can expect.
struct Planner {
    solution: Arc<Solution>,
    /// The positions that would end the game by repetition.
    drawing: Vec<Board>,
}

impl Planner {
    fn score_before_reply(&self, position: Board, replies_ahead: u32) -> u64 {
        if self.drawing.contains(&position) {
            return DRAWN;
        }
        match self.solution.verdict(position) {
            Verdict::Win(_) => WON,
            Verdict::Loss(2) => LOST,
            Verdict::Loss(_) if replies_ahead == 0 => STILL_LOSING,
            Verdict::Draw(_) if replies_ahead == 0 => STILL_LEVEL,
            _ => {
                let replies = position.glance().medium_moves();
                let mut total = 0;
                for &reply in &replies {
                    total += self.score_before_move(position.marked(reply), replies_ahead - 1);
                }
                total / replies.len() as u64
            }
        }
    }

    fn score_before_move(&self, position: Board, replies_ahead: u32) -> u64 {
        if self.drawing.contains(&position) {
            return DRAWN;
        }
        let best_result = self.solution.verdict(position).other().percent();
        let mut best = LOST;
        for square in position.legal_moves() {
            let after = position.marked(square);
            if self.solution.verdict(after).percent() == best_result {
                best = best.max(self.score_before_reply(after, replies_ahead));
            }
        }
        best
    }

    /// The trap in `position`, if a player who wins and blocks could go wrong there.
    fn trap(&self, position: Board) -> Option<Trap> {
        let opponent_result = self.solution.verdict(position).other().percent();
        let is_mistake = |reply| self.solution.verdict(position.marked(reply)).percent() < opponent_result;
        if !position.glance().medium_moves().into_iter().any(is_mistake) {
            return None;
        }
        let mistakes = position.legal_moves().filter(|&reply| is_mistake(reply)).map(Square::bit).sum();
        Some(Trap { mistakes, is_opponent_winning: opponent_result == 100 })
    }
}
