//! Starts a game or a report in plain text.

use arcade_referee::bots;

use super::args::CliCommand;
use super::plain::console::Console;
use super::setup::{Medium, Setup};
use super::start::{Start, all_cores};
use super::{knight, plain, puzzle, scores, tactics};
use crate::runtime::warn;
use crate::store::ledger::Scope;

pub fn run(command: &CliCommand, setup: &Setup) -> anyhow::Result<()> {
    let start = setup.start(Some(command), Medium::Text)?;
    let scope = match command {
        CliCommand::Knight(args) => return knight::report(args, args.threads.unwrap_or_else(all_cores), start.seed),
        CliCommand::Puzzle(args) if args.is_printed() => return puzzle::print(args, start.seed),
        CliCommand::Tactics(args) if args.is_printed() => return tactics::print(args, start.seed),
        CliCommand::Scores(_) => Scope::Everything,
        _ => Scope::of_player(&start.config.settings),
    };
    match command {
        _ if start.bot.is_some() => bots::end_all_on_signal()?,
        // These have nothing unsaved, and may never come to a prompt.
        CliCommand::Scores(_) => {}
        CliCommand::NotMyNumber(args) if args.is_tournament() => {}
        _ => plain::interrupt::catch()?,
    }
    let mut ledger = setup.open_scores(Medium::Text, scope);
    let outcome = match command {
        CliCommand::Scores(args) => scores::run(&mut ledger, args, setup.common.player.as_ref()),
        _ => play(command, &start, Console::new(&mut ledger)),
    };
    let closed = ledger.close();
    if let Some(news) = ledger.take_news().filter(|_| outcome.is_ok()) {
        warn(news);
    }
    closed?;
    outcome
}

fn play(command: &CliCommand, start: &Start, console: Console) -> anyhow::Result<()> {
    match command {
        CliCommand::Tictactoe(args) => plain::tictactoe::play(console, start, args.first),
        CliCommand::Tactics(_) => plain::tictactoe::tactics::play(console, start),
        CliCommand::Puzzle(args) => plain::knight::play(console, start, args.chosen(start.seed)?),
        CliCommand::NotMyNumber(args) if args.is_tournament() => {
            let entrants = args.entrants(console.scores())?;
            plain::tournament::play(console, start, entrants)
        }
        CliCommand::NotMyNumber(args) => plain::not_my_number::play(console, start, args.opponent, args.first),
        _ => unreachable!("the other commands are no games"),
    }
}
