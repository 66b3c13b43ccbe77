//! Finds the rows of numbers in a text, and which of them belong to one grid.

use arcade_games::knight::Board;

use super::cells::{self, Cell, cells, is_border, prefix_length};
use super::grid::PrintedGrid;
use super::token::{TextToken, wording};
use super::unreadable::Unreadable;
use super::walk::{Form, Walk};

/// Rows are held until their grid ends. So many hold the tallest board, or thousands with no gap between them.
pub const MAX_ROWS: usize = 100_000;

struct PrintedRow {
    line: usize,
    /// How many blank lines and borders lie between it and the row before.
    gap: usize,
    /// The words before its numbers: a prompt that was not ended, or the prefix of a log.
    prefix: Option<u32>,
    cells: Vec<Cell>,
}

#[derive(Default)]
pub struct GridFinder {
    /// The rows since the last line of prose.
    rows: Vec<PrintedRow>,
    gap: usize,
    /// The last row was labelled D or F, so an E beside the next is its label and not the tour's end.
    expects_label_e: bool,
    /// The rows went on past the limit, and are ignored until the next line of prose.
    is_overflowing: bool,
    pub found: Vec<Walk>,
}

impl GridFinder {
    pub fn read(&mut self, line: usize, tokens: &[TextToken]) {
        if is_border(tokens) {
            self.gap += 1;
            return;
        }
        let (before, after) = tokens.split_at(prefix_length(tokens));
        if let Some(cells) = self.row_before_words(before).filter(|_| after.len() < 3) {
            return self.add(line, None, cells);
        }
        let prefix = wording(before);
        if prefix.is_some() && self.rows.last().is_some_and(|last| last.prefix != prefix) {
            self.end_section();
        }
        let row = cells(after, self.expects_label_e);
        self.expects_label_e = after.iter().any(|token| matches!(token, TextToken::Letter(b'd' | b'f')));
        match row {
            Some(cells) if prefix.is_some() && cells.len() < 3 => self.end_section(),
            Some(cells) if cells::is_column_labels(&cells) => self.gap += 1,
            // A lone number is a count or a title, unless it starts a board one square wide.
            Some(cells) if !matches!(cells[..], [Cell::Number(2..)]) => self.add(line, prefix, cells),
            _ => self.end_section(),
        }
    }

    pub fn finish(mut self) -> Vec<Walk> {
        self.end_section();
        self.found
    }

    fn add(&mut self, line: usize, prefix: Option<u32>, cells: Vec<Cell>) {
        if self.rows.len() == MAX_ROWS {
            self.make_room();
        }
        if !self.is_overflowing {
            self.rows.push(PrintedRow { line, gap: self.gap, prefix, cells });
        }
        self.gap = 0;
    }

    /// Reads the grids that a wider gap has ended, or gives up on rows that have none.
    fn make_room(&mut self) {
        let last_grid = split_at_gaps(&self.rows).last().map_or(0, <[PrintedRow]>::len);
        let unfinished = self.rows.split_off(MAX_ROWS - last_grid);
        self.end_section();
        if last_grid <= MAX_ROWS / 2 {
            self.rows = unfinished;
            return;
        }
        self.is_overflowing = true;
        // Narrower rows may be a list of squares, with a counter, which is read elsewhere.
        if unfinished[0].cells.len() > 3 {
            self.found.push(Walk::new(unfinished[0].line, Form::Unreadable(Unreadable::EndlessRows), Vec::new()));
        }
    }

    /// The squares of a line that goes on in words, as when no line is ended after the last row.
    fn row_before_words(&self, tokens: &[TextToken]) -> Option<Vec<Cell>> {
        let first_word = tokens.iter().position(|token| matches!(token, TextToken::Word(_)))?;
        let cells = cells(&tokens[..first_word], self.expects_label_e)?;
        let fits = match self.rows.last() {
            Some(above) => cells.len() >= 3 && cells.len() == above.cells.len(),
            None => cells.len() >= 5,
        };
        fits.then_some(cells)
    }

    fn end_section(&mut self) {
        self.is_overflowing = false;
        let mut rows = without_rules(std::mem::take(&mut self.rows));
        if let [first, second, ..] = &mut rows[..]
            && first.prefix != second.prefix
        {
            // A prompt can end in numbers of its own.
            first.cells.drain(..first.cells.len().saturating_sub(second.cells.len()));
        }
        let same_widths = rows.chunk_by(|above, below| above.cells.len() == below.cells.len());
        let blocks: Vec<&[PrintedRow]> = same_widths.flat_map(split_at_gaps).flat_map(split_stacked_boards).collect();
        let with_numbers = blocks.iter().filter(|block| numbers(block).any(|number| number > 0)).count();
        if with_numbers > 1 && is_one_numbering(&rows) {
            self.found.extend(uneven(&rows).or_else(|| walk(&rows)));
        } else {
            for block in blocks {
                self.found.extend(walk_with_or_without_prompt(block).or_else(|| table_of_figures(block)));
            }
        }
    }
}

