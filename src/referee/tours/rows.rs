//! Finds the rows of numbers in a text, and which of them belong to one grid.

use super::grid::{self, Cell, Grid};
use super::tokens::Token;
use super::{Form, Walk};

struct Row {
    line: usize,
    /// How many blank lines and borders lie between it and the row before.
    gap: usize,
    cells: Vec<Cell>,
}

#[derive(Default)]
pub struct GridFinder {
    /// The rows since the last line of prose.
    rows: Vec<Row>,
    gap: usize,
    found: Vec<Walk>,
}

impl GridFinder {
    pub fn read(&mut self, line: usize, tokens: &[Token]) {
        if is_border(tokens) {
            self.gap += 1;
            return;
        }
        match cells(tokens) {
            Some(cells) if grid::is_column_labels(&cells) => self.gap += 1,
            // A lone number is a count or a title, unless it starts a board one square wide.
            Some(cells) if !matches!(cells[..], [Cell::Number(2..)]) => {
                self.rows.push(Row { line, gap: self.gap, cells });
                self.gap = 0;
            }
            _ => self.end_section(),
        }
    }

    pub fn finish(mut self) -> Vec<Walk> {
        self.end_section();
        self.found
    }

    fn end_section(&mut self) {
        let rows = std::mem::take(&mut self.rows);
        let same_widths = rows.chunk_by(|above, below| above.cells.len() == below.cells.len());
        let blocks: Vec<&[Row]> = same_widths.flat_map(split_at_gaps).flat_map(split_stacked_boards).collect();
        let with_numbers = blocks.iter().filter(|block| numbers(block).any(|number| number > 0)).count();
        if with_numbers > 1 && is_one_numbering(&rows) {
            self.found.extend(uneven(&rows).or_else(|| walk(&rows)));
        } else {
            self.found.extend(blocks.into_iter().filter_map(walk));
        }
    }
}

/// Also true of an empty line, and of column letters.
fn is_border(tokens: &[Token]) -> bool {
    let has = |wanted: fn(&Token) -> bool| tokens.iter().any(wanted);
    if has(|token| matches!(token, Token::Number(_) | Token::Word(_) | Token::Name { .. } | Token::Pair(..))) {
        return false;
    }
    let is_drawn = has(|token| matches!(token, Token::Dashes | Token::Border | Token::Letter(b'a')));
    is_drawn || tokens.len() < 2
}

/// The squares of a row, or `None` if the line is something else.
fn cells(tokens: &[Token]) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    let mut previous = Token::Comma;
    for (index, &token) in tokens.iter().enumerate() {
        let is_at_edge = index == 0 || index + 1 == tokens.len();
        match token {
            Token::Number(number) => cells.push(Cell::Number(number)),
            Token::Blank | Token::Dashes | Token::Letter(b'x') => cells.push(Cell::Blank),
            Token::Knight | Token::Letter(b'k' | b'n') => cells.push(Cell::Knight),
            Token::Empty => cells.push(Cell::Empty),
            Token::Comma | Token::Bar if token == previous => cells.push(Cell::Empty),
            Token::Comma | Token::Bar | Token::Border => {}
            Token::Letter(_) | Token::Name { .. } if is_at_edge && tokens.len() > 3 => {}
            _ => return None,
        }
        previous = token;
    }
    if previous == Token::Comma {
        cells.push(Cell::Empty);
    }
    Some(cells)
}

/// The rows of one grid are evenly spaced, so a wider gap starts another.
fn split_at_gaps(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    let spacing = rows[1..].iter().map(|row| row.gap).min().unwrap_or(0);
    rows.chunk_by(move |_, below| below.gap == spacing)
}

/// Boards printed with nothing between them show themselves by each having a 1.
fn split_stacked_boards(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    let ones = |rows: &[Row]| numbers(rows).filter(|&number| number == 1).count();
    let boards = ones(rows).max(1);
    let height = rows.len() / boards;
    let is_stack = height >= 3 && height * boards == rows.len() && rows.chunks(height).all(|board| ones(board) == 1);
    // One board with a second 1 by mistake could pass for two, but then its 2 would be there once.
    let twos = numbers(rows).filter(|&number| number == 2).count();
    let is_one_board = boards == 2 && twos == 1 && numbers(rows).any(|number| number > 2);
    let is_labelled = grid::is_labels(rows.iter().filter_map(|row| row.cells.first().copied()));
    rows.chunks(if is_stack && !is_one_board && !is_labelled { height } else { rows.len() })
}

fn numbers(rows: &[Row]) -> impl Iterator<Item = i32> {
    rows.iter().flat_map(|row| &row.cells).filter_map(|cell| cell.number())
}

/// Whether the rows hold 1, 2, 3 and so on, once each, or nearly so.
fn is_one_numbering(rows: &[Row]) -> bool {
    let mut numbers: Vec<i32> = numbers(rows).filter(|&number| number > 0).collect();
    let count = numbers.len();
    numbers.sort_unstable();
    numbers.dedup();
    count >= 8 && numbers.len() == count && numbers[count - 1] as usize <= count + count / 8
}

fn uneven(rows: &[Row]) -> Option<Walk> {
    let first = rows.first()?;
    let odd = rows.iter().find(|row| row.cells.len() != first.cells.len())?;
    let reason = format!(
        "the rows of the grid differ: line {} has {} squares and line {} has {}. Print every square, with a \
         space between numbers and a 0 or a dot where the knight has not been",
        first.line,
        first.cells.len(),
        odd.line,
        odd.cells.len()
    );
    Some(Walk::new(first.line, Form::Unreadable(reason), Vec::new()))
}

fn walk(rows: &[Row]) -> Option<Walk> {
    let grid = Grid::new(rows.iter().map(|row| &row.cells[..]).collect());
    grid.walk(rows.first()?.line)
}
