//! Runs other people's programs as players: one run for each move, with a position on its input.

mod capture;
mod command;
mod failure;
mod group;
mod opponent;
mod output;
mod position;
mod process;
mod program;
mod source;
mod submission;

pub use failure::ProgramError;
#[cfg(unix)]
pub use group::is_ignored;
pub use group::{end_all, end_all_on_signal};
pub use output::{printable, without_colour};
pub use position::LinePosition;
pub use program::{Program, parse_timeout};
pub use submission::Submission;
