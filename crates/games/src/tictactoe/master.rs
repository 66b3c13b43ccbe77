//! Master plays only moves that minimax calls best, so no memory can make it lose. Among those it takes the one most
//! likely to beat this player, whom it expects to reply as they did before, or else as medium would.

use std::collections::HashMap;

use super::choice::{Glance, top_moves};
use super::reason::{explain, hard_candidates};
use super::trap::{TrapHistory, loses};
use super::{Board, Memory, Reason, Square, Trap, Verdict};
use crate::Rng;

/// A chance of 1. Chances are integers so that they are the same on every machine.
const CERTAIN: u64 = 1 << 40;

/// One remembered reply counts this many times as much as the guess that the player is like medium. People repeat
/// themselves, so a trap that has failed once should give way to those not yet tried.
const REMEMBERED_WEIGHT: u64 = 8;

impl Memory {
    /// Every move that master might make against this player, each as likely as the next, with its reason.
    pub fn candidates(&self, board: Board) -> Vec<(Square, Reason)> {
        let is_drawn = board.best_moves().any(|square| matches!(board.verdict(square), Some(Verdict::Draw(_))));
        let mut planner = Planner { memory: self, chances: HashMap::new() };
        if !is_drawn || planner.chance_before_move(board) == 0 {
            // With no trap to choose, hard's moves win soonest or leave most room for a careless slip.
            return hard_candidates(board);
        }
        let mut candidates = Vec::new();
        for square in planner.most_promising_moves(board) {
            let reason = match explain(board, square) {
                block @ Reason::Blocks(_) => block,
                _ => Reason::SetsTrap(planner.likeliest_trap(board.marked(square))),
            };
            candidates.push((square, reason));
        }
        candidates
    }

    /// Master's move against this player and its reason, or `None` if the game is over.
    pub fn choose(&self, board: Board, rng: &mut Rng) -> Option<(Square, Reason)> {
        rng.choose(self.candidates(board))
    }
}

/// Works out master's chances to win from drawn positions.
struct Planner<'a> {
    memory: &'a Memory,
    /// For each position met so far with the player to move.
    chances: HashMap<Board, u64>,
}

/// A reply that the player may make.
struct LikelyReply {
    reply: Square,
    /// The chance that the player makes this reply and master goes on to win.
    chance: u64,
}

impl Planner<'_> {
    fn chance_before_move(&mut self, board: Board) -> u64 {
        let mut best = 0;
        for square in board.best_moves() {
            best = best.max(self.chance_before_reply(board.marked(square)));
        }
        best
    }

    fn chance_before_reply(&mut self, board: Board) -> u64 {
        if let Some(&chance) = self.chances.get(&board) {
            return chance;
        }
        let chance = self.likely_replies(board).iter().map(|likely| likely.chance).sum();
        self.chances.insert(board, chance);
        chance
    }

    fn most_promising_moves(&mut self, board: Board) -> Vec<Square> {
        top_moves(board.best_moves(), |square| self.chance_before_reply(board.marked(square)))
    }

    fn likely_replies(&mut self, board: Board) -> Vec<LikelyReply> {
        let weights = self.reply_weights(board);
        let total_weight: u64 = weights.iter().map(|&(_, weight)| weight).sum();
        let mut likely_replies = Vec::new();
        for (reply, weight) in weights {
            let chance = if loses(board, reply) { CERTAIN } else { self.chance_before_move(board.marked(reply)) };
            likely_replies.push(LikelyReply { reply, chance: chance * weight / total_weight });
        }
        likely_replies
    }

    /// The replies that the player may make, each with a weight in proportion to its chance.
    fn reply_weights(&self, board: Board) -> Vec<(Square, u64)> {
        let guesses = Glance::at(board).medium_moves();
        let remembered: Vec<Square> = self.memory.replies_to(board).collect();
        let mut weights = Vec::new();
        for reply in board.legal_moves() {
            let times_played = remembered.iter().filter(|&&played| played == reply).count() as u64;
            let mut weight = times_played * REMEMBERED_WEIGHT * guesses.len() as u64;
            if guesses.contains(&reply) {
                weight += 1;
            }
            if weight > 0 {
                weights.push((reply, weight));
            }
        }
        weights
    }

    /// Follows the most promising play from `board`, where master must have some chance, to where it expects a slip.
    fn likeliest_trap(&mut self, mut board: Board) -> Trap {
        let mut lead_up = Vec::new();
        while let Some(reply) = self.reply_on_way_to_trap(board) {
            board = board.marked(reply);
            let answer = self.most_promising_moves(board)[0];
            board = board.marked(answer);
            lead_up.push(reply);
            lead_up.push(answer);
        }
        Trap::new(board, &lead_up, self.history(board))
    }

    /// The safe reply after which master hopes for more than from all the losing replies here, if there is one.
    fn reply_on_way_to_trap(&mut self, board: Board) -> Option<Square> {
        let (losing, safe): (Vec<_>, Vec<_>) =
            self.likely_replies(board).into_iter().partition(|likely| loses(board, likely.reply));
        let chance_here: u64 = losing.iter().map(|likely| likely.chance).sum();
        let later = safe.iter().max_by_key(|likely| likely.chance)?;
        if later.chance > chance_here { Some(later.reply) } else { None }
    }

    fn history(&self, board: Board) -> TrapHistory {
        if self.memory.replies_to(board).any(|reply| loses(board, reply)) {
            TrapHistory::Worked
        } else if self.memory.replies_to(board).next().is_some() {
            TrapHistory::Avoided
        } else {
            TrapHistory::New
        }
    }
}
