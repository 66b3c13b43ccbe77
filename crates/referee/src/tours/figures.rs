//! Reduces a text to its numbers and what stands between them, and finds where that repeats.

use std::hash::{DefaultHasher, Hasher};

/// What to pay heed to, beside the numbers.
#[derive(Clone, Copy)]
pub struct Heed {
    /// A letter on its own may be the file of a chess name.
    pub letters: bool,
    /// Unless this is set, a list may be wrapped anywhere. An empty line is always heeded.
    pub line_ends: bool,
}

#[derive(Clone, Copy)]
pub struct Figure {
    /// A letter counts from 1.
    pub value: i32,
    pub is_letter: bool,
    pub line: usize,
    /// It follows a colon or an equals sign.
    is_labelled: bool,
    /// A digest of the text between the figure before and this one, less its spaces.
    lead_in: u64,
}

pub fn figures(text: &str, heed: Heed) -> Vec<Figure> {
    let mut figures = Vec::new();
    let mut lead_in = DefaultHasher::new();
    for (line, content) in (1..).zip(text.lines()) {
        if heed.line_ends || content.trim().is_empty() {
            lead_in.write_u8(b'\n');
        }
        let bytes = content.as_bytes();
        let mut at = 0;
        while at < bytes.len() {
            let is_letter = heed.letters && is_lone_letter(bytes, at);
            let length = if is_letter { 1 } else { number_length(bytes, at) };
            if length == 0 {
                if !bytes[at].is_ascii_whitespace() {
                    lead_in.write_u8(bytes[at]);
                }
                at += 1;
                continue;
            }
            let value = if is_letter {
                i32::from(bytes[at].to_ascii_lowercase() - b'a') + 1
            } else {
                content[at..at + length].parse().unwrap_or(i32::MAX)
            };
            let is_labelled = matches!(bytes[..at].trim_ascii_end().last(), Some(b':' | b'='));
            figures.push(Figure { value, is_letter, line, is_labelled, lead_in: lead_in.finish() });
            lead_in = DefaultHasher::new();
            at += length;
        }
    }
    figures
}

/// Also true of the `a` in `Sa1`, where the capital is some language's knight.
fn is_lone_letter(bytes: &[u8], at: usize) -> bool {
    let before = bytes[..at].last();
    let after = bytes.get(at + 1);
    let follows_piece = before.is_some_and(u8::is_ascii_uppercase) && bytes[at].is_ascii_lowercase();
    let starts_word = follows_piece || !before.is_some_and(u8::is_ascii_alphabetic);
    bytes[at].is_ascii_alphabetic() && starts_word && !after.is_some_and(u8::is_ascii_alphabetic)
}

/// It is 0 if no number starts here. The dash in `1-2` is no minus sign.
fn number_length(bytes: &[u8], at: usize) -> usize {
    let has_sign = bytes[at] == b'-' && !bytes[..at].last().is_some_and(u8::is_ascii_alphanumeric);
    let sign = usize::from(has_sign);
    let digits = bytes[at + sign..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits == 0 { 0 } else { sign + digits }
}

/// The stretches in which what stands between the figures repeats after every `period` of them.
pub fn stretches(figures: &[Figure], period: usize) -> Vec<&[Figure]> {
    let mut stretches = Vec::new();
    let mut start = 0;
    for index in period + 1..figures.len() {
        if figures[index].lead_in != figures[index - period].lead_in {
            stretches.push(without_heading(&figures[start..index]));
            start = index - period;
        }
    }
    stretches.push(without_heading(&figures[start..]));
    stretches
}

/// A first line that has a figure or two, and is unlike the next, is a size or a count.
fn without_heading(figures: &[Figure]) -> &[Figure] {
    let mut lines = figures.chunk_by(|one, next| one.line == next.line);
    let Some((first, second)) = lines.next().zip(lines.next()) else { return figures };
    let has_own_label = first.len() == 1 && first[0].is_labelled && !second[0].is_labelled;
    let is_shorter = first.len() <= 2 && first.len() < second.len();
    if has_own_label || is_shorter { &figures[first.len()..] } else { figures }
}
