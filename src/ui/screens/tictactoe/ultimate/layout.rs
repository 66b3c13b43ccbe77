//! Where the nine boards and their squares lie.

use arcade::tictactoe::Square;
use arcade::ultimate::Move;
use ratatui::layout::{Margin, Rect, Size};

/// The most columns between two boards. With the half row at each board's top and bottom, the gaps look equal.
const WIDEST_GAP: u16 = 2;

#[derive(Clone, Copy)]
pub struct Layout {
    area: Rect,
    /// The rows from one square to the next. At 1 there is no room for lines between them, or for a frame's top.
    pitch: u16,
    gap: u16,
}

impl Layout {
    /// The largest that fits, from the top left of `area`.
    pub fn fitting(area: Rect) -> Self {
        let by_height = (area.height / 3).saturating_sub(1) / 3;
        let by_width = (area.width / 3).saturating_sub(1) / 6;
        let tight = Self { area, pitch: by_height.min(by_width).max(1), gap: 0 };
        let gap = area.width.saturating_sub(tight.size().width) / 2;
        Self { gap: gap.min(WIDEST_GAP), ..tight }
    }

    pub fn is_compact(self) -> bool {
        self.pitch == 1
    }

    pub fn size(self) -> Size {
        let last = self.board(Square::all().last().expect("there are nine"));
        Size::new(last.right() - self.area.x, last.bottom() - self.area.y)
    }

    /// A square with one line between it and the next.
    pub fn square_pitch(self) -> Size {
        Size::new(2 * self.pitch.max(2), self.pitch)
    }

    /// With its frame.
    pub fn board(self, board: Square) -> Rect {
        let width = 3 * self.square_pitch().width + 1;
        let stride = 3 * self.pitch + 1;
        let x = self.area.x + u16::from(board.col()) * (width + self.gap);
        let y = self.area.y + u16::from(board.row()) * stride;
        Rect::new(x, y, width, if self.is_compact() { 3 } else { stride })
    }

    /// Without its frame.
    pub fn inside(self, board: Square) -> Rect {
        self.board(board).inner(Margin::new(1, u16::from(!self.is_compact())))
    }

    /// Without the lines around it.
    pub fn square(self, place: Move) -> Rect {
        let (inside, pitch) = (self.inside(place.board()), self.square_pitch());
        let x = inside.x + u16::from(place.square().col()) * pitch.width;
        let y = inside.y + u16::from(place.square().row()) * pitch.height;
        Rect::new(x, y, pitch.width - 1, (pitch.height - 1).max(1))
    }
}
