//! Finds the board in a grid, by taking off its labels, its frame and its padding.

use super::cells::{Cell, is_labels};
use super::walk::Walk;

/// Rows of equal length.
#[derive(Clone)]
pub struct PrintedGrid<'a> {
    pub rows: Vec<&'a [Cell]>,
}

impl<'a> PrintedGrid<'a> {
    pub fn new(rows: Vec<&'a [Cell]>) -> Self {
        Self { rows }
    }

    pub fn walk(&self, line: usize) -> Option<Walk> {
        if let [cells] = self.rows[..] {
            let side = cells.len().isqrt();
            if side >= 5 && side * side == cells.len() {
                // A board kept in a flat list. Other lists can have that length, so it has to look right.
                let folded = PrintedGrid::new(cells.chunks(side).collect()).follow(line)?;
                return folded.is_mostly_jumps().then_some(folded);
            }
        }
        if let Some(rows) = self.squares_between_dashes() {
            return PrintedGrid::new(rows.iter().map(Vec::as_slice).collect()).walk(line);
        }
        self.without_padding().without_frame().without_row_labels().without_fence().follow(line)
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.len())
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.iter().flat_map(|row| row.iter().copied())
    }

    fn column(&self, index: usize) -> impl Iterator<Item = Cell> {
        self.rows.iter().map(move |row| row[index])
    }

    fn drop_columns(&mut self, left: usize, right: usize) {
        for row in &mut self.rows {
            *row = &row[left..row.len() - right];
        }
    }

    /// The numbers of rows like "1 - 16 - 31", if all the rows are.
    fn squares_between_dashes(&self) -> Option<Vec<Vec<Cell>>> {
        let alternates =
            |row: &&[Cell]| row.iter().enumerate().all(|(index, &cell)| (cell == Cell::Blank) == (index % 2 == 1));
        let is_parted = self.width() >= 5 && self.rows.len() >= 3 && self.rows.iter().all(alternates);
        is_parted.then(|| self.rows.iter().map(|row| row.iter().copied().step_by(2).collect()).collect())
    }

    /// Trailing commas and tall boxes make empty columns and rows that are not part of the board.
    fn without_padding(&self) -> Self {
        let mut trimmed = self.clone();
        trimmed.rows.retain(|row| row.iter().any(|&cell| cell != Cell::Empty));
        while trimmed.width() > 0 && trimmed.column(trimmed.width() - 1).all(|cell| cell == Cell::Empty) {
            trimmed.drop_columns(0, 1);
        }
        let is_square = |grid: &Self| grid.rows.len() == grid.clone().without_row_labels().width();
        let has_empty_squares = trimmed.cells().any(|cell| cell == Cell::Empty);
        if has_empty_squares && (is_square(self) || !is_square(&trimmed)) { self.clone() } else { trimmed }
    }

    /// Stars down both sides are a frame if no square between them is marked like that.
    fn without_frame(mut self) -> Self {
        let is_framed =
            |row: &&[Cell]| matches!(row, [Cell::Blank, inside @ .., Cell::Blank] if !inside.contains(&Cell::Blank));
        if self.width() >= 5 && self.rows.len() >= 3 && self.rows.iter().all(is_framed) {
            self.drop_columns(1, 1);
        }
        self
    }

    fn without_row_labels(mut self) -> Self {
        if self.width() > 1 && is_labels(self.column(0)) {
            self.drop_columns(1, 0);
        }
        if self.width() > 1 && is_labels(self.column(self.width() - 1)) {
            self.drop_columns(0, 1);
        }
        self
    }

    /// Some programs keep the knight in with two rings of -1, and print those too.
    fn without_fence(self) -> Self {
        let height = self.rows.len();
        let width = self.width();
        if height <= 6 || width <= 6 || !matches!(self.rows[0][0], Cell::Number(..0)) {
            return self;
        }
        let mut inner = Self::new(self.rows[2..height - 2].to_vec());
        inner.drop_columns(2, 2);
        let posts = |grid: &Self| grid.cells().filter(|&cell| cell == self.rows[0][0]).count();
        let is_fenced = posts(&inner) == 0 && posts(&self) == height * width - (height - 4) * (width - 4);
        if is_fenced { inner } else { self }
    }
}
