//! Why a program could not be played, and the hint that may mend that.

use std::io;

use super::transcript::Transcript;
use crate::bots::{Cause, ProgramError};

const TYPE_HINT: &str = "If it asks something before the game, give each answer, as in --type 1 --type X.";
const SQUARES_HINT: &str =
    "If its squares have other names, give all nine, as in --squares 'T1 T2 T3 M1 M2 M3 B1 B2 B3'.";

/// Each transcript is of a run that shows it.
pub enum Refusal {
    CannotRun(Box<ProgramError>),
    OutOfTime,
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
    /// `opening` is shown where there is no run of its own.
    pub fn error(self, opening: Transcript) -> Box<ProgramError> {
        let both_hints = &[TYPE_HINT, SQUARES_HINT];
        let (reason, transcript, hints): (_, _, &[&str]) = match self {
            Self::CannotRun(error) => return error,
            Self::OutOfTime => ("no game was finished in time; --seconds gives it longer", opening, both_hints),
            Self::NeverAsks(seen) => ("it does not wait for a move", seen, &[TYPE_HINT]),
            Self::NoMoveShows(seen) => ("no move that was typed showed on a board", seen, both_hints),
            Self::NoAnswer(seen) => ("no move of the computer's showed on its board", seen, &[TYPE_HINT]),
            Self::UnclearGame(seen) => ("this game could not be followed to its end", seen, &[]),
        };
        let mut error = ProgramError::of(Cause::Unreadable(reason.into()));
        error.details.push("This was seen, with «what was typed»:".into());
        error.details.extend(transcript.lines());
        error.details.extend(hints.iter().map(|&hint| hint.to_owned()));
        error
    }
}
