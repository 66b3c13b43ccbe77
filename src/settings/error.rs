//! What can be wrong with a setting.

use arcade::knight::BoardError;
use arcade::not_my_number::{Interval, TournamentError};
use thiserror::Error;

pub const LONGEST_PAUSE: u16 = 5000;
pub const SHORTEST_RANGE: u16 = 2;
pub const MAX_CHARACTERS: usize = 20;

/// Each says what is allowed.
#[derive(Debug, Error)]
pub enum BadValue {
    #[error("allowed: {}", .0.join(", "))]
    NotAmong(Vec<&'static str>),
    #[error("a range runs from 1 to a top of {SHORTEST_RANGE} to {}", Interval::MAX)]
    Range,
    #[error("allowed: 0 to {LONGEST_PAUSE} milliseconds")]
    Pause,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error(transparent)]
    BestOf(#[from] TournamentError),
    #[error("rival plays only Ultimate, the one game with a rating: arcade tictactoe --variant ultimate")]
    RivalElsewhere,
    #[error("a name cannot hold control characters")]
    ControlInName,
    #[error("a name has 1 to {MAX_CHARACTERS} characters")]
    NameLength,
    #[error("\"{0}\" is a kind of opponent, so it cannot be a name")]
    NameOfOpponent(String),
    #[error("player and guest are both \"{0}\"; they need different names")]
    SameNames(String),
}
