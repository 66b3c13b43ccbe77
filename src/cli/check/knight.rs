use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use anyhow::bail;
use arcade_referee::bots::{is_program, printable};
use arcade_referee::tours::{self, Hints, PrintedTour, TourFinding};

use super::args::{Format, TourArgs};
use super::records::{self, Record};
use super::{Findings, knight_programs};
use crate::cli::usage::Usage;
use crate::runtime::warn;
use crate::ui::knight::watch::{Fault, Printed};
use crate::words::{counted, sentence};

const STANDARD_INPUT: &str = "-";

struct FileFinding {
    file: String,
    finding: TourFinding,
}

/// The tours in one or more files. There is at least one entry.
pub struct Printout {
    entries: Vec<FileFinding>,
}

/// The files are all programs or all printed tours, since the two get different rows.
pub fn check(args: &TourArgs) -> anyhow::Result<ExitCode> {
    let flags = &args.flags;
    let (programs, printed): (Vec<_>, Vec<_>) =
        args.files.iter().partition(|file| flags.with.is_some() || is_program(file));
    let has_program_flags =
        flags.hints.is_some() || flags.feedback.is_some() || args.seconds.is_some() || !args.answers.is_empty();
    match (programs.first(), printed.first()) {
        (_, None) => knight_programs::check(args),
        (Some(program), Some(file)) => bail!(Usage(printable(&format!(
            "{} is a program and {} is not; check programs and printed tours in separate calls",
            program.display(),
            file.display()
        )))),
        _ if has_program_flags => {
            bail!(Usage("--type, --seconds, --hints and --feedback are for programs, and not for printed tours".into()))
        }
        _ => check_printed(args)?.print(),
    }
}

fn check_printed(args: &TourArgs) -> anyhow::Result<Findings> {
    let printout = Printout::read(&args.files, args.reading());
    let records = || printout.entries.iter().map(FileFinding::record).collect::<Vec<_>>();
    let printed = match args.flags.format {
        Format::Text => printout.text(),
        Format::Json => records::json(&records())?,
        Format::Csv => records::csv(&records())?,
    };
    if args.flags.format != Format::Text {
        // The data has no field for why.
        for entry in &printout.entries {
            if let Err(reason) = &entry.finding.tour {
                warn(format!("{}: {}", entry.place(), reason.with_advice()));
            }
            if let Some(note) = entry.note() {
                warn(format!("{}: {note}", entry.source()));
            }
        }
    }
    Ok(Findings { printed, all_pass: printout.all_pass() })
}

impl Printout {
    pub fn read(paths: &[impl AsRef<Path>], hints: Hints) -> Self {
        let mut entries = Vec::new();
        for path in paths {
            let path = path.as_ref();
            if path == Path::new(STANDARD_INPUT) && io::stdin().is_terminal() {
                warn("paste a tour and press Ctrl-D");
            }
            for finding in tours::read_file(path, hints) {
                entries.push(FileFinding { file: printable(&path.to_string_lossy()), finding });
            }
        }
        Self { entries }
    }

    /// Prints what `arcade check knight` would.
    pub fn report(&self) -> anyhow::Result<ExitCode> {
        Findings { printed: self.text(), all_pass: self.all_pass() }.print()
    }

    /// The first tour with a fault, or else the first that can be read.
    pub fn replay(&self) -> anyhow::Result<Printed> {
        let has_fault = |entry: &&FileFinding| entry.finding.tour.as_ref().is_ok_and(|tour| !tour.passes());
        let faulty = self.entries.iter().find(has_fault);
        let readable = self.entries.iter().find(|entry| entry.finding.tour.is_ok());
        let entry = faulty.or(readable).unwrap_or(&self.entries[0]);
        let tour = match &entry.finding.tour {
            Ok(tour) => tour,
            Err(reason) => bail!("{}: {}", entry.place(), reason.with_advice()),
        };
        let is_illegal = tour.bad_move().is_some();
        let fault = Fault { is_illegal, squares: tour.bad_squares(), explanation: tour.caption() };
        Ok(Printed {
            tour: tour.legal_part(),
            source: format!("{}, read as {}.", entry.place(), tour.reading),
            fault: if tour.passes() { None } else { Some(fault) },
        })
    }

    fn all_pass(&self) -> bool {
        self.entries.iter().all(FileFinding::passes)
    }

    fn text(&self) -> String {
        let mut paragraphs: Vec<String> = self.entries.iter().map(FileFinding::paragraph).collect();
        if self.entries.len() > 1 {
            let passes = self.entries.iter().filter(|entry| entry.passes()).count();
            paragraphs.push(format!("{passes} of {} passed.\n", self.entries.len()));
        }
        paragraphs.join("\n")
    }
}

impl FileFinding {
    fn passes(&self) -> bool {
        self.finding.tour.as_ref().is_ok_and(PrintedTour::passes)
    }

    fn source(&self) -> &str {
        if self.file == STANDARD_INPUT { "Standard input" } else { &self.file }
    }

    fn place(&self) -> String {
        let file = self.source();
        match self.finding.line {
            Some(line) => format!("{file}, line {line}"),
            None => file.to_owned(),
        }
    }

    fn verdict(&self) -> &'static str {
        self.finding.tour.as_ref().map_or("unreadable", |tour| tour.verdict.into())
    }

    fn paragraph(&self) -> String {
        let heading = format!("{}: {}", self.place(), self.verdict());
        let mut paragraph = match &self.finding.tour {
            Err(reason) => format!("{heading}\n  {}\n", sentence(&reason.with_advice())),
            Ok(tour) => format!(
                "{heading} after {} on {}x{}\n  {}\n  Read as {}.\n",
                counted(tour.moves() as u64, "move"),
                tour.board.rows(),
                tour.board.cols(),
                tour.explanation(),
                tour.reading
            ),
        };
        if let Some(note) = self.note() {
            paragraph += &format!("  {}\n", sentence(&note));
        }
        paragraph
    }

    fn note(&self) -> Option<String> {
        let place = match self.finding.passed_over[..] {
            [] => return None,
            [line] => format!("on line {line}"),
            [line, ref others @ ..] => format!("on line {line} and in {}", counted(others.len() as u64, "other place")),
        };
        Some(format!("the squares {place} were not taken for a tour"))
    }

    fn record(&self) -> Record {
        let tour = self.finding.tour.as_ref().ok();
        Record::default()
            .with("file", self.file.as_str())
            .with("rows", tour.map(|tour| tour.board.rows()))
            .with("cols", tour.map(|tour| tour.board.cols()))
            .with("moves", tour.map(PrintedTour::moves))
            .with("verdict", self.verdict())
            .with("bad_move", tour.and_then(PrintedTour::bad_move))
    }
}
