//! Runs other people's programs as players: once for each move, or for a whole game on a terminal.

mod capture;
mod command;
mod failure;
mod group;
mod output;
mod position;
mod process;
mod program;
mod sandbox;
mod source;
mod submission;
mod terminal;

pub use failure::{Cause, ProgramError, start_of};
#[cfg(unix)]
pub use group::is_ignored;
pub use group::{end_all, end_all_on_signal};
pub use output::{printable, without_colour};
pub use position::LinePosition;
pub use program::{Program, parse_timeout};
pub use sandbox::{Limit, Sandbox};
pub use submission::Submission;
pub use terminal::{Cues, Pause, Terminal, prompt_of, wording};
