//! Lifetime records, and how a result changes them.
//!
//! Files take their shape from these types, so a stored name is kept for good. Exports have types of their own.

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
mod unfinished;

pub use book::{MarkTally, Profile, Scores};
pub use change::{Change, Title};
pub use duels::{DuelResult, Duels, Ending, Form, HeadToHead, PastGame, Record, Skill, Streak};
pub use identity::{Game, GameId, Person, PlayerId, Side, SideId};
pub use kept::{KeptDuel, Minefield, SavedTournament};
pub use knight::{Course, KeptTour, KnightChange, KnightRecords, Solves, TourTotals};
pub use puzzles::{DayState, Effort, KeptPuzzle, LocalTime, PuzzleKey, PuzzleRecords, PuzzleTry, Times};
pub use recent::{Played, Recent};
pub use unfinished::Unfinished;

#[cfg(test)]
pub mod tests;
