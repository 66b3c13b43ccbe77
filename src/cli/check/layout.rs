//! Lays out the results of a class, whatever the game.

use std::io::{self, Write};
use std::process::ExitCode;

use arcade_referee::Checked;

use super::args::{Format, ProgramArgs};
use super::class::Class;
use super::feedback::Feedback;
use super::records::{self, Record};
use super::{hints_file, print};
use crate::words::{counted, row, table};

/// How one game's report on a program is shown.
pub trait Layout {
    type Report;

    /// An example of each hint that the game takes, besides `main`.
    const HINTS: &[&str] = &[];

    fn ruling(&self, _report: &Self::Report) -> Ruling {
        Ruling::Pass
    }

    /// Whether a program's record depends on the other programs.
    fn compares_programs(&self) -> bool {
        false
    }

    /// The first line follows the verdict, and the rest go under it.
    fn lines(&self, report: &Self::Report) -> Vec<String>;

    /// Lines for whoever runs the check, such as a flag to try. A note to hand back leaves them out.
    fn advice(&self, _report: &Self::Report) -> Vec<String> {
        Vec::new()
    }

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

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Ruling {
    Pass,
    /// A pass, but for a program that lost every game. Only the text tells the two apart.
    Legal,
    Flawed,
    /// Nothing was found, but too little was checked for a pass.
    Inconclusive,
    Error,
}

/// Prints each program's result as soon as it is known, so that Ctrl-C loses none.
pub struct Results<'a, L: Layout> {
    class: &'a Class,
    layout: L,
    format: Format,
    feedback: Option<Feedback>,
    /// In the order of the class.
    reports: Vec<Checked<L::Report>>,
}

impl<'a, L: Layout> Results<'a, L> {
    pub fn new(class: &'a Class, args: &ProgramArgs, layout: L) -> anyhow::Result<Self> {
        let feedback = args.flags.feedback.as_deref().map(Feedback::new).transpose()?;
        Ok(Self { class, layout, format: args.flags.format, feedback, reports: Vec::new() })
    }

    pub fn prints_only_at_end(&self) -> bool {
        self.format == Format::Json || (self.format == Format::Csv && self.layout.compares_programs())
    }

    /// Takes the report on the next program of the class.
    pub fn add(&mut self, report: Checked<L::Report>) -> anyhow::Result<()> {
        let index = self.reports.len();
        self.reports.push(report);
        let student = &self.class.students[index];
        let note = self.paragraph(index, student, &[]);
        if let Some(feedback) = &mut self.feedback {
            feedback.write(student, &note)?;
        }
        let paragraph = self.paragraph(index, &self.title(index), &self.advice(index));
        let printed = match self.format {
            _ if self.prints_only_at_end() => return Ok(()),
            Format::Text if index == 0 => paragraph,
            Format::Text => format!("\n{paragraph}"),
            _ => {
                // Only the first row has the header above it.
                let csv = records::csv(&[self.record(index)])?;
                csv.split_inclusive('\n').skip(index.min(1)).collect()
            }
        };
        self.class.bar.hide();
        print(&printed)
    }

    /// Those of the programs with no error.
    pub fn reports_mut(&mut self) -> Vec<&mut L::Report> {
        self.reports.iter_mut().flatten().collect()
    }

