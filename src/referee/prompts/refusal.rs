//! The error of a program that could not be played: what was seen, and the hint that may mend it.

use super::dialogue::{Halt, Transcript};
use super::learn::Obstacle;
use crate::bots::{Cause, ProgramError};

const TYPE_HINT: &str = "If it asks something before the game, give each answer, as in --type 1 --type X.";
const SQUARES_HINT: &str =
    "If its squares have other names, give all nine, as in --squares 'T1 T2 T3 M1 M2 M3 B1 B2 B3'.";

pub fn obstructed(obstacle: Obstacle, transcript: &Transcript) -> Box<ProgramError> {
    let (reason, hints): (&str, &[&str]) = match obstacle {
        Obstacle::NeverAsks => ("it does not wait for a move", &[TYPE_HINT]),
        Obstacle::NoMoveShows => ("no move that was typed showed on a board", &[TYPE_HINT, SQUARES_HINT]),
        Obstacle::NoAnswer => ("no move of the computer's showed on its board", &[TYPE_HINT]),
        Obstacle::UnclearGame => ("this game could not be followed to its end", &[]),
        Obstacle::OutOfTime => ("no game was finished in time; --seconds gives it longer", &[TYPE_HINT, SQUARES_HINT]),
    };
    let mut error = ProgramError::of(Cause::Unreadable(reason.into()));
    error.details.push("This was seen, with «what was typed»:".into());
    error.details.extend(transcript.lines());
    error.details.extend(hints.iter().map(|&hint| hint.to_owned()));
    error
}

pub fn halted(halt: Halt, opening: &Transcript) -> Box<ProgramError> {
    match halt {
        Halt::Failed(error) => error,
        Halt::OutOfTime => obstructed(Obstacle::OutOfTime, opening),
    }
}
