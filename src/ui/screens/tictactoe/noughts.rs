//! A tic-tac-toe board at any size.

use arcade::tictactoe::{Board, Line, Mark, Square, Verdict};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::kind::Picture;
use super::shape;
use super::stroke::Stroke;
use crate::play::tictactoe::Playable;
use crate::settings::Settings;
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::tictactoe::Numbering;

/// A tile this wide has room for a shrunk sprite and a label under it.
const LABELLED_SIDE: u16 = 11;

/// What stands on nine squares.
pub trait Marks {
    fn mark_at(&self, square: Square) -> Option<Mark>;
    fn winning_line(&self) -> Option<Line>;

    /// When the mark in `square` will vanish, if that is soon: a word that follows "goes".
    fn going(&self, _square: Square) -> Option<&'static str> {
        None
    }
}

pub struct Noughts<B> {
    pub board: B,
    pub last: Option<Square>,
    pub cursor: Option<Square>,
    /// How much of the winning line is drawn, from 0 to 1.
    pub stroke: f64,
}

/// A tile's side in pixels. It is odd, so that a tile and its gap fill whole lines of text.
fn tile_side(room: Size) -> u16 {
    let by_width = (room.width + 1) / 6;
    let lines = by_width.min(room.height / 3).max(3);
    2 * lines - 1
}

/// The digit that each square goes by on screen.
pub fn numbering(settings: &Settings) -> Numbering {
    if settings.keypad { |square| 3 * (2 - square.row()) + square.col() + 1 } else { Square::number }
}

pub fn number_style(theme: &Theme) -> Style {
    if theme.has_fine_pixels() { Style::new().fg(theme.faint_ink) } else { theme.dim }
}

pub fn size(room: Size) -> Size {
    let pitch = tile_side(room) + 1;
    Size::new(3 * pitch - 1, 3 * pitch / 2)
}

impl<B: Marks> Noughts<B> {
    /// `notes` gives the lines to write in an empty square.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, notes: impl Fn(Square) -> Vec<Span<'static>>) {
        let (theme, side) = (canvas.theme(), tile_side(area.as_size()));
        if !theme.has_fine_pixels() {
            let pitch = Size::new(side + 1, side.div_ceil(2));
            draw_lines(canvas, Rect { height: area.height - 1, ..area }, pitch, theme.frame);
        }
        let bright = if theme.has_fine_pixels() { theme.cursor } else { theme.warning };
        let line = self.board.winning_line();
        let stroke = line.map(|line| stroke_through(line, self.stroke, side));
        canvas.pixels(area, |x, y| match &stroke {
            Some(stroke) if stroke.covers(x, y) => Some(bright),
            _ => self.pixel((x, y), side, line, theme),
        });

        for square in Square::all() {
            let tile = tile(area, square);
            let with_gap = Rect { height: tile.height + 1, ..tile };
            canvas.hot(with_gap, Input::Square(square.row().into(), square.col().into()));
            match (self.board.mark_at(square), self.board.going(square)) {
                (None, _) => write_in(canvas, tile, notes(square)),
                (Some(mark), going) if !self.has_sprite(square, side, theme) => {
                    write_in(canvas, tile, letter(mark, going, theme));
                }
                (Some(mark), Some(when)) => {
                    let label = Span::styled(format!("goes {when}"), Style::new().fg(theme.marks[mark as usize]));
                    canvas.centre(row_of(tile, tile.height - 1), label);
                }
                (Some(_), None) => {}
            }
        }
        if let (Some(last), None) = (self.last, line) {
            let tile = tile(area, last);
            flank(canvas, tile, tile.y + tile.height / 2, ["›", "‹"], bright);
        }
        if let Some(cursor) = self.cursor {
            let tile = tile(area, cursor);
            flank(canvas, tile, tile.y, ["┏", "┓"], bright);
            flank(canvas, tile, tile.bottom() - 1, ["┗", "┛"], bright);
        }
    }

    fn has_sprite(&self, square: Square, side: u16, theme: &Theme) -> bool {
        if self.board.going(square).is_some() {
            return side >= LABELLED_SIDE;
        }
        // Between lines, or in ASCII, a very small sprite is harder to read than a letter.
        let least_side = if theme.is_ascii { 11 } else { 7 };
        theme.has_fine_pixels() || side >= least_side
    }

    /// The colour of a tile or of its sprite. The gaps between tiles have none.
    fn pixel(&self, (x, y): (u16, u16), side: u16, line: Option<Line>, theme: &Theme) -> Option<Color> {
        let pitch = side + 1;
        let in_tile = (x % pitch, y % pitch);
        if in_tile.0 == side || in_tile.1 == side {
            return None;
        }
        let square = Square::new((y / pitch * 3 + x / pitch) as u8 + 1)?;
        let covers = if self.board.going(square).is_some() { covers_shrunk } else { covers };
        if let Some(mark) = self.board.mark_at(square)
            && self.has_sprite(square, side, theme)
            && covers(mark, side, in_tile)
        {
            let is_out_of_line = line.is_some_and(|line| !line.squares().contains(&square));
            let is_faded = is_out_of_line && theme.has_fine_pixels();
            return Some(if is_faded { theme.lit_square } else { theme.marks[mark as usize] });
        }
        let paper = if self.last == Some(square) && line.is_none() { theme.lit_square } else { theme.squares[0] };
        theme.has_fine_pixels().then_some(paper)
    }
}

