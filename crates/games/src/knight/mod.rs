//! The knight's tour: three knights that follow a rule of thumb, one that never fails,
//! experiments over many tours, and two puzzles for people: a [`HandTour`] to tour move by move,
//! and a [`logic`] puzzle to fill in.
//!
//! A tour's length is its number of moves, so a full tour of 8×8 has 63.
//!
//! ```
//! # use arcade_games as arcade;
//! use arcade::knight::{Board, Experiment, Knight, Square, Strategy};
//!
//! let board: Board = "5x5".parse()?;
//! let knight = Knight::closed(board, None);
//! assert!(knight.is_err(), "a closed tour needs an even number of squares");
//!
//! let knight = Knight::new(board, Strategy::Perfect, Some(Square::new(0, 0)))?;
//! assert_eq!(knight.tour(7, 0).moves(), 24);
//!
//! let mut experiment = Experiment::new(knight, 7, 10);
//! while experiment.advance().is_some() {}
//! assert_eq!(experiment.complete(), 10);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bitboard;
mod board;
mod census;
mod construction;
mod dice;
mod existence;
mod experiment;
mod hand_tour;
mod ladder;
pub mod logic;

mod search;
mod strategy;
mod tour;
mod tree;
mod walk;
mod worker;

pub use board::{Board, BoardError, Square};
pub use census::Census;
pub use existence::NoTour;
pub use experiment::Experiment;
pub use hand_tour::{HandTour, MoveError, Outlook, Rewind};
pub use strategy::{Knight, Strategy};
pub use tour::Tour;
