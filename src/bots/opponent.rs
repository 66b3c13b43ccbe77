//! A program in the seat opposite you.

use std::sync::atomic::AtomicBool;

use super::program::Program;
use crate::play::tictactoe::Position;
use crate::play::{Bot, Failure, Question};

impl Bot for Program {
    fn name(&self) -> &str {
        self.short_name()
    }

    fn answer(&self, question: Question, cancel: &AtomicBool) -> Result<u16, Failure> {
        let number = match question {
            Question::Classic(board) => self.ask(&board, cancel).map(arcade::tictactoe::Board::number),
            Question::Ultimate(board) => self.ask(&board, cancel).map(arcade::ultimate::Board::number),
            Question::NotMyNumber(interval) => self.ask(&interval, cancel),
        };
        number.map_err(|failure| Failure { cause: failure.to_string(), details: failure.details() })
    }
}
