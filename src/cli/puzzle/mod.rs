//! `arcade puzzle`: which puzzle its flags name, and printing that.

mod printout;

use std::io::{self, Write};

use arcade::knight::Board;
use arcade::knight::logic::{Grade, NumberPuzzle, PuzzleId};
use clap::{Args, ValueHint};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::named::named;
use super::start::local_time;
use super::usage::Usage;
use crate::play::knight::HandTour;
use crate::scores::PuzzleKey;
use crate::settings::Choice;
use crate::words::puzzle::parse_daily;
use printout::Printout;
pub use printout::lettered_board;

const USUAL_SIDE: u16 = 6;

const EXAMPLES: &str = "\
Examples:
  arcade puzzle                           Today's puzzle
  arcade puzzle --grade hard --board 7    A new one
  arcade puzzle --level 1 --plain         The ladder, in plain text
  arcade puzzle --date 2027-01-31 --format svg > worksheet.svg";

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
enum PrintFormat {
    Text,
    Json,
    Svg,
}

impl Choice for PrintFormat {}

impl Choice for Grade {}

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct PuzzleArgs {
    /// The daily puzzle of a date, such as 2027-01-31 [default: today]
    #[arg(long, group = "which", value_parser = parse_daily, value_hint = ValueHint::Other)]
    date: Option<PuzzleKey>,
    /// The puzzle with this ID, such as 66M-4K7-Q25
    #[arg(long, group = "which", value_hint = ValueHint::Other)]
    id: Option<PuzzleId>,
    /// A new puzzle of this grade, drawn from the seed
    #[arg(long, group = "which", value_parser = named::<Grade>())]
    grade: Option<Grade>,
    /// With --grade, ROWSxCOLS or one number, 5 to 8 a side [default: 6]
    #[arg(long, value_name = "SIZE", value_parser = parse_board, value_hint = ValueHint::Other)]
    #[arg(requires = "grade", conflicts_with_all = ["date", "id", "level"])]
    board: Option<Board>,
    /// A level of the ladder, 1 to 30
    #[arg(long, group = "which", value_name = "N", value_parser = parse_level, value_hint = ValueHint::Other)]
    #[arg(allow_negative_numbers = true)]
    level: Option<u8>,
    /// Play in plain text, line by line
    #[arg(long)]
    plain: bool,
    /// Print the puzzle instead of playing it; svg is a worksheet
    #[arg(long, value_parser = named::<PrintFormat>())]
    format: Option<PrintFormat>,
    /// Print the puzzle with its answer
    #[arg(long)]
    solution: bool,
}

/// What the flags name.
#[derive(Clone, Copy)]
pub enum Chosen {
    Puzzle(PuzzleKey),
    Level(u8),
}

impl PuzzleArgs {
    pub fn is_printed(&self) -> bool {
        self.format.is_some() || self.solution
    }

    pub fn asks_for_text(&self) -> bool {
        self.plain || self.is_printed()
    }

    pub fn chosen(&self, seed: u64) -> anyhow::Result<Chosen> {
        if let Some(level) = self.level {
            return Ok(Chosen::Level(level));
        }
        let key = match (self.date, self.id, self.grade) {
            (Some(key), ..) => key,
            (_, Some(id), _) => PuzzleKey::undated(id),
            (.., Some(grade)) => {
                let board = self.board.unwrap_or(Board::new(USUAL_SIDE, USUAL_SIDE)?);
                PuzzleKey::undated(PuzzleId::draw(board, grade, seed)?)
            }
            (None, None, None) => PuzzleKey::daily(local_time().date)?,
        };
        Ok(Chosen::Puzzle(key))
    }
}

pub fn print(args: &PuzzleArgs, seed: u64) -> anyhow::Result<()> {
    let Chosen::Puzzle(key) = args.chosen(seed)? else {
        let reason = "a level of the ladder has no clues and many answers, so it cannot be printed";
        return Err(Usage(format!("--level: {reason}; --plain plays it in text")).into());
    };
    let printout = Printout { puzzle: NumberPuzzle::new(key.id), has_solution: args.solution };
    let printed = match args.format.unwrap_or(PrintFormat::Text) {
        PrintFormat::Text => printout.text(),
        PrintFormat::Json => printout.json()?,
        PrintFormat::Svg => printout.svg(),
    };
    Ok(io::stdout().write_all(printed.as_bytes())?)
}

#[derive(Debug, thiserror::Error)]
enum OutOfRange {
    #[error(
        "a puzzle has {} to {} squares a side, written as 6 or 6x7",
        NumberPuzzle::MIN_SIDE,
        NumberPuzzle::MAX_SIDE
    )]
    Board,
    #[error("the ladder has levels 1 to {}", HandTour::LEVELS)]
    Level,
}

fn parse_board(text: &str) -> Result<Board, OutOfRange> {
    let sides = NumberPuzzle::MIN_SIDE..=NumberPuzzle::MAX_SIDE;
    let board = text.parse::<Board>().ok();
    board.filter(|board| sides.contains(&board.rows()) && sides.contains(&board.cols())).ok_or(OutOfRange::Board)
}

fn parse_level(text: &str) -> Result<u8, OutOfRange> {
    text.trim().parse().ok().filter(|level| (1..=HandTour::LEVELS).contains(level)).ok_or(OutOfRange::Level)
}
