//! One geometry for a board's squares, their text, their labels and clicks on them.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::canvas::{Canvas, centred};
use super::input::Input;
use super::sprites::{KNIGHT, SMALL_KNIGHT, Sprite};
use super::theme::Theme;

const RANK_WIDTH: u16 = 3;

/// The pixels that two large figures take, and the cells that a square keeps free around them.
const TWO_FIGURES: Size = Size::new(7, 5);
const MARGIN: Size = Size::new(3, 2);

/// How one square looks.
#[derive(Clone, Default)]
pub struct Face {
    pub paper: Color,
    pub ink: Color,
    pub text: String,
    pub is_bold: bool,
    pub is_underlined: bool,
    /// Whether its text is drawn in large figures, where there is room.
    pub is_large: bool,
    /// Art that takes the text's place on a square that is large enough.
    pub sprite: Option<&'static str>,
    /// Three lines of six characters, for a square that is too small for the sprite.
    pub small_art: Option<&'static str>,
}

impl Face {
    pub fn new((paper, ink): (Color, Color), text: impl ToString) -> Self {
        Self { paper, ink, text: text.to_string(), ..Self::default() }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn underlined(self) -> Self {
        Self { is_underlined: true, ..self }
    }

    pub fn large(self) -> Self {
        Self { is_large: true, ..self }
    }

    pub fn with_sprite(self, art: &'static str) -> Self {
        Self { sprite: Some(art), ..self.bold() }
    }

    pub fn unvisited(theme: &Theme, row: u16, col: u16) -> Self {
        Self::new((theme.square(row, col), theme.faint_ink), if theme.has_shades { "" } else { "·" })
    }

    pub fn knight(theme: &Theme) -> Self {
        Self { small_art: Some(SMALL_KNIGHT), ..Self::new(theme.knight, "♞").with_sprite(KNIGHT) }
    }

    fn text_style(&self, theme: &Theme) -> Style {
        let mut style = Style::new().fg(self.ink);
        // Sixteen-colour terminals show bold black as grey.
        if self.is_bold && (theme.has_shades || !theme.has_colour) {
            style = style.bold();
        }
        if self.is_underlined {
            style = style.underlined();
        }
        if self.sprite.is_some() && !theme.has_colour {
            style = style.reversed();
        }
        style
    }
}

/// A face, with its sprite at the size of the squares if it fits them.
struct Look {
    face: Face,
    sprite: Option<Sprite>,
}

/// The lines that meet at a corner, given which of the squares around it are there, from left to right.
fn junction(above: [bool; 2], below: [bool; 2]) -> &'static str {
    match (above, below) {
        ([false, false], [false, false]) => "",
        ([true, false], [false, false]) => "╯",
        ([false, true], [false, false]) => "╰",
        ([false, false], [true, false]) => "╮",
        ([false, false], [false, true]) => "╭",
        ([true, true], [false, false]) => "┴",
        ([false, false], [true, true]) => "┬",
        ([true, false], [true, false]) => "┤",
        ([false, true], [false, true]) => "├",
        _ => "┼",
    }
}

/// What parts squares that are more than one line tall.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edges {
    /// Their colours, in whole cells.
    Flush,
    /// Their colours. A square of even height has no middle line, so the board moves down by half a line.
    Shifted,
    /// Lines, for want of colours.
    Ruled,
}

