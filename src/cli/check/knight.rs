use std::io::{self, IsTerminal};
use std::path::Path;

use super::Findings;
use super::args::{Format, TourArgs};
use super::records::{self, Record};
use crate::bots::printable;
use crate::referee::tours::{self, Finding, Hints, PrintedTour};
use crate::runtime::warn;
use crate::words::{counted, sentence};

const STANDARD_INPUT: &str = "-";

struct Entry {
    file: String,
    finding: Finding,
}

pub fn check(args: &TourArgs) -> anyhow::Result<Findings> {
    let hints = Hints { board: args.board, count_from: args.count_from };
    let mut entries = Vec::new();
    for path in &args.files {
        if path == Path::new(STANDARD_INPUT) && io::stdin().is_terminal() {
            warn("paste a tour and press Ctrl-D, or run `./knight | arcade check knight`");
        }
        let file = printable(&path.to_string_lossy());
        entries.extend(tours::read_file(path, hints).into_iter().map(|finding| Entry { file: file.clone(), finding }));
    }

    let passes = entries.iter().filter(|entry| entry.finding.tour.as_ref().is_ok_and(PrintedTour::passes)).count();
    let records = || entries.iter().map(Entry::record).collect::<Vec<_>>();
    let printed = match args.format {
        Format::Text => text(&entries, passes),
        Format::Json => records::json(&records())?,
        Format::Csv => records::csv(&records())?,
    };
    if args.format != Format::Text {
        // The data has no field for why.
        for entry in &entries {
            if let Err(reason) = &entry.finding.tour {
                warn(format!("{}: {reason}", entry.place()));
            }
        }
    }
    Ok(Findings { printed, all_pass: passes == entries.len() })
}

fn text(entries: &[Entry], passes: usize) -> String {
    let mut paragraphs: Vec<String> = entries.iter().map(Entry::paragraph).collect();
    if entries.len() > 1 {
        paragraphs.push(format!("{passes} of {} passed.\n", entries.len()));
    }
    paragraphs.join("\n")
}

impl Entry {
    fn place(&self) -> String {
        let file = if self.file == STANDARD_INPUT { "Standard input" } else { &self.file };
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
        match &self.finding.tour {
            Err(reason) => format!("{heading}\n  {}\n", sentence(reason)),
            Ok(tour) => format!(
                "{heading} after {} on {}x{}\n  {}\n  Read as {}.\n",
                counted(tour.moves() as u64, "move"),
                tour.board.rows(),
                tour.board.cols(),
                tour.explanation(),
                tour.reading
            ),
        }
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
