//! The two tabs of Not My Number, and the table that both play their rounds on.

mod card;
pub mod duel;
mod table;
pub mod tournament;

pub use card::Card;
