//! What the finders find: squares in order, not yet placed on a board.

use std::collections::HashSet;

use arcade_games::knight::{Board, Square};

use super::unreadable::Unreadable;

/// Chance seldom makes a path this long in which this share of the steps are a knight's.
pub const CONVINCING_SQUARES: usize = 8;
const CONVINCING_JUMPS: f64 = 0.75;

/// A slip or two is allowed. Several tours run together, or the trace of a search, come back to far more squares.
const FRESH_SQUARES: f64 = 0.875;

pub fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole as f64
}

/// A row and a column, which need not be on any board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point {
    pub row: i32,
    pub col: i32,
}

/// What is wrong with the move after the last legal square.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fault {
    OffTheBoard(Point),
    NoKnightsMove(Point),
    /// `after` moves brought the knight here the first time.
    Visited {
        square: Point,
        after: usize,
    },
    /// No square holds the first number.
    NoStart(i32),
    TwoStarts {
        number: i32,
        second: Point,
    },
    NumberMissing(i32),
    NumberTwice {
        number: i32,
        first: Point,
        second: Point,
    },
}

impl Point {
    pub fn distances(self, other: Self) -> (u32, u32) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    pub fn is_jump_from(self, other: Self) -> bool {
        matches!(self.distances(other), (1, 2) | (2, 1))
    }

    pub fn on(self, board: Board) -> Option<Square> {
        let square = Square::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        board.contains(square).then_some(square)
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self { row: square.row().into(), col: square.col().into() }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Form {
    /// `fault` is what keeps the numbers from being followed further.
    Grid {
        board: Board,
        numbering: &'static str,
        fault: Option<Fault>,
    },
    Names,
    Pairs,
    /// Each square was one number, counted row by row from `first`.
    Numbers {
        board: Board,
        first: i32,
    },
    Report(Board),
    Unreadable(Unreadable),
}

impl Form {
    /// Two grids are alike if they have the same board.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Grid { board, .. }, Self::Grid { board: other_board, .. }) => board == other_board,
            _ => self == other,
        }
    }
}

/// Squares in order, as they were printed.
#[derive(Debug)]
pub struct Walk {
    pub line: usize,
    pub form: Form,
    pub points: Vec<Point>,
    /// It is so short or so unlike a knight's that it may not be meant as a tour.
    pub is_doubtful: bool,
    /// A digest of the words around a list's squares.
    pub wording: Option<u32>,
    pub printings: usize,
}

pub fn sort_by_line(walks: &mut [Walk]) {
    walks.sort_by_key(|walk| walk.line);
}

impl Walk {
    pub fn new(line: usize, form: Form, points: Vec<Point>) -> Self {
        Self { line, form, points, is_doubtful: false, wording: None, printings: 1 }
    }

    /// Numbers that are laid out as a tour of this `form` would be, but are nothing like one.
    pub fn figures(line: usize, form: Form) -> Self {
        Self { is_doubtful: true, ..Self::new(line, form, Vec::new()) }
    }

    pub fn is_figures(&self) -> bool {
        self.is_doubtful && self.points.is_empty()
    }

    pub fn steps(&self) -> impl Iterator<Item = (u32, u32)> {
        self.points.windows(2).map(|pair| pair[0].distances(pair[1]))
    }

    pub fn jumps(&self) -> usize {
        self.points.windows(2).filter(|pair| pair[0].is_jump_from(pair[1])).count()
    }

    pub fn is_mostly_jumps(&self) -> bool {
        let jumps = self.jumps();
        jumps > 0 && 2 * jumps >= self.steps().count()
    }

    pub fn seldom_returns(&self) -> bool {
        let squares: HashSet<&Point> = self.points.iter().collect();
        share(squares.len(), self.points.len()) >= FRESH_SQUARES
    }

    /// Whether it is too much like a knight's path to have come about by chance.
    pub fn is_convincing(&self) -> bool {
        self.points.len() >= CONVINCING_SQUARES && share(self.jumps(), self.points.len() - 1) >= CONVINCING_JUMPS
    }
}
