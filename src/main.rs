//! The `arcade` command: decides between the full screen and plain text, and how to exit.

mod cli;
mod play;
mod runtime;
mod scores;
mod settings;
mod store;
mod ui;
mod words;

use std::io::{self, ErrorKind};
use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::{bail, ensure};
use arcade::knight::{Board, Knight, Strategy};
use clap::Parser;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use cli::Usage;
use cli::args::{Cli, Command, KnightArgs, NumberArgs};
use cli::console::{Console, warn};
use play::tournament::check_entrants;
use settings::KnightName;
use settings::Settings;
use store::config::Paths;
use store::ledger::{Ledger, Saving};
use ui::{Launch, Page};

fn main() -> ExitCode {
    let cli = Cli::parse();
    run(&cli).unwrap_or_else(|error| {
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        let message = format!("{error:#}");
        warn(if cli.common.ascii { message.replace('×', "x") } else { message });
        ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
    })
}

fn run(cli: &Cli) -> anyhow::Result<ExitCode> {
    let paths = || Paths::new(cli.common.config.clone(), cli.common.data_dir.clone()).map_err(Usage);
    match cli.command {
        // These work even while the config file is missing or has a mistake in it.
        Some(Command::Completions { shell }) => cli::manual::print_completions(shell)?,
        Some(Command::Man) => cli::manual::print_man_page()?,
        Some(Command::Config { init: true }) => cli::manual::init_config(&paths()?)?,
        _ => return run_with_settings(cli, &paths()?),
    }
    Ok(ExitCode::SUCCESS)
}

fn run_with_settings(cli: &Cli, paths: &Paths) -> anyhow::Result<ExitCode> {
    let has_screen = runtime::is_capable();
    let is_plain = cli.command.as_ref().is_some_and(|command| command.asks_for_text() || has_screen.is_err());
    let config =
        store::config::load(paths, cli.settings(), is_plain && !matches!(cli.command, Some(Command::Config { .. })))
            .map_err(Usage)?;
    let seed =
        cli.common.seed.unwrap_or_else(|| rand::make_rng::<Xoshiro256PlusPlus>().random_range(0..ui::SEEDS).into());
    let mut launch = Launch::home(seed, std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN));
    let ledger = |saving| Ledger::open(&paths.data, if cli.common.no_save { Saving::Off } else { saving });
    let (settings, console) = (&config.settings, || Console::new(ledger(Saving::Patient)));

    if let Some(Command::NotMyNumber(args)) = &cli.command {
        check_tournament(args)?;
    }
    match &cli.command {
        Some(Command::Scores(args)) => cli::scores::run(ledger(Saving::Patient), args, cli.common.player.as_ref())?,
        Some(Command::Tictactoe(args)) if is_plain => {
            cli::tictactoe::play(console(), settings, args.first.map(settings::First::starter), seed)?
        }
        Some(Command::Knight(args)) if is_plain => {
            cli::knight::report(args, args.threads.unwrap_or(launch.threads), seed)?
        }
        Some(Command::NotMyNumber(args)) if is_plain && args.is_tournament() => {
            cli::tournament::play(console(), settings, args, seed)?
        }
        Some(Command::NotMyNumber(args)) if is_plain => cli::not_my_number::play(console(), settings, args, seed)?,
        Some(Command::Config { .. }) => cli::manual::print_config(paths, &config)?,
        command => {
            if let Err(reason) = has_screen {
                bail!(Usage(format!(
                    "{reason}, so the arcade cannot open; try `arcade tictactoe --plain` or `arcade --help`"
                )));
            }
            let ledger = ledger(Saving::Prompt);
            match command {
                Some(Command::Tictactoe(_)) => launch.page = Page::TicTacToe,
                Some(Command::Knight(args)) => aim_at_knight(&mut launch, args, settings)?,
                Some(Command::NotMyNumber(args)) => {
                    ensure!(!args.resume || ledger.scores().tournament.is_some(), cli::tournament::NONE_TO_RESUME);
                    let resumes =
                        ledger.scores().tournament.is_some() && args.opponent.is_none() && args.first.is_none();
                    launch.page = if resumes || args.is_tournament() { Page::Tournament } else { Page::Duel };
                    launch.entrants = args.players.clone();
                }
                _ => {}
            }
            return Ok(runtime::run(config, ledger, &launch, (!cli.common.no_save).then_some(&paths.data))?);
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn check_tournament(args: &NumberArgs) -> Result<(), Usage> {
    if args.players.is_empty() {
        Ok(())
    } else {
        check_entrants(&args.players).map_err(|mistake| Usage(format!("--players: {mistake}")))
    }
}

fn aim_at_knight(launch: &mut Launch, args: &KnightArgs, settings: &Settings) -> anyhow::Result<()> {
    let (board, start) = (settings.board, cli::knight::check(args, settings.board)?);
    // A tour that was asked for by name and does not exist is refused before the screen opens.
    if args.named_knight() == Some(KnightName::Perfect) && (args.board.is_some() || start.is_some()) {
        if args.closed { Knight::closed(board, start) } else { Knight::new(board, Strategy::Perfect, start) }?;
    }
    // The Lab compares the other three knights, from random starts.
    let tours = args.tours.filter(|_| args.named_knight() != Some(KnightName::Perfect) && start.is_none());
    let lab_run = tours.map(|tours| (args.board.unwrap_or(Board::CHESS), tours));
    if let Some((board, tours)) = lab_run {
        ui::check_lab_run(board, tours)
            .map_err(|limit| Usage(format!("--tours: {limit}; add --plain for a report")))?;
    }
    let page = if tours.is_some() { Page::Lab } else { Page::Watch };
    *launch = Launch {
        page,
        start,
        lab_run,
        is_closed: args.closed,
        ..Launch::home(launch.seed, args.threads.unwrap_or(launch.threads))
    };
    Ok(())
}
