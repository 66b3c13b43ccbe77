//! Why a program gave no move, with all that its author needs to see it happen again.

use std::fmt;
use std::time::Duration;

use super::capture::MAX_MEGABYTES;

/// A longer line is cut.
const QUOTED_CHARACTERS: usize = 160;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("not found: {0}")]
    NotFound(String),
    #[error("could not start: {0}")]
    CannotStart(String),
    #[error("crashed: {0}")]
    Crashed(String),
    #[error("timed out: still running after {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("too much output: it printed over {MAX_MEGABYTES} MB")]
    TooMuchOutput,
    #[error("no number: it printed nothing")]
    Silent,
    #[error("no number: its last line has no whole number")]
    NoNumber,
    #[error("illegal move: {0}")]
    IllegalMove(String),
    #[error("cancelled")]
    Cancelled,
}

impl Cause {
    /// The words before the colon, such as "timed out".
    pub fn kind(&self) -> String {
        self.to_string().split(':').next().unwrap_or_default().to_owned()
    }

    /// The usual reason, for a program that printed something.
    fn advice(&self) -> Option<&'static str> {
        match self {
            Self::TimedOut(_) => Some("A program has to exit once it has answered."),
            Self::TooMuchOutput => Some("Its input ends after one line, so a loop that asks again never ends."),
            Self::NoNumber => Some("The move has to be on the last line."),
            _ => None,
        }
    }
}

/// It displays as one line, such as "illegal move: square 5 is taken".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ProgramError {
    pub cause: Cause,
    /// The position line that it was given.
    pub(super) line: String,
    pub(super) last_output: Option<String>,
    pub(super) last_errors: Vec<String>,
    /// The program's command, quoted for a shell.
    pub(super) command: String,
}

impl ProgramError {
    /// The lines to show under the cause. They are safe for a terminal.
    pub fn details(&self) -> Vec<String> {
        if matches!(self.cause, Cause::NotFound(_) | Cause::CannotStart(_) | Cause::Cancelled) {
            return Vec::new();
        }
        let mut lines = Vec::new();
        if let Some(output) = &self.last_output {
            lines.push(format!("Its last line of output: {}", end_of(output)));
            lines.extend(self.cause.advice().map(String::from));
        }
        if let Cause::TimedOut(_) = self.cause {
            lines.push("If it is only slow, give it longer, as in --timeout 30.".into());
        }
        if !self.last_errors.is_empty() {
            lines.push("The end of its standard error:".into());
            lines.extend(self.last_errors.iter().map(|line| format!("  {}", start_of(line))));
        }
        lines.push(format!("To repeat it: echo '{}' | {}", self.line, self.command));
        lines
    }
}

impl fmt::Display for ProgramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cause.fmt(f)
    }
}

impl std::error::Error for ProgramError {}

fn end_of(line: &str) -> String {
    match line.char_indices().nth_back(QUOTED_CHARACTERS) {
        Some((start, _)) => format!("...{}", &line[start..]),
        None => line.to_owned(),
    }
}

pub fn start_of(line: &str) -> String {
    match line.char_indices().nth(QUOTED_CHARACTERS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    }
}
