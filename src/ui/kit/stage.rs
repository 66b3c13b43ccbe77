//! The layout of every game: a board, and beside it a column of panels if there is room.

use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, centred};
use super::panel::Panel;

/// The panels keep this height beside a small board.
const SIDE_ROWS: u16 = 21;

/// The smallest terminal that has panels.
const LEAST_FOR_SIDE: Size = Size::new(78, 22);

pub fn has_side(terminal: Size) -> bool {
    terminal.width >= LEAST_FOR_SIDE.width && terminal.height >= LEAST_FOR_SIDE.height
}

/// The part of the terminal that the open screen draws in.
pub fn body(terminal: Size) -> Rect {
    let status_rows = if has_side(terminal) { 1 } else { 2 };
    Rect::new(0, 1, terminal.width, terminal.height.saturating_sub(2 + status_rows))
}

/// The same, made shorter for a status of several lines as far as the panels have rows to spare.
pub fn body_above(terminal: Size, status_rows: u16) -> Rect {
    let mut body = body(terminal);
    if has_side(terminal) {
        let spare = terminal.height - LEAST_FOR_SIDE.height;
        body.height -= status_rows.saturating_sub(1).min(spare);
    }
    body
}

pub struct Stage {
    area: Rect,
    pub side_width: u16,
    gap: u16,
}

impl Stage {
    pub fn new(canvas: &Canvas<'_>, area: Rect) -> Self {
        let margin = u16::from(area.height > 30);
        Self::at_full_height(canvas, centred(area, area.width, area.height - 2 * margin))
    }

    /// For a board that has a margin of its own.
    pub fn at_full_height(canvas: &Canvas<'_>, area: Rect) -> Self {
        let (side_width, gap) = match area.width {
            _ if !has_side(canvas.buffer.area.as_size()) => (0, 0),
            ..110 => (32, 3),
            _ => (40, 5),
        };
        Self { area: centred(area, area.width - 2 * u16::from(side_width > 0), area.height), side_width, gap }
    }

    /// The most that the board may take.
    pub fn room(&self) -> Size {
        Size::new(self.area.width - self.side_width - self.gap, self.area.height)
    }

    /// The height of the column of panels beside a board of `size`.
    pub fn side_rows(&self, size: Size) -> u16 {
        size.height.max(SIDE_ROWS).max(self.area.height * 5 / 6).min(self.area.height)
    }

    /// Centres a board of `size` together with the panels, draws those, and returns the board's place.
    pub fn place(&self, canvas: &mut Canvas<'_>, size: Size, panels: impl FnOnce() -> Vec<Panel>) -> Rect {
        // A small board keeps a square bay, so that the panels stay put when the board changes.
        let bay = size.width.max(self.room().width.min(2 * self.area.height));
        let whole = centred(self.area, bay + self.gap + self.side_width, self.side_rows(size));
        if self.side_width > 0 {
            stack(canvas, Rect { x: whole.right() - self.side_width, width: self.side_width, ..whole }, panels());
        }
        centred(Rect { width: bay, ..whole }, size.width, size.height)
    }
}

/// Draws the first panel and the options, and between them each other panel that fits.
fn stack(canvas: &mut Canvas<'_>, column: Rect, panels: Vec<Panel>) {
    let options = Panel::options(canvas.bindings);
    let options_height = options.as_ref().map_or(0, |panel| panel.height(column.width));
    let mut spare = column.height.saturating_sub(options_height);
    let mut shown: Vec<(Panel, u16)> = Vec::new();
    for panel in panels {
        let height = panel.height(column.width);
        if height <= spare || shown.is_empty() {
            shown.push((panel, height.min(spare)));
            spare = spare.saturating_sub(height);
        }
    }
    if let Some((_, height)) = shown.iter_mut().find(|(panel, _)| panel.is_stretchy) {
        *height += spare;
    }
    if let Some(options) = options {
        shown.push((options, options_height));
    }

    let mut y = column.y;
    for (panel, height) in shown {
        panel.draw(canvas, Rect { y, height, ..column });
        y += height;
    }
}
