//! A finished round, pick by pick, and what its result owed to skill and to luck.

use arcade::not_my_number::Pick;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::{Seating, why};
use crate::play::Rules;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::{Panel, window};
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::{not_my_number as words, percent};

/// The rows of the terminal that everything but the list of picks needs.
const OTHER_ROWS: u16 = 19;
const MOST_LISTED: u16 = 10;

pub fn panels(seating: &Seating<'_>, chosen: usize, shared: &Shared) -> Vec<Panel> {
    let (theme, pick) = (&shared.theme, seating.round().picks()[chosen]);
    let listed = shared.size.height.saturating_sub(OTHER_ROWS).min(MOST_LISTED);
    vec![
        picks_panel(seating, chosen, listed.into(), theme),
        account_panel(seating, theme),
        why::panel("Why", pick.interval(), pick.number(), theme),
    ]
}

fn picks_panel(seating: &Seating<'_>, chosen: usize, listed: usize, theme: &Theme) -> Panel {
    let mut panel = Panel::new("Review: cost in % points");
    let picks = seating.round().picks();
    for index in window(picks.len(), chosen, listed) {
        let pick = picks[index];
        let tone = if pick.cost() > 0.0 { Tone::Bad } else { Tone::Dim };
        let cost = Span::styled(words::cost(pick), theme.tone(tone));
        panel = panel.entry(seating.pick_line(pick, theme), cost, index == chosen, Input::Item(index));
    }
    panel
}

fn account_panel(seating: &Seating<'_>, theme: &Theme) -> Panel {
    let (round, viewer) = (seating.round(), seating.viewer());
    let Some(account) = round.account(viewer) else {
        return Panel::new("Given up").text("That counts as a loss, and as the worst of picks.", theme.dim);
    };
    let (verb, result) = if round.winner() == Some(viewer) { (" won", 1.0) } else { (" lost", 0.0) };
    let skill = seating.duel.game().skill(viewer);
    Panel::new("Skill and luck")
        .pair("Best picks", format!("{} of {}", skill.best_moves, skill.moves))
        .pair("Chance at the start", percent(account.start()))
        .pair("Skill: all the picks", words::points(account.skill()))
        .pair("Luck: the mine", words::points(account.luck()))
        .pair(vec![seating.name(viewer, theme), verb.bold()], percent(result).bold())
}

pub fn status(seating: &Seating<'_>, pick: Pick) -> Note {
    let name = &seating.names[pick.seat().index()];
    let open = pick.interval();
    let number = pick.number();
    let chance = percent(open.chance(number).unwrap_or_default());
    if open.size() == 1 {
        Tone::Plain.note(format!("{name}: {number} was all that was left."))
    } else if open.is_best(number) {
        Tone::Plain.note(format!("{name}: {number} gives {chance}, the best."))
    } else {
        Tone::Warning.note(format!("{name}: {number} gives {chance}, best {}.", percent(open.best_chance())))
    }
}
