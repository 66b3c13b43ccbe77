//! Squares that carry a number, which is drawn in large figures where there is room.

use arcade::knight::Square;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::grid::{Face, Geometry};
use crate::ui::kit::sprites::Sprite;
use crate::ui::kit::theme::Theme;

/// The smallest square that has room for two large figures.
const LARGE: Size = Size::new(8, 4);

const RING: &str = ".##.\n#..#\n#..#\n.##.";

/// What takes the place of a tile's text on a large square.
#[derive(Clone, Copy)]
enum Art {
    Figures(usize),
    Ring,
}

pub struct Tile {
    face: Face,
    number: Option<usize>,
    /// Stands after the number, so that colour is not all that tells two kinds apart.
    mark: &'static str,
    art: Option<Art>,
}

impl Tile {
    pub fn numbered(colours: (Color, Color), number: impl Into<usize>, mark: &'static str) -> Self {
        let number = number.into();
        let face = Face::new(colours, format!("{number}{mark}"));
        Self { face, number: Some(number), mark, art: Some(Art::Figures(number)) }
    }

    /// A square that can be chosen.
    pub fn in_reach(theme: &Theme) -> Self {
        Self { art: Some(Art::Ring), ..Face::new((theme.lit_square, theme.cursor), "○").bold().into() }
    }

    /// A square that this digit chooses.
    pub fn with_key(digit: usize, theme: &Theme) -> Self {
        let face = Face::new((theme.lit_square, theme.cursor), format!("({digit})")).bold();
        Self { art: Some(Art::Figures(digit)), ..face.into() }
    }

    pub fn bold(self) -> Self {
        Self { face: self.face.bold(), ..self }
    }

    /// It keeps to text, so that other tiles stand out.
    pub fn small(self) -> Self {
        Self { art: None, ..self }
    }

    fn sprite(&self, grid: Geometry, theme: &Theme) -> Option<Sprite> {
        let cell = grid.cell();
        if cell.width < LARGE.width || cell.height < LARGE.height || !theme.has_half_blocks() {
            return None;
        }
        let height = 5 * (cell.width / 16).max(1);
        match self.art? {
            Art::Figures(number) => Sprite::word(&number.to_string()).enlarged(cell.width - 1, height),
            Art::Ring => Sprite::fitting(RING, cell.width - 1, height),
        }
    }
}

impl From<Face> for Tile {
    fn from(face: Face) -> Self {
        Self { face, number: None, mark: "", art: None }
    }
}

/// A square with no tile is a hole.
pub fn draw(grid: Geometry, canvas: &mut Canvas<'_>, tiles: &[(Square, Tile)], cursor: Option<Square>) {
    let tile_at = |square: Square| tiles.iter().find(|(other, _)| *other == square).map(|(_, tile)| tile);
    let sprites: Vec<_> = tiles.iter().map(|(_, tile)| tile.sprite(grid, canvas.theme())).collect();
    let text_of = |square: Square, tile: &Tile| match tile.number {
        // The cursor's brackets take the place of the mark on a narrow square.
        Some(number) if cursor == Some(square) && grid.cell().width < 5 => number.to_string(),
        None if cursor == Some(square) => tile.face.text.replace(['(', ')'], ""),
        _ => tile.face.text.clone(),
    };
    grid.draw(canvas, |row, col| {
        let place = tiles.iter().position(|&(square, _)| square == Square::new(row, col))?;
        let (square, tile) = &tiles[place];
        let text = if sprites[place].is_some() { String::new() } else { text_of(*square, tile) };
        Some(Face { text, ..tile.face.clone() })
    });
    for ((square, tile), sprite) in tiles.iter().zip(&sprites) {
        let Some(sprite) = sprite else { continue };
        let inside = inside(grid, *square);
        sprite.draw(canvas, Rect { x: inside.x + 1, width: inside.width - 1, ..inside }, |_| tile.face.ink);
        let mark = Span::styled(tile.mark, Style::new().fg(tile.face.ink).bold());
        canvas.put(inside.right() - 1, grid.text_line(square.row(), square.col()).y, mark);
    }

    let Some(cursor) = cursor else { return };
    let theme = canvas.theme();
    let ink = match tile_at(cursor) {
        Some(tile) if tile.number.is_some() => tile.face.ink,
        Some(_) => theme.cursor,
        None => theme.warning,
    };
    if grid.cell().height >= LARGE.height && theme.has_half_blocks() {
        draw_corners(canvas, inside(grid, cursor), ink);
    } else {
        let text_width = tile_at(cursor).map_or(1, |tile| text_of(cursor, tile).chars().count() as u16);
        // Text that cannot be centred stands to the right, so the brackets leave it a space.
        let slack = grid.cell().width.abs_diff(text_width) % 2;
        grid.draw_cursor(canvas, cursor.row(), cursor.col(), text_width + slack, ink);
    }
}

/// The lines that belong to a square alone.
fn inside(grid: Geometry, square: Square) -> Rect {
    let middle = grid.text_line(square.row(), square.col());
    let reach = (grid.cell().height - 1) / 2;
    Rect { y: middle.y - reach, height: 2 * reach + 1, ..middle }
}

fn draw_corners(canvas: &mut Canvas<'_>, area: Rect, ink: Color) {
    let (right, bottom) = (area.right() - 1, area.bottom() - 1);
    for (x, y, corner) in [(area.x, area.y, "┏"), (right, area.y, "┓"), (area.x, bottom, "┗"), (right, bottom, "┛")]
    {
        canvas.put(x, y, Span::styled(corner, Style::new().fg(ink)));
    }
}
