//! The lines under the board.

use arcade::tictactoe::Outcome;

use super::Tab;
use crate::play::Rules;
use crate::settings::Variant;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::has_side;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::tictactoe::kind::{Epilogue, Kind};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::tictactoe as words;

pub fn status<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Note {
    if let Some(line) = &tab.line {
        let steps = words::line_steps(&line.start, &line.appraisal, numbering(shared.settings()));
        return Tone::Plain.note(&steps[line.step]);
    }
    match (tab.review, tab.game().position().result()) {
        (Some(review), _) if has_side(shared.size) => Tone::Plain.note(place_in_review(tab, review.index)),
        (Some(review), _) => judgement(tab, review.index, shared),
        (None, Some(outcome)) => result(tab, outcome, shared),
        (None, None) if !tab.duel().is_persons_turn() => Tone::Dim.note("The computer is thinking…"),
        (None, None) if tab.awaits_hint => Tone::Dim.note("Looking for a hint…"),
        (None, None) if needs_gist(tab, shared) => Tone::Plain.note(P::GIST),
        (None, None) => why_without_panels(tab, shared).unwrap_or_else(|| turn(tab, shared)),
    }
}

/// A small terminal has no panel in which a newcomer could read the rules.
fn needs_gist<P: Kind>(tab: &Tab<P>, shared: &Shared) -> bool {
    let is_new = shared.profile_or_new().duels(P::VARIANT.game()).total().games() == 0;
    let is_untouched = tab.game().moves().is_empty() && tab.first_digit.is_none() && !tab.shows_why;
    is_new && is_untouched && P::VARIANT != Variant::Classic && !has_side(shared.size)
}

fn place_in_review<P: Kind>(tab: &Tab<P>, index: usize) -> String {
    let place = format!("Move {} of {}", index + 1, tab.game().moves().len());
    if tab.turning_point() == Some(index) { format!("{place}: the turning point") } else { place }
}

pub fn judgement<P: Kind>(tab: &Tab<P>, index: usize, shared: &Shared) -> Note {
    let (before, chosen) = tab.played(index);
    let Some((analysis, made)) = tab.appraised((before, chosen)) else {
        return Tone::Dim.note("Going through the game…");
    };
    let tone = if analysis.is_mistake(made) { Tone::Bad } else { Tone::Plain };
    tone.note(words::judgement(analysis, made, numbering(shared.settings())))
}

/// A small terminal has only this place for what the squares cannot say.
fn why_without_panels<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Option<Note> {
    if !tab.shows_why || has_side(shared.size) {
        return None;
    }
    if P::IS_SOLVED {
        return Some(Tone::Plain.note(tab.latest_reason(shared)?));
    }
    let (_, appraisal) = tab.appraised(tab.move_in_view())?;
    Some(Tone::Plain.note(words::appraisal(tab.game().position(), appraisal, numbering(shared.settings()))))
}

fn turn<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Note {
    let (position, number) = (tab.game().position(), numbering(shared.settings()));
    let mark = position.mark_to_move();
    let whose = match tab.duel().people().len() {
        1 => format!("Your move: you are {mark}."),
        _ => format!("{} to move, as {mark}.", tab.duel().player(tab.game().seat_of(mark)).name()),
    };
    // A small terminal needs its second line for the preview.
    let has_room = has_side(shared.size) || position.preview(tab.cursor, number).is_none();
    match (tab.first_digit, position.warning(number), position.remark(number).filter(|_| has_room)) {
        (Some(board), ..) => Tone::Plain.note(format!("Board {}: now its square.", number(board))),
        (None, Some(warning), _) => Tone::Warning.note(format!("{whose} {warning}")),
        (None, None, Some(remark)) => Tone::Plain.note(format!("{whose} {remark}")),
        (None, None, None) => Tone::Plain.note(whose),
    }
}

fn result<P: Kind>(tab: &Tab<P>, outcome: Outcome, shared: &Shared) -> Note {
    let duel = tab.duel();
    let mut result = words::outcome(outcome);
    if let Some(remark) = tab.game().position().remark(numbering(shared.settings())) {
        result = format!("{result} {remark}");
    }
    if let Some(change) = words::rating_change(duel, &shared.scores) {
        result = format!("{result} {change}");
    }
    let winner = tab.game().winner().map(|seat| duel.player(seat));
    match (P::epilogue(duel, shared), tab.series.turns.new_record.as_deref(), winner) {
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
    if let Some(line) = &tab.line {
        return format!("{}: move {} of {}", words::line_title(&line.appraisal), line.step + 1, line.positions.len());
    }
    if let Some(review) = tab.review {
        return place_in_review(tab, review.index);
    }
    let preview = tab.game().position().preview(tab.cursor, numbering(shared.settings()));
    if let Some(preview) = preview.filter(|_| tab.duel().is_persons_turn() && !tab.shows_why) {
        return preview;
    }
    let as_x = tab.duel().tally().starters;
    let practice = if tab.duel().is_practice() { " · practice" } else { "" };
    format!("X {} · O {} · cat {}{practice}", as_x.wins, as_x.losses, as_x.draws)
}
