use arcade::Seat;
use arcade::tictactoe::{Mark, Move, Outcome, Reason, Series, Square, Tally, Verdict};

use super::either;

/// How the squares are numbered for the reader.
pub type Numbering = fn(Square) -> u8;

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("{mark} wins."),
        Outcome::Cat => "Cat's game.".into(),
    }
}

pub fn reason(played: Move, reason: Reason, number: Numbering) -> String {
    format!("{} on {} {reason}.", played.before().turn(), number(played.square()))
}

pub fn judgement(played: Move, number: Numbering) -> String {
    let (before, square) = (played.before(), played.square());
    let judged = match (played.threw_away(), before.verdict(square)) {
        (Some(thrown), _) => {
            let mut held: Vec<u8> = before.best_moves().map(number).collect();
            held.sort_unstable();
            let what = if matches!(thrown, Verdict::Win(_)) { "win" } else { "draw" };
            format!("threw away the {what}. {} would have held it", either(held))
        }
        (_, Some(Verdict::Win(1))) => "won the game".into(),
        (_, Some(Verdict::Win(_))) => "kept the win".into(),
        (_, Some(Verdict::Draw(_))) => "kept the draw".into(),
        _ => "could not save the game".into(),
    };
    format!("{} on {} {judged}.", before.turn(), number(square))
}

/// For the first player named.
pub fn record(tally: Tally) -> String {
    format!("Wins: {}, losses: {}, draws: {}", tally.won_by(Seat::One), tally.won_by(Seat::Two), tally.cat_games())
}

pub fn by_mark([x_wins, o_wins, cat_games]: [u64; 3]) -> String {
    format!("X wins: {x_wins}, O wins: {o_wins}, cat games: {cat_games}")
}

pub fn summary(series: &Series) -> Vec<String> {
    let (tally, practice) = (series.tally(), series.practice_tally());
    let by_mark = by_mark([tally.won_as(Mark::X), tally.won_as(Mark::O), tally.cat_games()].map(u64::from));
    let [won, lost] = Seat::BOTH.map(|seat| practice.won_by(seat));
    let apart = (practice.games() > 0)
        .then(|| format!("Practice games, counted apart: {won} won, {lost} lost, {} drawn", practice.cat_games()));
    [by_mark].into_iter().chain(apart).chain([record(tally)]).collect()
}
