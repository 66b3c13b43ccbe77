//! Why a program gave no move, with all that its author needs to see it happen again.

use std::process::ExitStatus;
use std::time::Duration;
use std::{fmt, io};

use super::build_error::BuildError;
use super::capture::MAX_MEGABYTES;
use super::output::{answer_line, last_errors};
use super::position::IllegalMove;
use super::process::Captured;
use super::sandbox::Limit;

/// A longer line is cut.
const QUOTED_CHARACTERS: usize = 160;

/// It displays with its kind first, such as "timed out".
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// There is nothing to start.
    #[error("not found: {0}")]
    NotFound(NotFound),
    /// It is there, but does not start.
    #[error("could not start: {0}")]
    CannotStart(CannotStart),
    /// A whole game cannot be played on Windows.
    #[error("could not start: use WSL, since playing through prompts needs Linux or macOS")]
    NoTerminals,
    /// Its files did not become a program.
    #[error(transparent)]
    Build(#[from] BuildError),
    /// It ended by a signal or a failing exit.
    #[error("crashed: {0}")]
    Crashed(ExitStatus),
    /// It was ended after this long.
    #[error("timed out: still running after {} s", .0.as_secs_f64())]
    TimedOut(Duration),
    /// In one run.
    #[error("too much output: it printed over {MAX_MEGABYTES} MB")]
    TooMuchOutput,
    /// The sandbox ended it.
    #[error(transparent)]
    OverLimit(Limit),
    /// It was given a position.
    #[error("no number: it printed nothing")]
    Silent,
    /// It was given a position.
    #[error("no number: its last line has no whole number")]
    NoNumber,
    /// Its number is no move of that position.
    #[error("illegal move: {0}")]
    IllegalMove(IllegalMove),
    /// It ran on a terminal, and could not be followed.
    #[error("unreadable: {0}")]
    Unreadable(Unreadable),
    /// Its answer was no longer wanted.
    #[error("cancelled")]
    Cancelled,
}

/// The names are safe for a terminal.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NotFound {
    #[error("there is no file {0}")]
    File(String),
    #[error("there is no file or command {0}")]
    Command(String),
    #[error("the interpreter on the #! line of {0} is missing, or that line ends in CRLF")]
    Interpreter(String),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CannotStart {
    /// In the system's own words.
    #[error("{0}")]
    System(String),
    #[error("{0} is a folder with no program to run")]
    Folder(String),
    #[error("{0}. Compile it, or make it executable")]
    NotExecutable(String),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it ran on, and neither read nor ended")]
    Stuck,
    #[error("it does not wait for a move")]
    NeverAsks,
    #[error("no move that was typed showed on a board")]
    NoMoveShows,
    #[error("no move of the computer's showed on its board")]
    NoAnswer,
    #[error("this game could not be followed to its end")]
    UnclearGame,
    #[error("its questions were not understood")]
    Questions,
    #[error("it waits for an answer, with no tour finished")]
    NoTourFinished,
    #[error("it printed nothing")]
    Empty,
    /// What the reader of tours says.
    #[error("{0}")]
    Tour(String),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::CannotStart(CannotStart::System(error.to_string()))
    }
}

impl Cause {
    /// The words before the colon, such as "timed out".
    pub fn kind(&self) -> String {
        self.to_string().split(':').next().unwrap_or_default().to_owned()
    }

    /// A flag that may help.
    fn flag(&self) -> Option<&'static str> {
        match self {
            Self::NotFound(NotFound::Interpreter(_)) | Self::CannotStart(CannotStart::NotExecutable(_)) => {
                Some("If it is a script, name its interpreter, as in --with python3.")
            }
            _ => None,
        }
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
    /// What went wrong.
    pub cause: Cause,
    /// The position line that it was given, if it got so far.
    pub line: Option<String>,
    /// The lines to show under the cause. They are safe for a terminal.
    pub details: Vec<String>,
    /// More lines, for whoever runs the check: flags to try, the line protocol, how to repeat it.
    pub advice: Vec<String>,
}

impl ProgramError {
    /// An error that needs no run to explain it.
    pub fn of(cause: Cause) -> Box<Self> {
        let details = match &cause {
            Cause::Build(BuildError::DoesNotCompile { rest, .. }) => rest.clone(),
            _ => Vec::new(),
        };
        let advice = cause.flag().into_iter().map(String::from).collect();
        Box::new(Self { cause, line: None, details, advice })
    }

    /// `command` is quoted for a Unix shell. A program that arcade compiled has none that would last.
    pub(super) fn of_run(cause: Cause, line: String, run: &Captured, command: Option<String>) -> Box<Self> {
        if matches!(cause, Cause::NotFound(_) | Cause::Cancelled) {
            return Self::of(cause);
        }
        let (mut details, mut advice) = (Vec::new(), Vec::new());
        if let Some(output) = answer_line(&run.stdout) {
            details.push(format!("Its last line of output: {}", end_of(&output)));
            advice.extend(cause.advice().map(String::from));
        }
        if let Cause::TimedOut(_) = cause {
            advice.push("If it is only slow, give it longer, as in --timeout 30.".into());
        }
        let errors = last_errors(&run.stderr);
        if !errors.is_empty() {
            details.push("The end of its standard error:".into());
            details.extend(errors.iter().map(|line| format!("  {}", start_of(line))));
        }
        advice.push(match command.filter(|_| !cfg!(windows)) {
            Some(command) => format!("To repeat it: echo '{line}' | {command}"),
            None => format!("It was given the line '{line}'."),
        });
        Box::new(Self { cause, line: Some(line), details, advice })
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
