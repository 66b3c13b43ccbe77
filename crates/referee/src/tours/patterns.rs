//! Searches for a list in any wording, such as "Zug 1: Zeile 0, Spalte 0" or "0/0 1/2 2/4".
//!
//! A loop that prints a tour makes text that repeats, with only its figures changing. Each
//! repetition is a record, and if some fields of the records move like a knight, they are the tour.

use std::cmp::Reverse;

use arcade_games::knight::Board;

use super::Hints;
use super::figures::{Figure, Heed, figures, stretches};
use super::unreadable::Unreadable;
use super::walk::{CONVINCING_SQUARES, Form, Point, Walk, share};

const MAX_FIELDS: usize = 8;

/// Many numbers fit hundreds of boards, so each board is first tried on only this many.
const TRIAL_SQUARES: usize = 256;

/// A bug takes the knight off the board now and then. With a greater share, the board is the wrong one.
const MOST_OFF_THE_BOARD: f64 = 0.125;

pub fn find(text: &str, hints: Hints) -> Vec<Walk> {
    for (letters, line_ends) in [(false, false), (false, true), (true, false), (true, true)] {
        let figures = figures(text, Heed { letters, line_ends });
        for fields in 1..=MAX_FIELDS {
            let mut walks = Vec::new();
            for stretch in stretches(&figures, fields) {
                if stretch.len() >= CONVINCING_SQUARES * fields {
                    let best = Records { figures: stretch, fields }.best_walk(hints);
                    walks.push(best.unwrap_or(Walk::figures(stretch[0].line, Form::Pairs)));
                }
            }
            if let Some(first) = settled_first(&walks).filter(|_| hints.count_from.is_none()) {
                return find(text, Hints { count_from: Some(first), ..hints });
            }
            if !walks.iter().all(Walk::is_figures) {
                return walks;
            }
        }
    }
    Vec::new()
}

/// One file counts from one base, so a tour of square numbers that shows it settles the others.
fn settled_first(walks: &[Walk]) -> Option<u8> {
    let has = |wanted: u8| {
        walks.iter().any(|walk| matches!(walk.form, Form::Numbers { first, .. } if first == i32::from(wanted)))
    };
    [0, 1].into_iter().find(|&first| walks.len() > 1 && has(first) && !has(1 - first))
}

/// Figures in groups of `fields`. The first and the last group may be cut short.
struct Records<'a> {
    figures: &'a [Figure],
    fields: usize,
}

