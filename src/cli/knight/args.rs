use std::num::NonZeroUsize;
use std::path::PathBuf;

use arcade::knight::{Board, Square};
use clap::{Args, ValueHint};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::cli::named::named;
use crate::cli::usage::Usage;
use crate::settings::{Choice, KnightName, Setting};
use crate::words::{grouped, parse_count};

const MAX_TOURS: u64 = 1_000_000_000;
const MAX_THREADS: usize = 256;

const EXAMPLES: &str = "\
Examples:
  arcade knight --strategy perfect --board 200
  arcade knight --strategy smart --tours 1000000 --summary
  arcade knight --closed --start e4 --format svg > tour.svg
  ./knight | arcade knight --from -";

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum ReportFormat {
    Text,
    Json,
    Csv,
    Svg,
}

impl Choice for ReportFormat {}

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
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

impl KnightArgs {
    pub fn settings(&self) -> Vec<Setting> {
        let flags = [self.named_knight().map(Setting::Knight), self.board.map(Setting::Board)];
        flags.into_iter().flatten().collect()
    }

    pub fn asks_for_text(&self) -> bool {
        self.plain || self.summary || self.format.is_some()
    }

    /// Checks the flags that depend on each other, and returns the start square.
    pub fn checked_start(&self, board: Board) -> Result<Option<Square>, Usage> {
        if self.closed && self.named_knight() != Some(KnightName::Perfect) {
            return Err(Usage("--closed needs --strategy perfect: no other knight can promise a closed tour".into()));
        }
        if self.summary && self.format == Some(ReportFormat::Svg) {
            return Err(Usage("--summary leaves out the board, which is all that --format svg draws".into()));
        }
        let Some(text) = &self.start else { return Ok(None) };
        match board.parse_square(text) {
            Ok(start) => Ok(Some(start)),
            Err(error) => Err(Usage(format!("invalid value {text:?} for --start: {error}"))),
        }
    }

    pub fn describes_a_tour(&self) -> bool {
        self.named_knight().is_some() || self.board.is_some() || self.start.is_some() || self.tours.is_some()
    }

    pub fn named_knight(&self) -> Option<KnightName> {
        self.strategy.or(self.closed.then_some(KnightName::Perfect))
    }
}

#[derive(Debug, thiserror::Error)]
enum OutOfRange {
    #[error("allowed: 1 to {} (10^9) tours", grouped(MAX_TOURS))]
    Tours,
    #[error("allowed: 1 to {MAX_THREADS} threads")]
    Threads,
}

fn parse_tours(text: &str) -> Result<u64, OutOfRange> {
    parse_count(text).filter(|tours| (1..=MAX_TOURS).contains(tours)).ok_or(OutOfRange::Tours)
}

fn parse_threads(text: &str) -> Result<NonZeroUsize, OutOfRange> {
    let threads = text.trim().parse::<NonZeroUsize>().ok();
    threads.filter(|threads| threads.get() <= MAX_THREADS).ok_or(OutOfRange::Threads)
}
