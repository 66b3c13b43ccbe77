//! From the arguments to the exit code: which command runs, and whether on screen or in plain text.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use arcade_referee::tours::Hints;
use clap::Parser;

use super::args::{Cli, CliCommand, Common};
use super::check::Printout;
use super::knight::KnightArgs;
use super::plain::console::{Console, until_quit};
use super::setup::{Medium, Setup};
use super::start::seed_or_fresh;
use super::usage::Usage;
use super::{bot, check, manual, plain, screen, text};
use crate::runtime::{self, warn};
use crate::store::config;
use crate::store::ledger::Scope;

pub fn main() -> ExitCode {
    let cli = Cli::parse_from(wild::args_os());
    let code = match run(cli.command.as_ref(), &cli.common, cli.plain) {
        Ok(code) => code,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("{error:#}");
            warn(if cli.common.ascii { message.replace('×', "x") } else { message });
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    };
    plain::interrupt::leave_if_caught().map_or(ExitCode::FAILURE, |()| code)
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn run(command: Option<&CliCommand>, common: &Common, is_plain: bool) -> anyhow::Result<ExitCode> {
    match command {
        // These work even while the config file is missing or has a mistake in it.
        Some(CliCommand::Completions { shell }) => manual::print_completions(*shell)?,
        Some(CliCommand::Man) => manual::print_man_page()?,
        Some(CliCommand::Config { init: true }) => manual::init_config(&Setup::new(common)?.paths)?,
        Some(CliCommand::Bot(args)) => return bot::run(args, seed_or_fresh(common.seed)),
        Some(CliCommand::Check(args)) => return check::run(args, seed_or_fresh(common.seed)),
        _ => return run_with_settings(command, &Setup::new(common)?, is_plain),
    }
    Ok(ExitCode::SUCCESS)
}

fn run_with_settings(command: Option<&CliCommand>, setup: &Setup, is_plain: bool) -> anyhow::Result<ExitCode> {
    match command {
        Some(CliCommand::Config { .. }) => {
            let config = config::load(&setup.paths, setup.common.settings(), false).map_err(Usage::of)?;
            manual::print_config(&setup.paths, &config)?;
        }
        Some(CliCommand::Knight(args @ KnightArgs { from: Some(file), .. })) => {
            let hints = Hints { board: args.board, count_from: args.count_from };
            return replay(file, hints, setup, is_plain || args.plain);
        }
        Some(command) if is_plain || command.asks_for_text() || runtime::is_capable().is_err() => {
            text::run(command, setup)?;
        }
        None if is_plain => return run_menu(setup),
        _ => return screen::run(command, setup),
    }
    Ok(ExitCode::SUCCESS)
}

fn run_menu(setup: &Setup) -> anyhow::Result<ExitCode> {
    let mut ledger = setup.open_scores(Medium::Text, Scope::Of { people: Vec::new(), history: None });
    let chosen = plain::menu::ask(&Console::new(&mut ledger));
    match chosen {
        Ok(arguments) => {
            let chosen = Cli::try_parse_from(["arcade"].into_iter().chain(arguments.split(' ')))?;
            run_with_settings(chosen.command.as_ref(), setup, true)
        }
        Err(stop) => until_quit(Err(stop)).map(|()| ExitCode::SUCCESS),
    }
}

/// Shows a printed tour in Watch. With no screen, it reports on the tour instead.
fn replay(file: &Path, hints: Hints, setup: &Setup, is_plain: bool) -> anyhow::Result<ExitCode> {
    let printout = Printout::read(&[file], hints);
    let has_keyboard = file != Path::new("-") || runtime::reopen_keyboard().is_ok();
    if is_plain || !has_keyboard || runtime::is_capable().is_err() {
        return printout.report();
    }
    screen::replay(printout.replay()?, setup)
}