impl Records<'_> {
    fn best_walk(&self, hints: Hints) -> Option<Walk> {
        let mut walks = Vec::new();
        for field in 0..self.fields {
            walks.extend(self.two_fields(field));
            walks.extend(self.sorted_by_third(field));
            walks.extend(self.two_digits(field));
            walks.extend(self.square_numbers(field, hints));
        }
        walks.retain(|walk| walk.is_convincing() && walk.seldom_returns());
        walks.sort_by_key(|walk| Reverse((walk.jumps(), walk.points.len())));
        let mut walks = walks.into_iter();
        let best = walks.next()?;
        Some(match walks.next() {
            Some(rival) if is_counted_two_ways(&best, &rival) => {
                Walk::new(best.line, Form::Unreadable(Unreadable::NumbersFitTwoWays), Vec::new())
            }
            _ => best,
        })
    }

    /// From each record, `count` figures that start at `field`.
    fn columns(&self, field: usize, count: usize) -> impl Iterator<Item = &[Figure]> {
        self.figures[field..].windows(count).step_by(self.fields)
    }

    fn walk(&self, form: Form, points: Vec<Point>) -> Walk {
        Walk::new(self.figures[0].line, form, points)
    }

    fn squares(&self, field: usize) -> Vec<Point> {
        self.columns(field, 2).map(square).collect()
    }

    /// A row and a column, or a file and a rank.
    fn two_fields(&self, field: usize) -> Option<Walk> {
        let letters = |figures: &[Figure]| figures.iter().filter(|figure| figure.is_letter).count();
        let form = match letters(&self.figures[field..field + 2]) {
            0 if self.fields >= 2 => Form::Pairs,
            1 if self.fields >= 2 => Form::Names,
            _ => return None,
        };
        // A letter has to be in the same place each time, or it is not a file.
        let first = &self.figures[field..];
        let is_alike = |pair: &[Figure]| pair.iter().zip(first).all(|(one, other)| one.is_letter == other.is_letter);
        if !self.columns(field, 2).all(is_alike) {
            return None;
        }
        let mut points = self.squares(field);
        // If each record is a move from one square to another, the last one's target ends the tour.
        for later in field + 2..self.fields {
            let targets = self.squares(later);
            if targets.len() == points.len() && targets.starts_with(&points[1..]) {
                points.extend(targets.last());
            }
        }
        Some(self.walk(form, points))
    }

    /// Such as "board[2][1] = 5", for each square in turn.
    fn sorted_by_third(&self, field: usize) -> Option<Walk> {
        if self.fields != 3 || self.figures.iter().any(|figure| figure.is_letter) {
            return None;
        }
        let mut records: Vec<&[Figure]> = self.columns(field, 3).collect();
        let zeros = records.iter().filter(|record| record[2].value == 0).count();
        let first = if zeros == 1 { 0 } else { 1 };
        records.retain(|record| record[2].value >= first);
        records.sort_by_key(|record| record[2].value);
        let is_counter = records.windows(2).all(|pair| pair[0][2].value < pair[1][2].value);
        is_counter.then(|| self.walk(Form::Pairs, records.into_iter().map(square).collect()))
    }

    fn numbers(&self, field: usize) -> Option<Vec<i32>> {
        self.columns(field, 1).map(|column| (!column[0].is_letter).then_some(column[0].value)).collect()
    }

    /// Such as 21 for row 2, column 1.
    fn two_digits(&self, field: usize) -> Option<Walk> {
        let numbers = self.numbers(field)?;
        let points = numbers.iter().map(|number| Point { row: number / 10, col: number % 10 }).collect();
        // With a 9 among them they are more likely the squares of a board ten wide.
        let is_two_digits = |number: &i32| (0..90).contains(number) && number % 10 < 9;
        numbers.iter().all(is_two_digits).then(|| self.walk(Form::Pairs, points))
    }

    /// Squares numbered row by row, on each board and from each first number that they could have.
    fn square_numbers(&self, field: usize, hints: Hints) -> Vec<Walk> {
        let Some(numbers) = self.numbers(field) else { return Vec::new() };
        let mut walks = Vec::new();
        for board in hints.board.map_or_else(|| boards_for(&numbers), |board| vec![board]) {
            let cols = i32::from(board.cols());
            for first in hints.firsts() {
                let place = |number: &i32| {
                    let index = number.saturating_sub(first);
                    Point { row: index.div_euclid(cols), col: index.rem_euclid(cols) }
                };
                let trial = numbers.iter().take(TRIAL_SQUARES).map(place).collect();
                if !self.walk(Form::Pairs, trial).is_mostly_jumps() {
                    continue;
                }
                let points: Vec<Point> = numbers.iter().map(place).collect();
                let off_the_board = points.iter().filter(|point| point.on(board).is_none()).count();
                if share(off_the_board, points.len()) <= MOST_OFF_THE_BOARD && !(first == 1 && numbers.contains(&0)) {
                    walks.push(self.walk(Form::Numbers { board, first }, points));
                }
            }
        }
        walks
    }
}

/// A name's rank is its row for now, as in any list.
fn square(figures: &[Figure]) -> Point {
    let first = figures[0].value;
    let second = figures[1].value;
    if figures[0].is_letter { Point { row: second, col: first } } else { Point { row: first, col: second } }
}

/// The boards that so many squares would fill, and the usual one.
fn boards_for(numbers: &[i32]) -> Vec<Board> {
    let squares = numbers.len() - usize::from(numbers.first() == numbers.last());
    let board = |rows: usize| Board::new(rows.try_into().ok()?, (squares / rows).try_into().ok()?).ok();
    let mut boards: Vec<Board> =
        (3..=squares / 3).filter(|&rows| squares.is_multiple_of(rows)).filter_map(board).collect();
    if !boards.contains(&Board::CHESS) {
        boards.push(Board::CHESS);
    }
    boards
}

fn is_counted_two_ways(best: &Walk, rival: &Walk) -> bool {
    let is_numbers = |walk: &Walk| matches!(walk.form, Form::Numbers { .. });
    is_numbers(best) && is_numbers(rival) && best.form != rival.form && best.jumps() == rival.jumps()
}
