//! Sends each frame to the terminal in one piece, in codes that any terminal reads.

use std::io::{self, Write};

use super::ownership;

const SEQUENCE_START: &str = "\x1b[";

#[derive(Default)]
pub struct FrameWriter {
    frame: Vec<u8>,
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    /// A terminal that has closed is noticed by the loop. Failing here would make ratatui report
    /// it on that same terminal as it is dropped, and panic.
    fn flush(&mut self) -> io::Result<()> {
        if ownership::is_ours() {
            let frame = with_basic_codes(&String::from_utf8_lossy(&self.frame));
            let mut stdout = io::stdout();
            let _ = stdout.write_all(frame.as_bytes());
            let _ = stdout.flush();
        }
        self.frame.clear();
        Ok(())
    }
}

/// crossterm spells the 16 basic colours as 256-colour codes, which a 16-colour terminal misreads.
fn with_basic_codes(frame: &str) -> String {
    let mut pieces = frame.split(SEQUENCE_START);
    let mut result = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        // A piece is some codes, the letter that says what they are for, and any text after it.
        let letter = piece.find(char::is_alphabetic).unwrap_or(0);
        let (codes, rest) = piece.split_at(letter);
        let may_have_indexed_colour = rest.starts_with('m') && codes.contains("8;5;");
        result.push_str(SEQUENCE_START);
        if may_have_indexed_colour {
            result.push_str(&respelled(codes));
        } else {
            result.push_str(codes);
        }
        result.push_str(rest);
    }
    result
}

/// `38;5;N` sets the text to colour N and `38;2;R;G;B` to a true colour. 48 sets the background.
fn respelled(codes: &str) -> String {
    let codes: Vec<&str> = codes.split(';').collect();
    let mut result = Vec::new();
    let mut rest = &codes[..];
    while !rest.is_empty() {
        let length = match rest {
            ["38" | "48", "5", _, ..] => 3,
            ["38" | "48", "2", _, _, _, ..] => 5,
            _ => 1,
        };
        let (style, later) = rest.split_at(length);
        match basic_code(style) {
            Some(code) => result.push(code.to_string()),
            None => result.push(style.join(";")),
        }
        rest = later;
    }
    result.join(";")
}

fn basic_code(style: &[&str]) -> Option<u8> {
    let (black, bright_black, index) = match style {
        ["38", "5", index] => (30, 90, index),
        ["48", "5", index] => (40, 100, index),
        _ => return None,
    };
    match index.parse().ok()? {
        index @ 0..8 => Some(black + index),
        index @ 8..16 => Some(bright_black + (index - 8)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::with_basic_codes;

    #[test]
    fn the_basic_colours_are_respelled() {
        assert_eq!(with_basic_codes("a\x1b[38;5;1;48;5;15mb"), "a\x1b[31;107mb");
        assert_eq!(with_basic_codes("\x1b[38;2;38;5;1;48;5;0m"), "\x1b[38;2;38;5;1;40m");
    }

    #[test]
    fn other_colours_and_moves_and_text_are_left_alone() {
        let frame = "\x1b[0m38;5;1m\x1b[39;48;5;200m\x1b[38;2;8;5;1m\x1b[38;5H";
        assert_eq!(with_basic_codes(frame), frame);
    }
}
