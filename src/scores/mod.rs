//! Lifetime records, and how a result changes them. Files and exports have types of their own.

mod book;
mod change;
mod duels;
mod identity;
mod kept;
mod knight;
mod puzzles;
mod recent;

pub use book::{MarkTally, Profile, Scores};
pub use change::{Change, Title};
pub use duels::{DuelResult, Duels, Ending, HeadToHead, Record, Skill, Streak};
pub use identity::{Game, GameId, Person, PlayerId, Side, SideId};
pub use kept::{KeptDuel, Minefield, SavedTournament};
pub use knight::{Course, KeptTour, KnightChange, KnightRecords, Solves, TourTotals};
pub use puzzles::{
    DayState, Effort, Entries, KeptPuzzle, LocalTime, PuzzleKey, PuzzleRecords, PuzzleTry, SolvedDay, Times,
};
pub use recent::{Played, Recent, Run};

#[cfg(test)]
pub mod tests;
