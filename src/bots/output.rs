//! Makes sense of what a program printed.

use std::borrow::Cow;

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

/// The last `count` lines that are not blank.
pub fn last_lines(bytes: &[u8], count: usize) -> Vec<String> {
    let text = String::from_utf8_lossy(bytes);
    let plain = without_colour(&text);
    let from_end = plain.lines().rev().map(str::trim_end).filter(|line| !line.is_empty());
    let mut lines: Vec<String> = from_end.take(count).map(printable).collect();
    lines.reverse();
    lines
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
        assert_eq!(last_lines(b"1\r\n\x1b[31m2\t3\x1b[0m\r\n\x1b]0;title\x07\r\n \n", 1), ["2 3"]);
        assert_eq!(last_lines(b"a\x07\x08\xff\nb\n", 5), ["a??\u{fffd}", "b"]);
    }
}
