//! Tic-tac-toe on screen.

mod card;
mod classic;
mod noughts;

pub use card::Card;
pub use classic::Classic;
