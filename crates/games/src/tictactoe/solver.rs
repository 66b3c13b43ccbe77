use std::collections::HashMap;
use std::sync::LazyLock;

use super::choice::{Glance, top_moves};
use super::{Board, Outcome, Square, Verdict};

/// The verdict on a move, from that on the best reply to it.
fn one_move_earlier(reply: Verdict) -> Verdict {
    match reply {
        Verdict::Win(moves) => Verdict::Loss(moves + 1),
        Verdict::Loss(moves) => Verdict::Win(moves + 1),
        draw => Verdict::Draw(draw.moves_to_end().map(|moves| moves + 1)),
    }
}

/// A chance of 1. Every run of random replies divides it, so chances are exact and ties are real.
const CERTAIN: u32 = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2;

/// A position, judged for the player who just moved.
#[derive(Clone, Copy)]
struct Solved {
    verdict: Verdict,
    /// That player's chance to win if the other plays at random from here.
    beats_random: u32,
    /// The other player's chance to win if this one does.
    loses_as_random: u32,
}

impl Solved {
    /// Compared in order: the result, then the chance of a slip, then the speed.
    fn preference(self) -> (u8, u32, (u8, i16)) {
        (self.verdict.percent(), self.beats_random, self.verdict.merit())
    }
}

static SOLVED: LazyLock<HashMap<Board, Solved>> = LazyLock::new(|| {
    let mut table = HashMap::new();
    solve(Board::new(), &mut table);
    table
});

fn solve(board: Board, table: &mut HashMap<Board, Solved>) -> Solved {
    if let Some(&solved) = table.get(&board) {
        return solved;
    }
    let solved = match board.outcome() {
        Some(Outcome::Win(_)) => Solved { verdict: Verdict::Win(1), beats_random: CERTAIN, loses_as_random: 0 },
        Some(Outcome::Cat) => Solved { verdict: Verdict::Draw(Some(1)), beats_random: 0, loses_as_random: 0 },
        None => solve_from_replies(board, table),
    };
    table.insert(board, solved);
    solved
}

/// Minimax: a move is as good as the best reply to it allows.
fn solve_from_replies(board: Board, table: &mut HashMap<Board, Solved>) -> Solved {
    let mut replies = Vec::new();
    for square in board.legal_moves() {
        replies.push(solve(board.marked(square), table));
    }
    let best = replies.iter().max_by_key(|reply| reply.verdict.merit()).expect("an unfinished game has a move");
    let trickiest = replies.iter().max_by_key(|reply| reply.preference()).expect("an unfinished game has a move");
    let total_chance: u32 = replies.iter().map(|reply| reply.loses_as_random).sum();
    Solved {
        verdict: one_move_earlier(best.verdict),
        beats_random: total_chance / replies.len() as u32,
        loses_as_random: trickiest.beats_random,
    }
}

impl Board {
    /// What playing `square` leads to, or `None` if it cannot be played.
    pub fn verdict(self, square: Square) -> Option<Verdict> {
        let after = self.play(square).ok()?;
        Some(SOLVED[&after].verdict)
    }

    /// The squares that keep the best result the mover can force.
    pub fn best_moves(self) -> impl Iterator<Item = Square> {
        top_moves(self.legal_moves(), |square| SOLVED[&self.marked(square)].verdict.percent()).into_iter()
    }

    /// The best moves that give the opponent most chances to slip, and then win soonest.
    pub(super) fn trickiest_moves(self) -> impl Iterator<Item = Square> {
        top_moves(self.legal_moves(), |square| SOLVED[&self.marked(square)].preference()).into_iter()
    }

    /// The moves that bring about the verdict on `square`, starting with `square` itself and ending with the game.
    /// The winner hurries and the loser holds out. It is empty if `square` cannot be played.
    pub(super) fn forced_line(self, square: Square) -> Vec<Square> {
        let Ok(mut board) = self.play(square) else {
            return Vec::new();
        };
        let mut line = vec![square];
        while let Some(reply) = board.strongest_move() {
            line.push(reply);
            board = board.marked(reply);
        }
        line
    }

    /// Of equally strong moves this takes a block, as a person would even when a fork makes it useless.
    fn strongest_move(self) -> Option<Square> {
        let strength =
            |square| (SOLVED[&self.marked(square)].verdict.merit(), Glance::at(self).block_at(square).is_some());
        top_moves(self.legal_moves(), strength).first().copied()
    }
}
