//! A logic puzzle: some numbers of a hidden tour are shown, and the player fills in the rest.
//!
//! Each puzzle has exactly one answer, which the steps of its [`Grade`] reach without a guess. Its
//! [`PuzzleId`] gives the same puzzle on every machine and in every release.
//!
//! ```
//! # use arcade_games as arcade;
//! use arcade::knight::logic::{Grid, NumberPuzzle, PuzzleId};
//!
//! let id = PuzzleId::daily(2027, 1, 31)?;
//! assert_eq!(id.to_string().parse(), Ok(id));
//!
//! let mut grid = Grid::new(NumberPuzzle::new(id));
//! while let Some(hint) = grid.hint() {
//!     println!("{hint}");
//!     grid.write(hint.number(), hint.square())?;
//! }
//! assert!(grid.is_solved());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod daily;
mod error;
mod generate;
mod grade;
mod grid;
mod hint;
mod id;
mod numbering;
mod puzzle;
mod reason;
mod square_set;
mod steps;

pub use error::PuzzleError;
pub use grade::Grade;
pub use grid::{Direction, Grid, WriteError};
pub use hint::Hint;
pub use id::PuzzleId;
pub use puzzle::NumberPuzzle;
pub use reason::Reason;

const MIN_SIDE: u16 = 5;
const MAX_SIDE: u16 = 8;

/// Rows, columns and grade, then five digits of seed, then the check digit.
const ID_LENGTH: usize = 9;
