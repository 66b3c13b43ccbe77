//! Reads one line as a row of a grid.

use super::token::{TextToken, wording};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Number(i32),
    Blank,
    /// A blank that could be part of a rule.
    Dashes,
    /// Nothing between two separators: a blank square, or just padding.
    Empty,
    /// An S, in place of the first number.
    Start,
    /// Where the knight stands, in place of the last number or of a 1 that is missing.
    Knight,
}

impl Cell {
    pub fn number(self) -> Option<i32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_unvisited(self) -> bool {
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

/// How many tokens come before the squares, as in "Enter a row (1-8): 14 35 16".
pub fn prefix_length(tokens: &[TextToken]) -> usize {
    if wording(tokens).is_none() {
        return 0;
    }
    let is_prose =
        |token: &TextToken| matches!(token, TextToken::Word(_) | TextToken::Colon | TextToken::Letter(b'r' | b'c'));
    tokens.iter().rposition(is_prose).map_or(0, |last| last + 1)
}

/// Also true of an empty line, and of column letters.
pub fn is_border(tokens: &[TextToken]) -> bool {
    let has = |wanted: fn(&TextToken) -> bool| tokens.iter().any(wanted);
    if has(|token| {
        matches!(token, TextToken::Number(_) | TextToken::Word(_) | TextToken::Name { .. } | TextToken::Pair(..))
    }) {
        return false;
    }
    let is_boxed = has(|token| *token == TextToken::Dashes) && has(|token| *token == TextToken::Bar);
    is_boxed || has(|token| matches!(token, TextToken::Border | TextToken::Letter(b'a'))) || tokens.len() < 2
}

/// The squares of a row, or `None` if the line is something else.
pub fn cells(tokens: &[TextToken], e_is_label: bool) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    let mut previous = TextToken::Comma;
    for (index, &token) in tokens.iter().enumerate() {
        let is_at_edge = index == 0 || index + 1 == tokens.len();
        match token {
            TextToken::Number(number) => cells.push(Cell::Number(number)),
            TextToken::Blank | TextToken::Letter(b'x' | b'o') => cells.push(Cell::Blank),
            TextToken::Dashes => cells.push(Cell::Dashes),
            TextToken::Knight | TextToken::Letter(b'k' | b'n') => cells.push(Cell::Knight),
            TextToken::Letter(b'e') if !e_is_label => cells.push(Cell::Knight),
            TextToken::Letter(b's') => cells.push(Cell::Start),
            TextToken::Empty => cells.push(Cell::Empty),
            TextToken::Comma | TextToken::Bar if token == previous => cells.push(Cell::Empty),
            TextToken::Comma | TextToken::Colon | TextToken::Bar | TextToken::Border => {}
            TextToken::Letter(_) | TextToken::Name { .. } if is_at_edge && tokens.len() > 3 => {}
            _ => return None,
        }
        previous = token;
    }
    if previous == TextToken::Comma {
        cells.push(Cell::Empty);
    }
    Some(cells)
}
