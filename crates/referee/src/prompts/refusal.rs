//! Why a program could not be played, and the hint that may mend that.

use std::io;

use super::transcript::Transcript;
use crate::bots::{Cause, ProgramError, Unreadable};

const TYPE_HINT: &str = "If it asks something before the game, give each answer, as in --type 1 --type X.";
const SQUARES_HINT: &str =
    "If its squares have other names, give all nine, as in --squares 'T1 T2 T3 M1 M2 M3 B1 B2 B3'.";
const SECONDS_HINT: &str = "If it is only slow, give it longer, as in --seconds 300.";

const QUOTED_LINES: usize = 24;

/// Each transcript is of a run that shows it.
pub enum Refusal {
    CannotRun(Box<ProgramError>),
    OutOfTime,
    /// It took longer than one move may.
    Stuck(Transcript),
    NeverAsks(Transcript),
    NoMoveShows(Transcript),
    NoAnswer(Transcript),
    UnclearGame(Transcript),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::CannotRun(ProgramError::of(error.into()))
    }
}

impl Refusal {
    pub fn error(self) -> Box<ProgramError> {
        let (reason, transcript, hints): (_, _, &[&str]) = match self {
            Self::CannotRun(error) => return error,
            Self::OutOfTime => (Unreadable::Stuck, Transcript::default(), &[SECONDS_HINT]),
            Self::Stuck(seen) => (Unreadable::Stuck, seen, &[SECONDS_HINT, TYPE_HINT, SQUARES_HINT]),
            Self::NeverAsks(seen) => (Unreadable::NeverAsks, seen, &[TYPE_HINT]),
            Self::NoMoveShows(seen) => (Unreadable::NoMoveShows, seen, &[TYPE_HINT, SQUARES_HINT]),
            Self::NoAnswer(seen) => (Unreadable::NoAnswer, seen, &[TYPE_HINT]),
            Self::UnclearGame(seen) => (Unreadable::UnclearGame, seen, &[]),
        };
        let mut error = ProgramError::of(Cause::Unreadable(reason));
        error.details = transcript.lines(QUOTED_LINES);
        if !error.details.is_empty() {
            error.details.insert(0, "This was seen, with «what was typed»:".into());
        }
        error.advice = hints.iter().map(|&hint| hint.to_owned()).collect();
        error
    }
}
