use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use arcade::knight::Board;
use arcade::not_my_number::Interval;
use arcade_referee::bots::parse_timeout;
use arcade_referee::prompts::Names;
use arcade_referee::tours;
use clap::{Args, Subcommand, ValueHint};

use super::hints::{Hints, parse_line, parse_squares};
use crate::cli::named::named;
use crate::settings::{Choice, Level, SettingValue};

const MAX_GAMES: u32 = 10_000;

const AFTER_HELP: &str = "\
A program reads one position (see `arcade bot --help`) and prints its move last. A tic-tac-toe program
may also be a whole game with prompts. On Linux, each is confined to a scratch folder of its own.

The exit code is 0 if all pass, 1 if any does not, and 2 for a wrong call.

Examples:
  arcade check tictactoe game.c
  arcade check not-my-number submissions/ --format csv > marks.csv
  ./knight | arcade check knight";

const TICTACTOE_HELP: &str = "\
A whole game is played through its own prompts, as a person would play it. A program may instead read
a line such as `X...O.... X`, the squares in order and then the mark to move, and print a square from
1 to 9; it is then run once for each move.

Examples:
  arcade check tictactoe game.c
  arcade check tictactoe game.py --type 2 --type X --seconds 60
  arcade check tictactoe submissions.zip --format csv --feedback notes/ > marks.csv";

const ULTIMATE_HELP: &str = "\
The program reads a line with 81 squares, board by board, then the mark to move and every legal move,
and prints one of those moves. It is run once for each move.

Examples:
  arcade check ultimate ./bot
  arcade check ultimate ./bot --against hard,master --games 100 --seed 1";

const NUMBER_HELP: &str = "\
The program reads a line such as `12 57`, the lowest and the highest open number, and prints its
pick. It is run once for each move.

Examples:
  arcade check not-my-number ./bot
  arcade check not-my-number submissions/ --range 30";

const KNIGHT_HELP: &str = "\
A tour is a grid numbered in order of visit, or a list of chess names or coordinate pairs. Titles and
other figures around it do no harm. A file can have up to 64 MB. A program is built and run, and gets
one verdict on all the tours that it prints. Printed lengths and averages are not checked.

