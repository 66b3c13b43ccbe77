//! Panels laid out on a sheet that may be taller than the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};

use crate::ui::kit::canvas::{Canvas, Survey, centred};
use crate::ui::kit::help::draw_scrollbar;
use crate::ui::kit::panel::Panel;
use crate::ui::screens::records::TWO_COLUMNS_WIDE;
use crate::ui::screens::summary::PanelLines;

pub struct Sheet {
    panels: Vec<(Panel, Rect)>,
    size: Size,
}

impl Sheet {
    /// `tiles` stand side by side above the rest.
    pub fn new(tiles: Vec<Panel>, lines: PanelLines, width: u16) -> Self {
        let mut sheet = Self { panels: Vec::new(), size: Size::new(width, 0) };
        sheet.add_tiles(tiles);
        for line in lines {
            let columns = if width >= TWO_COLUMNS_WIDE && line.len() > 1 { 2 } else { 1 };
            sheet.add_columns(line, columns);
        }
        sheet
    }

    fn add_tiles(&mut self, tiles: Vec<Panel>) {
        let Some(first) = tiles.first() else { return };
        self.size.height = first.height(self.size.width);
        let line = Rect::from((Position::ORIGIN, self.size));
        let places = Layout::horizontal(vec![Constraint::Fill(1); tiles.len()]).split(line);
        self.panels.extend(tiles.into_iter().zip(places.iter().copied()));
    }

    /// Each panel goes in the column that is shortest so far, so that little room is left empty.
    fn add_columns(&mut self, panels: Vec<Panel>, columns: u16) {
        let (first, width) = (self.panels.len(), self.size.width / columns);
        let mut bottoms = vec![self.size.height; columns.into()];
        for panel in panels {
            let column = (0..bottoms.len()).min_by_key(|&column| bottoms[column]).unwrap_or(0);
            let place = Rect::new(column as u16 * width, bottoms[column], width, panel.height(width));
            bottoms[column] = place.bottom();
            self.size.height = self.size.height.max(place.bottom());
            self.panels.push((panel, place));
        }
        // The last panel of each column reaches down to a common edge.
        for (_, place) in &mut self.panels[first..] {
            if place.bottom() == bottoms[usize::from(place.x / width)] {
                place.height = self.size.height - place.y;
            }
        }
    }

    pub fn scroll_limit(&self, area: Rect) -> u16 {
        self.size.height.saturating_sub(area.height)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scroll: u16) {
        let limit = self.scroll_limit(area);
        let scroll = scroll.min(limit);
        // It keeps to the top, so that nothing jumps from one tab to the next.
        let window = Rect { y: area.y, ..centred(area, self.size.width, self.size.height) };

        let mut whole = Buffer::empty(Rect::new(0, 0, self.size.width, self.size.height));
        let mut aside = Canvas { buffer: &mut whole, survey: Survey::default(), ..*canvas };
        aside.restyle(aside.buffer.area, canvas.theme().base);
        for (panel, place) in &self.panels {
            panel.draw(&mut aside, *place);
        }
        for at in window.positions() {
            canvas.buffer[at] = whole[(at.x - window.x, at.y - window.y + scroll)].clone();
        }
        if limit > 0 {
            draw_scrollbar(canvas, Rect { x: window.right(), width: 1, ..window }, scroll, limit);
        }
    }
}
