use arcade::tictactoe::{Board, Judgement, Outcome, Reason, Square, Verdict};

use super::either;
use crate::play::{Duel, Rules};
use crate::scores::Record;

pub const RULES: &str =
    "Take turns to mark a square; X goes first. Three in a line wins, and a full board with no line is a cat game.";

/// How the squares are numbered for the reader.
pub type Numbering = fn(Square) -> u8;

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("{mark} wins."),
        Outcome::Cat => "Cat's game.".into(),
    }
}

pub fn hint(squares: &[Square], number: Numbering) -> String {
    format!("Try square {}.", either(squares.iter().map(|&square| number(square))))
}

pub fn reason(before: Board, square: Square, reason: Reason, number: Numbering) -> String {
    format!("{} on {} {reason}.", before.turn(), number(square))
}

pub fn judgement(before: Board, square: Square, number: Numbering) -> String {
    let mut held: Vec<u8> = before.best_moves().map(number).collect();
    held.sort_unstable();
    let judged = match (before.judge(square), before.verdict(square)) {
        (Some(Judgement::ThrewAwayWin), _) => format!("threw away the win. {} would have held it", either(held)),
        (Some(Judgement::ThrewAwayDraw), _) => format!("threw away the draw. {} would have held it", either(held)),
        (_, Some(Verdict::Win(1))) => "won the game".into(),
        (_, Some(Verdict::Win(_))) => "kept the win".into(),
        (_, Some(Verdict::Draw(_))) => "kept the draw".into(),
        _ => "could not save the game".into(),
    };
    format!("{} on {} {judged}.", before.turn(), number(square))
}

pub fn record(record: Record) -> String {
    format!("Wins: {}, losses: {}, draws: {}", record.wins, record.losses, record.draws)
}

pub fn by_mark(x_wins: u64, o_wins: u64, cat_games: u64) -> String {
    format!("X wins: {x_wins}, O wins: {o_wins}, cat games: {cat_games}")
}

/// For the first player named.
pub fn summary(duel: &Duel<impl Rules>) -> Vec<String> {
    let as_x = duel.tally().starters;
    let mut lines = vec![by_mark(as_x.wins, as_x.losses, as_x.draws)];
    let practice = duel.practice_tally().record;
    if practice.games() > 0 {
        let Record { wins, losses, draws } = practice;
        lines.push(format!("Practice games, counted apart: {wins} won, {losses} lost, {draws} drawn"));
    }
    lines.push(record(duel.tally().record));
    lines
}
