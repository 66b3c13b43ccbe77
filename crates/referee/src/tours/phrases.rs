//! Reads the squares in one line of a list.

use super::token::TextToken;
use super::walk::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SquareStyle {
    Names,
    Pairs,
    /// Two numbers with nothing to mark them as a pair.
    Bare,
}

/// What a line with squares in it is like, apart from the squares.
#[derive(Clone, Copy)]
pub struct Phrase {
    pub style: SquareStyle,
    pub squares: usize,
    /// A digest of its words, if it has any.
    pub wording: Option<u32>,
    /// The 3 of "Move 3".
    pub counter: Option<i32>,
}

/// The squares on a line, as written: a name's rank is its row for now.
pub fn squares(tokens: &[TextToken], wording: Option<u32>) -> Option<(Phrase, Vec<Point>)> {
    let is_content = |token: &TextToken| {
        !matches!(token, TextToken::Comma | TextToken::Colon | TextToken::Bar | TextToken::Blank | TextToken::Border)
    };
    let content: Vec<TextToken> = tokens.iter().copied().filter(is_content).collect();
    let mut names = Vec::new();
    let mut pairs = Vec::new();
    let mut numbers = Vec::new();
    let mut rest = &content[..];
    while let Some(&token) = rest.first() {
        if let Some(point) = labelled_pair(rest) {
            pairs.push(point);
            rest = &rest[4..];
            continue;
        }
        match token {
            TextToken::Name { file, rank } => names.push(Point { row: rank, col: file }),
            TextToken::Pair(row, col) => pairs.push(Point { row, col }),
            TextToken::Number(number) => numbers.push(number),
            _ => {}
        }
        rest = &rest[1..];
    }
    let (style, points) = match content[..] {
        _ if !names.is_empty() => (SquareStyle::Names, names),
        _ if !pairs.is_empty() => (SquareStyle::Pairs, pairs),
        _ if wording.is_none() && tokens.contains(&TextToken::Blank) => return None,
        [.., TextToken::Number(row), TextToken::Number(col)] if numbers.len() <= 3 => {
            numbers.truncate(numbers.len() - 2);
            (SquareStyle::Bare, vec![Point { row, col }])
        }
        _ => return None,
    };
    Some((Phrase { style, squares: points.len(), wording, counter: numbers.first().copied() }, points))
}

/// Such as "row 2, col 1" or "x=2 y=1".
fn labelled_pair(tokens: &[TextToken]) -> Option<Point> {
    let [
        TextToken::Letter(first_axis),
        TextToken::Number(first),
        TextToken::Letter(second_axis),
        TextToken::Number(second),
        ..,
    ] = *tokens
    else {
        return None;
    };
    match &[first_axis, second_axis] {
        b"rc" | b"xy" | b"yx" | b"ij" => Some(Point { row: first, col: second }),
        b"cr" => Some(Point { row: second, col: first }),
        _ => None,
    }
}
