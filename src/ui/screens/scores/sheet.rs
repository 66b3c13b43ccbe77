//! Panels laid out on a sheet that may be taller than the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::ui::kit::canvas::{Canvas, Survey, centred};
use crate::ui::kit::help::draw_scrollbar;
use crate::ui::kit::panel::Panel;
use crate::ui::screens::summary::PanelLines;

/// A narrower sheet has one panel to a line.
const TWO_PANELS_WIDE: u16 = 74;

pub struct Sheet {
    panels: Vec<(Panel, Rect)>,
    size: Size,
}

impl Sheet {
    /// The panels of a line are made equally tall.
    pub fn new(mut lines: PanelLines, width: u16) -> Self {
        if width < TWO_PANELS_WIDE {
            lines = lines.into_iter().flatten().map(|panel| vec![panel]).collect();
        }
        let mut panels = Vec::new();
        let mut y: u16 = 0;
        for line in lines {
            let each = width / line.len() as u16;
            let height = line.iter().map(|panel| panel.height(each)).max().unwrap_or(0);
            for (place, panel) in (0..).zip(line) {
                panels.push((panel, Rect::new(place * each, y, each, height)));
            }
            y = y.saturating_add(height);
        }
        Self { panels, size: Size::new(width, y) }
    }

    pub fn scroll_limit(&self, area: Rect) -> u16 {
        self.size.height.saturating_sub(area.height)
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, scroll: u16) {
        let limit = self.scroll_limit(area);
        let scroll = scroll.min(limit);
        let window = centred(area, self.size.width, self.size.height);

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
