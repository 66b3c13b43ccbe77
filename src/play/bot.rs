//! An outside program as a player. How it is run is no concern of a game's.

use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use arcade::not_my_number::Interval;
use arcade::{tictactoe, ultimate};

/// All that a bot is shown. It is never the mine.
#[derive(Debug, Clone, Copy)]
pub enum Question {
    Classic(tictactoe::Board),
    Ultimate(ultimate::Board),
    NotMyNumber(Interval),
}

/// Why a bot gave no move. The text is safe for a terminal.
#[derive(Debug, Clone, PartialEq)]
pub struct Failure {
    /// Such as "illegal move: square 5 is taken".
    pub cause: String,
    /// Lines that quote what it printed, and say how to see it happen again.
    pub details: Vec<String>,
}

pub trait Bot: Debug + Send + Sync {
    /// No longer than a person's name.
    fn name(&self) -> &str;

    /// The number of a legal move. Setting `cancel` from another thread ends the wait.
    fn answer(&self, question: Question, cancel: &AtomicBool) -> Result<u16, Failure>;
}

impl PartialEq for dyn Bot {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::addr_eq(self, other)
    }
}
