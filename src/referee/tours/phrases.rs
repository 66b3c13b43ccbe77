//! Reads the squares in one line of a list.

use super::token::Token;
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
pub fn squares(tokens: &[Token], wording: Option<u32>) -> Option<(Phrase, Vec<Point>)> {
    let is_content =
        |token: &Token| !matches!(token, Token::Comma | Token::Colon | Token::Bar | Token::Blank | Token::Border);
    let content: Vec<Token> = tokens.iter().copied().filter(is_content).collect();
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
            Token::Name { file, rank } => names.push(Point { row: rank, col: file }),
            Token::Pair(row, col) => pairs.push(Point { row, col }),
            Token::Number(number) => numbers.push(number),
            _ => {}
        }
        rest = &rest[1..];
    }
    let (style, points) = match content[..] {
        _ if !names.is_empty() => (SquareStyle::Names, names),
        _ if !pairs.is_empty() => (SquareStyle::Pairs, pairs),
        _ if wording.is_none() && tokens.contains(&Token::Blank) => return None,
        [.., Token::Number(row), Token::Number(col)] if numbers.len() <= 3 => {
            numbers.truncate(numbers.len() - 2);
            (SquareStyle::Bare, vec![Point { row, col }])
        }
        _ => return None,
    };
    Some((Phrase { style, squares: points.len(), wording, counter: numbers.first().copied() }, points))
}

/// Such as "row 2, col 1" or "x=2 y=1".
fn labelled_pair(tokens: &[Token]) -> Option<Point> {
    let [Token::Letter(first_axis), Token::Number(first), Token::Letter(second_axis), Token::Number(second), ..] =
        *tokens
    else {
        return None;
    };
    match &[first_axis, second_axis] {
        b"rc" | b"xy" | b"yx" | b"ij" => Some(Point { row: first, col: second }),
        b"cr" => Some(Point { row: second, col: first }),
        _ => None,
    }
}
