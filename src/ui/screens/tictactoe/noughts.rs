//! A tic-tac-toe board at any size. Its sprites are computed, so that they grow with it.

use arcade::tictactoe::{Board, Mark, Square};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::settings::Settings;
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::input::Input;
use crate::ui::kit::theme::Theme;
use crate::words::tictactoe::Numbering;

pub struct Noughts {
    pub board: Board,
    pub last: Option<Square>,
    pub cursor: Option<Square>,
    /// How much of the winning line is drawn, from 0 to 1.
    pub stroke: f64,
}

/// A tile's side in pixels. It is odd, so that a tile and its gap fill whole lines of text.
fn tile_side(room: Size) -> u16 {
    (((room.width + 1) / 3).min(2 * (room.height / 3)) & !1).max(6) - 1
}

/// The digit that each square goes by on screen.
pub fn numbering(settings: &Settings) -> Numbering {
    if settings.keypad { |square| 3 * (2 - square.row()) + square.col() + 1 } else { Square::number }
}

fn has_tiles(theme: &Theme) -> bool {
    theme.has_shades && !theme.is_ascii
}

pub fn number_style(theme: &Theme) -> Style {
    if has_tiles(theme) { Style::new().fg(theme.faint_ink) } else { theme.dim }
}

pub fn size(room: Size) -> Size {
    let pitch = tile_side(room) + 1;
    Size::new(3 * pitch - 1, 3 * pitch / 2)
}

impl Noughts {
    /// `notes` gives the lines to write in an empty square.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, notes: impl Fn(Square) -> Vec<Span<'static>>) {
        let (theme, side) = (canvas.theme(), tile_side(area.as_size()));
        let (pitch, has_tiles) = (side + 1, has_tiles(theme));
        let tile = |square: Square| {
            Rect::new(
                area.x + u16::from(square.col()) * pitch,
                area.y + u16::from(square.row()) * pitch / 2,
                side,
                side / 2,
            )
        };
        if !has_tiles {
            draw_lines(canvas, area, pitch);
        }
        // Between lines, or in ASCII, a very small sprite is harder to read than a letter.
        let has_sprites = has_tiles || side >= if theme.is_ascii { 11 } else { 7 };
        let line = self.board.winning_line().map(|line| line.squares());
        canvas.pixels(area, |x, y| {
            if line.is_some_and(|[from, _, to]| is_struck([from, to], self.stroke, side, (x, y))) {
                return Some(if has_tiles { theme.cursor } else { theme.warning });
            }
            let square =
                Square::new((y / pitch * 3 + x / pitch) as u8 + 1).filter(|_| x % pitch < side && y % pitch < side)?;
            let is_out_of_line = line.is_some_and(|line| !line.contains(&square));
            match self.board.mark_at(square).filter(|&mark| has_sprites && covers(mark, side, (x % pitch, y % pitch))) {
                Some(_) if is_out_of_line && has_tiles => Some(theme.lit_square),
                Some(mark) => Some(theme.marks[mark as usize]),
                None if self.last == Some(square) && line.is_none() => has_tiles.then_some(theme.lit_square),
                None => has_tiles.then_some(theme.squares[0]),
            }
        });

        let bright = Style::new().fg(if has_tiles { theme.cursor } else { theme.warning }).bold();
        for square in Square::all() {
            let tile = tile(square);
            canvas
                .hot(Rect { height: tile.height + 1, ..tile }, Input::Square(square.row().into(), square.col().into()));
            let mark = self.board.mark_at(square);
            if mark.is_none() || !has_sprites {
                let letter = |mark: Mark| {
                    vec![Span::styled(mark.to_string(), Style::new().fg(theme.marks[mark as usize]).bold())]
                };
                let notes = mark.map_or_else(|| notes(square), letter);
                let block =
                    centred(Rect { height: tile.height + u16::from(has_tiles), ..tile }, side, notes.len() as u16);
                for (row, note) in block.rows().zip(notes) {
                    canvas.centre(row, note);
                }
            }
            if self.last == Some(square) && line.is_none() {
                canvas.put(tile.right() - 1, tile.y + tile.height / 2, Span::styled("‹", bright));
                canvas.put(tile.x, tile.y + tile.height / 2, Span::styled("›", bright));
            }
        }
        if let Some(tile) = self.cursor.map(tile) {
            for (y, [left, right]) in [(tile.y, ["┏", "┓"]), (tile.bottom() - 1, ["┗", "┛"])] {
                canvas.put(tile.x, y, Span::styled(left, bright));
                canvas.put(tile.right() - 1, y, Span::styled(right, bright));
            }
        }
    }
}

fn draw_lines(canvas: &mut Canvas<'_>, area: Rect, pitch: u16) {
    for at in (Rect { height: area.height - 1, ..area }).positions() {
        let symbol = match ((at.x - area.x + 1).is_multiple_of(pitch), (at.y - area.y + 1).is_multiple_of(pitch / 2)) {
            (true, true) => "┼",
            (true, false) => "│",
            (false, true) => "─",
            (false, false) => continue,
        };
        canvas.put(at.x, at.y, Span::styled(symbol, canvas.theme().frame));
    }
}

/// Whether a mark covers a pixel of its tile.
fn covers(mark: Mark, side: u16, (x, y): (u16, u16)) -> bool {
    let margin = match side {
        ..7 => 0,
        7..11 => 1,
        _ => side.div_ceil(8),
    };
    let reach = side / 2 - margin;
    let (across, down) = (x.abs_diff(side / 2), y.abs_diff(side / 2));
    let radius = f64::from(reach) + 0.5;
    match mark {
        Mark::X => across.max(down) <= reach && across.abs_diff(down) <= reach / 4,
        Mark::O => (radius - (radius * 0.42).max(1.0)..radius).contains(&f64::from(across).hypot(down.into())),
    }
}

/// Whether a pixel of the board lies on the drawn part of the line through two end squares.
fn is_struck(ends: [Square; 2], drawn: f64, side: u16, (x, y): (u16, u16)) -> bool {
    let pitch = f64::from(side + 1);
    let [from, to] =
        ends.map(|square| [square.col(), square.row()].map(|at| f64::from(at) * pitch + f64::from(side / 2)));
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let heading = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
    let (dx, dy) = (f64::from(x) - from[0], f64::from(y) - from[1]);
    let (along, across) = (dx * heading[0] + dy * heading[1], dx * heading[1] - dy * heading[0]);
    let overshoot = length * 0.21;
    (-overshoot..drawn * (length + 2.0 * overshoot) - overshoot).contains(&along)
        && across.abs() < (pitch / 18.0).max(0.5)
}
