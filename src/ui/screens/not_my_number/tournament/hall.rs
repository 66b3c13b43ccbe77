//! The layout around the matches: the trophy on the left, and tables on the right.

use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Span;

use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::sprites::{Sprite, draw_trophy};
use crate::ui::kit::stage;

/// These four are doubled in a large terminal.
const PODIUM_WIDTH: u16 = 36;
const TROPHY_ROWS: u16 = 7;
const BANNER_ROWS: u16 = Sprite::WORD_ROWS;
const GAP: u16 = 2;

const NARROWEST_TABLE: u16 = 40;
const WIDEST_TABLE: u16 = 56;

pub struct Hall {
    /// `None` in a small terminal.
    podium: Option<Rect>,
    pub tables: Rect,
    scale: u16,
}

impl Hall {
    pub fn new(canvas: &Canvas<'_>, area: Rect) -> Self {
        if !stage::has_side(canvas.buffer.area.as_size()) {
            return Self { podium: None, tables: centred(area, WIDEST_TABLE, area.height), scale: 1 };
        }
        let scale = if area.width >= 130 && area.height >= 30 { 2 } else { 1 };
        let (podium_width, gap) = (PODIUM_WIDTH * scale, GAP * scale);
        let tables_width = (area.width - podium_width - 2 * gap).clamp(NARROWEST_TABLE, WIDEST_TABLE);
        let columns = Layout::horizontal([podium_width, tables_width]).spacing(gap).flex(Flex::Center);
        let [podium, tables] = columns.areas(area);
        Self { podium: Some(podium), tables, scale }
    }

    pub fn has_podium(&self) -> bool {
        self.podium.is_some()
    }

    /// Draws the first panel, and below it each other that fits.
    pub fn draw_tables(&self, panels: Vec<Panel>, canvas: &mut Canvas<'_>) {
        let mut shown = Vec::new();
        let mut rows = 0;
        for panel in panels {
            let height = panel.height(self.tables.width);
            if shown.is_empty() || rows + height <= self.tables.height {
                rows += height;
                shown.push(panel);
            }
        }
        let column = centred(self.tables, self.tables.width, rows);
        let places = Layout::vertical(shown.iter().map(|panel| panel.height(column.width))).split(column);
        for (panel, &place) in shown.iter().zip(places.iter()) {
            panel.draw(canvas, place);
        }
    }

    /// The trophy, over the options.
    pub fn draw_podium(&self, canvas: &mut Canvas<'_>) {
        let (Some(podium), Some(options)) = (self.podium, Panel::options(canvas.bindings)) else { return };
        let rows = options.height(PODIUM_WIDTH);
        let below = self.draw_trophy(podium, rows, canvas);
        options.draw(canvas, centred(below, PODIUM_WIDTH, rows));
    }

    /// The trophy, the banner and the name. A small terminal gets what fits above `table_rows`.
    pub fn draw_champion(&mut self, name: Span<'_>, table_rows: u16, canvas: &mut Canvas<'_>) {
        let rows = BANNER_ROWS * self.scale + 2;
        let place = match self.podium {
            Some(podium) => self.draw_trophy(podium, rows, canvas),
            None if table_rows + rows <= self.tables.height => {
                let parts = Layout::vertical([rows, table_rows]).flex(Flex::Center);
                let [above, below] = parts.areas(self.tables);
                self.tables = below;
                above
            }
            None => return,
        };
        let theme = canvas.theme();
        // The spare line goes below the banner, or above it where it would touch the top bar.
        let lines = Layout::vertical([BANNER_ROWS * self.scale, 1]).spacing(u16::from(self.has_podium()));
        let [banner, last_line] = lines.flex(Flex::End).areas(place);
        match Sprite::word("CHAMPION").enlarged(banner.width, 2 * banner.height).filter(|_| !theme.is_ascii) {
            Some(word) => word.draw(canvas, banner, |along| theme.glow(along)),
            None => canvas.paragraph(banner, "** C H A M P I O N **", theme.accent),
        }
        canvas.centre(last_line, name);
    }

    /// Centres the trophy together with so many rows below it, and returns those.
    fn draw_trophy(&self, podium: Rect, rows_below: u16, canvas: &mut Canvas<'_>) -> Rect {
        let rows = podium.height.saturating_sub(rows_below + 1).min(TROPHY_ROWS * self.scale);
        let [above, below] = Layout::vertical([rows, rows_below]).spacing(1).flex(Flex::Center).areas(podium);
        draw_trophy(canvas, above);
        below
    }
}
