//! What a teacher can tell arcade about a program that it cannot work out.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use arcade_referee::prompts::{Names, lines_of_name};

/// Any terminal takes a line of this length.
const MAX_TYPED_BYTES: usize = 250;

#[derive(Debug, Clone, Default)]
pub struct Hints {
    /// The lines to type first. If there are none, they are guessed.
    pub answers: Vec<String>,
    pub squares: Option<Box<Names>>,
    /// The source file in which the program begins.
    pub main: Option<PathBuf>,
    pub seconds: Option<Duration>,
}

#[derive(Debug, thiserror::Error)]
pub enum BadHint {
    #[error("allowed: one line of up to {MAX_TYPED_BYTES} bytes, with no control characters")]
    Line,
    #[error("allowed: nine different names, with spaces between them and quotes around any that has one")]
    Squares,
}

impl Hints {
    /// One student's hints, with the `flags` of the whole class for those not given.
    pub fn or(&self, flags: Self) -> Self {
        Self {
            answers: if self.answers.is_empty() { flags.answers } else { self.answers.clone() },
            squares: self.squares.clone().or(flags.squares),
            main: self.main.clone().or(flags.main),
            seconds: self.seconds.or(flags.seconds),
        }
    }
}

pub fn parse_squares(text: &str) -> Result<Box<Names>, BadHint> {
    let names = shell_words::split(&parse_line(text)?).map_err(|_| BadHint::Squares)?;
    let different: HashSet<&String> = names.iter().collect();
    let lines: Vec<_> = names.iter().map(|name| lines_of_name(name)).collect();
    lines.try_into().ok().filter(|_| different.len() == names.len()).ok_or(BadHint::Squares)
}

pub fn parse_line(text: &str) -> Result<String, BadHint> {
    if text.contains(char::is_control) || text.len() > MAX_TYPED_BYTES {
        return Err(BadHint::Line);
    }
    Ok(text.into())
}
