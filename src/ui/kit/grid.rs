//! One geometry for a board's squares, their text, their labels and clicks on them.

use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::canvas::Canvas;
use super::input::Input;
use super::sprites::{KNIGHT, SMALL_KNIGHT, Sprite};
use super::theme::Theme;

const RANK_WIDTH: u16 = 3;

/// How one square looks.
#[derive(Clone, Default)]
pub struct Face {
    pub paper: Color,
    pub ink: Color,
    pub text: String,
    pub is_bold: bool,
    pub is_underlined: bool,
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
pub struct Grid {
    origin: Position,
    rows: u16,
    cols: u16,
    cell: Size,
    edges: Edges,
    has_labels: bool,
}

impl Grid {
    /// The largest squares that fit `room` and hold text `text_width` wide, if any do.
    pub fn fit(room: Size, rows: u16, cols: u16, text_width: u16, edges: Edges) -> Option<Self> {
        let with_height = |height: u16| {
            let cell = Size::new((2 * height).max(text_width), height);
            let is_flush = height == 1 || (edges == Edges::Shifted && height % 2 == 1);
            Self {
                origin: Position::ORIGIN,
                rows,
                cols,
                cell,
                edges: if is_flush { Edges::Flush } else { edges },
                has_labels: false,
            }
        };
        let tallest = (room.height / rows).min(room.width / cols);
        let fits = |grid: &Self| {
            let last_rule = u32::from(grid.edges == Edges::Ruled);
            u32::from(grid.cell.width) * u32::from(cols) + last_rule <= room.width.into()
                && grid.size().height <= room.height
        };
        (1..=tallest).rev().map(with_height).find(fits)
    }

    /// Like [`fit`](Self::fit), with ranks and files beside the board if there is room for them.
    pub fn fit_labelled(room: Size, rows: u16, cols: u16, text_width: u16, edges: Edges) -> Option<Self> {
        let within = Size::new(room.width.saturating_sub(RANK_WIDTH), room.height.saturating_sub(1));
        let labelled = Self::fit(within, rows, cols, text_width, edges).map(|grid| Self { has_labels: true, ..grid });
        labelled.or_else(|| Self::fit(room, rows, cols, text_width, edges))
    }

    pub fn size(self) -> Size {
        let squares = self.squares();
        Size::new(squares.width + RANK_WIDTH * u16::from(self.has_labels), squares.height + u16::from(self.has_labels))
    }

    pub fn cell(self) -> Size {
        self.cell
    }

    /// The same grid with the top left of its [`size`](Self::size) at that of `area`.
    pub fn at(self, area: Rect) -> Self {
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

    /// Draws every square that `face` gives a look to; the others are holes.
    pub fn draw(self, canvas: &mut Canvas<'_>, face: impl Fn(u16, u16) -> Option<Face>) {
        let theme = canvas.theme();
        let pixels = (self.cell.width, 2 * self.cell.height);
        let margin = if self.edges == Edges::Ruled { 4 } else { self.cell.height / 5 * 2 };
        let with_sprite = |face: Face| {
            let art = face.sprite.filter(|_| !theme.is_ascii);
            (face, art.and_then(|art| Sprite::fitting(art, pixels.0 - margin, pixels.1 - margin)))
        };
        let places = || (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
        let faces: Vec<_> = places().map(|(row, col)| face(row, col).map(with_sprite)).collect();

        if self.edges == Edges::Ruled {
            self.draw_rules(canvas, |row, col| faces[usize::from(row * self.cols + col)].is_some());
        }
        if !theme.is_ascii {
            canvas.pixels(self.squares(), |x, y| {
                let y = y.checked_sub(self.extra_line())?;
                let (face, sprite) = faces.get(usize::from(y / pixels.1 * self.cols + x / pixels.0))?.as_ref()?;
                match sprite {
                    Some(sprite) if sprite.covers((x % pixels.0, y % pixels.1), pixels) => Some(face.ink),
                    _ => theme.has_colour.then_some(face.paper),
                }
            });
        }
        for ((row, col), look) in places().zip(&faces) {
            let Some((face, sprite)) = look else { continue };
            if theme.is_ascii && theme.has_colour {
                canvas.restyle(self.square(row, col), Style::new().bg(face.paper));
            }
            let has_three_lines = self.cell.height >= 3 + u16::from(self.edges == Edges::Ruled) && !theme.is_ascii;
            if let Some(art) = face.small_art.filter(|_| sprite.is_none() && has_three_lines) {
                let middle = self.text_line(row, col);
                for (y, line) in (middle.y - 1..).zip(art.lines()) {
                    canvas.put(middle.x + (middle.width - 5) / 2, y, Span::styled(line, Style::new().fg(face.ink)));
                }
            } else if sprite.is_none() && !face.text.is_empty() {
                let text = Span::styled(&*face.text, face.text_style(theme));
                // Spare room goes to the left, so that the units of numbers line up.
                let line = self.text_line(row, col);
                canvas.put(line.x + line.width.saturating_sub(text.width() as u16).div_ceil(2), line.y, text);
            }
            canvas.hot(self.square(row, col), Input::Square(row, col));
        }
        if self.has_labels {
            self.draw_labels(canvas);
        }
    }

    /// Outlines the squares that are there, with the junction that each corner needs.
    fn draw_rules(self, canvas: &mut Canvas<'_>, is_there: impl Fn(u16, u16) -> bool) {
        const JUNCTIONS: [&str; 16] = ["", "╯", "╰", "┴", "╮", "┤", "┼", "┼", "╭", "┼", "├", "┼", "┬", "┼", "┼", "┼"];
        let has = |row: u16, col: u16| {
            (1..=self.rows).contains(&row) && (1..=self.cols).contains(&col) && is_there(row - 1, col - 1)
        };
        for (row, col) in (0..=self.rows).flat_map(|row| (0..=self.cols).map(move |col| (row, col))) {
            let (x, y) = (self.origin.x + col * self.cell.width, self.origin.y + row * self.cell.height);
            let around = [has(row, col), has(row, col + 1), has(row + 1, col), has(row + 1, col + 1)];
            canvas.put(
                x,
                y,
                JUNCTIONS[around.iter().rev().fold(0, |bits, &is_there| 2 * bits + usize::from(is_there))],
            );
            if around[1] || around[3] {
                canvas.put(x + 1, y, "─".repeat(usize::from(self.cell.width) - 1));
            }
            for down in (1..self.cell.height).filter(|_| around[2] || around[3]) {
                canvas.put(x, y + down, "│");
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
