//! The command line. Help, completions and the man page all come from these definitions.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::named::named;
use arcade::knight::Board;
use arcade::not_my_number::Interval;
use clap::{Args, Parser, Subcommand, ValueHint};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::bot::BotArgs;
use super::bot_flags::BotFlags;
use super::check::CheckArgs;
use super::puzzle::PuzzleArgs;
use super::usage::Usage;
use crate::play::not_my_number::{check_entrants, read_entrant};
use crate::play::tictactoe;
use crate::scores::{Scores, Side};
use crate::settings::{
    BestOf, Choice, Config, First, Key, KnightName, Name, Opponent, Setting, SettingValue, Source, ThemeName, Variant,
};
use crate::words::{grouped, parse_count, parse_seed};

const MAX_TOURS: u64 = 1_000_000_000;
const MAX_THREADS: usize = 256;

const EXAMPLES: &str = "\
Examples:
  arcade                                  Open the arcade
  arcade tictactoe --opponent medium      Go straight to a game
  arcade puzzle                           Solve today's puzzle
  arcade not-my-number --plain            Play in plain text
  arcade knight > run.txt                 Report on 100 random tours
  arcade scores --format csv              Export your scores";

const TICTACTOE_EXAMPLES: &str = "\
Examples:
  arcade tictactoe --first alternate
  arcade tictactoe --variant ultimate --opponent easy
  arcade tictactoe --bot ./my-player
  arcade tictactoe --plain --opponent human --player Ann --guest Bo";

const KNIGHT_EXAMPLES: &str = "\
Examples:
  arcade knight --strategy perfect --board 200
  arcade knight --strategy smart --tours 1000000 --summary
  arcade knight --closed --start e4 --format svg > tour.svg
  ./knight | arcade knight --from -";

const NUMBER_EXAMPLES: &str = "\
Examples:
  arcade not-my-number --opponent master --range 1000
  arcade not-my-number --players Ann,Bo,hard,master --best-of 5";

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ReportFormat {
    Text,
    Json,
    Csv,
    Svg,
}

impl Choice for ReportFormat {}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ScoreFormat {
    Text,
    Json,
    Csv,
    Tidy,
}

impl Choice for ScoreFormat {}

/// Tic-tac-toe, the knight's tour and Not My Number, with computer players that show their reasoning
#[derive(Debug, Parser)]
#[command(name = "arcade", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Choose a game from a menu in plain text
    #[arg(long)]
    pub plain: bool,
    #[command(flatten)]
    pub common: Common,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Common {
    /// The same seed gives the same games and tours on any machine
    #[arg(long, global = true, value_name = "N", value_parser = parse_seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Read settings from this file
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,
    /// Keep scores and last choices in this folder
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
    /// Leave the scores and last choices alone
    #[arg(long, global = true)]
    pub no_save: bool,
    /// Your name; `scores` then leaves out the other players
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<Name>,
    /// The second person's name
    #[arg(long, global = true, value_name = "NAME")]
    guest: Option<Name>,
    /// The colours of the screen
    #[arg(long, global = true, value_parser = named::<ThemeName>())]
    theme: Option<ThemeName>,
    /// Draw nothing but ASCII
    #[arg(long, global = true)]
    pub ascii: bool,
    /// Leave out animations
    #[arg(long, global = true)]
    reduced_motion: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true)]
    no_mouse: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play tic-tac-toe
    #[command(after_help = TICTACTOE_EXAMPLES, alias = "tic-tac-toe")]
    Tictactoe(TicTacToeArgs),
    /// Watch a knight's tour, or report on many
    #[command(after_help = KNIGHT_EXAMPLES)]
    Knight(KnightArgs),
    /// Solve the daily knight's puzzle, print one, or climb the ladder
    Puzzle(PuzzleArgs),
    /// Play Not My Number, or hold a tournament
    #[command(after_help = NUMBER_EXAMPLES)]
    NotMyNumber(NumberArgs),
    /// Judge programs that play, or knight's tours that were printed
    Check(CheckArgs),
    /// Answer each position on standard input with a move
    Bot(BotArgs),
    /// Print, export or reset the lifetime scores
    Scores(ScoresArgs),
    /// Print the paths and the settings in force
    Config {
        /// Write the example config file, unless there is one already
        #[arg(long)]
        init: bool,
    },
    /// Print a shell's completion script
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

