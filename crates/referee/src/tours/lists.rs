//! Finds lists of chess names or coordinate pairs, and where one list ends and the next begins.

use std::collections::HashSet;

use super::phrases::{Phrase, SquareStyle, squares};
use super::token::{TextToken, wording};
use super::walk::{Form, Point, Walk, share};

/// A line with more squares than this is a list, and not one move or a remark.
const SQUARES_IN_A_MOVE: usize = 2;

/// A bug repeats a square now and then. From this share on, the repeats are how the list was printed.
const MANY_REPEATS: f64 = 0.25;

struct List {
    line: usize,
    points: Vec<Point>,
    last: Phrase,
    /// The blank lines between its lines, once it has two.
    spacing: Option<usize>,
}

#[derive(Default)]
pub struct ListFinder {
    list: Option<List>,
    blank_lines: usize,
    is_interrupted: bool,
    pub found: Vec<Walk>,
}

impl ListFinder {
    pub fn read(&mut self, line: usize, tokens: &[TextToken]) {
        // In "Tour from a1: a1 b3 c5, stuck at c5" the list has a remark on either side.
        let phrases = || tokens.split_inclusive(|token| matches!(token, TextToken::Word(_) | TextToken::Colon));
        let count = |phrase: &[TextToken]| {
            phrase.iter().filter(|token| matches!(token, TextToken::Name { .. } | TextToken::Pair(..))).count()
        };
        if wording(tokens).is_none() || phrases().all(|phrase| count(phrase) <= SQUARES_IN_A_MOVE) {
            return self.read_phrase(line, tokens, wording(tokens));
        }
        for (index, phrase) in (0..).zip(phrases()).filter(|(_, phrase)| count(phrase) > 0) {
            self.read_phrase(line, phrase, wording(tokens).map(|digest| digest.wrapping_add(index)));
        }
    }

    fn read_phrase(&mut self, line: usize, tokens: &[TextToken], wording: Option<u32>) {
        // Two loose numbers amid a numbered list of names or pairs are some other figures.
        let is_marked = self.list.as_ref().is_some_and(|list| {
            list.last.style != SquareStyle::Bare && list.points.len() > 1 && list.last.counter.is_some()
        });
        let squares = squares(tokens, wording).filter(|(phrase, _)| phrase.style != SquareStyle::Bare || !is_marked);
        let Some((phrase, points)) = squares else {
            self.blank_lines += 1;
            self.is_interrupted |=
                tokens.iter().any(|token| matches!(token, TextToken::Word(_) | TextToken::Number(_)));
            return;
        };
        let is_continued = self.list.as_ref().is_some_and(|list| self.continues(list, phrase, &points));
        match &mut self.list {
            Some(list) if is_continued => {
                list.points.extend(points);
                list.spacing = (list.last.wording == phrase.wording).then_some(self.blank_lines);
                list.last = phrase;
            }
            _ => {
                self.end_list();
                self.list = Some(List { line, points, last: phrase, spacing: None });
            }
        }
        self.blank_lines = 0;
        self.is_interrupted = false;
    }

    pub fn finish(mut self) -> Vec<Walk> {
        self.end_list();
        self.found
    }

    fn continues(&self, list: &List, next: Phrase, points: &[Point]) -> bool {
        let last = list.last;
        let end = list.points[list.points.len() - 1];
        let is_linked = end.is_jump_from(points[0]) || (end == points[0] && next.squares == SQUARES_IN_A_MOVE);
        if last.style != next.style {
            return false;
        }
        if last.squares.max(next.squares) <= SQUARES_IN_A_MOVE {
            match last.counter.zip(next.counter) {
                Some((before, now)) if before.checked_add(1) == Some(now) && last.wording == next.wording => {
                    return true;
                }
                Some((before, now)) if now <= 1 && now < before => return false,
                // Three numbers that do not count up are a row of a grid.
                Some(_) if next.style == SquareStyle::Bare && next.wording.is_none() => return false,
                _ => {}
            }
        }
        if self.is_interrupted || list.spacing.is_some_and(|spacing| self.blank_lines > spacing) {
            return false;
        }
        if list.points.len() == 1 && last.wording != next.wording {
            // "Start: a1" belongs to the list only if the list does not say it again.
            return is_linked;
        }
        if next.squares > SQUARES_IN_A_MOVE {
            let is_wrapped = next.wording.is_none() && (is_linked || self.blank_lines == 0);
            return is_wrapped && !overlap(&list.points[list.points.len() - last.squares..], points);
        }
        let is_wrapped = next.wording.is_none() && last.squares > SQUARES_IN_A_MOVE;
        is_linked || is_wrapped || last.wording == next.wording
    }

    fn end_list(&mut self) {
        let Some(List { line, mut points, last, .. }) = self.list.take() else { return };
        if last.style == SquareStyle::Bare && starts_with_board_size(&points) {
            points.remove(0);
        }
        let form = if last.style == SquareStyle::Names { Form::Names } else { Form::Pairs };
        let mut walk = Walk::new(line, form, without_repeated_origins(points));
        walk.wording = last.wording;
        let least = if last.style == SquareStyle::Bare { 4 } else { 3 };
        walk.is_doubtful = walk.points.len() < least || !walk.is_mostly_jumps();
        let longest_remark = if last.wording.is_some() { 2 } else { 1 };
        let is_remark = walk.points.len() <= longest_remark;
        let is_figures = last.style == SquareStyle::Bare && !walk.is_mostly_jumps();
        if !is_remark {
            self.found.push(if is_figures { Walk::figures(line, Form::Pairs) } else { walk });
        }
    }
}

/// Whether the first pair is the "8 8" that a list of squares often opens with.
fn starts_with_board_size(points: &[Point]) -> bool {
    let [size, squares @ ..] = points else { return false };
    let fills_it = i64::from(size.row) * i64::from(size.col) == squares.len() as i64;
    let counts_from_0 = squares.iter().any(|square| square.row == 0 || square.col == 0);
    let is_beyond = squares.iter().all(|square| square.row < size.row && square.col < size.col);
    (fills_it && squares.len() >= 12)
        || (counts_from_0 && is_beyond && size.row == size.col && !size.is_jump_from(squares[0]))
}

/// Two lines of one tour share no squares, and two tours on one board share many.
fn overlap(before: &[Point], after: &[Point]) -> bool {
    let before: HashSet<_> = before.iter().collect();
    let shared = after.iter().filter(|point| before.contains(point)).count();
    shared >= 2 && share(shared, before.len().min(after.len())) > MANY_REPEATS
}

/// Turns "a1-b3 b3-c5" into "a1 b3 c5".
fn without_repeated_origins(mut points: Vec<Point>) -> Vec<Point> {
    let repeats = points.windows(2).filter(|pair| pair[0] == pair[1]).count();
    if share(repeats, points.len()) >= MANY_REPEATS {
        let mut was_repeat = false;
        // A third copy is kept: that is a knight that stood still.
        points.dedup_by(|next, previous| {
            was_repeat = next == previous && !was_repeat;
            was_repeat
        });
    }
    points
}
