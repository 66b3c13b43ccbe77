//! A program in the seat opposite you.

use std::ffi::OsStr;
use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{Numbered, Square};
use arcade_referee::bots::{BadArgument, BuildOptions, Program, ProgramError, Submission};

use crate::play::{Bot, Failure, Question};
use crate::settings::name::MAX_CHARACTERS;

#[derive(Debug, thiserror::Error)]
pub enum BadBot {
    #[error(transparent)]
    Argument(#[from] BadArgument),
    #[error("--bot: {}", [vec![.0.to_string()], .0.advice.clone()].concat().join(". "))]
    Program(#[from] Box<ProgramError>),
}

#[derive(Debug)]
pub struct ProgramOpponent {
    name: String,
    program: Program,
}

impl ProgramOpponent {
    /// One that cannot start is refused now, before any game begins.
    pub fn new(given: &OsStr, with: Option<&str>, options: &BuildOptions) -> Result<Self, BadBot> {
        let program = Submission::new(given, with)?.build(options)?.program;
        program.look_for()?;
        let name = program.short_name().chars().take(MAX_CHARACTERS).collect();
        Ok(Self { name, program })
    }

    pub fn is_confined(&self) -> bool {
        self.program.is_confined()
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
        number.map_err(|failure| Failure {
            cause: failure.to_string(),
            details: [failure.details, failure.advice].concat(),
        })
    }
}
