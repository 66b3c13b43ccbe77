//! The things that a printed tour is made of.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextToken {
    Number(i32),
    /// A dot, a dash or the like, which may stand for a square that was not visited.
    Blank,
    /// A pair of brackets with nothing between them.
    Empty,
    Knight,
    /// A chess name, with its file and rank both counted from 1.
    Name {
        file: i32,
        rank: i32,
    },
    Pair(i32, i32),
    /// In lower case. "row" and "column" count as `r` and `c`.
    Letter(u8),
    /// Only a digest is kept: enough to tell whether two lines are worded alike.
    Word(u32),
    Comma,
    Colon,
    Bar,
    /// Three or more dashes or underscores: a border, unless there are numbers beside it.
    Dashes,
    Border,
    Open(char),
    Close,
    NewLine,
}

/// A digest of the words among `tokens`, if there are any.
pub fn wording(tokens: &[TextToken]) -> Option<u32> {
    let words = tokens.iter().filter_map(|token| if let TextToken::Word(word) = token { Some(*word) } else { None });
    words.reduce(|digest, word| digest.rotate_left(5) ^ word)
}

pub fn chess_name(word: &str) -> Option<TextToken> {
    let (letter, digits) = word.split_at_checked(1)?;
    let letter = letter.as_bytes()[0].to_ascii_lowercase();
    let rank = digits.parse().ok()?;
    letter.is_ascii_lowercase().then(|| TextToken::Name { file: i32::from(letter - b'a') + 1, rank })
}

/// Such as `r2c1`.
pub fn row_and_column(word: &str) -> Option<(i32, i32)> {
    let (row, col) = word.strip_prefix(['r', 'R'])?.split_once(['c', 'C'])?;
    row.parse().ok().zip(col.parse().ok())
}

pub fn two_chess_names(word: &str) -> Option<(TextToken, TextToken)> {
    let (from, to) = word.split_at(word.rfind(|character: char| character.is_ascii_alphabetic())?);
    chess_name(from).zip(chess_name(to))
}
