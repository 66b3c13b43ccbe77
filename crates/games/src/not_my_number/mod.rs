//! Not My Number: players take turns to pick from a shrinking interval, and who picks the hidden
//! mine loses. Here are the rules, the exact odds, four computer players and tournaments.
//!
//! ```
//! # use arcade_games as arcade;
//! use arcade::not_my_number::{Interval, Level, Series};
//! use arcade::{Rng, Starter};
//!
//! let field = Interval::new(1, 100).unwrap();
//! assert_eq!(field.chance(2), Some(0.5));
//!
//! let mut rng = Rng::new(7);
//! let mut series = Series::new(field, Starter::Alternate, &mut rng);
//! while let Some(number) = series.computer_pick(Level::Hard, &mut rng) {
//!     series.pick(number)?;
//! }
//! let last_pick = series.round().picks().last().map(|pick| pick.number());
//! assert_eq!(series.round().mine(), last_pick);
//! # Ok::<(), arcade::not_my_number::PickError>(())
//! ```

mod habits;
mod interval;
mod odds;
mod opponents;
mod review;
mod round;
mod series;
mod style;
mod tournament;

pub use crate::Level;
pub use habits::Habits;
pub use interval::Interval;
pub use review::Account;
pub use round::{Pick, PickError, Round};
pub use series::Series;
pub use style::Style;
pub use tournament::{Match, Standing, Tournament, TournamentError};
