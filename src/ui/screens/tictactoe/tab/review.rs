//! The panels of a review.

use ratatui::style::Style;
use ratatui::text::Span;

use super::chart::{self, Chances};
use super::entries::{numbered_move, window};
use super::{Tab, status, why};
use crate::play::Rules;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::tictactoe::kind::Kind;
use crate::words::tictactoe as words;

/// `rows` is the height of their column.
pub fn panels<P: Kind>(tab: &Tab<P>, chosen: usize, rows: u16, shared: &Shared) -> Vec<Panel> {
    if P::IS_SOLVED { solved_panels(tab, chosen, rows, shared) } else { searched_panels(tab, chosen, rows, shared) }
}

fn solved_panels<P: Kind>(tab: &Tab<P>, chosen: usize, rows: u16, shared: &Shared) -> Vec<Panel> {
    const WHOLE_CLASSIC_GAME: u16 = 9;
    let mut panels = vec![list_panel(tab, chosen, WHOLE_CLASSIC_GAME.max(rows / 3), shared)];
    if let Some(reason) = tab.reason(chosen, shared) {
        panels.push(Panel::new("The computer's reason").text(reason, Style::new()));
    }
    panels.push(why::move_panel(tab, shared));
    panels.push(why::ranking_panel(tab, tab.played(chosen).0, shared));
    panels
}

fn searched_panels<P: Kind>(tab: &Tab<P>, chosen: usize, rows: u16, shared: &Shared) -> Vec<Panel> {
    /// The frames of the list and the chart, and the longest sentence under the list.
    const FIXED_ROWS: u16 = 9;
    const WHY_ROWS: u16 = 7;
    /// A shorter column does without why.
    const TALL_ROWS: u16 = 30;
    // An odd number of rows has a middle one, for even chances.
    let chart_rows = ((rows / 4) | 1) + chart::ROWS_BELOW;
    let why_rows = if rows >= TALL_ROWS { WHY_ROWS } else { 0 };
    let chances = Chances::of(tab, chosen);
    vec![
        list_panel(tab, chosen, rows.saturating_sub(FIXED_ROWS + chart_rows + why_rows), shared),
        Panel::new("Chances").drawing(chart_rows, move |canvas, area| chances.draw(canvas, area)),
        why::move_panel(tab, shared),
    ]
}

/// It has `room` for so many moves.
fn list_panel<P: Kind>(tab: &Tab<P>, chosen: usize, room: u16, shared: &Shared) -> Panel {
    let count = tab.game().moves().len();
    let mut list = Panel::new("Review");
    for index in window(count, chosen, room) {
        let line = numbered_move(index, count, tab.played(index), shared);
        list = list.entry(line, grade(tab, index, &shared.theme), index == chosen, Input::Item(index));
    }
    let judgement = status::judgement(tab, chosen, shared);
    list.blank().text(judgement.text, shared.theme.tone(judgement.tone))
}

/// A move's worth in a word or two.
fn grade<P: Kind>(tab: &Tab<P>, index: usize, theme: &Theme) -> Span<'static> {
    let Some((analysis, made)) = tab.appraised(tab.played(index)) else { return Span::styled("…", theme.dim) };
    let outlook = words::outlook_word(made.outlook);
    let text = match analysis.is_mistake(made) {
        true => format!("{} → {outlook}", words::outlook_word(analysis.best().outlook)),
        false => outlook,
    };
    Span::styled(text, if analysis.is_mistake(made) { theme.tone(Tone::Bad) } else { theme.dim })
}
