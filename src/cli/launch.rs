//! From the arguments to the exit code: which command runs, and whether on screen or in plain text.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::bail;
use clap::Parser;

use super::args::{Cli, Command, Common};
use super::check::Printout;
use super::knight::KnightArgs;
use super::plain::console::{Console, until_quit};
use super::start::{Start, all_cores, seed_or_fresh};
use super::usage::Usage;
use super::{bot, check, knight, manual, plain, puzzle, scores, screen};
use crate::bots;
use crate::play::not_my_number::Tournament;
use crate::referee::tours::Hints;
use crate::runtime::{self, warn};
use crate::scores::Change;
use crate::settings::{KnightTab, Variant};
use crate::store::config::{self, Paths};
use crate::store::ledger::{Ledger, Saving};
use crate::ui::{Launch, Message, Page};

/// How long to wait for another arcade's lock. On screen a longer wait would be felt.
const PLAIN_PATIENCE: Duration = Duration::from_secs(1);
const SCREEN_PATIENCE: Duration = Duration::from_millis(200);

pub fn main() -> ExitCode {
    let cli = Cli::parse();
    match run(cli.command.as_ref(), &cli.common, cli.plain) {
        Ok(code) => code,
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = format!("{error:#}");
            warn(if cli.common.ascii { message.replace('×', "x") } else { message });
            ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

fn run(command: Option<&Command>, common: &Common, is_plain: bool) -> anyhow::Result<ExitCode> {
    let paths = || Paths::new(common.config.clone(), common.data_dir.clone()).map_err(Usage);
    let has_screen = runtime::is_capable();
    match command {
        // These work even while the config file is missing or has a mistake in it.
        Some(Command::Completions { shell }) => manual::print_completions(*shell)?,
        Some(Command::Man) => manual::print_man_page()?,
        Some(Command::Config { init: true }) => manual::init_config(&paths()?)?,
        Some(Command::Bot(args)) => return bot::run(args, seed_or_fresh(common.seed)),
        Some(Command::Check(args)) => return check::run(args, seed_or_fresh(common.seed)),

        Some(Command::Config { init: false }) => {
            let paths = paths()?;
            manual::print_config(&paths, &config::load(&paths, common.settings(), false).map_err(Usage)?)?;
        }
        Some(Command::Knight(args @ KnightArgs { from: Some(file), .. })) => {
            let hints = Hints { board: args.board, count_from: args.count_from };
            return replay(file, hints, common, &paths()?, is_plain || args.plain);
        }
        Some(command) if is_plain || command.asks_for_text() || has_screen.is_err() => {
            run_in_text(command, common, &paths()?)?;
        }
        None if is_plain => return run_menu(common, &paths()?),
        _ => return run_on_screen(command, common, &paths()?, has_screen.err()),
    }
    Ok(ExitCode::SUCCESS)
}

fn prepare(command: Option<&Command>, common: &Common, paths: &Paths, is_plain: bool) -> Result<Start, Usage> {
    let mut flags = common.settings();
    flags.extend(command.map(Command::settings).unwrap_or_default());
    let mut config = config::load(paths, flags, is_plain).map_err(Usage)?;
    if let Some(Command::Tictactoe(args)) = command {
        args.apply_to(&mut config);
    }
    let bot = match command {
        Some(Command::Tictactoe(args)) if args.bot.is_given() && config.settings.variant == Variant::ThreeMarks => {
            return Err(Usage("--bot plays classic or ultimate: three-marks has no position line".into()));
        }
        Some(Command::Tictactoe(args)) => args.bot.bot()?,
        Some(Command::NotMyNumber(args)) => args.bot.bot()?,
        _ => None,
    };
    Ok(Start::new(config, common.seed, bot))
}

fn open_scores(common: &Common, paths: &Paths, patience: Duration) -> Ledger {
    let mut ledger = Ledger::open(&paths.data, if common.no_save { Saving::Off } else { Saving::On { patience } });
    for saved in ledger.scores().tournaments.clone() {
        if !Tournament::can_open(&saved) {
            ledger.tell(
                "The unfinished tournament cannot be played again, and was dropped. The scores are whole.".into(),
            );
            ledger.record([Change::Discard(saved.id)]);
        }
    }
    ledger
}

fn run_menu(common: &Common, paths: &Paths) -> anyhow::Result<ExitCode> {
    let chosen = plain::menu::ask(&Console::new(open_scores(common, paths, PLAIN_PATIENCE)));
    match chosen {
        Ok(arguments) => {
            let chosen = Cli::try_parse_from(["arcade"].into_iter().chain(arguments.split(' ')))?;
            run(chosen.command.as_ref(), common, true)
        }
        Err(stop) => until_quit(Err(stop)).map(|()| ExitCode::SUCCESS),
    }
}

fn run_in_text(command: &Command, common: &Common, paths: &Paths) -> anyhow::Result<()> {
    let start = prepare(Some(command), common, paths, true)?;
    if start.bot.is_some() {
        bots::end_all_on_signal()?;
    }
    let ledger = || open_scores(common, paths, PLAIN_PATIENCE);
    match command {
        Command::Tictactoe(args) => plain::tictactoe::play(Console::new(ledger()), &start, args.first),
        Command::Knight(args) => knight::report(args, args.threads.unwrap_or_else(all_cores), start.seed),
        Command::Puzzle(args) if args.is_printed() => puzzle::print(args, start.seed),
        Command::Puzzle(args) => plain::knight::play(Console::new(ledger()), &start, args.chosen(start.seed)?),
        Command::NotMyNumber(args) if args.is_tournament() => {
            let ledger = ledger();
            let entrants = args.entrants(ledger.scores())?;
            plain::tournament::play(Console::new(ledger), &start, entrants)
        }
        Command::NotMyNumber(args) => {
            plain::not_my_number::play(Console::new(ledger()), &start, args.opponent, args.first)
        }
        Command::Scores(args) => scores::run(ledger(), args, common.player.as_ref()),
        _ => unreachable!("the other commands need no settings"),
    }
}

/// `obstacle` says why there is no screen to be had.
fn run_on_screen(
    command: Option<&Command>,
    common: &Common,
    paths: &Paths,
    obstacle: Option<&str>,
) -> anyhow::Result<ExitCode> {
    let start = prepare(command, common, paths, false)?;
    if let Some(reason) = obstacle {
        bail!(Usage(format!("{reason}, so the arcade cannot open; try `arcade --plain` or `arcade --help`")));
    }
    let ledger = open_scores(common, paths, SCREEN_PATIENCE);
    let launch = screen::launch(command, start, ledger.scores())?;
    show(launch, ledger, common, paths)
}

/// Shows a printed tour in Watch. With no screen, it reports on the tour instead.
fn replay(file: &Path, hints: Hints, common: &Common, paths: &Paths, is_plain: bool) -> anyhow::Result<ExitCode> {
    let printout = Printout::read(&[file], hints);
    let has_keyboard = file != Path::new("-") || runtime::reopen_keyboard().is_ok();
    if is_plain || !has_keyboard || runtime::is_capable().is_err() {
        return printout.report();
    }
    let message = Some(Message::new(printout.replay()?));
    let start = prepare(None, common, paths, false)?;
    let ledger = open_scores(common, paths, SCREEN_PATIENCE);
    let home = screen::launch(None, start, ledger.scores())?;
    show(Launch { page: Page::Knight(KnightTab::Watch), message, ..home }, ledger, common, paths)
}

fn show(launch: Launch, ledger: Ledger, common: &Common, paths: &Paths) -> anyhow::Result<ExitCode> {
    let choices = if common.no_save { None } else { Some(paths.data.as_path()) };
    Ok(runtime::run(launch, ledger, choices)?)
}
