//! The `?` overlay: a screen's rules, and every key that works on it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget};

use super::canvas::Canvas;
use super::input::Input;
use super::keys::{Binding, Keymap, ShownIn};
use super::panel::Panel;

const WIDTH: u16 = 78;
const KEY_COLUMN: u16 = 36;
const KEY_NAME: usize = 10;

/// Each action is the number of lines to scroll by.
pub fn scrolling() -> Keymap<isize> {
    let mut keys = Keymap::new();
    keys.up_down("scroll", |lines| lines);
    keys
}

/// Returns the keys of the overlay itself.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, rules: &[&str], bindings: &[Binding], scroll: u16) -> Vec<Binding> {
    let width = WIDTH.min(area.width);
    let mut text =
        textwrap::wrap(&rules.join("\n\n"), usize::from(width - 4)).into_iter().map(String::from).collect::<Vec<_>>();
    text.push(String::new());
    let key_rows = bindings.len().div_ceil(usize::from((width - 4) / KEY_COLUMN));
    let rows = (text.len() + key_rows) as u16;

    let frame = canvas.popup(area, width, rows + 2);
    let inner = Panel::new("Help").focused().draw(canvas, frame);
    let limit = rows - inner.height;
    canvas.survey.scroll_limit = limit;
    for (index, row) in (usize::from(scroll.min(limit))..).zip(inner.rows()) {
        match text.get(index) {
            Some(line) => {
                canvas.left(row, line.as_str());
            }
            None => {
                for (column, binding) in (0..).zip(bindings.iter().skip(index - text.len()).step_by(key_rows)) {
                    draw_key(canvas, Rect { x: row.x + column * (KEY_COLUMN + 1), width: KEY_COLUMN, ..row }, binding);
                }
            }
        }
    }
    let close = Binding::new(&[Input::Esc], "close");
    if limit == 0 {
        return vec![close];
    }
    draw_scrollbar(canvas, Rect { x: frame.right() - 1, width: 1, ..inner }, scroll.min(limit), limit);
    [scrolling().bindings, vec![close]].concat()
}

fn draw_key(canvas: &mut Canvas<'_>, row: Rect, binding: &Binding) {
    let gap = " ".repeat(KEY_NAME.saturating_sub(binding.key_name().chars().count()));
    let x = canvas.binding(row.x, row.y, binding, Line::raw(format!("{gap}{}", binding.label)));
    if let ShownIn::Option(value) = &binding.place {
        canvas.left(
            Rect { x, width: row.right().saturating_sub(x), ..row },
            Span::styled(format!(": {value}"), canvas.theme().dim),
        );
    }
}

pub fn draw_scrollbar(canvas: &mut Canvas<'_>, column: Rect, scroll: u16, limit: u16) {
    let bar =
        Scrollbar::new(ScrollbarOrientation::VerticalRight).begin_symbol(None).end_symbol(None).track_symbol(None);
    let mut state = ScrollbarState::new(usize::from(limit) + 1).position(scroll.into());
    bar.thumb_symbol("█").thumb_style(canvas.theme().accent).render(column, canvas.buffer, &mut state);
}
