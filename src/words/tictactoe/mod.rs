//! What is said about any kind of tic-tac-toe.

mod classic;
mod mistake;
mod review;
pub mod tactics;
#[cfg(test)]
mod tests;
mod three_marks;
mod ultimate;

use arcade::tictactoe::{Analysis, Appraisal, Mark, Numbered, Outcome, Verdict};

use super::either;
use crate::play::tictactoe::Playable;
use crate::play::{Duel, Rules};
use crate::scores::Record;

pub use arcade::tictactoe::Numbering;
pub use mistake::cause;
pub use review::{accuracy, comparison, judgement, retried, swing};

/// What each kind has to say for itself.
pub trait Wording: Playable {
    /// As it begins a sentence.
    const NAME: &str;
    const RULES: &str;

    /// Such as "blocks the top row".
    fn phrase(reason: &Self::Reason, number: Numbering) -> String;

    /// Whether the computer's reason is told without why. It is not if it would help the other side.
    fn is_told_unasked(reason: &Self::Reason) -> bool;

    /// Whether a reason says only what the rules say of every move.
    fn restates_rule(_reason: &Self::Reason) -> bool {
        false
    }

    /// What a reason adds to the praise of a move, such as ". It forces a win". It never restates the rules.
    fn afterthought(_reason: &Self::Reason, _number: Numbering) -> Option<String> {
        None
    }

    /// What is wrong with a move that is clearly worse than the best. A secret best move is not named.
    fn explain_mistake(
        analysis: &Analysis<Self>,
        made: &Appraisal<Self>,
        _is_secret: bool,
        number: Numbering,
    ) -> String {
        let other = analysis.position.turn().other();
        let names: Vec<_> = made.line.iter().map(|&chosen| name(chosen, number)).collect();
        match (made.verdict, &names[..]) {
            (Verdict::Loss(_), [own, reply]) => format!("{own} lets {other} win with {reply}."),
            (Verdict::Loss(_), [own, reply, ..]) => format!("{own} lets {other} force a win, starting with {reply}."),
            (_, [own, reply, ..]) => format!("{own} only draws, once {other} answers {reply}."),
            _ => format!("{} only draws.", names[0]),
        }
    }

    fn hint(moves: &[Self::Move], number: Numbering) -> String {
        format!("Try square {}.", any_of(moves, number))
    }

    /// What the mover has to know, or how the game ended if that was not by a line.
    fn remark(&self, _number: Numbering) -> Option<String> {
        None
    }

    /// What the mover might regret not having seen.
    fn warning(&self, _number: Numbering) -> Option<String> {
        None
    }
}

/// Such as "5" or "57".
pub fn name(chosen: impl Numbered, number: Numbering) -> String {
    chosen.numbered_by(number).to_string()
}

/// Such as "X on 5".
pub fn played<P: Playable>(before: &P, chosen: P::Move, number: Numbering) -> String {
    format!("{} on {}", before.turn(), name(chosen, number))
}

fn any_of(moves: &[impl Numbered], number: Numbering) -> String {
    let mut names: Vec<String> = moves.iter().map(|&chosen| name(chosen, number)).collect();
    names.sort_unstable();
    either(names)
}

pub fn outcome(outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(mark) => format!("{mark} wins."),
        Outcome::Cat => "Cat's game.".into(),
    }
}

pub fn reason<P: Wording>(before: &P, chosen: P::Move, reason: &P::Reason, number: Numbering) -> String {
    format!("{} {}.", played(before, chosen, number), P::phrase(reason, number))
}

/// Such as "win in 3", "proved win" or "about 62%".
pub fn verdict<P: Playable>(verdict: Verdict) -> String {
    match verdict {
        Verdict::Estimate(_) => format!("about {verdict}"),
        _ if P::IS_SOLVED => verdict.to_string(),
        _ => format!("proved {}", verdict.word()),
    }
}

/// Such as "X on 57 gives a free move (about 41%)."
pub fn appraisal<P: Wording>(before: &P, appraisal: &Appraisal<P>, number: Numbering) -> String {
    let mut sentence = played(before, appraisal.chosen, number);
    if let Some(reason) = &appraisal.reason {
        sentence = format!("{sentence} {}", P::phrase(reason, number));
    }
    format!("{sentence} ({}).", verdict::<P>(appraisal.verdict))
}

/// A line is certain only as far as its result is.
pub fn line_title<P: Playable>(appraisal: &Appraisal<P>) -> &'static str {
    if appraisal.verdict.is_proved() { "Forced line" } else { "Expected line" }
}

/// Such as "X5 O1 X9".
pub fn line(first: Mark, moves: &[impl Numbered], number: Numbering) -> String {
    let marks = [first, first.other()].into_iter().cycle();
    let moves: Vec<_> = marks.zip(moves).map(|(mark, &chosen)| format!("{mark}{}", name(chosen, number))).collect();
    moves.join(" ")
}

/// A sentence for each move of a line: the move, and then what that leaves the other side.
pub fn line_steps<P: Playable>(start: &P, appraisal: &Appraisal<P>, number: Numbering) -> Vec<String> {
    let mut steps = Vec::new();
    for (index, after) in appraisal.positions(start).iter().enumerate() {
        let replier = after.turn();
        let is_starter = replier == start.turn();
        let reply = appraisal.line.get(index + 1).map(|&reply| name(reply, number));
        let sequel = match (after.outcome(), reply, appraisal.verdict) {
            (Some(result), ..) => outcome(result),
            (None, None, _) if P::IS_SOLVED => "Neither side can force a win.".into(),
            (None, None, _) => "The search saw no further.".into(),
            (None, Some(reply), _) if !P::IS_SOLVED => format!("The search expects {replier} on {reply}."),
            (None, Some(reply), Verdict::Draw(_)) => {
                format!("{replier} cannot force a win, and {reply} keeps the draw.")
            }
            (None, Some(reply), verdict) if is_starter == matches!(verdict, Verdict::Win(_)) => {
                format!("{replier} wins soonest with {reply}.")
            }
            (None, Some(reply), _) => format!("Every move loses for {replier}, and {reply} holds out longest."),
        };
        steps.push(format!("{} on {}. {sequel}", replier.other(), name(appraisal.line[index], number)));
    }
    steps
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
    let Record { wins, losses, draws } = duel.tally().record;
    lines.push(format!("Wins: {wins}, losses: {losses}, draws: {draws}"));
    lines
}
