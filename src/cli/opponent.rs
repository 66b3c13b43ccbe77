//! A program in the seat opposite you.

use std::ffi::OsStr;
use std::fmt::Display;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use arcade::tictactoe::{Numbered, Square};
use arcade_referee::bots::{BuildOptions, Program, Submission};

use crate::play::{Bot, Failure, Question};
use crate::settings::name::MAX_CHARACTERS;

#[derive(Debug)]
pub struct ProgramOpponent {
    name: String,
    program: Program,
}

impl ProgramOpponent {
    /// One that cannot start is refused now, before any game begins.
    pub fn new(given: &OsStr, with: Option<&str>, timeout: Option<Duration>, confine: bool) -> Result<Self, String> {
        let refusal = |cause: &dyn Display| format!("--bot: {cause}");
        let submission = Submission::new(given, with).map_err(|error| error.to_string())?;
        let options = BuildOptions { timeout, no_sandbox: !confine, ..BuildOptions::default() };
        let program = submission.build(&options).map_err(|error| refusal(&error))?.program;
        program.look_for().map_err(|cause| refusal(&cause))?;
        let name = program.short_name().chars().take(MAX_CHARACTERS).collect();
        Ok(Self { name, program })
    }
}

impl Bot for ProgramOpponent {
    fn name(&self) -> &str {
        &self.name
    }

    fn answer(&self, question: Question, cancel: &AtomicBool) -> Result<u16, Failure> {
        let number = match question {
            Question::Classic(board) => self.program.ask(&board, cancel).map(|square| square.number().into()),
            Question::Ultimate(board) => {
                self.program.ask(&board, cancel).map(|chosen| chosen.numbered_by(Square::number))
            }
            Question::NotMyNumber(interval) => self.program.ask(&interval, cancel),
        };
        number.map_err(|failure| Failure { cause: failure.to_string(), details: failure.details })
    }
}
