//! Runs other people's programs as players: once for each move, or for a whole game on a terminal.

mod build;
mod build_error;
mod capture;
mod class;
mod command;
mod failure;
mod files;
mod group;
mod output;
mod position;
mod process;
mod program;
mod sandbox;
mod submission;
mod terminal;

pub(crate) use build::Language;
pub use build_error::BuildError;
pub use class::Listing;
pub(crate) use failure::Unreadable;
pub use failure::{Cause, ProgramError, start_of};
#[cfg(unix)]
pub use group::is_ignored;
pub use group::{end_all, end_all_on_signal};
pub use output::printable;
pub(crate) use output::without_colour;
pub(crate) use position::LinePosition;
pub(crate) use program::LINES_OF_A_GAME;
pub use program::{Program, parse_timeout};
pub(crate) use sandbox::Purpose;
pub use sandbox::Sandbox;
pub use submission::{BadArgument, BuildOptions, Built, Submission, is_program};
pub(crate) use terminal::{Cues, Pause, Terminal, prompt_of, wording};
