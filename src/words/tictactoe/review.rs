//! What a review says.

use arcade::tictactoe::{Analysis, Appraisal, Verdict};

use super::{Numbering, Wording, any_of, name, played};
use crate::play::tictactoe::{Playable, Review};
use crate::words::counted;

/// What a review says of any move.
pub fn judgement<P: Wording>(analysis: &Analysis<P>, made: &Appraisal<P>, number: Numbering) -> String {
    if !P::IS_SOLVED {
        return comparison(analysis, made, number);
    }
    let held = any_of(&analysis.holding_moves(), number);
    let judged = match (analysis.best().verdict, made.verdict) {
        (_, Verdict::Win(1)) => "won the game".into(),
        (_, Verdict::Win(_)) => "kept the win".into(),
        (Verdict::Win(_), _) => format!("threw away the win. {held} would have held it"),
        (_, Verdict::Draw(_)) => "kept the draw".into(),
        (Verdict::Draw(_), _) => format!("threw away the draw. {held} would have held it"),
        _ => "could not save the game".into(),
    };
    format!("{} {judged}.", played(&analysis.position, made.chosen, number))
}

/// How a move stands beside the best.
pub fn comparison<P: Wording>(analysis: &Analysis<P>, made: &Appraisal<P>, number: Numbering) -> String {
    let best = analysis.best();
    let [own_name, best_name] = [made, best].map(|each| name(each.chosen, number));
    let is_lost = matches!(best.verdict, Verdict::Loss(_));
    let loses_the_last_chance = matches!(made.verdict, Verdict::Loss(_)) && !is_lost;
    if analysis.is_mistake(made) || loses_the_last_chance {
        return P::explain_mistake(analysis, made, false, number);
    }
    let standing = match analysis.cost(made) {
        0 if made.chosen == best.chosen => "is the best move".into(),
        0 => format!("is as good as {best_name}"),
        _ => format!("is nearly as good as {best_name}"),
    };
    let ends_game = analysis.position.after(made.chosen).is_ok_and(|after| after.outcome().is_some());
    let is_past_comparing = is_lost || ends_game || analysis.moves.len() == 1;
    match &made.reason {
        Some(reason) if is_past_comparing => format!("{own_name} {}.", P::phrase(reason, number)),
        Some(reason) => format!("{own_name} {standing}{}.", P::afterthought(reason, number).unwrap_or_default()),
        None => format!("{own_name} {standing}."),
    }
}

/// The answer to a second try. A wrong one does not name the best move.
pub fn retried<P: Wording>(analysis: &Analysis<P>, tried: &Appraisal<P>, number: Numbering) -> String {
    if analysis.is_mistake(tried) {
        format!("No: {}", P::explain_mistake(analysis, tried, true, number))
    } else if P::IS_SOLVED {
        format!("Right! {}", judgement(analysis, tried, number))
    } else {
        format!("Right! {}", comparison(analysis, tried, number))
    }
}

/// The pupil's chances after a move, such as "62%", or "49% → 32%" if it was a mistake.
pub fn swing<P: Playable>(review: &Review<P>, index: usize, arrow: &str) -> Option<String> {
    let [possible, left] = review.chances(index)?.map(Verdict::word);
    Some(if review.is_mistake(index) { format!("{possible} {arrow} {left}") } else { left })
}

/// The share, such as "64%", and what it is of. `None` if there was never a mistake to make.
pub fn accuracy<P: Playable>(review: &Review<P>) -> Option<(String, String)> {
    let (avoided, choices) = review.accuracy();
    let percent = (100 * avoided + choices / 2).checked_div(choices)?;
    Some((format!("{percent}%"), format!("{} of {choices}.", counted(avoided as u64, "sound choice"))))
}
