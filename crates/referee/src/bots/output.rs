//! Makes sense of what a program printed.

use std::borrow::Cow;

use crate::text::decode;

const QUOTED_ERROR_LINES: usize = 6;

/// An answer is looked for only in so much of the end.
const SEARCHED_BYTES: usize = 64 << 10;

/// How many of a Java program's own calls are quoted under an exception.
const QUOTED_FRAMES: usize = 3;

pub fn without_colour(text: &str) -> Cow<'_, str> {
    if text.contains('\x1b') {
        // Tabs would go with the escape codes, and run the numbers together.
        strip_ansi_escapes::strip_str(text.replace('\t', " ")).into()
    } else {
        text.into()
    }
}

/// One line of someone else's text, with nothing in it that a terminal would act on.
pub fn printable(text: &str) -> String {
    let is_reordering = |character| matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let safe = |character: char| match character {
        '\t' => ' ',
        _ if character.is_control() || is_reordering(character) => '?',
        _ => character,
    };
    text.chars().map(safe).collect()
}

/// The lines that are not blank, made safe for a terminal.
pub fn lines_of(bytes: &[u8]) -> Vec<String> {
    let text = decode(bytes);
    without_colour(&text).lines().map(str::trim_end).filter(|line| !line.is_empty()).map(printable).collect()
}

/// The end of standard error. Java names the exception above its stack, so most of the stack goes.
pub fn last_errors(bytes: &[u8]) -> Vec<String> {
    let mut kept = Vec::new();
    let mut frames = 0;
    for line in lines_of(bytes) {
        match line.trim_start().strip_prefix("at ") {
            Some(frame) if frame.starts_with("java.") || frames == QUOTED_FRAMES => continue,
            Some(_) => frames += 1,
            None => frames = 0,
        }
        kept.push(line);
    }
    kept.split_off(kept.len().saturating_sub(QUOTED_ERROR_LINES))
}

/// The last line, but for a prompt that a loop printed again before it found its input closed.
pub fn answer_line(bytes: &[u8]) -> Option<String> {
    let mut lines = lines_of(&bytes[bytes.len().saturating_sub(SEARCHED_BYTES)..]);
    let last = lines.pop()?;
    let could_ask = last.contains(char::is_alphabetic) && last.ends_with([':', '?', '>', ')', ']']);
    let was_asked_before = could_ask && lines.iter().any(|line| line.starts_with(&last));
    if !was_asked_before {
        return Some(last);
    }
    let reply = lines.pop()?;
    match reply.strip_prefix(&last) {
        Some(after_prompt) if !after_prompt.is_empty() => Some(after_prompt.trim().to_owned()),
        _ => Some(reply),
    }
}

/// Whether the line asks for something, as "Your move (1-9)?" does. Its numbers are then no answer.
pub fn is_prompt(line: &str) -> bool {
    let Some(asked) = line.strip_suffix(['?', '>', ')', ']']) else { return line.ends_with(':') };
    let before_last_number = asked.trim_end_matches(|character: char| !character.is_ascii_digit());
    let before_last_number = before_last_number.trim_end_matches(|character: char| character.is_ascii_digit());
    let ends_range = |joint| {
        let before_joint = before_last_number.trim_end().strip_suffix(joint);
        before_joint.is_some_and(|start| start.trim_end().ends_with(|character: char| character.is_ascii_digit()))
    };
    ["-", "..", "to", "and"].into_iter().any(ends_range)
}

/// Finds the 5 in "I play 5.", in "5.0", in "(1-9): 5" and in "5, after 0.25 s".
pub fn last_whole_number(line: &str) -> Option<i64> {
    let is_in_figure = |character: char| character.is_ascii_digit() || matches!(character, '.' | '-');
    let figures_from_end = line.rsplit(|character| !is_in_figure(character));
    figures_from_end.flat_map(|figure| figure.rsplit("..")).find_map(whole_number)
}

fn whole_number(figure: &str) -> Option<i64> {
    let figure = figure.trim_matches('.').trim_end_matches('-');
    let number = match figure.rsplit_once('-') {
        // A dash after something else, as in "1-5", is no minus sign.
        Some((before, after)) if !before.is_empty() => after,
        _ => figure,
    };
    let value: f64 = number.parse().ok()?;
    (value.fract() == 0.0).then_some(value as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_last_whole_number() {
        for line in ["5", "I play 5.", "5.0", "Move (1-9): 5", "5, after 0.25 s", "3 -> 5", "thinking...5", "1-5"] {
            assert_eq!(last_whole_number(line), Some(5), "{line}");
        }
        assert_eq!(last_whole_number("move: -1"), Some(-1));
        assert_eq!(last_whole_number("99999999999999999999999"), Some(i64::MAX));
        for line in ["", "five", "50.5", "-", "..."] {
            assert_eq!(last_whole_number(line), None, "{line}");
        }
    }

    #[test]
    fn quoted_lines_cannot_act_on_a_terminal() {
        assert_eq!(lines_of(b"1\r\n\x1b[31m2\t3\x1b[0m\r\n\x1b]0;title\x07\r\n \n"), ["1", "2 3"]);
        assert_eq!(lines_of(b"a\x07\x08\xff\nb\n"), ["a??\u{fffd}", "b"]);
    }
}
