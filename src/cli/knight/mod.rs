//! The knight's experiment as a report.

mod args;
mod svg;
mod text;

use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::time::Duration;

use arcade::knight::{Board, Experiment, Knight, Square, Strategy, Tour};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::csv_table;
use crate::settings::{Choice, KnightName};
pub use args::KnightArgs;
use args::ReportFormat;

/// A run that is over sooner shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(300);

pub fn report(args: &KnightArgs, threads: NonZeroUsize, seed: u64) -> anyhow::Result<()> {
    let board = args.board.unwrap_or(Board::CHESS);
    let strategy = args.named_knight().unwrap_or(KnightName::Random).strategy();
    let start = args.checked_start(board)?;
    let knight = if args.closed { Knight::closed(board, start) } else { Knight::new(board, strategy, start) }?;
    let tours = args.tours.unwrap_or(if strategy == Strategy::Perfect { 1 } else { 100 });
    let mut report = ExperimentReport {
        out: BufWriter::with_capacity(1 << 16, io::stdout().lock()),
        experiment: Experiment::new(knight, seed, tours).with_threads(threads),
        knight,
        start,
        is_closed: args.closed,
        seed,
        tours,
        is_summary: args.summary,
    };
    match args.format.unwrap_or(ReportFormat::Text) {
        ReportFormat::Text => report.text(),
        ReportFormat::Json => report.json(),
        ReportFormat::Csv => report.csv(),
        ReportFormat::Svg => report.svg(),
    }?;
    Ok(report.out.flush()?)
}

type Out = BufWriter<io::StdoutLock<'static>>;

/// Lengths are written as they come, since a billion of them would not fit in memory. That is
/// why the JSON, which holds only numbers and fixed words, is not built by a serializer.
struct ExperimentReport {
    out: Out,
    experiment: Experiment,
    knight: Knight,
    start: Option<Square>,
    is_closed: bool,
    seed: u64,
    tours: u64,
    is_summary: bool,
}

impl ExperimentReport {
    /// Runs the experiment. Unless this is a summary, `list` gets each tour's index and length.
    fn run(&mut self, mut list: impl FnMut(&mut Out, u64, u32) -> io::Result<()>) -> io::Result<()> {
        let style = ProgressStyle::with_template("[{bar:30}] {human_pos} of {human_len} tours, {eta} left")
            .map_err(io::Error::other)?;
        let bar = ProgressBar::with_draw_target(Some(self.tours), ProgressDrawTarget::hidden())
            .with_style(style.progress_chars("=> "));
        let mut done = 0;
        while let Some(lengths) = self.experiment.advance() {
            if !self.is_summary {
                bar.suspend(|| -> io::Result<()> {
                    for (index, &moves) in (done..).zip(lengths) {
                        list(&mut self.out, index, moves)?;
                    }
                    Ok(())
                })?;
            }
            done += lengths.len() as u64;
            if bar.is_hidden() && bar.elapsed() > LONG_RUN {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.set_position(done);
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn knight_name(&self) -> &'static str {
        KnightName::of(self.knight.strategy()).name()
    }

    /// The longest tour, unless this is a summary.
    fn tour_to_show(&self) -> Option<Tour> {
        if self.is_summary { None } else { self.experiment.longest_tour() }
    }

    fn json(&mut self) -> io::Result<()> {
        let board = self.knight.board();
        let strategy = self.knight_name();
        write!(self.out, r#"{{"rows":{},"cols":{}"#, board.rows(), board.cols())?;
        write!(self.out, r#","strategy":"{strategy}","seed":{},"tours":{}"#, self.seed, self.tours)?;
        if let Some(start) = self.start {
            write!(self.out, r#","start":[{},{}]"#, start.row() + 1, start.col() + 1)?;
        }
        if self.is_closed {
            write!(self.out, r#","closed":true"#)?;
        }
        self.run(|out, index, moves| write!(out, "{}{moves}", if index == 0 { r#","lengths":["# } else { "," }))?;
        if !self.is_summary {
            write!(self.out, "]")?;
        }
        write!(self.out, r#","average":{:?}"#, self.experiment.average())?;
        write!(self.out, r#","longest":{}"#, self.experiment.longest())?;
        write!(self.out, r#","complete":{}"#, self.experiment.complete())?;
        if let Some(tour) = self.tour_to_show() {
            for (index, square) in tour.squares().iter().enumerate() {
                let before = if index == 0 { r#","longest_tour":["# } else { "," };
                write!(self.out, "{before}[{},{}]", square.row() + 1, square.col() + 1)?;
            }
            write!(self.out, "]")?;
        }
        writeln!(self.out, "}}")
    }

    fn csv(&mut self) -> io::Result<()> {
        let board = self.knight.board();
        let run = (board.rows(), board.cols(), self.knight_name(), self.seed);
        let columns: &[&str] =
            if self.is_summary { &["tours", "average", "longest", "complete"] } else { &["tour", "length"] };
        let mut table = csv_table::writer(io::stdout());
        table.write_record([&["rows", "cols", "strategy", "seed"], columns].concat()).map_err(cause)?;
        self.run(|_, index, moves| table.serialize((run, index + 1, moves)).map_err(cause))?;
        if self.is_summary {
            let figures = &self.experiment;
            table
                .serialize((run, self.tours, figures.average(), figures.longest(), figures.complete()))
                .map_err(cause)?;
        }
        table.flush()
    }
}

/// A closed pipe has to stay recognisable, since it is no failure.
fn cause(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(inner) => io::Error::new(inner.kind(), error),
        _ => error.into(),
    }
}