#[derive(Debug, Args)]
pub struct TicTacToeArgs {
    /// Play in plain text, line by line
    #[arg(long)]
    pub plain: bool,
    /// Which kind of tic-tac-toe
    #[arg(long, value_parser = named::<Variant>())]
    variant: Option<Variant>,
    /// Who to play against
    #[arg(long, value_parser = named::<Opponent>())]
    pub opponent: Option<Opponent>,
    /// Who plays X; "guest" also means the opponent
    #[arg(long, value_parser = named::<First>())]
    pub first: Option<First>,
    #[command(flatten)]
    pub bot: BotFlags,
}

#[derive(Debug, Args)]
#[command(mut_arg("bot", |bot| bot.conflicts_with_all(["tournament", "best_of"])))]
pub struct NumberArgs {
    /// Play in plain text, line by line
    #[arg(long)]
    pub plain: bool,
    /// Who to play against
    #[arg(long, value_parser = named::<Opponent>(), conflicts_with = "tournament")]
    pub opponent: Option<Opponent>,
    /// Who starts; "guest" also means the opponent
    #[arg(long, value_parser = named::<First>(), conflicts_with = "tournament")]
    pub first: Option<First>,
    /// Play from 1 to this number, 2 to 1000
    #[arg(long, value_name = "N", value_parser = Interval::read, conflicts_with = "resume")]
    range: Option<Interval>,
    /// Hold a tournament of 2 to 8 names and levels, such as Ann,Bo,hard
    #[arg(long, value_name = "LIST", value_delimiter = ',', group = "tournament")]
    players: Vec<String>,
    /// The most rounds in a tournament match, an odd number to 99
    #[arg(long, value_name = "N", value_parser = BestOf::read, conflicts_with_all = ["resume", "opponent", "first"])]
    best_of: Option<BestOf>,
    /// Go on with the unfinished tournament
    #[arg(long, group = "tournament")]
    pub resume: bool,
    /// Show every pick of the matches between two computers
    #[arg(long, requires = "tournament")]
    watch: bool,
    #[command(flatten)]
    pub bot: BotFlags,
}

#[derive(Debug, Args)]
pub struct KnightArgs {
    /// Print a report instead of opening the screen
    #[arg(long)]
    pub plain: bool,
    /// Which knight [default in a report: random]
    #[arg(long, value_parser = named::<KnightName>())]
    pub strategy: Option<KnightName>,
    /// ROWSxCOLS or one number, 1 to 4096 a side [default in a report: 8]
    #[arg(long, value_name = "SIZE")]
    pub board: Option<Board>,
    /// ROW,COL from 1 at the top left, or a chess name such as e4 [default: random]
    #[arg(long, value_name = "SQUARE")]
    pub start: Option<String>,
    /// End a move from the start; this takes the perfect knight
    #[arg(long)]
    pub closed: bool,
    /// How many tours, up to 10^9; on screen it opens the Lab [default: 100, or 1 for perfect]
    #[arg(long, value_name = "N", value_parser = parse_tours)]
    pub tours: Option<u64>,
    /// Print a report in this format
    #[arg(long, value_parser = named::<ReportFormat>())]
    pub format: Option<ReportFormat>,
    /// Print a report without the list of lengths and the board
    #[arg(long)]
    pub summary: bool,
    /// How many threads to use, up to 256; the result is the same [default: all cores]
    #[arg(long, value_name = "N", value_parser = parse_threads)]
    pub threads: Option<NonZeroUsize>,
    /// Replay a tour that a program printed, up to its fault; - is standard input
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(conflicts_with_all = ["strategy", "start", "closed", "tours", "format", "summary", "threads"])]
    pub from: Option<PathBuf>,
    /// With --from, whether coordinate pairs count from 0 or from 1 [default: whichever fits]
    #[arg(long, value_name = "0|1", value_hint = ValueHint::Other, requires = "from")]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=1))]
    pub count_from: Option<u8>,
}

