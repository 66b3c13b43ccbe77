//! Panels in columns, which together may be taller than the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::ui::kit::canvas::{Canvas, Survey, centred};
use crate::ui::kit::help::draw_scrollbar;
use crate::ui::kit::panel::Panel;

const NARROWEST_PANEL: u16 = 38;
const MOST_COLUMNS: u16 = 2;
const WIDEST_PANEL: u16 = 59;

pub struct Collage {
    panels: Vec<(Panel, Rect)>,
    size: Size,
}

impl Collage {
    /// `panels` is told their width. Each goes in the column that is shortest so far. `None` if there are none.
    pub fn new(area: Rect, panels: impl FnOnce(u16) -> Vec<Panel>) -> Option<Self> {
        // One column on each side is left for the scrollbar.
        let room = area.width.saturating_sub(2).max(NARROWEST_PANEL);
        let columns = (room / NARROWEST_PANEL).clamp(1, MOST_COLUMNS);
        let width = (room / columns).min(WIDEST_PANEL);
        let mut bottoms = vec![0; columns.into()];
        let mut whole = Rect::ZERO;
        let mut placed = Vec::new();
        for panel in panels(width) {
            let column = (0..bottoms.len()).min_by_key(|&column| bottoms[column]).unwrap_or(0);
            let place = Rect::new(column as u16 * width, bottoms[column], width, panel.height(width));
            bottoms[column] = place.bottom();
            whole = whole.union(place);
            placed.push((panel, place));
        }
        (!placed.is_empty()).then_some(Self { panels: placed, size: whole.as_size() })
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
