//! Cuts printed text into tokens, and drops the punctuation.

use super::token::{TextToken, chess_name, row_and_column, two_chess_names};

#[derive(Clone)]
pub struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// The second square of a move written as `a1b3`.
    held: Option<TextToken>,
    pub line_number: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, held: None, line_number: 1 }
    }

    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn byte_before(&self, at: usize) -> u8 {
        if at == 0 { b'\n' } else { self.text.as_bytes()[at - 1] }
    }

    fn skip_while(&mut self, is_wanted: impl Fn(u8) -> bool) {
        self.at += self.rest().iter().take_while(|&&byte| is_wanted(byte)).count();
    }

    fn skip_digits(&mut self) {
        self.skip_while(|byte| byte.is_ascii_digit());
    }

    fn number(&mut self, start: usize) -> TextToken {
        self.skip_digits();
        let Ok(whole) = self.text[start..self.at].parse() else { return self.word(start) };
        match self.rest() {
            [b'.', b'0'..=b'9', ..] => self.decimal(start),
            // "12." is how both a numbered list and numpy write 12.
            [b'.', ..] => {
                self.at += 1;
                TextToken::Number(whole)
            }
            [b',', b'0'..=b'9', ..] if self.byte_before(start) != b',' => {
                self.second_of_pair().map_or(TextToken::Number(whole), |second| TextToken::Pair(whole, second))
            }
            // The time of day, as in a log.
            [b':', b'0'..=b'9', b'0'..=b'9', b':', b'0'..=b'9', b'0'..=b'9', ..] => {
                self.at += ":00:00".len();
                TextToken::Word(0)
            }
            [next, ..] if next.is_ascii_alphabetic() => self.word(start),
            _ => TextToken::Number(whole),
        }
    }

    fn decimal(&mut self, start: usize) -> TextToken {
        self.at += 1;
        self.skip_digits();
        if let [b'e', b'+' | b'-', ..] = self.rest() {
            self.at += 2;
            self.skip_digits();
        }
        match self.text[start..self.at].parse::<f64>() {
            Ok(value) if value.fract() == 0.0 => TextToken::Number(value as i32),
            _ => TextToken::Word(0),
        }
    }

    /// The 1 of `2,1`, unless the commas go on as in a row of CSV.
    fn second_of_pair(&mut self) -> Option<i32> {
        let mut ahead = self.clone();
        ahead.at += 1;
        ahead.skip_digits();
        if ahead.rest().starts_with(b",") && !ahead.rest().starts_with(b", ") {
            return None;
        }
        let second = self.text[self.at + 1..ahead.at].parse().ok()?;
        self.at = ahead.at;
        Some(second)
    }

    fn word(&mut self, start: usize) -> TextToken {
        self.skip_while(|byte| byte.is_ascii_alphanumeric());
        let word = &self.text[start..self.at];
        let is_one_of = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
        let without_piece = word.strip_prefix(['N', 'K']).unwrap_or(word);
        if let Some(name) = chess_name(word).or_else(|| chess_name(without_piece)) {
            name
        } else if let Some((row, col)) = row_and_column(word) {
            TextToken::Pair(row, col)
        } else if let Some((from, to)) = two_chess_names(without_piece) {
            self.held = Some(to);
            from
        } else if word.len() == 1 || is_one_of(&["row", "col", "column"]) {
            TextToken::Letter(word.as_bytes()[0].to_ascii_lowercase())
        } else if is_one_of(&["none", "null", "nil", "nan", "xx"]) {
            TextToken::Blank
        } else {
            // Without their digits, "Row1" and "Row2" are worded alike.
            let letters = word.bytes().filter(u8::is_ascii_alphabetic);
            TextToken::Word(letters.fold(0, |digest, byte| digest.wrapping_mul(31).wrapping_add(byte.into())))
        }
    }

    /// The 3 of `np.int64(3)`.
    fn numpy_number(&mut self) -> Option<TextToken> {
        self.skip_while(|byte| byte.is_ascii_alphanumeric() || byte == b'.');
        let inside = self.text[self.at..].strip_prefix('(')?;
        let length = inside.bytes().take(12).position(|byte| byte == b')')?;
        self.at += length + 2;
        inside[..length].parse().ok().map(TextToken::Number)
    }

    /// Stars on a number mark the start or the end, and others are a blank.
    fn stars(&mut self, start: usize) -> Option<TextToken> {
        self.skip_while(|byte| byte == b'*');
        let is_on_number =
            self.byte_before(start).is_ascii_digit() || self.rest().first().is_some_and(u8::is_ascii_digit);
        (!is_on_number).then_some(TextToken::Blank)
    }

    /// A string of spaces in a list is a blank. Other quotes are punctuation.
    fn quote(&mut self, start: usize) -> Option<TextToken> {
        let spaces = self.rest().iter().take_while(|&&byte| byte == b' ').count();
        let is_opening = b"[({,;:| \t\n".contains(&self.byte_before(start));
        if !is_opening || self.rest().get(spaces) != Some(&self.text.as_bytes()[start]) {
            return None;
        }
        self.at += spaces + 1;
        Some(TextToken::Blank)
    }

    /// A minus sign, the shaft of an arrow, a border or a blank.
    fn dashes(&mut self, start: usize) -> Option<TextToken> {
        // In "1-16-31" the dashes only part the numbers.
        if self.byte_before(start).is_ascii_digit() && self.rest().first().is_some_and(u8::is_ascii_digit) {
            return None;
        }
        if self.rest().first().is_some_and(u8::is_ascii_digit) && !self.byte_before(start).is_ascii_alphabetic() {
            return Some(self.number(start));
        }
        self.skip_while(|byte| byte == b'-');
        if self.rest().starts_with(b">") {
            None
        } else if self.at - start >= 3 || self.byte_before(start) == b':' {
            Some(TextToken::Dashes)
        } else {
            Some(TextToken::Blank)
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = TextToken;

    fn next(&mut self) -> Option<TextToken> {
        let mut token = self.held.take();
        while token.is_none() {
            self.skip_while(|byte| byte == b' ');
            let start = self.at;
            let character = self.text[start..].chars().next()?;
            self.at += character.len_utf8();
            token = match character {
                '0'..='9' => Some(self.number(start)),
                'n' if self.rest().starts_with(b"p.int") => self.numpy_number(),
                'a'..='z' | 'A'..='Z' => Some(self.word(start)),
                '-' => self.dashes(start),
                '\r' if self.rest().starts_with(b"\n") || self.rest().starts_with(b"\r\n") => None,
                '\n' | '\r' => {
                    self.line_number += 1;
                    Some(TextToken::NewLine)
                }
                '_' if self.rest().starts_with(b"__") => {
                    self.skip_while(|byte| byte == b'_');
                    Some(TextToken::Dashes)
                }
                '*' => self.stars(start),
                '\'' | '"' => self.quote(start),
                '−' if self.rest().starts_with(b"1") => {
                    self.skip_digits();
                    Some(TextToken::Number(-1))
                }
                '.' | '_' | '#' | '?' | '·' | '•' | '∙' | '–' | '—' | '□' | '■' | '░' | '⬜' | '⬛' | '☐' | '○' =>
                {
                    self.at = self.text.len() - self.text[self.at..].trim_start_matches(character).len();
                    Some(TextToken::Blank)
                }
                '|' | '│' | '┃' | '║' => {
                    self.skip_while(|byte| byte == b'|');
                    Some(TextToken::Bar)
                }
                ',' | ';' => Some(TextToken::Comma),
                ':' => Some(TextToken::Colon),
                '+' | '─'..='╿' => Some(TextToken::Border),
                '(' | '[' | '{' => Some(TextToken::Open(character)),
                ')' | ']' | '}' => Some(TextToken::Close),
                '♞' | '♘' => Some(TextToken::Knight),
                _ if character.is_alphabetic() => Some(TextToken::Word(character.into())),
                _ => None,
            };
        }
        token
    }
}
