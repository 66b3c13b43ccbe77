//! A tour made ready to draw at any moment and any size, in time that its length does not affect.

use std::ops::Range;

use arcade::knight::{Board, Square, Tour};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{Canvas as Plot, Line};

use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::geometry::Face;
use crate::ui::kit::theme::Theme;

/// More patches a side than a terminal has pixels would add nothing.
const MOST_PATCHES: u16 = 256;

/// A longer path is drawn through evenly spaced squares of it.
const MOST_LINES: usize = 4096;

/// A path fades over this share of the tour, to a heat that still shows against the squares.
const FADES_OVER: f64 = 0.25;
const FADED: f64 = 0.35;

#[derive(Debug)]
pub struct Chart {
    pub tour: Tour,
    /// Rows and columns of patches. On a board small enough to number, a patch is one square.
    patches: (u16, u16),
    /// The move that first reaches each patch.
    first_visits: Vec<u32>,
}

impl Chart {
    pub fn new(tour: Tour) -> Self {
        let patches = (tour.board().rows().min(MOST_PATCHES), tour.board().cols().min(MOST_PATCHES));
        let mut chart =
            Self { tour, patches, first_visits: vec![u32::MAX; usize::from(patches.0) * usize::from(patches.1)] };
        for step in (0..=chart.tour.moves()).rev() {
            let (row, col) = chart.patch(chart.tour.squares()[step]);
            chart.first_visits[row * usize::from(patches.1) + col] = step as u32;
        }
        chart
    }

    fn patch(&self, square: Square) -> (usize, usize) {
        let along = |at: u16, patches: u16, side: u16| (u32::from(at) * u32::from(patches) / u32::from(side)) as usize;
        let board = self.tour.board();
        (along(square.row(), self.patches.0, board.rows()), along(square.col(), self.patches.1, board.cols()))
    }

    /// The first move that lands in these rows and columns, if it is among the first `shown`.
    pub fn first_visit(&self, rows: Range<u16>, cols: Range<u16>, shown: usize) -> Option<usize> {
        let (top, left) = self.patch(Square::new(rows.start, cols.start));
        let (bottom, right) = self.patch(Square::new(rows.end - 1, cols.end - 1));
        let lines = self.first_visits.chunks(self.patches.1.into()).take(bottom + 1).skip(top);
        lines.flat_map(|line| &line[left..=right]).min().map(|&step| step as usize).filter(|&step| step <= shown)
    }

    /// The squares within two jumps of `at` that the first `shown` moves have visited.
    pub fn visited_near(&self, at: Square, shown: usize) -> Vec<Square> {
        const REACH: u16 = 4;
        let span = |at: u16, side: u16| at.saturating_sub(REACH)..(at + REACH + 1).min(side);
        let rows = span(at.row(), self.tour.board().rows());
        let cols = span(at.col(), self.tour.board().cols());
        // On a large board only the patches are known, but they tell where to begin looking.
        let since = self.first_visit(rows.clone(), cols.clone(), shown).unwrap_or(shown);
        let is_near = |square: &Square| rows.contains(&square.row()) && cols.contains(&square.col());
        self.tour.squares()[since..=shown].iter().copied().filter(is_near).collect()
    }

    pub fn heat(&self, step: usize) -> f64 {
        step as f64 / self.tour.moves().max(1) as f64
    }

    /// The heat of a pixel with these rows and columns behind it, after `shown` moves.
    pub fn pixel_heat(&self, rows: Range<u16>, cols: Range<u16>, shown: usize) -> Option<f64> {
        // A full tour is sampled, since the earliest of many squares would hide its second half.
        // A short one has to be looked for.
        let middle = |range: Range<u16>| range.start.midpoint(range.end - 1)..range.start.midpoint(range.end - 1) + 1;
        let (rows, cols) = if self.tour.is_complete() { (middle(rows), middle(cols)) } else { (rows, cols) };
        self.first_visit(rows, cols, shown).map(|step| self.heat(step))
    }

    /// A square with its visit number, after `shown` moves.
    pub fn face(&self, theme: &Theme, row: u16, col: u16, shown: usize) -> Face {
        let face = match self.first_visit(row..row + 1, col..col + 1, shown) {
            Some(step) => Face::new(theme.heat(self.heat(step)), step + 1).large(),
            None => Face::unvisited(theme, row, col),
        };
        // In a square three wide, a lone digit or dot would stand in the tens.
        if face.text.is_empty() { face } else { Face { text: format!("{:>2}", face.text), ..face } }
    }

    /// Draws the first `shown` moves as lines, over whatever background `area` has. The latest are the
    /// brightest, so that the eye can follow them across the rest.
    pub fn draw_path(&self, canvas: &mut Canvas<'_>, area: Rect, shown: usize) {
        let theme = canvas.theme();
        let board = self.tour.board();
        let squares = self.tour.squares();
        let stride = self.tour.moves().div_ceil(MOST_LINES).max(1);
        let point = |square: Square| (f64::from(square.col()), -f64::from(square.row()));
        let line = |from: usize, to: usize| {
            let (x1, y1) = point(squares[from]);
            let (x2, y2) = point(squares[to]);
            let age = self.heat(shown - from);
            let freshness = (1.0 - age / FADES_OVER).max(0.0);
            Line { x1, y1, x2, y2, color: theme.heat(path_heat(freshness)).0 }
        };
        let marker = match area.height / board.rows() {
            _ if theme.is_ascii => Marker::Dot,
            // Solid lines would run together on smaller squares.
            2.. => Marker::Quadrant,
            _ => Marker::Braille,
        };
        let plot = Plot::default()
            .marker(marker)
            .x_bounds([-0.5, f64::from(board.cols()) - 0.5])
            .y_bounds([0.5 - f64::from(board.rows()), 0.5])
            .paint(|plot| {
                for from in (0..shown).step_by(stride) {
                    plot.draw(&line(from, (from + stride).min(shown)));
                }
                if shown == self.tour.moves() && self.tour.is_closed() {
                    plot.draw(&line(shown, 0));
                }
            });
        // The widget would paint over the squares, so only its dots are copied.
        let mut dots = Buffer::empty(area);
        plot.render(area, &mut dots);
        for at in area.positions().filter(|&at| dots[at].symbol() != " ") {
            canvas.buffer[at].set_symbol(dots[at].symbol()).set_style(Style::new().fg(dots[at].fg).bold());
        }
    }
}

/// The part of the ramp that a path uses, from its oldest move at 0 to its latest at 1.
pub fn path_heat(freshness: f64) -> f64 {
    FADED + (1.0 - FADED) * freshness
}

/// A board as the heatmap takes it.
pub fn squares_of(board: Board) -> Size {
    Size::new(board.cols(), board.rows())
}
