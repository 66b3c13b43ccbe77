//! The bottom line: as many keys as fit.

use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Binding, ShownIn};
use crate::ui::kit::stage;

const GAP: u16 = 2;

/// Which keys get room first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    /// It lists all the others.
    Help,
    WayBack,
    /// Whole games lie behind it. A small window needs the room for the keys that play.
    NextTab,
    Other,
}

fn need(binding: &Binding, is_wide: bool) -> Need {
    match binding.input() {
        Some(Input::HELP) => Need::Help,
        Some(Input::Esc | Input::QUIT) => Need::WayBack,
        Some(Input::Tab) if is_wide => Need::NextTab,
        _ => Need::Other,
    }
}

/// With the gap after it.
fn width_of(binding: &Binding) -> u16 {
    (binding.key_name().width() + 1 + binding.label.width()) as u16 + GAP
}

pub fn draw(canvas: &mut Canvas<'_>, row: Rect, own: &[Binding], common: &[Binding]) {
    let is_wide = stage::has_side(canvas.buffer.area.as_size());
    let is_wanted = |binding: &&Binding| match binding.place {
        ShownIn::Footer => true,
        // A wide window has them in a panel.
        ShownIn::Option(_) => !is_wide,
        ShownIn::HelpOnly => false,
    };
    let mut wanted: Vec<_> = own.iter().chain(common).filter(is_wanted).enumerate().collect();
    wanted.sort_by_key(|(_, binding)| need(binding, is_wide));

    let mut shown = Vec::new();
    let mut used = 0;
    for (place, binding) in wanted {
        if used + width_of(binding) <= row.width {
            used += width_of(binding);
            shown.push((place, binding));
        }
    }
    shown.sort_by_key(|&(place, _)| place);

    let mut x = row.x + (row.width + GAP - used) / 2;
    for (_, binding) in shown {
        let label = Line::styled(format!(" {}", binding.label), canvas.theme().dim);
        x = canvas.binding(x, row.y, binding, label) + GAP;
    }
}
