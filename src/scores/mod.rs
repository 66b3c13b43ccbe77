//! Lifetime records, and how a result changes them.
//!
//! Old files and the JSON in the database take their shape from these types, so a stored name is kept for good.

mod book;
mod change;
mod duels;
mod identity;
mod kept;
mod knight;
mod puzzles;
mod rating;
mod recent;
pub mod stored;
mod tactics;
mod unfinished;

pub use book::{MarkTally, Member, Profile, Scores};
pub use change::{Change, Rejection, Title};
pub use duels::{DuelResult, Duels, Ending, Form, HeadToHead, PastGame, Record, Skill, Streak};
pub use identity::{Game, GameId, Person, PlayerId, Side, SideId};
pub use kept::{KeptDuel, Minefield, SavedTournament};
pub use knight::{Course, KeptTour, KnightChange, KnightRecords, Solves, TourTotals};
pub use puzzles::{DayState, Effort, KeptPuzzle, LocalTime, PuzzleKey, PuzzleRecords, PuzzleTry, SolvedDay, Times};
pub use rating::{Doubt, FIRST as FIRST_RATING};
pub use recent::{Played, Recent};
pub use tactics::{CountedGame, OwnMistake, Tactics, TacticsChange, length_after};
pub use unfinished::{Slot, Unfinished};

#[cfg(test)]
pub mod tests;
