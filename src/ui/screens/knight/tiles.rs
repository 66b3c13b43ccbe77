//! Squares that carry a number, which is drawn in large figures where there is room.

use arcade::knight::Square;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::grid::{Face, Geometry};
use crate::ui::kit::sprites::Sprite;
use crate::ui::kit::theme::Theme;

/// The smallest square that holds two large figures, with a margin on each side.
const LARGE: Size = Size::new(10, 5);

/// From this many lines a square has corners for the cursor to stand in.
const LINES_FOR_CORNERS: u16 = 3;

pub struct Tile {
    face: Face,
    number: Option<usize>,
    /// Stands after the number, so that colour is not all that tells two kinds apart.
    mark: &'static str,
    /// Small words for the lines above and below the middle one, if the square has any.
    notes: Vec<String>,
    may_be_large: bool,
}

impl Tile {
    pub fn numbered(colours: (Color, Color), number: impl Into<usize>, mark: &'static str) -> Self {
        let number = number.into();
        let face = Face::new(colours, format!("{number}{mark}"));
        Self { face, number: Some(number), mark, notes: Vec::new(), may_be_large: true }
    }

    /// A square that this digit chooses. It is never large, so that it is not taken for a number.
    pub fn with_key(digit: usize, theme: &Theme) -> Self {
        Face::new((theme.lit_square, theme.cursor), format!("({digit})")).bold().into()
    }

    pub fn bold(self) -> Self {
        Self { face: self.face.bold(), ..self }
    }

    pub fn underlined(self) -> Self {
        Self { face: self.face.underlined(), ..self }
    }

    /// It keeps to text, so that other tiles stand out.
    pub fn small(self) -> Self {
        Self { may_be_large: false, ..self }
    }

    pub fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self.small() }
    }

    fn figures(&self, cell: Size, theme: &Theme) -> Option<Sprite> {
        let scale = (cell.width / LARGE.width).min(cell.height / LARGE.height);
        if !self.may_be_large || !theme.has_half_blocks() {
            return None;
        }
        Sprite::word(&self.number?.to_string()).enlarged(cell.width.saturating_sub(3), 5 * scale)
    }

    /// What fits a square so wide, with a space left to part it from the next.
    fn text(&self, width: u16, is_under_cursor: bool) -> String {
        match self.number {
            // Only the last squares of a large free board have three figures.
            Some(number @ 100..) if width < 4 => format!("{:02}", number % 100),
            // The cursor's brackets take the place of the mark on a narrow square.
            Some(number) if width < 4 || (is_under_cursor && width < 5) => number.to_string(),
            None if is_under_cursor && width < 6 => self.face.text.replace(['(', ')'], ""),
            _ => self.face.text.clone(),
        }
    }
}

impl From<Face> for Tile {
    fn from(face: Face) -> Self {
        Self { face, number: None, mark: "", notes: Vec::new(), may_be_large: false }
    }
}

/// A square with no tile is a hole.
pub fn draw(geometry: Geometry, canvas: &mut Canvas<'_>, tiles: &[(Square, Tile)], cursor: Option<Square>) {
    let (cell, theme) = (geometry.cell(), canvas.theme());
    let tile_at = |square: Square| tiles.iter().find(|(other, _)| *other == square).map(|(_, tile)| tile);
    geometry.draw(canvas, |row, col| {
        let square = Square::new(row, col);
        let tile = tile_at(square)?;
        let is_large = tile.figures(cell, theme).is_some();
        let text = if is_large { String::new() } else { tile.text(cell.width, cursor == Some(square)) };
        Some(Face { text, ..tile.face.clone() })
    });
    for (square, tile) in tiles {
        match tile.figures(cell, theme) {
            Some(figures) => draw_figures(canvas, geometry.inside(square.row(), square.col()), tile, &figures),
            None => draw_notes(canvas, geometry, *square, tile),
        }
    }

    let Some(cursor) = cursor else { return };
    let ink = match tile_at(cursor) {
        Some(tile) if tile.number.is_some() || tile.face.is_bold => tile.face.ink,
        Some(_) => theme.cursor,
        None => theme.warning,
    };
    let inside = geometry.inside(cursor.row(), cursor.col());
    let are_corners_free =
        inside.height >= LINES_FOR_CORNERS && tile_at(cursor).is_none_or(|tile| tile.notes.is_empty());
    if are_corners_free && theme.has_half_blocks() {
        draw_corners(canvas, inside, ink);
    } else {
        let text_width = tile_at(cursor).map_or(1, |tile| tile.text(cell.width, true).chars().count() as u16);
        // Text that cannot be centred stands to the right, so the brackets leave it a space.
        let slack = cell.width.abs_diff(text_width) % 2;
        geometry.draw_cursor(canvas, cursor.row(), cursor.col(), text_width + slack, ink);
    }
}

fn draw_figures(canvas: &mut Canvas<'_>, inside: Rect, tile: &Tile, figures: &Sprite) {
    let style = Style::new().fg(tile.face.ink);
    let place = centred(Rect { width: inside.width - 1, ..inside }, figures.width(), figures.height().div_ceil(2));
    figures.draw(canvas, place, |_| tile.face.ink);
    canvas.centre(Rect { y: place.y - 1, height: 1, ..place }, Span::styled(tile.mark, style.bold()));
    if tile.face.is_underlined {
        canvas.put(place.x, place.bottom(), Span::styled("─".repeat(place.width.into()), style));
    }
}

fn draw_notes(canvas: &mut Canvas<'_>, geometry: Geometry, square: Square, tile: &Tile) {
    let middle = geometry.text_line(square.row(), square.col());
    let inside = geometry.inside(square.row(), square.col());
    let room = Rect { x: inside.x + 1, width: inside.width - 1, ..inside };
    let rows: Vec<Rect> = room.rows().filter(|row| row.y != middle.y).collect();
    let text = tile.notes.join(" ");
    let mut lines: Vec<String> = textwrap::wrap(&text, usize::from(room.width)).into_iter().map(String::from).collect();
    if lines.len() > rows.len() && !rows.is_empty() {
        // The canvas cuts a line that is too long, and ends it in "…".
        let rest = lines.split_off(rows.len() - 1).join(" ");
        lines.push(rest);
    }
    for (row, line) in rows.into_iter().zip(lines) {
        canvas.centre(row, Span::styled(line, Style::new().fg(tile.face.ink).italic()));
    }
}

fn draw_corners(canvas: &mut Canvas<'_>, area: Rect, ink: Color) {
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    for (x, y, corner) in [(area.x, area.y, "┏"), (right, area.y, "┓"), (area.x, bottom, "┗"), (right, bottom, "┛")]
    {
        canvas.put(x, y, Span::styled(corner, Style::new().fg(ink)));
    }
}
