//! Why a program gave no move, with all that its author needs to see it happen again.

use std::time::Duration;
use std::{fmt, io};

use super::build_error::BuildError;
use super::capture::MAX_MEGABYTES;
use super::output::{answer_line, last_errors};
use super::process::Captured;
use super::sandbox::Limit;

/// A longer line is cut.
const QUOTED_CHARACTERS: usize = 160;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("not found: {0}")]
    NotFound(String),
    #[error("could not start: {0}")]
    CannotStart(String),
    #[error(transparent)]
    Build(#[from] BuildError),
    #[error("crashed: {0}")]
    Crashed(String),
    #[error("timed out: still running after {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    #[error("too much output: it printed over {MAX_MEGABYTES} MB")]
    TooMuchOutput,
    #[error(transparent)]
    OverLimit(Limit),
    #[error("no number: it printed nothing")]
    Silent,
    #[error("no number: its last line has no whole number")]
    NoNumber,
    #[error("illegal move: {0}")]
    IllegalMove(String),
    #[error("unreadable: {0}")]
    Unreadable(String),
    #[error("cancelled")]
    Cancelled,
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::CannotStart(error.to_string())
    }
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
    /// The position line that it was given, if it got so far.
    pub line: Option<String>,
    /// The lines to show under the cause. They are safe for a terminal.
    pub details: Vec<String>,
    /// More lines, for whoever runs the check: flags to try, the line protocol, how to repeat it.
    pub advice: Vec<String>,
}

impl ProgramError {
    pub fn of(cause: Cause) -> Box<Self> {
        let details = match &cause {
            Cause::Build(BuildError::DoesNotCompile { rest, .. }) => rest.clone(),
            _ => Vec::new(),
        };
        Box::new(Self { cause, line: None, details, advice: Vec::new() })
    }

    /// `command` is quoted for a shell. A program that arcade compiled has none that would last.
    pub(super) fn of_run(cause: Cause, line: String, run: &Captured, command: Option<String>) -> Box<Self> {
        if matches!(cause, Cause::NotFound(_) | Cause::Cancelled) {
            return Self::of(cause);
        }
        let mut details = Vec::new();
        if let Some(output) = answer_line(&run.stdout) {
            details.push(format!("Its last line of output: {}", end_of(&output)));
            details.extend(cause.advice().map(String::from));
        }
        if let Cause::TimedOut(_) = cause {
            details.push("If it is only slow, give it longer, as in --timeout 30.".into());
        }
        let errors = last_errors(&run.stderr);
        if !errors.is_empty() {
            details.push("The end of its standard error:".into());
            details.extend(errors.iter().map(|line| format!("  {}", start_of(line))));
        }
        details.push(match command {
            Some(command) => format!("To repeat it: echo '{line}' | {command}"),
            None => format!("To repeat it, give it the line '{line}'"),
        });
        Box::new(Self { cause, line: Some(line), details, advice: Vec::new() })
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
