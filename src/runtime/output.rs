use std::io::{self, Write};

/// Collects a frame and sends it to the terminal in one piece.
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
        let frame = with_basic_codes(&String::from_utf8_lossy(&self.frame));
        self.frame.clear();
        let _ = io::stdout().write_all(frame.as_bytes()).and_then(|()| io::stdout().flush());
        Ok(())
    }
}

/// crossterm spells the 16 basic colours as 256-colour codes, which a 16-colour terminal misreads.
fn with_basic_codes(frame: &str) -> String {
    let mut sequences = frame.split("\x1b[");
    let mut result = String::from(sequences.next().unwrap_or_default());
    for sequence in sequences {
        result.push_str("\x1b[");
        let (codes, text) = sequence.split_at(sequence.find(char::is_alphabetic).unwrap_or(0));
        if text.starts_with('m') && codes.contains("8;5;") && !codes.contains("8;2;") {
            result.push_str(&basic_codes(&codes.split(';').collect::<Vec<_>>()).join(";"));
        } else {
            result.push_str(codes);
        }
        result.push_str(text);
    }
    result
}

fn basic_codes(codes: &[&str]) -> Vec<String> {
    let (code, rest) = match codes {
        [] => return Vec::new(),
        [layer @ ("38" | "48"), "5", index, rest @ ..] => {
            let first = if *layer == "38" { 30 } else { 40 };
            match index.parse::<u8>() {
                Ok(index @ 0..8) => ((first + index).to_string(), rest),
                Ok(index @ 8..16) => ((first + 52 + index).to_string(), rest),
                _ => (codes[..3].join(";"), rest),
            }
        }
        [code, rest @ ..] => (code.to_string(), rest),
    };
    [vec![code], basic_codes(rest)].concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_the_basic_colours_are_respelled() {
        let frame = "a\x1b[38;5;1;48;5;15m38;5;1m\x1b[39;48;5;200m\x1b[38;2;8;5;1m\x1b[38;5H";
        assert_eq!(super::with_basic_codes(frame), "a\x1b[31;107m38;5;1m\x1b[39;48;5;200m\x1b[38;2;8;5;1m\x1b[38;5H");
    }
}
