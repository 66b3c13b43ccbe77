//! Panels in columns, which together may be taller than the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::ui::kit::canvas::{Canvas, Survey, centred};
use crate::ui::kit::help::draw_scrollbar;
use crate::ui::kit::panel::Panel;

const NARROWEST_PANEL: u16 = 38;

/// Only a window this wide has a third column.
pub const THREE_COLUMNS: u16 = 160;

pub struct Collage {
    panels: Vec<(Panel, Rect)>,
    size: Size,
}

impl Collage {
    /// `panels` is told their width. Each goes in the column that is shortest so far. `None` if there are none.
    pub fn new(area: Rect, panels: impl Fn(u16) -> Vec<Panel>) -> Option<Self> {
        // One column on each side is left for the scrollbar.
        let room = area.width.saturating_sub(2).max(NARROWEST_PANEL);
        let most_columns = if room >= THREE_COLUMNS { 3 } else { (room / NARROWEST_PANEL).min(2) };
        let columns = most_columns.min(panels(room).len() as u16);
        let width = room.checked_div(columns)?;
        let mut bottoms = vec![0; columns.into()];
        let mut placed = Vec::new();
        for panel in panels(width) {
            let column = (0..bottoms.len()).min_by_key(|&column| bottoms[column]).unwrap_or(0);
            let place = Rect::new(column as u16 * width, bottoms[column], width, panel.height(width));
            bottoms[column] = place.bottom();
            placed.push((panel, place));
        }
        // The last column and the last panel of each take what is left, so that all the edges line up.
        let size = Size::new(room, bottoms.iter().copied().max().unwrap_or(0));
        for (_, place) in &mut placed {
            let column = place.x / width;
            if place.bottom() == bottoms[usize::from(column)] {
                place.height = size.height - place.y;
            }
            if column == columns - 1 {
                place.width = room - place.x;
            }
        }
        Some(Self { panels: placed, size })
    }

    pub fn height(&self) -> u16 {
        self.size.height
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
