//! Follows the numbers of one grid, and tells a tour from other tables of figures.

use arcade_games::knight::Board;

use super::cells::Cell;
use super::grid::PrintedGrid;
use super::unreadable::Unreadable;
use super::walk::{Fault, Form, Point, Walk, share};

/// A table of lengths repeats more of its numbers than a tour with a bug does.
const MOST_REPEATS: f64 = 0.25;

/// In such a table far fewer numbers, by share and by count, are a knight's move from the next.
const LEAST_MOVES: f64 = 0.4;
const FEWEST_MOVES: usize = 3;

/// A grid with this many numbers in order is meant as a tour, however they are placed.
const CLEAR_VISITS: usize = 5;

impl PrintedGrid<'_> {
    fn placed_cells(&self) -> impl Iterator<Item = (Cell, Point)> {
        let rows = (0..).zip(&self.rows);
        rows.flat_map(|(row, cells)| (0..).zip(*cells).map(move |(col, &cell)| (cell, Point { row, col })))
    }

    /// A number such as 99 that is too high for the board and stands on several squares as a blank.
    fn filler(&self) -> Option<i32> {
        let highest = self.cells().filter_map(Cell::number).max()?;
        let is_too_high = usize::try_from(highest).is_ok_and(|highest| highest > self.rows.len() * self.width());
        (is_too_high && self.cells().filter(|&cell| cell == Cell::Number(highest)).count() > 1).then_some(highest)
    }

    /// The squares that hold a number, in the order of their numbers.
    fn visits(&self) -> Vec<(i32, Point)> {
        let numbers = || self.cells().filter_map(Cell::number).filter(|&number| number > 0);
        let filler = self.filler();
        let lowest = numbers().min().unwrap_or(2);
        let highest = numbers().filter(|&number| Some(number) != filler).max().unwrap_or(0);
        let has_start = self.cells().any(|cell| matches!(cell, Cell::Start));
        // Several of them, such as E for empty, are blanks.
        let has_one_knight = self.cells().filter(|&cell| cell == Cell::Knight).count() == 1;
        let knight = if lowest == 2 && !has_start { 1 } else { highest.saturating_add(1) };
        // Many more squares than numbers to go round are no tour, and could take much memory to sort.
        if numbers().filter(|&number| Some(number) != filler).count() / 2 > highest as usize {
            return Vec::new();
        }
        let mut visits = Vec::new();
        for (cell, point) in self.placed_cells() {
            match cell {
                Cell::Number(number) if Some(number) == filler || (number == 0 && has_start) => {}
                Cell::Number(number @ 0..) => visits.push((number, point)),
                Cell::Start => visits.push((lowest - 1, point)),
                Cell::Knight if has_one_knight => visits.push((knight, point)),
                _ => {}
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

    /// Whether a mark that was taken for a blank, such as an X, could be the start of a tour that goes on to `next`.
    fn may_mark_start(&self, next: Point) -> bool {
        self.placed_cells().any(|(cell, point)| cell.number().is_none() && point.is_jump_from(next))
    }

    pub fn follow(&self, line: usize) -> Option<Walk> {
        let mut visits = self.visits();
        let (first, numbering) = self.numbering(&visits);
        visits.retain(|&(number, _)| number >= first);
        let in_order = (first..).zip(&visits).take_while(|&(expected, &(number, _))| number == expected).count();
        let is_narrow = self.rows.len().min(self.width()) < 2;
        let is_tour = if in_order == visits.len() { in_order == 1 || !is_narrow } else { is_spoilt_tour(&visits) };
        if visits.is_empty() || !is_tour {
            return None;
        }

        let unreadable = |reason| Some(Walk::new(line, Form::Unreadable(reason), Vec::new()));
        let side = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
        let board = match Board::new(side(self.rows.len()), side(self.width())) {
            Ok(board) => board,
            Err(error) => return unreadable(Unreadable::NoBoard(error)),
        };
        let expected = first + in_order as i32;
        let (fault, legal_squares) = match visits.get(in_order) {
            None => (None, in_order),
            Some(&(_, lowest)) if in_order == 0 && self.may_mark_start(lowest) => {
                return unreadable(Unreadable::NoFirstSquare(first));
            }
            Some(_) if in_order == 0 => (Some(Fault::NoStart(first)), 1),
            Some(&(number, second)) if number == first => (Some(Fault::TwoStarts { number, second }), 1),
            Some(&(number, second)) if number < expected => {
                (Some(Fault::NumberTwice { number, first: visits[in_order - 1].1, second }), in_order - 1)
            }
            Some(_) => (Some(Fault::NumberMissing(expected)), in_order),
        };
        let points = visits[..legal_squares].iter().map(|&(_, point)| point).collect();
        let mut walk = Walk::new(line, Form::Grid { board, numbering, fault }, points);
        walk.is_doubtful = visits.len() < CLEAR_VISITS && !walk.is_mostly_jumps();
        Some(walk)
    }
}

/// Whether a grid whose numbers skip or repeat is still meant as a tour.
fn is_spoilt_tour(visits: &[(i32, Point)]) -> bool {
    let repeats = visits.windows(2).filter(|pair| pair[0].0 == pair[1].0).count();
    let is_move = |pair: &&[(i32, Point)]| pair[1].0 - pair[0].0 == 1 && pair[0].1.is_jump_from(pair[1].1);
    let moves = visits.windows(2).filter(is_move).count();
    let lacks_only_start = matches!(visits, [(2, _), _, ..]) && moves + 1 == visits.len();
    if lacks_only_start {
        return true;
    }
    moves >= FEWEST_MOVES && share(moves, visits.len()) >= LEAST_MOVES && share(repeats, visits.len()) <= MOST_REPEATS
}
