//! Finds the knight's tours in whatever a program printed, and judges them.
//!
//! The text becomes lines of tokens. One finder looks through them for numbered grids and another
//! for lists of squares. What they find is placed on a board and judged.

mod grid;
mod judge;
mod lines;
mod lists;
mod placing;
mod reports;
mod rows;
#[cfg(test)]
mod tests;
mod tokens;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use arcade::knight::{Board, Square};

use crate::bots::without_colour;
use judge::Fault;
pub use judge::PrintedTour;
use lists::ListFinder;
use rows::GridFinder;

const MAX_MEGABYTES: u64 = 64;
const MAX_BYTES: u64 = MAX_MEGABYTES << 20;

/// What the reader cannot always tell from the text.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hints {
    pub board: Option<Board>,
    /// The number of the first row and column in a list of pairs.
    pub count_from: Option<u8>,
}

/// A tour, or why it cannot be read.
#[derive(Debug)]
pub struct Finding {
    /// The line on which it starts, unless the trouble is with the whole text.
    pub line: Option<usize>,
    pub tour: Result<PrintedTour, String>,
}

/// Reads a file, or standard input for `-`. There is always at least one finding.
pub fn read_file(path: &Path, hints: Hints) -> Vec<Finding> {
    match load(path) {
        Ok(bytes) => read(&String::from_utf8_lossy(&bytes), hints),
        Err(error) => vec![Finding { line: None, tour: Err(error.to_string()) }],
    }
}

fn load(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::other(format!("it is over the limit of {MAX_MEGABYTES} MB"));
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if path.metadata()?.len() > MAX_BYTES {
        return Err(too_large());
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn read(text: &str, hints: Hints) -> Vec<Finding> {
    let text = without_colour(text);
    let text = text.trim_start_matches('\u{feff}');
    let walks = reports::read(text).unwrap_or_else(|| without_repeats(find_walks(text)));
    if walks.is_empty() {
        return vec![Finding { line: None, tour: Err(why_no_tour(text).into()) }];
    }
    let finding = |walk: Walk| {
        let (line, printings) = (walk.line, walk.printings);
        let mut tour = placing::place(walk, hints);
        if let (Ok(tour), 2..) = (&mut tour, printings) {
            tour.reading += &format!("; it was printed {printings} times");
        }
        Finding { line: Some(line), tour }
    };
    walks.into_iter().map(finding).collect()
}

fn why_no_tour(text: &str) -> &'static str {
    if text.trim().is_empty() {
        "it is empty"
    } else if text.contains('\0') {
        "it is not UTF-8 text; if it is UTF-16, save it as UTF-8"
    } else {
        "no tour was found. Print a grid with the squares numbered in order of visit, or a list such as \
         \"a1 b3 c5\" or \"(0, 0) (1, 2) (2, 4)\""
    }
}

fn find_walks(text: &str) -> Vec<Walk> {
    let (mut grids, mut lists) = (GridFinder::default(), ListFinder::default());
    lines::for_each_line(text, |line, tokens| {
        grids.read(line, tokens);
        lists.read(line, tokens);
    });
    let mut walks = grids.finish();
    walks.extend(lists.finish());
    walks.sort_by_key(|walk| walk.line);
    walks
}

/// A tour counts once, though it was printed after every move, or both as a list and as a grid.
fn without_repeats(walks: Vec<Walk>) -> Vec<Walk> {
    let has_clear_tour = walks.iter().any(|walk| !walk.is_doubtful);
    // Lists and grids can alternate, so each kind grows on its own.
    let (mut grids, mut lists): (Vec<Walk>, Vec<Walk>) = (Vec::new(), Vec::new());
    for mut walk in walks {
        let kept = if matches!(walk.form, Form::Grid { .. }) { &mut grids } else { &mut lists };
        if let Some(earlier) = kept.pop_if(|earlier| walk.is_later_state_of(earlier)) {
            walk.printings += earlier.printings;
            walk.is_doubtful &= earlier.is_doubtful;
        }
        if kept.last().is_some_and(|last| last.is_doubtful && has_clear_tour) {
            kept.pop();
        }
        kept.push(walk);
    }
    let mut all = grids;
    all.append(&mut lists);
    all.retain(|walk| !(walk.is_doubtful && has_clear_tour));
    all.sort_by_key(|walk| walk.line);
    all.dedup_by(|later, earlier| {
        let is_same = later.is_list_of(earlier) || earlier.is_list_of(later);
        // The grid is the one to keep, because it shows its board.
        if is_same && matches!(later.form, Form::Grid { .. }) {
            std::mem::swap(later, earlier);
        }
        is_same
    });
    all
}

/// A row and a column, which need not be on any board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Point {
    row: i32,
    col: i32,
}

