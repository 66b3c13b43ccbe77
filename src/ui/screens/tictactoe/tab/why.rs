//! The panels that explain a move: where it leads, and how the others do.

use arcade::tictactoe::{Analysis, Appraisal};
use ratatui::style::Style;

use super::entries::{move_spans, verdict_span};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::tictactoe::kind::Kind;
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::tictactoe as words;

/// The first moves that follow an appraised one, such as "Then O1 X9". Ultimate's are too hard to read.
pub fn sequel<P: Kind>(before: &P, appraisal: &Appraisal<P>, shared: &Shared) -> String {
    /// What one line of the narrowest panel holds.
    const REPLIES: usize = 5;
    if !P::IS_SOLVED {
        return "Press v to play it out.".into();
    }
    let replies = &appraisal.line[1..];
    let shown = &replies[..replies.len().min(REPLIES)];
    let line = words::line(before.turn().other(), shown, numbering(shared.settings()));
    match before.after(appraisal.chosen) {
        Ok(after) if after.outcome().is_some() => "That ends the game.".into(),
        _ if replies.is_empty() => String::new(),
        _ if shown.len() < replies.len() => format!("Then {line}…"),
        _ => format!("Then {line}"),
    }
}

/// What the verdict on the board does not say about a move.
pub fn remark<P: Kind>(analysis: &Analysis<P>, appraisal: &Appraisal<P>, shared: &Shared) -> Option<String> {
    let needs_words = !P::IS_SOLVED || analysis.is_mistake(appraisal);
    needs_words.then(|| words::comparison(analysis, appraisal, numbering(shared.settings())))
}

pub fn move_panel<P: Kind>(analysis: &Analysis<P>, appraisal: &Appraisal<P>, shared: &Shared) -> Panel {
    let (theme, before) = (&shared.theme, &analysis.position);
    let mut panel = Panel::new("Why").at_least(if P::IS_SOLVED { 4 } else { 6 });
    panel = panel.pair(move_spans((before, appraisal.chosen), shared), verdict_span::<P>(appraisal.verdict, theme));
    if let Some(remark) = remark(analysis, appraisal, shared) {
        panel = panel.text(remark, Style::new());
    }
    panel.text(sequel(before, appraisal, shared), theme.dim)
}

pub fn ranking_panel<P: Kind>(analysis: &Analysis<P>, shared: &Shared) -> Panel {
    let mut panel = Panel::new("Best moves");
    for appraisal in analysis.best_few() {
        let name = move_spans((&analysis.position, appraisal.chosen), shared);
        panel = panel.pair(name, verdict_span::<P>(appraisal.verdict, &shared.theme));
    }
    panel
}
