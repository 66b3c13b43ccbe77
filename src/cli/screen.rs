//! Starts the screen, on the page that the flags ask for.

use std::process::ExitCode;

use anyhow::{bail, ensure};
use arcade::knight::{Board, Knight, Strategy};

use super::args::{CliCommand, NumberArgs};
use super::knight::KnightArgs;
use super::plain::tournament::NONE_TO_RESUME;
use super::puzzle::Chosen;
use super::setup::{Medium, Setup};
use super::start::{Start, all_cores};
use super::usage::Usage;
use crate::runtime;
use crate::scores::Scores;
use crate::settings::{Config, KnightName, KnightTab, NumberTab};
use crate::store::ledger::Scope;
use crate::ui::knight::{lab, ladder, puzzle, watch};
use crate::ui::not_my_number::tournament;
use crate::ui::{Launch, Message, Page, SeriesMessage};

type FirstPage = (Page, Option<Message>);

fn with(message: Message) -> FirstPage {
    (message.page(), Some(message))
}

pub fn run(command: Option<&CliCommand>, setup: &Setup) -> anyhow::Result<ExitCode> {
    let start = setup.start(command, Medium::Screen)?;
    if let Err(reason) = runtime::is_capable() {
        bail!(Usage(format!("{reason}, so the arcade cannot open; try `arcade --plain` or `arcade --help`")));
    }
    let ledger = setup.open_scores(Medium::Screen, Scope::of_player(&start.config.settings));
    let launch = launch(command, start, ledger.scores())?;
    Ok(runtime::run(launch, ledger, setup.choices_folder())?)
}

pub fn replay(tour: watch::Printed, setup: &Setup) -> anyhow::Result<ExitCode> {
    let start = setup.start(None, Medium::Screen)?;
    let ledger = setup.open_scores(Medium::Screen, Scope::of_player(&start.config.settings));
    let mut launch = launch(None, start, ledger.scores())?;
    launch.page = Page::Knight(KnightTab::Watch);
    launch.message = Some(Message::Watch(watch::Message::Printed(tour)));
    Ok(runtime::run(launch, ledger, setup.choices_folder())?)
}

fn launch(command: Option<&CliCommand>, start: Start, scores: &Scores) -> anyhow::Result<Launch> {
    let mut threads = None;
    let (page, message) = match command {
        Some(CliCommand::Tictactoe(_)) => (Page::TicTacToe(start.config.settings.variant), None),
        Some(CliCommand::Knight(args)) => {
            threads = args.threads;
            open_knight(args, &start.config)?
        }
        Some(CliCommand::Tactics(_)) => (Page::Tactics, None),
        Some(CliCommand::Puzzle(args)) => match args.chosen(start.seed)? {
            Chosen::Puzzle(key) => with(Message::Puzzle(puzzle::Message::Open(key))),
            Chosen::Level(level) => with(Message::Ladder(ladder::Message::OpenLevel(level))),
        },
        Some(CliCommand::NotMyNumber(args)) => open_not_my_number(args, &start.config, scores)?,
        _ => (Page::Home, None),
    };
    let Start { config, seed, is_seeded, first_id, bot } = start;
    let message = match (bot, page) {
        (Some(bot), Page::TicTacToe(variant)) => Some(Message::for_tictactoe(variant, SeriesMessage::SeatBot(bot))),
        (Some(bot), _) => Some(Message::for_duel(SeriesMessage::SeatBot(bot))),
        (None, _) => message,
    };
    Ok(Launch { config, page, message, seed, is_seeded, first_id, threads: threads.unwrap_or_else(all_cores) })
}

fn open_knight(args: &KnightArgs, config: &Config) -> anyhow::Result<FirstPage> {
    if !args.describes_a_tour() {
        return Ok((Page::Knight(config.settings.knight_tab), None));
    }
    let board = config.settings.board;
    let start = args.checked_start(board)?;
    let is_perfect = args.named_knight() == Some(KnightName::Perfect);
    // A tour that was asked for by name and does not exist is refused before the screen opens.
    if is_perfect && (args.board.is_some() || start.is_some()) {
        if args.closed { Knight::closed(board, start) } else { Knight::new(board, Strategy::Perfect, start) }?;
    }
    match args.tours {
        // The Lab compares the other three knights, from random starts.
        Some(tours) if !is_perfect && start.is_none() => {
            let trial = lab::Trial::new(args.board.unwrap_or(Board::CHESS), tours)
                .map_err(|limit| Usage(format!("--tours: {limit}; add --plain for a report")))?;
            Ok(with(Message::Lab(lab::Message::Setup(trial))))
        }
        _ => Ok(with(Message::Watch(watch::Message::Setup { start, is_closed: args.closed }))),
    }
}

fn open_not_my_number(args: &NumberArgs, config: &Config, scores: &Scores) -> anyhow::Result<FirstPage> {
    let has_tournament = scores.tournament().is_some();
    ensure!(has_tournament || !args.resume, NONE_TO_RESUME);
    let entrants = args.entrants(scores)?;
    let tab = if args.is_tournament() {
        NumberTab::Tournament
    } else if args.opponent.is_some() || args.first.is_some() || args.bot.is_given() {
        NumberTab::Duel
    } else {
        config.number_tab(has_tournament)
    };
    let message =
        if entrants.is_empty() { None } else { Some(Message::Tournament(tournament::Message::Entrants(entrants))) };
    Ok((Page::NotMyNumber(tab), message))
}