Examples:
  ./knight | arcade check knight
  arcade check knight knight.c --type 0 --type 0
  arcade check knight submissions.zip --format csv --feedback notes/ > marks.csv
  arcade check knight output/*.txt --board 6x6 --format csv > marks.csv";

#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub struct CheckArgs {
    #[command(subcommand)]
    pub(super) subject: Subject,
}

#[derive(Debug, Subcommand)]
pub enum Subject {
    /// Play a program game after game, and show where it loses or slips
    #[command(after_help = TICTACTOE_HELP, alias = "tic-tac-toe")]
    Tictactoe(TictactoeArgs),
    /// Match a program against the levels of Ultimate
    #[command(after_help = ULTIMATE_HELP)]
    Ultimate(UltimateArgs),
    /// Work out a program's exact chances, against the levels and the other programs
    #[command(after_help = NUMBER_HELP)]
    NotMyNumber(NumberArgs),
    /// Judge the knight's tours that a program prints, from its source or its output
    #[command(after_help = KNIGHT_HELP)]
    Knight(TourArgs),
}

#[derive(Debug, Args)]
pub struct ProgramArgs {
    /// A source file, a program, a class's folder or zip, or a command in quotes (no shell runs it)
    #[arg(required = true, value_name = "PROGRAM", value_hint = ValueHint::AnyPath)]
    pub programs: Vec<OsString>,
    /// The time allowed for one move [default: 2]
    #[arg(long, value_name = "SECONDS", value_hint = ValueHint::Other, value_parser = parse_timeout)]
    pub timeout: Option<Duration>,
    #[command(flatten)]
    pub flags: ClassFlags,
}

#[derive(Debug, Clone, Args)]
pub struct ClassFlags {
    /// A command to put before each program, such as python3
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandName)]
    pub with: Option<String>,
    /// A TOML file with a table for each student who needs hints: type, squares, main, seconds
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub hints: Option<PathBuf>,
    /// Also write a note for each student, to hand back, in this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
    /// Do not confine the programs: they can then do all that you can
    #[arg(long)]
    pub no_sandbox: bool,
    /// How to print the results
    #[arg(long, value_parser = named::<Format>(), default_value = "text")]
    pub format: Format,
}

#[derive(Debug, Args)]
pub struct TictactoeArgs {
    #[command(flatten)]
    pub class: ProgramArgs,
    /// Play through its prompts at once, without first giving it a position line
    #[arg(long)]
    pub interactive: bool,
    /// A line to type before the game; repeat it for each question [default: guessed]
    #[arg(long = "type", value_name = "LINE", value_hint = ValueHint::Other, allow_negative_numbers = true, value_parser = parse_line)]
    pub answers: Vec<String>,
    /// What to type for each of the nine squares, row by row; a semicolon parts two lines [default: guessed]
    #[arg(long, value_name = "NAMES", value_hint = ValueHint::Other, value_parser = parse_squares)]
    pub squares: Option<Box<Names>>,
    /// The time for playing one program through its prompts [default: 20, or up to 180 to finish its checks]
    #[arg(long, value_name = "SECONDS", value_hint = ValueHint::Other, value_parser = parse_timeout)]
    pub seconds: Option<Duration>,
}

impl TictactoeArgs {
    pub fn hints(&self) -> Hints {
        Hints { answers: self.answers.clone(), squares: self.squares.clone(), main: None, seconds: self.seconds }
    }
}

#[derive(Debug, Args)]
pub struct UltimateArgs {
    #[command(flatten)]
    pub class: ProgramArgs,
    /// Games against each level, half of them as X; an odd number is rounded up
    #[arg(long, value_name = "N", value_hint = ValueHint::Other, value_parser = parse_games, default_value = "20")]
    pub games: u32,
    /// The levels to play
    #[arg(long, value_name = "LEVELS", value_parser = named::<Level>(), value_delimiter = ',')]
    #[arg(default_value = "easy,medium,hard")]
    pub against: Vec<Level>,
}

#[derive(Debug, Args)]
pub struct NumberArgs {
    #[command(flatten)]
    pub class: ProgramArgs,
    /// Play from 1 to this number, 2 to 1000; twice the range takes four times as long
    #[arg(long, value_name = "N", value_hint = ValueHint::Other, value_parser = Interval::read, default_value = "100")]
    pub range: Interval,
}

#[derive(Debug, Args)]
pub struct TourArgs {
    /// What programs printed (- is standard input), or else programs: source files, or a class's folder or zip
    #[arg(value_name = "FILE", value_hint = ValueHint::AnyPath, default_value = "-")]
    pub files: Vec<PathBuf>,
    /// ROWSxCOLS or one number [default: that of a grid, the one that a list fills, or else 8]
    #[arg(long, value_name = "SIZE", value_hint = ValueHint::Other)]
    pub board: Option<Board>,
    /// Whether coordinate pairs count from 0 or from 1 [default: whichever fits]
    #[arg(long, value_name = "0|1", value_hint = ValueHint::Other, value_parser = clap::value_parser!(u8).range(0..=1))]
    pub count_from: Option<u8>,
    /// A line to type when a program asks; repeat it for each question [default: guessed]
    #[arg(long = "type", value_name = "LINE", value_hint = ValueHint::Other, allow_negative_numbers = true, value_parser = parse_line)]
    pub answers: Vec<String>,
    /// The time for running one program [default: 60]
    #[arg(long, value_name = "SECONDS", value_hint = ValueHint::Other, value_parser = parse_timeout)]
    pub seconds: Option<Duration>,
    #[command(flatten)]
    pub flags: ClassFlags,
}

impl TourArgs {
    pub fn reading(&self) -> tours::Hints {
        tours::Hints { board: self.board, count_from: self.count_from }
    }

    pub fn hints(&self) -> Hints {
        Hints { answers: self.answers.clone(), seconds: self.seconds, ..Hints::default() }
    }

    pub fn programs(&self) -> ProgramArgs {
        ProgramArgs {
            programs: self.files.iter().map(OsString::from).collect(),
            timeout: None,
            flags: self.flags.clone(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    Text,
    Json,
    Csv,
}

impl Choice for Format {}

#[derive(Debug, thiserror::Error)]
#[error("allowed: 1 to {MAX_GAMES} games")]
struct BadGames;

fn parse_games(text: &str) -> Result<u32, BadGames> {
    text.trim().parse().ok().filter(|games| (1..=MAX_GAMES).contains(games)).ok_or(BadGames)
}
