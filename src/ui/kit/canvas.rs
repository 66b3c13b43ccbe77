//! Drawing that is clipped to the frame, and that notes what a click on each part would do.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use super::input::Input;
use super::keys::Binding;
use super::shared::Shared;
use super::theme::Theme;

/// What `update` needs to know about a frame's layout.
#[derive(Debug, Default)]
pub struct Survey {
    hotspots: Vec<(Rect, Option<Input>)>,
    /// How far the help can scroll.
    pub scroll_limit: u16,
}

impl Survey {
    #[cfg(test)]
    pub fn hotspots(&self) -> &[(Rect, Option<Input>)] {
        &self.hotspots
    }

    /// What was drawn last lies on top.
    pub fn input_at(&self, position: Position) -> Option<Input> {
        self.hotspots.iter().rfind(|(area, _)| area.contains(position))?.1
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub shared: &'a Shared,
    /// The open screen's table of keys.
    pub bindings: &'a [Binding],
    pub survey: Survey,
}

/// A `width` by `height` rectangle in the middle of `area`, and no larger than it.
pub fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Line number `row` of `area`.
pub fn row_of(area: Rect, row: u16) -> Rect {
    Rect::new(area.x, area.y + row, area.width, 1).intersection(area)
}

impl<'a> Canvas<'a> {
    pub fn theme(&self) -> &'a Theme {
        &self.shared.theme
    }

    pub fn hot(&mut self, area: Rect, input: Input) {
        self.survey.hotspots.push((area, Some(input)));
    }

    pub fn widget(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    pub fn restyle(&mut self, area: Rect, style: Style) {
        self.buffer.set_style(area, style);
    }

    pub fn clear(&mut self, area: Rect) {
        self.widget(Clear, area);
        self.restyle(area, self.theme().base);
    }

    /// Clears the middle of `area` for a box, and makes a click beside it close the box. No click gets through.
    pub fn popup(&mut self, area: Rect, width: u16, height: u16) -> Rect {
        let frame = centred(area, width, height);
        self.clear(centred(area, width + 2, height));
        self.survey.hotspots = vec![(self.buffer.area, Some(Input::Esc)), (frame, None)];
        frame
    }

    /// Writes from `x` and `y`, and returns the cells that were written.
    pub fn put<'t>(&mut self, x: u16, y: u16, line: impl Into<Line<'t>>) -> Rect {
        self.left(Rect::new(x, y, self.buffer.area.right().saturating_sub(x), 1), line)
    }

    /// Writes on the first line of `area`. Text that is too long, such as a name, ends in "…".
    pub fn left<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let (line, area) = (line.into(), area.intersection(self.buffer.area));
        if area.is_empty() {
            return Rect::ZERO;
        }
        let is_cut = line.width() > area.width.into();
        let (mut end, _) = self.buffer.set_line(area.x, area.y, &line, area.width - u16::from(is_cut));
        if is_cut {
            end = self.buffer.set_stringn(end, area.y, "…", 1, Style::new()).0;
        }
        Rect::new(area.x, area.y, end - area.x, 1)
    }

    pub fn centre<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        self.left(centred(row_of(area, 0), line.width() as u16, 1), line)
    }

    pub fn right<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        let width = area.width.min(line.width() as u16);
        self.left(Rect { x: area.right() - width, width, ..area }, line)
    }

    /// Wraps `text` and centres each line, and the whole, in `area`.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) {
        let lines = textwrap::wrap(text, usize::from(area.width));
        let block = centred(area, area.width, lines.len() as u16);
        for (row, line) in block.rows().zip(lines) {
            self.centre(row, Span::styled(line, style));
        }
    }

    /// Writes a binding's keys and then `label`, all of which can be clicked. Returns where it ends.
    pub fn binding(&mut self, mut x: u16, y: u16, binding: &Binding, label: Line<'_>) -> u16 {
        if let Some(input) = binding.input() {
            self.hot(Rect::new(x, y, (binding.key_name().width() + label.width()) as u16, 1), input);
        }
        for (name, input) in &binding.keys {
            let written = self.put(x, y, Span::styled(name, self.theme().accent));
            if let Some(input) = *input {
                self.hot(written, input);
            }
            x += written.width;
        }
        x + self.put(x, y, label).width
    }

    /// Paints `area` two pixels to a cell, one above the other. `None` leaves a pixel as it is.
    pub fn pixels(&mut self, area: Rect, pixel: impl Fn(u16, u16) -> Option<Color>) {
        let is_solid = self.theme().has_half_blocks();
        for at in area.intersection(self.buffer.area).positions() {
            let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
            let cell = &mut self.buffer[at];
            match (pixel(x, y), pixel(x, y + 1)) {
                (None, None) => continue,
                (Some(top), None) => cell.set_char('▀').set_fg(top),
                (None, Some(bottom)) => cell.set_char('▄').set_fg(bottom),
                (Some(top), Some(bottom)) if top != bottom && is_solid => cell.set_char('▀').set_fg(top).set_bg(bottom),
                // A background fills the whole cell in any font, which a full block does not.
                (Some(top), Some(_)) if is_solid => cell.set_char(' ').set_bg(top),
                (Some(top), Some(_)) => cell.set_char('█').set_fg(top),
            };
        }
    }
}