impl Edges {
    pub fn of(theme: &Theme) -> Self {
        match (theme.has_colour, theme.is_ascii) {
            (false, _) => Self::Ruled,
            (true, false) => Self::Shifted,
            (true, true) => Self::Flush,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Geometry {
    origin: Position,
    rows: u16,
    cols: u16,
    cell: Size,
    edges: Edges,
    has_labels: bool,
}

impl Geometry {
    /// The largest squares that fit `room` and hold text `text_width` wide, if any do.
    pub fn fit(room: Size, rows: u16, cols: u16, text_width: u16, edges: Edges) -> Option<Self> {
        let tallest = (room.height / rows).min(room.width / cols);
        for height in (1..=tallest).rev() {
            let is_flush = height == 1 || (edges == Edges::Shifted && height % 2 == 1);
            let edges = if is_flush { Edges::Flush } else { edges };
            let cell = Size::new((2 * height).max(text_width), height);
            let geometry = Self { origin: Position::ORIGIN, rows, cols, cell, edges, has_labels: false };
            let width = u32::from(cell.width) * u32::from(cols) + u32::from(edges == Edges::Ruled);
            if width <= room.width.into() && geometry.size().height <= room.height {
                return Some(geometry);
            }
        }
        None
    }

    /// Like [`fit`](Self::fit), with ranks and files beside the board if there is room for them.
    pub fn fit_labelled(room: Size, rows: u16, cols: u16, text_width: u16, edges: Edges) -> Option<Self> {
        let within = Size::new(room.width.saturating_sub(RANK_WIDTH), room.height.saturating_sub(1));
        let labelled =
            Self::fit(within, rows, cols, text_width, edges).map(|geometry| Self { has_labels: true, ..geometry });
        labelled.or_else(|| Self::fit(room, rows, cols, text_width, edges))
    }

    pub fn size(self) -> Size {
        let squares = self.squares();
        Size::new(squares.width + RANK_WIDTH * u16::from(self.has_labels), squares.height + u16::from(self.has_labels))
    }

    pub fn cell(self) -> Size {
        self.cell
    }

    /// The same geometry in the middle of `room`.
    pub fn at(self, room: Rect) -> Self {
        let area = centred(room, self.size().width, self.size().height);
        Self { origin: Position::new(area.x + RANK_WIDTH * u16::from(self.has_labels), area.y), ..self }
    }

    /// The squares alone, without labels.
    pub fn squares(self) -> Rect {
        Rect::new(
            self.origin.x,
            self.origin.y,
            self.cols * self.cell.width,
            self.rows * self.cell.height + self.extra_line(),
        )
    }

    fn extra_line(self) -> u16 {
        u16::from(self.edges != Edges::Flush)
    }

    fn square(self, row: u16, col: u16) -> Rect {
        let y = self.origin.y + row * self.cell.height + self.extra_line();
        Rect::new(self.origin.x + col * self.cell.width, y, self.cell.width, self.cell.height)
    }

    /// The line through the middle of a square.
    pub fn text_line(self, row: u16, col: u16) -> Rect {
        Rect { y: self.origin.y + row * self.cell.height + self.cell.height / 2, height: 1, ..self.square(row, col) }
    }

    /// The lines that belong to a square alone.
    pub fn inside(self, row: u16, col: u16) -> Rect {
        Rect { height: self.cell.height - self.extra_line(), ..self.square(row, col) }
    }

    /// Draws every square that `face` gives a look to; the others are holes.
    pub fn draw(self, canvas: &mut Canvas<'_>, face: impl Fn(u16, u16) -> Option<Face>) {
        let theme = canvas.theme();
        let mut looks = Vec::new();
        for row in 0..self.rows {
            for col in 0..self.cols {
                looks.push(face(row, col).map(|face| self.look(face, theme)));
            }
        }
        let look_at = |row: u16, col: u16| looks.get(usize::from(row * self.cols + col))?.as_ref();

        if self.edges == Edges::Ruled {
            self.draw_rules(canvas, |row, col| look_at(row, col).is_some());
        }
        if !theme.is_ascii {
            let (width, height) = self.square_pixels();
            canvas.pixels(self.squares(), |x, y| {
                let y = y.checked_sub(self.extra_line())?;
                let look = look_at(y / height, x / width)?;
                match &look.sprite {
                    Some(sprite) if sprite.covers((x % width, y % height), (width, height)) => Some(look.face.ink),
                    _ => theme.has_colour.then_some(look.face.paper),
                }
            });
        }
        for row in 0..self.rows {
            for col in 0..self.cols {
                let Some(look) = look_at(row, col) else { continue };
                if look.sprite.is_none() {
                    self.write(canvas, row, col, &look.face);
                }
                canvas.hot(self.square(row, col), Input::Square(row, col));
            }
        }
        if self.has_labels {
            self.draw_labels(canvas);
        }
    }

    /// A square's width and height in pixels.
    fn square_pixels(self) -> (u16, u16) {
        (self.cell.width, 2 * self.cell.height)
    }

    /// `text` in the largest figures that leave a square its margin. Short texts are no larger than two digits.
    pub fn figures(self, text: &str, theme: &Theme) -> Option<Sprite> {
        let width = self.cell.width.saturating_sub(MARGIN.width);
        let height = 2 * self.cell.height.saturating_sub(MARGIN.height);
        let scale = (width / TWO_FIGURES.width).min(height / TWO_FIGURES.height);
        if scale == 0 || text.is_empty() || !theme.has_half_blocks() {
            return None;
        }
        Sprite::word(text).enlarged(width, scale * TWO_FIGURES.height)
    }

    fn look(self, face: Face, theme: &Theme) -> Look {
        let (width, height) = self.square_pixels();
        let margin = if self.edges == Edges::Ruled { 4 } else { self.cell.height / 5 * 2 };
        let sprite = match face.sprite {
            Some(art) if !theme.is_ascii => Sprite::fitting(art, width - margin, height - margin),
            _ if face.is_large => self.figures(face.text.trim(), theme),
            _ => None,
        };
        Look { face, sprite }
    }

    /// Fills a square that has no sprite with its small art or its text.
    fn write(self, canvas: &mut Canvas<'_>, row: u16, col: u16, face: &Face) {
        let (theme, middle) = (canvas.theme(), self.text_line(row, col));
        if theme.is_ascii && theme.has_colour {
            canvas.restyle(self.square(row, col), Style::new().bg(face.paper));
        }
        let has_three_lines = self.cell.height >= 3 + u16::from(self.edges == Edges::Ruled);
        match face.small_art {
            Some(art) if has_three_lines && !theme.is_ascii => {
                for (y, line) in (middle.y - 1..).zip(art.lines()) {
                    canvas.put(middle.x + (middle.width - 5) / 2, y, Span::styled(line, Style::new().fg(face.ink)));
                }
            }
            _ if face.text.is_empty() => {}
            _ => {
                let text = Span::styled(face.text.as_str(), face.text_style(theme));
                // Spare room goes to the left, so that the units of numbers line up.
                let indent = middle.width.saturating_sub(text.width() as u16).div_ceil(2);
                canvas.put(middle.x + indent, middle.y, text);
            }
        }
    }

    /// Outlines the squares that are there, with the junction that each corner needs.
    fn draw_rules(self, canvas: &mut Canvas<'_>, is_there: impl Fn(u16, u16) -> bool) {
        // Counted from 1, so that 0 is beyond the top or the left edge.
        let has = |row: u16, col: u16| {
            (1..=self.rows).contains(&row) && (1..=self.cols).contains(&col) && is_there(row - 1, col - 1)
        };
        for row in 0..=self.rows {
            for col in 0..=self.cols {
                let x = self.origin.x + col * self.cell.width;
                let y = self.origin.y + row * self.cell.height;
                let (above_left, above_right) = (has(row, col), has(row, col + 1));
                let (below_left, below_right) = (has(row + 1, col), has(row + 1, col + 1));
                canvas.put(x, y, junction([above_left, above_right], [below_left, below_right]));
                if above_right || below_right {
                    canvas.put(x + 1, y, "─".repeat(usize::from(self.cell.width) - 1));
                }
                if below_left || below_right {
                    for down in 1..self.cell.height {
                        canvas.put(x, y + down, "│");
                    }
                }
            }
        }
    }

    /// Chess names where letters suffice; otherwise rows and columns from the top left.
    fn draw_labels(self, canvas: &mut Canvas<'_>) {
        let (dim, is_chess) = (canvas.theme().dim, self.cols <= 26);
        for row in 0..self.rows {
            let rank = if is_chess { self.rows - row } else { row + 1 };
            canvas.put(self.origin.x - RANK_WIDTH, self.text_line(row, 0).y, Span::styled(format!("{rank:>2}"), dim));
        }
        for col in 0..self.cols {
            let file = if is_chess { char::from(b'a' + col as u8).to_string() } else { (col + 1).to_string() };
            canvas.put(
                self.text_line(0, col).x + self.cell.width / 2,
                self.squares().bottom(),
                Span::styled(file, dim),
            );
        }
    }

    /// Puts brackets around a square's text, which is `text_width` wide.
    pub fn draw_cursor(self, canvas: &mut Canvas<'_>, row: u16, col: u16, text_width: u16, ink: Color) {
        let (line, style) = (self.text_line(row, col), Style::new().fg(ink));
        let width = (text_width + 2).max(line.width - 2 * u16::from(line.width > 5));
        let x = (line.x + line.width.div_ceil(2)).saturating_sub(width.div_ceil(2));
        canvas.put(x, line.y, Span::styled("[", style));
        canvas.put(x + width - 1, line.y, Span::styled("]", style));
    }
}
