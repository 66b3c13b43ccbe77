//! Squares that carry a number or a letter, which is drawn in large figures where there is room.

use arcade::knight::Square;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::geometry::{Face, Geometry};
use crate::ui::kit::sprites::Sprite;
use crate::ui::kit::theme::Theme;

/// From this many lines a square has corners for the cursor to stand in.
const LINES_FOR_CORNERS: u16 = 3;

pub struct Tile {
    face: Face,
    number: Option<usize>,
    /// Stands after the number, so that colour is not all that tells two kinds apart.
    mark: &'static str,
    /// Small words for the lines above and below the middle one, if the square has any.
    notes: Vec<String>,
    /// What is drawn in large figures, if there is room.
    large: Option<String>,
}

impl Tile {
    pub fn numbered(colours: (Color, Color), number: impl Into<usize>, mark: &'static str) -> Self {
        let number = number.into();
        let face = Face::new(colours, format!("{number}{mark}"));
        Self { face, number: Some(number), mark, notes: Vec::new(), large: Some(number.to_string()) }
    }

    /// A square that this letter chooses. `rest` follows it, where it is not large.
    pub fn lettered(letter: char, rest: &str, theme: &Theme) -> Self {
        let face = Face::new((theme.lit_square, theme.cursor), format!("{letter}{rest}")).bold();
        Self { large: Some(letter.to_ascii_uppercase().into()), ..face.into() }
    }

    /// A square that this digit chooses. Its brackets tell it from a number.
    pub fn with_key(digit: usize, theme: &Theme) -> Self {
        let text = format!("({digit})");
        Self { large: Some(text.clone()), ..Face::new((theme.lit_square, theme.cursor), text).bold().into() }
    }

    pub fn bold(self) -> Self {
        Self { face: self.face.bold(), ..self }
    }

    pub fn underlined(self) -> Self {
        Self { face: self.face.underlined(), ..self }
    }

    /// It keeps to text, so that other tiles stand out.
    pub fn small(self) -> Self {
        Self { large: None, ..self }
    }

    pub fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    fn figures(&self, geometry: Geometry, theme: &Theme) -> Option<Sprite> {
        let text = self.large.as_ref()?;
        let largest = geometry.figures(text, theme)?;
        // Notes need the room above and below.
        Some(if self.notes.is_empty() { largest } else { Sprite::word(text) })
    }

    /// What fits a square so wide, with a space left to part it from the next.
    fn text(&self, width: u16, is_under_cursor: bool) -> String {
        match self.number {
            // Only the last squares of a large free board have three figures.
            Some(number @ 100..) if width < 4 => format!("{:02}", number % 100),
            // The cursor's brackets take the place of the mark on a narrow square.
            Some(number) if width < 4 || (is_under_cursor && width < 5) => number.to_string(),
            _ => self.face.text.clone(),
        }
    }
}

impl From<Face> for Tile {
    fn from(face: Face) -> Self {
        Self { face, number: None, mark: "", notes: Vec::new(), large: None }
    }
}

/// A square with no tile is a hole.
pub fn draw(geometry: Geometry, canvas: &mut Canvas<'_>, tiles: &[(Square, Tile)], cursor: Option<Square>) {
    let (cell, theme) = (geometry.cell(), canvas.theme());
    let tile_at = |square: Square| tiles.iter().find(|(other, _)| *other == square).map(|(_, tile)| tile);
    geometry.draw(canvas, |row, col| {
        let square = Square::new(row, col);
        let tile = tile_at(square)?;
        let is_large = tile.figures(geometry, theme).is_some();
        let text = if is_large { String::new() } else { tile.text(cell.width, cursor == Some(square)) };
        Some(Face { text, ..tile.face.clone() })
    });
    for (square, tile) in tiles {
        let inside = geometry.inside(square.row(), square.col());
        let middle = match tile.figures(geometry, theme) {
            Some(figures) => draw_figures(canvas, inside, tile, &figures),
            None => geometry.text_line(square.row(), square.col()),
        };
        if !tile.notes.is_empty() {
            draw_notes(canvas, inside, middle, tile);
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

/// Returns where they are.
fn draw_figures(canvas: &mut Canvas<'_>, inside: Rect, tile: &Tile, figures: &Sprite) -> Rect {
    let style = Style::new().fg(tile.face.ink);
    let place = centred(inside, figures.width(), figures.height().div_ceil(2));
    figures.draw(canvas, place, |_| tile.face.ink);
    canvas.centre(Rect { y: place.y - 1, height: 1, ..place }, Span::styled(tile.mark, style.bold()));
    if tile.face.is_underlined {
        canvas.put(place.x, place.bottom(), Span::styled("─".repeat(place.width.into()), style));
    }
    place
}

/// Draws them in large figures, above and below the middle of `room`, and returns whether they fit there.
fn draw_large_notes(canvas: &mut Canvas<'_>, room: Rect, tile: &Tile) -> bool {
    let lines: Vec<Sprite> = tile.notes.chunks(2).map(|pair| Sprite::word(&pair.join(" "))).collect();
    let is_roomy = room.height >= 3 * Sprite::WORD_ROWS && canvas.theme().has_half_blocks();
    if !is_roomy || tile.number.is_some() || lines.len() > 2 || lines.iter().any(|line| line.width() > room.width) {
        return false;
    }
    // They keep off the edge, unless a large letter needs the room.
    let inset = u16::from(tile.large.is_none());
    for (line, y) in lines.iter().zip([room.y + inset, room.bottom() - inset - Sprite::WORD_ROWS]) {
        let ink = canvas.theme().faint_ink;
        line.draw(canvas, Rect { y, height: Sprite::WORD_ROWS, ..room }, |_| ink);
    }
    true
}

fn draw_notes(canvas: &mut Canvas<'_>, inside: Rect, middle: Rect, tile: &Tile) {
    let room = Rect { x: inside.x + 1, width: inside.width - 1, ..inside };
    if draw_large_notes(canvas, room, tile) {
        return;
    }
    let rows: Vec<Rect> = room.rows().filter(|row| !row.intersects(middle)).collect();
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
