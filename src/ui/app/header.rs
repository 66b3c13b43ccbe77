//! The top line: the way home, the screen's title and its tabs.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::model::Model;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::input::Input;
use crate::ui::kit::theme::{Theme, Tone};

/// The columns that "ARCADE › " needs, with a gap before the tabs.
const HOME_LINK_WIDTH: u16 = 12;

struct TabLabel {
    label: Span<'static>,
    /// The place of the tab that a click on it opens.
    opens: usize,
}

/// As the row narrows it loses the way home, then the title, and last the tabs that are not open.
pub fn draw(model: &Model, canvas: &mut Canvas<'_>, whole_row: Rect) {
    let mut row = whole_row.inner(Margin::new(1, 0));
    let mut room_for_tabs = whole_row;
    if model.shared.has_trouble {
        let warning = if row.width < 70 { "unsaved" } else { "scores not saved" };
        row.width -= canvas.right(row, Span::styled(warning, canvas.theme().tone(Tone::Bad))).width + 1;
        room_for_tabs = row;
    }
    let Some(entry) = model.page.entry() else { return };

    let tabs = tabs(model, room_for_tabs.width);
    let (title_width, tabs_width) = (entry.title().width() as u16, width_of(&tabs));
    let mut x = row.x;
    if HOME_LINK_WIDTH + title_width + tabs_width <= row.width {
        let link = canvas.put(x, row.y, home_link(canvas.theme()));
        canvas.hot(link, Input::OpenHome);
        x = link.right();
    }
    if title_width + tabs_width < row.width {
        x = canvas.put(x, row.y, entry.title().bold()).right() + 1;
    } else {
        x = room_for_tabs.x;
    }
    let centred_x = whole_row.width.saturating_sub(tabs_width) / 2;
    x = x.max(centred_x).min(room_for_tabs.right().saturating_sub(tabs_width));
    for tab in tabs {
        let written = canvas.put(x, row.y, tab.label);
        canvas.hot(written, Input::OpenTab(tab.opens));
        x = written.right();
    }
}

fn home_link(theme: &Theme) -> Vec<Span<'static>> {
    let mut spans = Vec::new();
    for (index, letter) in "ARCADE".char_indices() {
        spans.push(letter.fg(theme.glow(index as f64 / 5.5)).bold());
    }
    spans.push(Span::styled(" › ", theme.dim));
    spans
}

/// With no room for them all, the open tab stands alone and a click on it turns to the next.
fn tabs(model: &Model, room: u16) -> Vec<TabLabel> {
    let (theme, pages) = (&model.shared.theme, model.page.tabs());
    let mut all = Vec::new();
    let mut alone = Vec::new();
    for (place, &page) in pages.iter().enumerate() {
        if page == model.page {
            let label = Span::styled(format!("[{}]", page.tab_name()), theme.accent);
            alone.push(TabLabel { label: label.clone(), opens: (place + 1) % pages.len() });
            all.push(TabLabel { label, opens: place });
        } else {
            all.push(TabLabel { label: Span::styled(format!(" {} ", page.tab_name()), theme.dim), opens: place });
        }
    }
    if width_of(&all) > room
        && let [first, .., last] = &mut all[..]
    {
        first.label.content = first.label.content.trim_start().to_owned().into();
        last.label.content = last.label.content.trim_end().to_owned().into();
    }
    if width_of(&all) <= room { all } else { alone }
}

fn width_of(tabs: &[TabLabel]) -> u16 {
    tabs.iter().map(|tab| tab.label.width() as u16).sum()
}