#[derive(Debug, Args)]
pub struct ScoresArgs {
    /// How to print them; tidy is CSV with a row for each player, game and opponent
    #[arg(long, value_parser = named::<ScoreFormat>(), default_value = "text")]
    pub format: ScoreFormat,
    /// Clear all scores, after asking; a backup is kept
    #[arg(long, conflicts_with_all = ["format", "no_save"])]
    pub reset: bool,
}

impl Common {
    /// The flags that stand for settings.
    pub fn settings(&self) -> Vec<Setting> {
        let flags = [
            self.player.clone().map(Setting::Player),
            self.guest.clone().map(Setting::Guest),
            self.theme.map(Setting::Theme),
            self.ascii.then_some(Setting::Ascii(true)),
            self.reduced_motion.then_some(Setting::ReducedMotion(true)),
            self.no_mouse.then_some(Setting::Mouse(false)),
        ];
        flags.into_iter().flatten().collect()
    }
}

impl Command {
    /// The flags that stand for settings.
    pub fn settings(&self) -> Vec<Setting> {
        let flags = match self {
            Self::Tictactoe(args) => vec![args.variant.map(Setting::Variant)],
            Self::Knight(args) => vec![args.named_knight().map(Setting::Knight), args.board.map(Setting::Board)],
            Self::NotMyNumber(args) => vec![
                args.opponent.map(Setting::NumberOpponent),
                args.first.map(Setting::NumberFirst),
                args.range.map(Setting::Range),
                args.best_of.map(Setting::BestOf),
                args.watch.then_some(Setting::WatchComputers(true)),
            ],
            _ => Vec::new(),
        };
        flags.into_iter().flatten().collect()
    }

    /// Whether it prints text even on a terminal that could show a screen.
    pub fn asks_for_text(&self) -> bool {
        match self {
            Self::Tictactoe(args) => args.plain,
            Self::Knight(args) => args.plain || args.summary || args.format.is_some(),
            Self::Puzzle(args) => args.asks_for_text(),
            Self::NotMyNumber(args) => args.plain,
            _ => true,
        }
    }
}

impl TicTacToeArgs {
    /// `--opponent` and `--first` are for the kind that opens, which the config file may decide.
    pub fn apply_to(&self, config: &mut Config) {
        let has_options = self.opponent.is_some() || self.first.is_some() || self.bot.is_given();
        // A command that names an opponent gives the same game whichever tab was last used.
        if has_options && config.source(Key::Variant) == Source::LastChoice {
            config.set(Setting::Variant(Variant::Classic), Source::Flag);
        }
        let options = tictactoe::options(config.settings.variant, &config.settings);
        if let Some(opponent) = self.opponent {
            config.set((options.with_opponent)(opponent), Source::Flag);
        }
        if let Some(first) = self.first {
            config.set((options.with_first)(first), Source::Flag);
        }
    }
}

impl NumberArgs {
    pub fn is_tournament(&self) -> bool {
        self.resume || !self.players.is_empty()
    }

    /// None, unless `--players` was given.
    pub fn entrants(&self, scores: &Scores) -> Result<Vec<Side>, Usage> {
        let refuse = |mistake| Usage(format!("--players: {mistake}"));
        let mut entrants = Vec::new();
        for text in &self.players {
            entrants.push(read_entrant(text, scores).map_err(refuse)?);
        }
        if !entrants.is_empty() {
            check_entrants(&entrants).map_err(refuse)?;
        }
        Ok(entrants)
    }
}

impl KnightArgs {
    pub fn describes_a_tour(&self) -> bool {
        self.named_knight().is_some() || self.board.is_some() || self.start.is_some() || self.tours.is_some()
    }

    pub fn named_knight(&self) -> Option<KnightName> {
        self.strategy.or(self.closed.then_some(KnightName::Perfect))
    }
}

fn parse_tours(text: &str) -> Result<u64, String> {
    parse_count(text)
        .filter(|tours| (1..=MAX_TOURS).contains(tours))
        .ok_or_else(|| format!("allowed: 1 to {} (10^9) tours", grouped(MAX_TOURS)))
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, String> {
    let threads = text.trim().parse::<NonZeroUsize>().ok();
    threads.filter(|threads| threads.get() <= MAX_THREADS).ok_or_else(|| format!("allowed: 1 to {MAX_THREADS} threads"))
}
