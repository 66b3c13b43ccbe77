//! The lines under a game.

use arcade::tictactoe::Outcome;

use super::{Tab, why};
use crate::play::Rules;
use crate::settings::Variant;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::has_side;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::records;
use crate::ui::screens::tictactoe::kind::{Epilogue, Kind};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::scores::results;
use crate::words::tictactoe as words;

pub fn status<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Note {
    match tab.game().position().outcome() {
        Some(outcome) => result(tab, outcome, shared),
        None if !tab.duel().is_persons_turn() => Tone::Dim.note("The computer is thinking…"),
        None if tab.awaits_hint => Tone::Dim.note("Looking for a hint…"),
        None if has_side(shared.size) => turn(tab, shared),
        None => in_place_of_panels(tab, shared).map_or_else(|| turn(tab, shared), |text| Tone::Plain.note(text)),
    }
}

/// A small terminal has only this place for the rules, and for what why's figures cannot say.
fn in_place_of_panels<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Option<String> {
    if let Some((analysis, appraisal)) = tab.explained() {
        return if P::IS_SOLVED { tab.last_reason(shared) } else { why::remark(analysis, appraisal, shared) };
    }
    let is_untouched = tab.game().moves().is_empty() && tab.chooser.first_digit.is_none();
    (is_untouched && tab.is_first_game(shared) && P::VARIANT != Variant::Classic).then(|| P::GIST.into())
}

fn turn<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Note {
    let (game, number) = (tab.game(), numbering(shared.settings()));
    let (position, mark) = (game.position(), game.position().turn());
    let whose = match tab.duel().people().len() {
        1 => format!("Your move: you are {mark}."),
        _ => format!("{} to move, as {mark}.", tab.duel().player(game.seat_of(mark)).name()),
    };
    if let Some(warning) = position.warning(number) {
        return Tone::Warning.note(format!("{whose} {warning}"));
    }
    let lesson = position.lesson(game.moves().last().copied(), number).filter(|_| tab.is_first_game(shared));
    // A small terminal needs its second line for the preview.
    let has_room = has_side(shared.size) || position.preview(tab.chooser.cursor, number).is_none();
    Tone::Plain.note(match (tab.chooser.first_digit, lesson, position.prompt(tab.chooser.first_digit, number)) {
        (Some(_), _, Some(prompt)) => prompt,
        (None, Some(lesson), _) if has_room => format!("{whose} {lesson}"),
        (None, Some(lesson), _) => lesson,
        (None, None, Some(prompt)) if has_room => format!("{whose} {prompt}"),
        _ => whose,
    })
}

fn result<P: Kind>(tab: &Tab<P>, outcome: Outcome, shared: &Shared) -> Note {
    let duel = tab.duel();
    let mut sentences = vec![words::outcome(outcome)];
    sentences.extend(tab.game().position().remark(numbering(shared.settings())));
    if duel.is_rated() {
        sentences.push(records::rating_change(P::VARIANT.game(), shared));
    }
    let result = sentences.join(" ");
    let winner = tab.game().winner().map(|seat| duel.player(seat));
    match (P::epilogue(duel, shared), &tab.series.turns.new_record, winner) {
        (Some(Epilogue::Feat(feat)), ..) => Tone::Event.note(format!("{result} {feat}")),
        (Some(Epilogue::Advice(advice)), ..) => Tone::Plain.note(format!("{result} {advice}")),
        (None, _, None) => Tone::Plain.note(result),
        (None, Some(record), _) => Tone::Event.note(format!("{result} {record}")),
        (None, None, Some(winner)) if winner.is_person() => {
            Tone::Event.note(format!("{result} Well played, {}!", winner.name()))
        }
        (None, None, Some(_)) => Tone::Bad.note(format!("{result} Press r to see where it went wrong.")),
    }
}

pub fn brief<P: Kind>(tab: &Tab<P>, shared: &Shared) -> String {
    let preview = tab.game().position().preview(tab.chooser.cursor, numbering(shared.settings()));
    if let Some(preview) = preview.filter(|_| tab.duel().is_persons_turn() && !tab.shows_why) {
        return preview;
    }
    let mut parts = Vec::new();
    if tab.duel().tally().games() > 0 {
        parts.push(results(P::VARIANT.game(), tab.duel().tally().record));
    }
    if tab.duel().is_practice() {
        parts.push("practice".into());
    }
    parts.join(" · ")
}
