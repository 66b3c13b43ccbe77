//! Shows why a bot gave no move, over the game that waits for it.

use arcade::Seat;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::play::{Duel, Rules};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Note;
use crate::ui::kit::theme::Tone;
use crate::words::sentence;

const WIDTH: u16 = 76;

/// Draws nothing unless the bot has failed.
pub fn draw<R: Rules>(duel: &Duel<R>, canvas: &mut Canvas<'_>, area: Rect) {
    let Some(failure) = duel.failure() else { return };
    let title = format!("{} gave no move", duel.player(Seat::Two).name());
    let bad = canvas.theme().tone(Tone::Bad);
    let with_details = |lines: &[String]| {
        let mut panel = Panel::new(&title).focused().text(sentence(&failure.cause), bad);
        for line in lines {
            panel = panel.text(line, Style::new());
        }
        panel
    };
    let width = WIDTH.min(area.width);
    // The last lines say most, so a small screen does without the first.
    let mut lines = &failure.details[..];
    while lines.len() > 1 && with_details(lines).height(width) > area.height {
        lines = &lines[1..];
    }
    let panel = with_details(lines);
    canvas.clear(area);
    panel.draw(canvas, centred(area, width, panel.height(width).min(area.height)));
}

pub fn status<R: Rules>(duel: &Duel<R>) -> Option<Note> {
    duel.failure().map(|_| Tone::Warning.note("The game waits while you mend it."))
}
