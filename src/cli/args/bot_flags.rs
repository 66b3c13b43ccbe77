//! The flags that make a program your opponent.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use arcade_referee::bots::{BuildOptions, parse_timeout};
use clap::{Args, ValueHint};

use crate::cli::opponent::ProgramOpponent;
use crate::cli::usage::Usage;
use crate::play::Bot;
use crate::runtime::warn;

#[derive(Debug, Args)]
pub struct BotFlags {
    /// Play against this program (see `arcade check --help`); the games are not scored
    #[arg(long, value_name = "PROGRAM", value_hint = ValueHint::FilePath, conflicts_with = "opponent")]
    bot: Option<OsString>,
    /// A command to put before the program, such as python3
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandName, requires = "bot")]
    with: Option<String>,
    /// The time that the program is allowed for one move [default: 2]
    #[arg(long, value_name = "SECONDS", value_hint = ValueHint::Other, value_parser = parse_timeout, requires = "bot")]
    timeout: Option<Duration>,
    /// Do not confine the program: it can then do all that you can
    #[arg(long, requires = "bot")]
    no_sandbox: bool,
}

impl BotFlags {
    pub fn is_given(&self) -> bool {
        self.bot.is_some()
    }

    pub fn bot(&self) -> Result<Option<Arc<dyn Bot>>, Usage> {
        let Some(given) = &self.bot else { return Ok(None) };
        let options = BuildOptions { timeout: self.timeout, no_sandbox: self.no_sandbox, ..BuildOptions::default() };
        let program = ProgramOpponent::new(given, self.with.as_deref(), &options);
        let program = program.map_err(|error| Usage(error.to_string()))?;
        if !program.is_confined() && !self.no_sandbox {
            warn("this system cannot confine the program: it can do all that you can");
        }
        Ok(Some(Arc::new(program)))
    }
}
