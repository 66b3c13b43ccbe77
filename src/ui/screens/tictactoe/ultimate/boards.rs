//! What lies behind and around a small board: whether it is live, and whether the cursor would send play there.

use arcade::tictactoe::{Mark, Square};
use arcade::ultimate::Move;
use ratatui::style::Style;
use ratatui::symbols::border;
use ratatui::text::Span;
use ratatui::widgets::{Block, Borders};

use super::picture::Painter;
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::screens::tictactoe::noughts::draw_lines;

const DASHED: border::Set<'_> = border::Set {
    horizontal_top: "╌",
    horizontal_bottom: "╌",
    vertical_left: "╎",
    vertical_right: "╎",
    ..border::ROUNDED
};

impl Painter<'_> {
    /// Whether the move under the cursor would let the other side play there.
    fn is_destination(&self, board: Square) -> bool {
        self.preview.is_some_and(|after| after.can_play_in(board))
    }

    fn is_only_destination(&self, board: Square) -> bool {
        self.preview.is_some_and(|after| after.forced_board() == Some(board))
    }

    pub fn draw_backing(&self, canvas: &mut Canvas<'_>, board: Square) {
        if self.has_tiles {
            self.draw_tile(canvas, board);
        } else {
            self.draw_frame(canvas, board);
        }
        self.draw_label(canvas, board);
    }

    /// The live board is lit and has a rim in the mover's colour. A destination that is not live has corners in the other's.
    fn draw_tile(&self, canvas: &mut Canvas<'_>, board: Square) {
        let (area, mover) = (self.layout.board(board), self.position.turn());
        let is_compact = self.layout.is_compact();
        let rim_row = u16::from(!is_compact);
        let has_corners = self.is_destination(board) && !self.is_live(board) && !is_compact;
        let corner = if self.is_only_destination(board) { self.layout.square_pitch().height } else { 1 };
        canvas.pixels(area, |x, y| {
            let from_side = x.min(area.width - 1 - x);
            let from_end = y.min(2 * area.height - 1 - y).checked_sub(rim_row)?;
            let is_rim = from_side == 0 || (from_end == 0 && !is_compact);
            if is_rim && self.focus() == Some(board) {
                Some(self.colour(mover))
            } else if is_rim && has_corners && from_side.max(from_end) < corner {
                Some(self.colour(mover.other()))
            } else if is_rim && is_compact {
                None
            } else if self.is_live(board) {
                Some(self.theme.lit_square)
            } else {
                Some(self.theme.squares[0])
            }
        });
    }

    fn draw_frame(&self, canvas: &mut Canvas<'_>, board: Square) {
        let (area, mover) = (self.layout.board(board), self.position.turn());
        let (lines, style) = if self.is_live(board) {
            (if self.has_blocks { border::THICK } else { border::DOUBLE }, Style::new().fg(self.colour(mover)))
        } else if self.is_destination(board) {
            (DASHED, Style::new().fg(self.colour(mover.other())))
        } else if self.layout.is_compact() || self.has_blocks {
            (border::ROUNDED, self.theme.frame)
        } else {
            return;
        };
        let sides = if self.layout.is_compact() { Borders::LEFT | Borders::RIGHT } else { Borders::ALL };
        canvas.widget(Block::new().borders(sides).border_set(lines).border_style(style), area);
    }

    fn tag(&self, text: String, mark: Mark) -> Span<'static> {
        let style = Style::new().fg(self.colour(mark)).bold();
        // A mark on two lines reaches up to the label, and would merge with a block of its colour.
        let is_block = self.has_blocks && self.layout.square_pitch().height != 3;
        Span::styled(text, if is_block { style.fg(self.theme.tone_ink).bg(self.colour(mark)) } else { style })
    }

    /// A board's number, which is lit if play is there and has arrows if the cursor would send play there.
    fn draw_label(&self, canvas: &mut Canvas<'_>, board: Square) {
        let (area, number) = (self.layout.board(board), (self.number)(board));
        let (mover, other) = (self.position.turn(), self.position.turn().other());
        // The live board keeps to one colour, even if the cursor would keep play there.
        let pointer = if self.is_live(board) { mover } else { other };
        let lit_or_dim =
            |text| if self.is_live(board) { self.tag(text, mover) } else { Span::styled(text, self.theme.dim) };
        if self.layout.is_compact() {
            // Next to a figure the number would read as its first digit.
            let corner = Square::new(1).expect("the top left square");
            if !self.has_figure(Move::new(board, corner)) {
                canvas.put(area.x, area.y, lit_or_dim(number.to_string()));
            }
            if self.is_only_destination(board) {
                canvas.put(area.x, area.y + 1, self.tag("→".into(), pointer));
                canvas.put(area.right() - 1, area.y + 1, self.tag("←".into(), pointer));
            }
            return;
        }
        let label = if self.is_only_destination(board) {
            self.tag(if pointer == other { format!(" {other} → {number} ") } else { format!(" → {number} ") }, pointer)
        } else {
            lit_or_dim(format!(" {number} "))
        };
        canvas.clear(centred(row_of(area, 0), label.width() as u16, 1));
        canvas.centre(row_of(area, 0), label);
    }

    pub fn draw_grid(&self, canvas: &mut Canvas<'_>, board: Square) {
        let style = match (self.has_tiles, self.is_live(board)) {
            (true, true) => Style::new().fg(self.theme.faint_ink),
            (true, false) => Style::new().fg(self.theme.lit_square),
            (false, true) if self.has_blocks => self.theme.dim,
            (false, false) if self.has_blocks => self.theme.frame.dim(),
            (false, _) => self.theme.frame,
        };
        draw_lines(canvas, self.layout.inside(board), self.layout.square_pitch(), style);
    }
}
