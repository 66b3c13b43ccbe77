//! Tic-tac-toe on screen.

mod card;
mod noughts;
mod tab;

pub use card::Card;
pub use tab::Classic;
