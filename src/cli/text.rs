//! Starts a game or a report in plain text.

use arcade_referee::bots;

use super::args::CliCommand;
use super::plain::console::Console;
use super::setup::{Medium, Setup};
use super::start::all_cores;
use super::{knight, plain, puzzle, scores};

pub fn run(command: &CliCommand, setup: &Setup) -> anyhow::Result<()> {
    let start = setup.start(Some(command), Medium::Text)?;
    if start.bot.is_some() {
        bots::end_all_on_signal()?;
    }
    let ledger = || setup.open_scores(Medium::Text);
    match command {
        CliCommand::Tictactoe(args) => plain::tictactoe::play(Console::new(ledger()), &start, args.first),
        CliCommand::Knight(args) => knight::report(args, args.threads.unwrap_or_else(all_cores), start.seed),
        CliCommand::Puzzle(args) if args.is_printed() => puzzle::print(args, start.seed),
        CliCommand::Puzzle(args) => plain::knight::play(Console::new(ledger()), &start, args.chosen(start.seed)?),
        CliCommand::NotMyNumber(args) if args.is_tournament() => {
            let ledger = ledger();
            let entrants = args.entrants(ledger.scores())?;
            plain::tournament::play(Console::new(ledger), &start, entrants)
        }
        CliCommand::NotMyNumber(args) => {
            plain::not_my_number::play(Console::new(ledger()), &start, args.opponent, args.first)
        }
        CliCommand::Scores(args) => scores::run(ledger(), args, setup.common.player.as_ref()),
        _ => unreachable!("the other commands need no settings"),
    }
}
