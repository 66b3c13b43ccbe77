//! The command line. Help, completions and the man page all come from these definitions.

mod bot_flags;
mod not_my_number;
mod tictactoe;

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};

use super::bot::BotArgs;
use super::check::CheckArgs;
use super::knight::KnightArgs;
use super::named::named;
use super::puzzle::PuzzleArgs;
use super::scores::ScoresArgs;
use super::tactics::TacticsArgs;
use crate::settings::{Name, Setting, ThemeName};
use crate::words::parse_seed;
pub use not_my_number::NumberArgs;
use tictactoe::TicTacToeArgs;

const EXAMPLES: &str = "\
Examples:
  arcade                                  Open the arcade
  arcade tictactoe --opponent medium      Go straight to a game
  arcade puzzle                           Solve today's puzzle
  arcade not-my-number --plain            Play in plain text
  arcade knight > run.txt                 Report on 100 random tours
  arcade scores --format csv              Export your scores";

/// Tic-tac-toe, the knight's tour and Not My Number, with computer players that show their reasoning
#[derive(Debug, Parser)]
#[command(name = "arcade", version, after_help = EXAMPLES, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<CliCommand>,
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

// Deferred, a command builds its flags only if it is the one that runs.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum CliCommand {
    /// Play tic-tac-toe
    #[command(alias = "tic-tac-toe")]
    Tictactoe(TicTacToeArgs),
    /// Find the winning move in Ultimate, and try your own mistakes again
    Tactics(TacticsArgs),
    /// Watch a knight's tour, or report on many
    Knight(KnightArgs),
    /// Solve the daily knight's puzzle, print one, or climb the ladder
    Puzzle(PuzzleArgs),
    /// Play Not My Number, or hold a tournament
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

impl CliCommand {
    /// The flags that stand for settings.
    pub fn settings(&self) -> Vec<Setting> {
        match self {
            Self::Tictactoe(args) => args.settings(),
            Self::Knight(args) => args.settings(),
            Self::NotMyNumber(args) => args.settings(),
            _ => Vec::new(),
        }
    }

    /// Whether it prints text even on a terminal that could show a screen.
    pub fn asks_for_text(&self) -> bool {
        match self {
            Self::Tictactoe(args) => args.plain,
            Self::Tactics(args) => args.plain || args.is_printed(),
            Self::Knight(args) => args.asks_for_text(),
            Self::Puzzle(args) => args.asks_for_text(),
            Self::NotMyNumber(args) => args.plain,
            _ => true,
        }
    }
}
