//! Why a text gives no tour to judge.

use arcade_games::knight::{Board, BoardError};
use indicatif::HumanCount;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Unreadable {
    #[error("{0}")]
    System(String),
    #[error("it is over the limit of {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("it has over {} grids and lists", HumanCount(*.0 as u64))]
    TooManyWalks(usize),
    #[error("line {line} is too long to read: it has over {millions} million numbers and signs")]
    LongLine { line: usize, millions: usize },
    #[error("its rows run on too long to be read. Print an empty line between boards")]
    EndlessRows,
    #[error("it is empty")]
    Empty,
    #[error("it is a program's source, and not what a program printed")]
    Source,
    #[error(
        "no tour was found. Print a grid with the squares numbered in order of visit, or a list such as \
         \"a1 b3 c5\" or \"(0, 0) (1, 2) (2, 4)\""
    )]
    NoTour,
    #[error(transparent)]
    NoBoard(BoardError),
    #[error("there is no first square: the grid needs exactly one {0}, to show where the tour starts")]
    NoFirstSquare(i32),
    /// Each row is its line and its length.
    #[error(
        "the rows of the grid differ: line {} has {} squares and line {} has {}. Print every square, with a \
         space between numbers and a 0 or a dot where the knight has not been",
        first.0, first.1, odd.0, odd.1
    )]
    UnevenRows { first: (usize, usize), odd: (usize, usize) },
    #[error(
        "these squares are no knight's path, and are not printed like the other tour. If they are meant as a \
         tour, it is illegal"
    )]
    UnlikeTheOther,
    #[error("its board is {own}, and not {wanted}")]
    OtherBoard { own: Board, wanted: Board },
    #[error("it does not start on the {0} board")]
    StartsOutside(Board),
    #[error("its numbers fit as well from 0 as from 1")]
    NumbersFitTwoWays,
    /// Each reading is its verdict and the number that it counts from.
    #[error("on {board}, its pairs are {} if counted from {} and {} if counted from {}", best.0, best.1, rival.0, rival.1)]
    PairsFitTwoWays { board: Board, best: (String, i32), rival: (String, i32), leaves_board: bool },
}

impl From<std::io::Error> for Unreadable {
    fn from(error: std::io::Error) -> Self {
        Self::System(error.to_string())
    }
}

impl Unreadable {
    /// The flag that may mend it, as a sentence with no full stop.
    pub fn advice(&self) -> Option<&'static str> {
        match self {
            Self::OtherBoard { .. } | Self::StartsOutside(_) => Some("--board gives another size"),
            Self::PairsFitTwoWays { leaves_board: true, .. } => {
                Some("Say which with --count-from, or the size with --board")
            }
            Self::PairsFitTwoWays { .. } | Self::NumbersFitTwoWays => Some("Say which with --count-from"),
            _ => None,
        }
    }

    pub fn with_advice(&self) -> String {
        self.advice().map_or_else(|| self.to_string(), |advice| format!("{self}. {advice}"))
    }
}
