//! Follows the numbers of one grid, and tells a tour from other tables of figures.

use arcade::knight::Board;

use super::judge::Fault;
use super::walk::{Form, Point, Walk};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Number(i32),
    Blank,
    /// A blank that could be part of a rule.
    Dashes,
    /// Nothing between two separators: a blank square, or just padding.
    Empty,
    /// Where the knight stands, in place of the last number.
    Knight,
}

impl Cell {
    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    fn is_unvisited(self) -> bool {
        matches!(self, Self::Blank | Self::Dashes | Self::Empty | Self::Number(..0))
    }
}

/// Neighbours in a tour never hold consecutive numbers, so a run of them is a line of labels.
pub fn is_labels(cells: impl Iterator<Item = Cell>) -> bool {
    let Some(numbers) = cells.map(Cell::number).collect::<Option<Vec<_>>>() else { return false };
    let steps_by = |step: i64| numbers.windows(2).all(|pair| i64::from(pair[1]) - i64::from(pair[0]) == step);
    match numbers[..] {
        [first, _, .., last] if numbers.len() >= 3 => {
            (matches!(first, 0 | 1) && steps_by(1)) || (matches!(last, 0 | 1) && steps_by(-1))
        }
        _ => false,
    }
}

pub fn is_column_labels(cells: &[Cell]) -> bool {
    let is_corner = |cell: &Cell| matches!(cell, Cell::Empty | Cell::Blank | Cell::Number(0));
    let labels = cells.iter().copied().filter(|&cell| cell != Cell::Empty);
    cells.len() >= 3 && (is_labels(labels.clone()) || (is_corner(&cells[0]) && is_labels(labels.skip(1))))
}

/// Rows of equal length.
#[derive(Clone)]
pub struct Grid<'a> {
    rows: Vec<&'a [Cell]>,
}

impl<'a> Grid<'a> {
    pub fn new(rows: Vec<&'a [Cell]>) -> Self {
        Self { rows }
    }

    pub fn walk(&self, line: usize) -> Option<Walk> {
        if let [cells] = self.rows[..] {
            let side = cells.len().isqrt();
            if side >= 5 && side * side == cells.len() {
                // A board kept in a flat list. Other lists can have that length, so it has to look right.
                let folded = Grid::new(cells.chunks(side).collect()).follow(line)?;
                return folded.is_mostly_jumps().then_some(folded);
            }
        }
        self.without_padding().without_frame().without_row_labels().without_fence().follow(line)
    }

    fn width(&self) -> usize {
        self.rows.first().map_or(0, |row| row.len())
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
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
        let (height, width) = (self.rows.len(), self.width());
        if height <= 6 || width <= 6 || !matches!(self.rows[0][0], Cell::Number(..0)) {
            return self;
        }
        let mut inner = Self::new(self.rows[2..height - 2].to_vec());
        inner.drop_columns(2, 2);
        let posts = |grid: &Self| grid.cells().filter(|&cell| cell == self.rows[0][0]).count();
        let is_fenced = posts(&inner) == 0 && posts(&self) == height * width - (height - 4) * (width - 4);
        if is_fenced { inner } else { self }
    }

    /// The squares that hold a number, in the order of their numbers.
    fn visits(&self) -> Vec<(i32, Point)> {
        let highest = self.cells().filter_map(Cell::number).max().unwrap_or(0).max(0);
        let mut visits = Vec::new();
        for (row, cells) in (0..).zip(&self.rows) {
            for (col, &cell) in (0..).zip(*cells) {
                match cell {
                    Cell::Number(number @ 0..) => visits.push((number, Point { row, col })),
                    Cell::Knight => visits.push((highest.saturating_add(1), Point { row, col })),
                    _ => {}
                }
            }
        }
        visits.sort_unstable_by_key(|&(number, _)| number);
        visits
    }

    /// Whether a 0 is the start rather than a blank, and the words to say so.
    fn numbering(&self, visits: &[(i32, Point)]) -> (i32, &'static str) {
        let has_other_blanks = self.cells().any(Cell::is_unvisited);
        match visits {
            [(0, _), (0, _), ..] => (1, "from 1, with 0 for a blank"),
            [(0, _), ..] if has_other_blanks => (0, "from 0"),
            [(0, zero), (1, one), ..] if zero.is_jump_from(*one) => (0, "from 0, as its only 0 is a move from the 1"),
            [(0, _), ..] => (1, "from 1, with its only 0 a blank, as that is no move from the 1"),
            _ => (1, "from 1"),
        }
    }

    fn follow(&self, line: usize) -> Option<Walk> {
        let mut visits = self.visits();
        let (first, numbering) = self.numbering(&visits);
        visits.retain(|&(number, _)| number >= first);
        let in_order = (first..).zip(&visits).take_while(|&(expected, &(number, _))| number == expected).count();
        let is_narrow = self.rows.len().min(self.width()) < 2;
        let is_tour = if in_order == visits.len() { in_order == 1 || !is_narrow } else { is_spoilt_tour(&visits) };
        if visits.is_empty() || !is_tour {
            return None;
        }

        let unreadable = |reason: String| Some(Walk::new(line, Form::Unreadable(reason), Vec::new()));
        let side = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
        let board = match Board::new(side(self.rows.len()), side(self.width())) {
            Ok(board) => board,
            Err(error) => return unreadable(error.to_string()),
        };
        let mut points: Vec<Point> = visits[..in_order].iter().map(|&(_, point)| point).collect();
        let expected = first + in_order as i32;
        let fault = match visits.get(in_order) {
            None => None,
            Some(&(number, second)) if number < expected => {
                points.pop().map(|first| Fault::NumberTwice { number, first, second })
            }
            Some(_) => Some(Fault::NumberMissing(expected)),
        };
        if points.is_empty() {
            return unreadable(format!("the grid needs exactly one {first}, to show where the tour starts"));
        }
        let mut walk = Walk::new(line, Form::Grid { board, numbering, fault }, points);
        walk.is_doubtful = visits.len() < 5 && (visits.len() < 2 || !walk.is_mostly_jumps());
        Some(walk)
    }
}

/// Whether a grid whose numbers skip or repeat is still meant as a tour. A table of lengths has
/// many repeats, and its consecutive numbers are seldom a knight's move apart.
fn is_spoilt_tour(visits: &[(i32, Point)]) -> bool {
    let repeats = visits.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    let is_move = |pair: &&[(i32, Point)]| pair[1].0 - pair[0].0 == 1 && pair[0].1.is_jump_from(pair[1].1);
    let moves = visits.windows(2).filter(is_move).count();
    moves >= 3 && repeats * 4 <= visits.len() && moves * 5 >= visits.len() * 2
}
