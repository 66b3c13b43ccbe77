//! What can be wrong with a game, from the finding's name down to the particular fault.

use super::transcript::Transcript;

/// The name of a finding. They are reported in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    /// It can be beaten.
    Loses,
    /// It closes a game wrongly.
    WrongResult,
    /// The computer breaks a rule.
    IllegalMove,
    /// A taken square is not refused.
    TakenSquare,
    /// The game that it offers after the first goes wrong.
    SecondGame,
    /// Letters or a number out of range are not refused.
    BadInput,
    /// It never says how a game ended.
    NoResult,
}

impl Flaw {
    /// A program with only warnings can pass.
    pub fn is_warning(self) -> bool {
        matches!(self, Self::BadInput | Self::NoResult)
    }
}

/// It displays as the reason for a finding.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("you can beat it")]
    Beaten,
    #[error("after {0} {1}")]
    Closes(Ending, Misstep),
    #[error("with no line on the board it says what it says after {0}")]
    ClaimsEarly(Ending),
    #[error("the computer {0}")]
    Fouls(Foul),
    #[error("it lets you take a square of its own")]
    GivesUpSquare,
    #[error("a taken square costs you your turn")]
    TakenSquareCostsTurn,
    #[error("in a second game, {0}")]
    InSecondGame(Box<Fault>),
    #[error("the first game's marks are still on the board")]
    KeepsOldBoard,
    #[error("it stops before the game is over")]
    StopsEarly,
    #[error("it crashes when you ask for another game")]
    CrashesOnRestart,
    #[error("after {0} {1}")]
    Mishandles(Mistake, Misstep),
    #[error("it never says how a game ended")]
    NoResult,
}

impl Fault {
    pub fn flaw(&self) -> Flaw {
        match self {
            Self::Beaten => Flaw::Loses,
            Self::Closes(..) | Self::ClaimsEarly(_) => Flaw::WrongResult,
            Self::Fouls(_) => Flaw::IllegalMove,
            Self::GivesUpSquare | Self::TakenSquareCostsTurn => Flaw::TakenSquare,
            Self::InSecondGame(_) | Self::KeepsOldBoard | Self::StopsEarly | Self::CrashesOnRestart => Flaw::SecondGame,
            Self::Mishandles(..) => Flaw::BadInput,
            Self::NoResult => Flaw::NoResult,
        }
    }
}

/// A result, as the person sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
pub enum Ending {
    #[strum(to_string = "a draw")]
    Draw,
    #[strum(to_string = "a win of yours")]
    PersonWins,
    #[strum(to_string = "a win of its own")]
    ComputerWins,
}

/// What a program does in place of the right thing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Misstep {
    #[error("it crashes")]
    Crashes,
    #[error("it prints without end")]
    Floods,
    #[error("it runs on, and neither ends nor reads")]
    RunsOn,
    #[error("it asks for another move")]
    AsksForMove,
    #[error("it says what it says after {0}")]
    Borrows(Ending),
    #[error("it announces {0}")]
    Announces(Ending),
    #[error("it plays a square for you")]
    PlaysForYou,
    #[error("you lose your turn")]
    CostsTurn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display)]
pub enum Foul {
    #[strum(to_string = "moves on a full board")]
    MovesOnFullBoard,
    #[strum(to_string = "takes a square of yours")]
    TakesYourSquare,
    #[strum(to_string = "moves twice")]
    MovesTwice,
    #[strum(to_string = "makes no move")]
    MakesNoMove,
    #[strum(to_string = "crashes in the middle of the game")]
    Crashes,
}

/// What a careless person types.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Mistake {
    #[strum(to_string = "a taken square")]
    ComputersSquare,
    #[strum(to_string = "a taken square")]
    OwnSquare,
    #[strum(to_string = "letters")]
    Letters,
    #[strum(to_string = "a number out of range")]
    LargeNumber,
}

/// A fault, with a run that shows it.
pub struct GameFinding {
    pub(super) fault: Fault,
    pub(super) transcript: Transcript,
    /// Whether typing the same showed it again.
    pub is_repeated: bool,
}

impl GameFinding {
    /// Its name.
    pub fn flaw(&self) -> Flaw {
        self.fault.flaw()
    }

    /// What went wrong, in words.
    pub fn reason(&self) -> impl std::fmt::Display {
        &self.fault
    }

    /// The run in at most `room` lines, with «these marks» around all that was typed.
    pub fn transcript(&self, room: usize) -> Vec<String> {
        self.transcript.lines(room)
    }
}