impl Point {
    fn distances(self, other: Self) -> (u32, u32) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    fn is_jump_from(self, other: Self) -> bool {
        matches!(self.distances(other), (1, 2) | (2, 1))
    }

    fn on(self, board: Board) -> Option<Square> {
        let square = Square::new(self.row.try_into().ok()?, self.col.try_into().ok()?);
        board.contains(square).then_some(square)
    }
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self { row: square.row().into(), col: square.col().into() }
    }
}

#[derive(Debug, PartialEq)]
enum Form {
    /// `fault` is what keeps the numbers from being followed further.
    Grid {
        board: Board,
        numbering: &'static str,
        fault: Option<Fault>,
    },
    Names,
    Pairs,
    Report(Board),
    Unreadable(String),
}

/// Squares in order, as they were printed.
#[derive(Debug)]
struct Walk {
    line: usize,
    form: Form,
    points: Vec<Point>,
    /// It is so short or so unlike a knight's that it counts only if nothing better was printed.
    is_doubtful: bool,
    printings: usize,
}

impl Walk {
    fn new(line: usize, form: Form, points: Vec<Point>) -> Self {
        Self { line, form, points, is_doubtful: false, printings: 1 }
    }

    fn steps(&self) -> impl Iterator<Item = (u32, u32)> {
        self.points.windows(2).map(|pair| pair[0].distances(pair[1]))
    }

    fn is_mostly_jumps(&self) -> bool {
        let jumps = self.points.windows(2).filter(|pair| pair[0].is_jump_from(pair[1])).count();
        jumps > 0 && 2 * jumps + 1 >= self.points.len()
    }

    /// Whether it is `earlier` gone further, or taken back some way and then gone one move further.
    fn is_later_state_of(&self, earlier: &Self) -> bool {
        let is_same_kind = match (&self.form, &earlier.form) {
            (Form::Grid { board, .. }, Form::Grid { board: earlier_board, .. }) => {
                board == earlier_board && earlier.points.len() < board.area() + usize::from(earlier.printings > 1)
            }
            (form, earlier_form) => form == earlier_form,
        };
        let shared = self.points.iter().zip(&earlier.points).take_while(|(now, before)| now == before).count();
        let has_grown = shared == earlier.points.len() && shared < self.points.len();
        let has_backtracked = earlier.printings > 1 && shared + 1 >= self.points.len();
        let is_second_solution = self.points.len() == earlier.points.len() && self.points != earlier.points;
        is_same_kind && shared > 0 && (has_grown || (has_backtracked && !(is_second_solution && earlier.is_full())))
    }

    fn is_full(&self) -> bool {
        matches!(self.form, Form::Grid { board, .. } if board.area() == self.points.len())
    }

    /// Whether it lists the moves of `grid`, whichever corner it counts from.
    fn is_list_of(&self, grid: &Self) -> bool {
        let is_pair = matches!((&self.form, &grid.form), (Form::Names | Form::Pairs, Form::Grid { fault: None, .. }));
        // A list of moves may leave out the start.
        let matches_from = |skipped: usize| {
            let steps = || grid.steps().skip(skipped);
            self.steps().eq(steps()) || self.steps().map(|(rows, cols)| (cols, rows)).eq(steps())
        };
        is_pair && (matches_from(0) || matches_from(1))
    }
}