/// The marks alone between lines, which takes one line less than the smallest tiles.
pub fn draw_small(board: Board, canvas: &mut Canvas<'_>, room: Rect) {
    const PITCH: u16 = 6;
    let (theme, area) = (canvas.theme(), centred(room, 3 * PITCH - 1, room.height));
    draw_lines(canvas, area, Size::new(PITCH, PITCH / 2), theme.frame);
    for square in Square::all() {
        let (mark, lines) = match board.mark_at(square) {
            Some(Mark::X) if theme.is_ascii => (Mark::X, ["\\/", "/\\"]),
            Some(Mark::O) if theme.is_ascii => (Mark::O, ["/\\", "\\/"]),
            Some(mark) => (mark, shape::two_lines(mark)),
            None => continue,
        };
        let x = area.x + u16::from(square.col()) * PITCH + 1;
        for (y, line) in (area.y + u16::from(square.row()) * (PITCH / 2)..).zip(lines) {
            canvas.put(x, y, Span::styled(line, Style::new().fg(theme.marks[mark as usize])));
        }
    }
}

/// The whole lines of a square's tile, on a board that fills `area`.
fn tile(area: Rect, square: Square) -> Rect {
    let side = tile_side(area.as_size());
    let x = area.x + u16::from(square.col()) * (side + 1);
    let y = area.y + u16::from(square.row()) * (side + 1) / 2;
    Rect::new(x, y, side, side / 2)
}

fn write_in(canvas: &mut Canvas<'_>, mut tile: Rect, lines: Vec<Span<'static>>) {
    // A coloured tile reaches half a line further down.
    tile.height += u16::from(canvas.theme().has_fine_pixels());
    for (row, line) in centred(tile, tile.width, lines.len() as u16).rows().zip(lines) {
        canvas.centre(row, line);
    }
}

/// Puts a sign at each side of `area`.
pub fn flank(canvas: &mut Canvas<'_>, area: Rect, y: u16, [left, right]: [&str; 2], ink: Color) {
    let style = Style::new().fg(ink).bold();
    canvas.put(area.x, y, Span::styled(left, style));
    canvas.put(area.right() - 1, y, Span::styled(right, style));
}

/// A mark in a tile that is too small for its sprite.
fn letter(mark: Mark, going: Option<&'static str>, theme: &Theme) -> Vec<Span<'static>> {
    let style = Style::new().fg(theme.marks[mark as usize]);
    match going {
        Some(when) => vec![Span::styled(mark.to_string().to_lowercase(), style), Span::styled(when, style)],
        None => vec![Span::styled(mark.to_string(), style.bold())],
    }
}

/// Rules `area` into squares, each of which takes `pitch` together with its line.
pub fn draw_lines(canvas: &mut Canvas<'_>, area: Rect, pitch: Size, style: Style) {
    for at in area.positions() {
        let is_upright = (at.x - area.x + 1).is_multiple_of(pitch.width);
        let is_level = (at.y - area.y + 1).is_multiple_of(pitch.height);
        let symbol = match (is_upright, is_level) {
            (true, true) => "┼",
            (true, false) => "│",
            (false, true) => "─",
            (false, false) => continue,
        };
        canvas.put(at.x, at.y, Span::styled(symbol, style));
    }
}

/// Whether a mark covers a pixel of its tile.
fn covers(mark: Mark, side: u16, (x, y): (u16, u16)) -> bool {
    let margin = match side {
        ..7 => 0,
        7..11 => 1,
        _ => side.div_ceil(8),
    };
    shape::covers(mark, side / 2 - margin, x.abs_diff(side / 2), y.abs_diff(side / 2))
}

fn stroke_through(line: Line, drawn: f64, side: u16) -> Stroke {
    let pitch = f64::from(side + 1);
    let middle = |square: Square| [square.col(), square.row()].map(|at| f64::from(at) * pitch + f64::from(side / 2));
    let [first, _, last] = line.squares();
    Stroke { ends: [middle(first), middle(last)], drawn, half_width: (pitch / 18.0).max(0.5) }
}

/// The same as [`covers`] for a mark that is about to vanish, which is drawn at half the size.
fn covers_shrunk(mark: Mark, side: u16, (x, y): (u16, u16)) -> bool {
    let inset = (side - 2) / 4;
    let inner = inset..side - inset;
    inner.contains(&x) && inner.contains(&y) && covers(mark, side - 2 * inset, (x - inset, y - inset))
}

/// Draws a tab's picture of `board`, with a number and what is known in each empty square.
pub fn draw_picture<P: Playable<Move = Square>>(
    board: impl Marks,
    picture: &Picture<'_, P>,
    canvas: &mut Canvas<'_>,
    area: Rect,
) {
    let (theme, number) = (canvas.theme(), numbering(canvas.shared.settings()));
    let faint = number_style(theme);
    let noughts = Noughts { board, last: picture.last, cursor: picture.cursor, stroke: picture.stroke };
    noughts.draw(canvas, area, |square| {
        let mut notes = vec![Span::styled(number(square).to_string(), faint)];
        if let Some(appraisal) = picture.analysis.and_then(|analysis| analysis.of(square)) {
            let (word, style) = match appraisal.verdict {
                Verdict::Win(_) => ("WIN", theme.tone(Tone::Good)),
                Verdict::Loss(_) => ("loss", theme.tone(Tone::Bad)),
                _ => ("draw", faint.bold()),
            };
            notes.push(Span::styled(word, style));
            if let Some(moves) = appraisal.verdict.moves_to_end() {
                notes.push(Span::styled(format!("in {moves}"), style.not_bold()));
            }
        } else if picture.mistake == Some(square) {
            notes.push(Span::styled("slip", theme.tone(Tone::Bad)));
        } else if picture.better.contains(&square) {
            notes.push(Span::styled("holds", theme.tone(Tone::Good)));
        }
        notes
    });
}