/// "--- --- ---" is a rule, unless the rows with numbers show their blanks in that way. So is
/// "- - -", if there are several and no two are together: one alone may be a row that was left out.
fn without_rules(mut rows: Vec<PrintedRow>) -> Vec<PrintedRow> {
    for mark in [Cell::Dashes, Cell::Blank] {
        let is_rule = |row: &PrintedRow| row.cells.iter().all(|&cell| cell == mark);
        let marks_blanks = rows.iter().any(|row| row.cells.contains(&mark) && !is_rule(row));
        let are_several = rows.iter().filter(|row| is_rule(row)).count() >= 2;
        let are_apart = !rows.windows(2).any(|pair| pair.iter().all(is_rule));
        if marks_blanks || (mark == Cell::Blank && !(are_several && are_apart)) {
            continue;
        }
        for index in 1..rows.len() {
            if is_rule(&rows[index - 1]) {
                rows[index].gap += rows[index - 1].gap + 1;
            }
        }
        rows.retain(|row| !is_rule(row));
    }
    rows
}

/// The rows of one grid are evenly spaced, so a wider gap starts another.
fn split_at_gaps(rows: &[PrintedRow]) -> impl Iterator<Item = &[PrintedRow]> {
    let spacing = rows[1..].iter().map(|row| row.gap).min().unwrap_or(0);
    rows.chunk_by(move |_, below| below.gap == spacing)
}

/// Boards printed with nothing between them show themselves by each having a 1, or if the start is never marked, a 2.
fn split_stacked_boards(rows: &[PrintedRow]) -> impl Iterator<Item = &[PrintedRow]> {
    let first = if numbers(rows).any(|number| number == 1) { 1 } else { 2 };
    let firsts = |rows: &[PrintedRow]| numbers(rows).filter(|&number| number == first).count();
    let boards = firsts(rows).max(1);
    let height = rows.len() / boards;
    let is_stack = height >= 3 && height * boards == rows.len() && rows.chunks(height).all(|board| firsts(board) == 1);
    // One board with a second 1 by mistake could pass for two, but then its 2 would be there once.
    let seconds = numbers(rows).filter(|&number| number == first + 1).count();
    let is_one_board = boards == 2 && seconds == 1 && numbers(rows).any(|number| number > first + 1);
    let is_labelled = cells::is_labels(rows.iter().filter_map(|row| row.cells.first().copied()));
    rows.chunks(if is_stack && !is_one_board && !is_labelled { height } else { rows.len() })
}

fn numbers(rows: &[PrintedRow]) -> impl Iterator<Item = i32> {
    rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.number())
}

/// Whether the rows hold 1, 2, 3 and so on, once each, or nearly so.
fn is_one_numbering(rows: &[PrintedRow]) -> bool {
    let mut numbers: Vec<i32> = numbers(rows).filter(|&number| number > 0).collect();
    let count = numbers.len();
    numbers.sort_unstable();
    numbers.dedup();
    count >= 8 && numbers.len() == count && numbers[count - 1] as usize <= count + count / 8
}

fn uneven(rows: &[PrintedRow]) -> Option<Walk> {
    let first = rows.first()?;
    let odd = rows.iter().find(|row| row.cells.len() != first.cells.len())?;
    let reason = Unreadable::UnevenRows { first: (first.line, first.cells.len()), odd: (odd.line, odd.cells.len()) };
    Some(Walk::new(first.line, Form::Unreadable(reason), Vec::new()))
}

/// Numbers after a prompt are the grid's first row, unless the grid is sound only without them.
fn walk_with_or_without_prompt(rows: &[PrintedRow]) -> Option<Walk> {
    let is_sound = |walk: &Walk| matches!(walk.form, Form::Grid { fault: None, .. });
    let whole = walk(rows);
    match rows {
        [first, second, ..] if first.prefix != second.prefix && !whole.as_ref().is_some_and(is_sound) => {
            walk(&rows[1..]).filter(is_sound).or(whole)
        }
        _ => whole,
    }
}

fn table_of_figures(rows: &[PrintedRow]) -> Option<Walk> {
    let board = Board::new(rows.len().try_into().ok()?, rows[0].cells.len().try_into().ok()?).ok()?;
    let could_hold_tour = board.rows().min(board.cols()) >= 3 && numbers(rows).any(|number| number > 0);
    could_hold_tour.then(|| Walk::figures(rows[0].line, Form::Grid { board, numbering: "", fault: None }))
}

fn walk(rows: &[PrintedRow]) -> Option<Walk> {
    let grid = PrintedGrid::new(rows.iter().map(|row| &row.cells[..]).collect());
    grid.walk(rows.first()?.line)
}