    pub fn finish(self) -> anyhow::Result<ExitCode> {
        self.class.bar.hide();
        let all = 0..self.reports.len();
        let records = || all.clone().map(|index| self.record(index)).collect::<Vec<_>>();
        match self.format {
            Format::Text if all.len() > 1 => print(&self.class_table())?,
            Format::Csv if self.prints_only_at_end() => print(&records::csv(&records())?)?,
            Format::Json => print(&records::json(&records())?)?,
            _ => {}
        }
        self.offer_hints();
        let all_pass = self.count(Ruling::Pass) + self.count(Ruling::Legal) == all.len();
        Ok(if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    /// Prints an entry for each student whom a hint may get judged. One named program takes flags instead.
    fn offer_hints(&self) {
        let mut entries = Vec::new();
        for (index, report) in self.reports.iter().enumerate() {
            let is_source = self.class.built(index).is_some_and(|built| !built.sources.is_empty());
            let is_in_class = self.class.submissions[index].is_handed_in() || (is_source && self.class.size() > 1);
            if is_in_class && matches!(self.ruling(index), Ruling::Error | Ruling::Inconclusive) {
                let cause = report.as_ref().err().map(|error| &error.cause);
                entries.extend(hints_file::entry(&self.class.students[index], cause, self.sources(index), L::HINTS));
            }
        }
        if !entries.is_empty() {
            let heading =
                "# Not judged. Edit these, take the # from each hint that applies, and give them with --hints FILE.";
            // There is nowhere left to report a closed standard error.
            let _ = write!(io::stderr(), "\n{heading}\n\n{}", entries.join("\n"));
        }
    }

    /// Canvas's and Moodle's own names are too long to read.
    fn title(&self, index: usize) -> String {
        let submission = &self.class.submissions[index];
        if submission.is_upload() { self.class.students[index].clone() } else { submission.name() }
    }

    /// What was chosen from among a student's files.
    fn sources(&self, index: usize) -> &[String] {
        match self.class.built(index) {
            Some(built) if self.class.submissions[index].is_handed_in() || built.sources.len() > 1 => &built.sources,
            _ => &[],
        }
    }

    fn advice(&self, index: usize) -> Vec<String> {
        let mut advice = match &self.reports[index] {
            Ok(report) => self.layout.advice(report),
            Err(error) => error.advice.clone(),
        };
        if self.class.built(index).is_some_and(|built| !built.program.is_confined()) {
            advice.push("It was not confined: it could do all that you can.".into());
        }
        advice
    }

    fn ruling(&self, index: usize) -> Ruling {
        self.reports[index].as_ref().map_or(Ruling::Error, |report| self.layout.ruling(report))
    }

    fn count(&self, ruling: Ruling) -> usize {
        (0..self.reports.len()).filter(|&index| self.ruling(index) == ruling).count()
    }

    fn record(&self, index: usize) -> Record {
        let report = self.reports[index].as_ref();
        let verdict = match self.ruling(index) {
            Ruling::Legal => Ruling::Pass,
            other => other,
        };
        let record = Record::default()
            .with("program", self.class.submissions[index].name())
            .with("verdict", verdict.to_string())
            .with("error", report.err().map(ToString::to_string));
        self.layout.record(record, report.ok()).with("student", self.class.students[index].as_str())
    }

    fn paragraph(&self, index: usize, title: &str, advice: &[String]) -> String {
        let mut lines = match &self.reports[index] {
            Ok(report) => self.layout.lines(report),
            Err(error) => [vec![error.to_string()], error.details.clone()].concat(),
        };
        if !self.sources(index).is_empty() {
            lines.insert(1, format!("Built from {}.", self.sources(index).join(", ")));
        }
        lines.extend_from_slice(advice);
        let mut paragraph = format!("{title}: {}, {}\n", self.ruling(index), lines[0]);
        for line in &lines[1..] {
            paragraph += format!("  {line}").trim_end();
            paragraph += "\n";
        }
        paragraph
    }

    fn class_table(&self) -> String {
        let merit = |index: usize| self.reports[index].as_ref().map_or(f64::MIN, |report| self.layout.merit(report));
        let mut ranked: Vec<usize> = (0..self.reports.len()).collect();
        ranked.sort_by(|&one, &other| merit(other).total_cmp(&merit(one)));
        let mut rows = vec![[row!["Program", "Verdict"], self.layout.headings()].concat()];
        for index in ranked {
            rows.push(match &self.reports[index] {
                Ok(report) => [row![self.title(index), self.ruling(index)], self.layout.cells(report)].concat(),
                Err(error) => row![self.title(index), format!("{}: {}", Ruling::Error, error.cause.kind())],
            });
        }
        let class = counted(self.reports.len() as u64, "program");
        let legal = match self.count(Ruling::Legal) {
            0 => String::new(),
            count => format!(", and {count} more lost every game by legal moves"),
        };
        format!("\n{}\n\n{} of {class} passed{legal}.\n", table(2, &rows).join("\n"), self.count(Ruling::Pass))
    }
}
