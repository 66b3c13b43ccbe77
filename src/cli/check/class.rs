//! What checking programs has in common, whatever the game: running each, and laying out the results.

use std::hash::Hash;
use std::num::NonZeroUsize;
use std::thread;

use super::Findings;
use super::args::{Format, ProgramArgs};
use super::progress::Bar;
use super::records::{self, Record};
use crate::bots::{self, Failure, Position, Program};
use crate::cli::usage::Usage;
use crate::referee::{Candidate, Interview};
use crate::words::{counted, table};

pub type Checked<T> = Result<T, Box<Failure>>;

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

/// The programs of one call.
pub struct Class {
    programs: Vec<Program>,
    format: Format,
    bar: Bar,
}

impl Class {
    /// `unit` is what the progress bar counts.
    pub fn new(args: &ProgramArgs, unit: &str) -> anyhow::Result<Self> {
        let mut programs = Vec::new();
        for given in &args.programs {
            programs.push(Program::new(given, args.with.as_deref(), args.timeout).map_err(Usage)?);
        }
        bots::end_all_on_signal()?;
        Ok(Self { programs, format: args.format, bar: Bar::new(unit) })
    }

    /// The programs take turns, and each has all the cores.
    pub fn check_each<T>(&self, check: impl Fn(Candidate) -> Checked<T>) -> Vec<Checked<T>> {
        (0..self.programs.len()).map(|index| check(self.candidate(index))).collect()
    }

    pub fn interview_each<P>(&self, hold: impl Fn(Candidate) -> Checked<Interview<P>>) -> Vec<Checked<Interview<P>>>
    where
        P: Position<Move: Copy + PartialEq + Send> + Copy + Eq + Hash + Sync,
    {
        // Asking again waits for the clock's next second, so the whole class waits together.
        let interviews = self.check_each(hold).into_iter().enumerate();
        interviews.map(|(index, interview)| interview?.ask_again(self.candidate(index))).collect()
    }

    fn candidate(&self, index: usize) -> Candidate<'_> {
        let program = &self.programs[index];
        self.bar.restart(format!("{} of {}: {}", index + 1, self.programs.len(), program.name()));
        Candidate {
            program,
            threads: thread::available_parallelism().unwrap_or(NonZeroUsize::MIN),
            progress: &self.bar,
        }
    }

    pub fn findings<L: Layout>(self, layout: &L, reports: Vec<Checked<L::Report>>) -> anyhow::Result<Findings> {
        let entry = |(program, report)| Entry { program, report, layout };
        let entries: Vec<Entry<L>> = self.programs.into_iter().zip(reports).map(entry).collect();
        let records = || entries.iter().map(Entry::record).collect::<Vec<_>>();
        let printed = match self.format {
            Format::Text => text(layout, &entries),
            Format::Json => records::json(&records())?,
            Format::Csv => records::csv(&records())?,
        };
        Ok(Findings { printed, all_pass: entries.iter().all(|entry| entry.verdict() == Verdict::Pass) })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Verdict {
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
    fn verdict(&self) -> Verdict {
        match &self.report {
            Ok(report) if self.layout.is_flawed(report) => Verdict::Flawed,
            Ok(_) => Verdict::Pass,
            Err(_) => Verdict::Error,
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
        let mut ranked: Vec<&Entry<L>> = entries.iter().collect();
        ranked.sort_by(|one, other| other.merit().total_cmp(&one.merit()));
        let mut rows = vec![[vec!["Program".into(), "Verdict".into()], layout.headings()].concat()];
        for entry in ranked {
            let cells = entry.report.as_ref().map(|report| layout.cells(report)).unwrap_or_default();
            rows.push([vec![entry.program.name().to_owned(), entry.verdict().to_string()], cells].concat());
        }
        let passes = entries.iter().filter(|entry| entry.verdict() == Verdict::Pass).count();
        let class = counted(entries.len() as u64, "program");
        paragraphs.push(format!("{}\n\n{passes} of {class} passed.\n", table(2, &rows).join("\n")));
    }
    paragraphs.join("\n")
}
