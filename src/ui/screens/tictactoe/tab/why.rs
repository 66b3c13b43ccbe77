//! The panels that explain a move: where it leads, how its rivals do, and the line behind that.

use ratatui::style::Style;
use ratatui::text::Span;

use super::entries::{move_spans, numbered_move, outlook_span, window};
use super::{ShownLine, Tab};
use crate::play::tictactoe::Appraisal;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::tictactoe::kind::Kind;
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::capitalised;
use crate::words::tictactoe as words;

/// The first `count` moves that follow an appraised one, such as "Then O1 X9".
fn sequel<P: Kind>(before: &P, appraisal: &Appraisal<P>, count: usize, shared: &Shared) -> String {
    let replies = &appraisal.line[1..];
    let shown = &replies[..replies.len().min(count)];
    let line = words::line::<P>(before.mark_to_move().other(), shown, numbering(shared.settings()));
    match before.after(appraisal.chosen) {
        Ok(after) if after.result().is_some() => "That ends the game.".into(),
        _ if replies.is_empty() => String::new(),
        _ if shown.len() < replies.len() => format!("Then {line}…"),
        _ => format!("Then {line}"),
    }
}

/// About the move under the cursor or under review.
pub fn move_panel<P: Kind>(tab: &Tab<P>, shared: &Shared) -> Panel {
    /// What two lines of the narrowest panel hold.
    const REPLIES: usize = 12;
    let (theme, (before, chosen)) = (&shared.theme, tab.move_in_view());
    let mut panel = Panel::new("Why").at_least(if P::IS_SOLVED { 4 } else { 5 });
    let Some((_, appraisal)) = tab.appraised((before, chosen)) else { return panel.text("Thinking…", theme.dim) };
    panel = panel.pair(move_spans((before, chosen), shared), outlook_span::<P>(appraisal.outlook, theme));
    if let Some(reason) = &appraisal.reason {
        let phrase = P::phrase(reason, numbering(shared.settings()));
        panel = panel.text(format!("{}.", capitalised(&phrase)), Style::new());
    }
    panel = panel.text(sequel(before, appraisal, REPLIES, shared), theme.dim);
    if P::IS_SOLVED { panel.text("Press v to play it out.", theme.dim) } else { panel }
}

pub fn ranking_panel<P: Kind>(tab: &Tab<P>, position: &P, shared: &Shared) -> Panel {
    const SHOWN: u16 = 5;
    /// What one line of the narrowest panel holds.
    const REPLIES: usize = 7;
    let (theme, number) = (&shared.theme, numbering(shared.settings()));
    let mut panel = Panel::new("Best moves").at_least(2 * SHOWN);
    let Some(analysis) = tab.studies.of(position) else { return panel.text("Thinking…", theme.dim) };
    for appraisal in analysis.best_few().into_iter().take(SHOWN.into()) {
        let comment = match &appraisal.reason {
            Some(reason) => capitalised(&P::phrase(reason, number)),
            None => sequel(position, appraisal, REPLIES, shared),
        };
        let name = move_spans((position, appraisal.chosen), shared);
        panel = panel.pair(name, outlook_span::<P>(appraisal.outlook, theme)).line(Span::styled(comment, theme.dim));
    }
    panel
}

pub fn line_panels<P: Kind>(tab: &Tab<P>, line: &ShownLine<P>, rows: u16, shared: &Shared) -> Vec<Panel> {
    let method = if P::IS_SOLVED {
        let text = "Each side takes the square with the best verdict for itself. \
            The winner hurries and the loser holds out, so no other play does better.";
        Panel::new("Minimax").text(text, shared.theme.dim)
    } else {
        let text = "Each side makes the move that the search liked best. \
            The later a move comes, the less it was searched.";
        Panel::new("The search").text(text, shared.theme.dim)
    };
    // Only a solved game has the moves ranked all along the line, up to the last position with a choice.
    let choice = line.positions[..=line.step].iter().rfind(|position| P::IS_SOLVED && position.result().is_none());
    vec![line_panel(line, rows, shared), method, ranking_panel(tab, choice.unwrap_or(&line.start), shared)]
}

fn line_panel<P: Kind>(line: &ShownLine<P>, rows: u16, shared: &Shared) -> Panel {
    /// What the list leaves to its own frame and heading, and to the panel below.
    const OTHER_ROWS: u16 = 12;
    let (appraisal, count) = (&line.appraisal, line.positions.len());
    let outlook = outlook_span::<P>(appraisal.outlook, &shared.theme);
    let heading = move_spans((&line.start, appraisal.chosen), shared);
    let mut panel = Panel::new(words::line_title(appraisal)).pair(heading, outlook).blank();
    for step in window(count, line.step, rows.saturating_sub(OTHER_ROWS)) {
        let before = if step == 0 { &line.start } else { &line.positions[step - 1] };
        let entry = numbered_move(step, count, (before, appraisal.line[step]), shared);
        panel = panel.entry(entry, "", step == line.step, Input::Item(step));
    }
    panel
}
