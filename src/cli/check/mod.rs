//! `arcade check`: the referee's findings as text, JSON or CSV.

mod args;
mod class;
mod feedback;
mod hints;
mod hints_file;
mod knight;
mod knight_programs;
mod layout;
mod not_my_number;
mod progress;
mod prompts;
mod records;
mod tictactoe;
mod ultimate;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

pub use args::CheckArgs;
use args::Subject;
pub use knight::Printout;

/// What to print, and whether everything that was checked passed.
struct Findings {
    printed: String,
    all_pass: bool,
}

pub fn run(args: &CheckArgs, seed: u64) -> anyhow::Result<ExitCode> {
    match &args.subject {
        Subject::Tictactoe(args) => tictactoe::check(args),
        Subject::Ultimate(args) => ultimate::check(args, seed),
        Subject::NotMyNumber(args) => not_my_number::check(args),
        Subject::Knight(args) => knight::check(args),
    }
}

impl Findings {
    fn print(&self) -> anyhow::Result<ExitCode> {
        print(&self.printed)?;
        Ok(if self.all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

fn print(text: &str) -> anyhow::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        // A reader that stops early, such as `head`, must not turn a failure into a pass.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}
