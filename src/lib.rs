//! The rules and computer players of three games: [`tictactoe`] with its [`ultimate`] kind, the
//! [`knight`]'s tour and [`not_my_number`].
//!
//! Nothing here reads a clock, a file or a terminal. Chance comes only from a seed, and a seed
//! means the same on every machine.

#[doc(inline)]
pub use arcade_games::{Level, Rng, Seat, Starter, knight, not_my_number, tictactoe, ultimate};
