//! Lays out the results of a class, whatever the game.

use super::Findings;
use super::args::Format;
use super::records::{self, Record};
use crate::bots::Program;
use crate::referee::Checked;
use crate::words::{counted, row, table};

/// How one game's report on a program is shown.
pub trait Layout {
    type Report;

    fn is_flawed(&self, _report: &Self::Report) -> bool {
        false
    }

    /// The first line follows the verdict, and the rest go under it.
    fn lines(&self, report: &Self::Report) -> Vec<String>;

    /// The headings of its columns in the table of a class.
    fn headings(&self) -> Vec<String>;

    fn cells(&self, report: &Self::Report) -> Vec<String>;

    /// The table of a class has the highest first.
    fn merit(&self, _report: &Self::Report) -> f64 {
        0.0
    }

    /// Adds its fields. A program with an error has no report, and gets them as nulls.
    fn record(&self, record: Record, report: Option<&Self::Report>) -> Record;
}

/// There is a report for each program.
pub fn findings<L: Layout>(
    layout: &L,
    format: Format,
    programs: Vec<Program>,
    reports: Vec<Checked<L::Report>>,
) -> anyhow::Result<Findings> {
    let mut entries = Vec::new();
    for (program, report) in programs.into_iter().zip(reports) {
        entries.push(Entry { program, report, layout });
    }
    let records = || entries.iter().map(Entry::record).collect::<Vec<_>>();
    let printed = match format {
        Format::Text => text(layout, &entries),
        Format::Json => records::json(&records())?,
        Format::Csv => records::csv(&records())?,
    };
    Ok(Findings { printed, all_pass: entries.iter().all(|entry| entry.verdict() == Ruling::Pass) })
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Ruling {
    Pass,
    Flawed,
    Error,
}

struct Entry<'a, L: Layout> {
    program: Program,
    report: Checked<L::Report>,
    layout: &'a L,
}

impl<L: Layout> Entry<'_, L> {
    fn verdict(&self) -> Ruling {
        match &self.report {
            Ok(report) if self.layout.is_flawed(report) => Ruling::Flawed,
            Ok(_) => Ruling::Pass,
            Err(_) => Ruling::Error,
        }
    }

    fn record(&self) -> Record {
        let record = Record::default()
            .with("program", self.program.name())
            .with("verdict", self.verdict().to_string())
            .with("error", self.report.as_ref().err().map(ToString::to_string));
        self.layout.record(record, self.report.as_ref().ok())
    }

    fn paragraph(&self) -> String {
        let lines = match &self.report {
            Ok(report) => self.layout.lines(report),
            Err(failure) => [vec![failure.to_string()], failure.details()].concat(),
        };
        let mut paragraph = format!("{}: {}, {}\n", self.program.name(), self.verdict(), lines[0]);
        for line in &lines[1..] {
            paragraph += format!("  {line}").trim_end();
            paragraph += "\n";
        }
        paragraph
    }

    fn merit(&self) -> f64 {
        self.report.as_ref().map_or(f64::MIN, |report| self.layout.merit(report))
    }
}

fn text<L: Layout>(layout: &L, entries: &[Entry<L>]) -> String {
    let mut paragraphs: Vec<String> = entries.iter().map(Entry::paragraph).collect();
    if entries.len() > 1 {
        paragraphs.push(class_table(layout, entries));
    }
    paragraphs.join("\n")
}

fn class_table<L: Layout>(layout: &L, entries: &[Entry<L>]) -> String {
    let mut ranked: Vec<&Entry<L>> = entries.iter().collect();
    ranked.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
    let mut rows = vec![[row!["Program", "Verdict"], layout.headings()].concat()];
    for entry in ranked {
        let name = entry.program.name();
        rows.push(match &entry.report {
            Ok(report) => [row![name, entry.verdict()], layout.cells(report)].concat(),
            Err(failure) => row![name, format!("{}: {}", entry.verdict(), failure.cause.kind())],
        });
    }
    let passes = entries.iter().filter(|entry| entry.verdict() == Ruling::Pass).count();
    let class = counted(entries.len() as u64, "program");
    format!("{}\n\n{passes} of {class} passed.\n", table(2, &rows).join("\n"))
}
