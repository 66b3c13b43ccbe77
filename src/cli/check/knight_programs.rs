//! The knight's assignment from source: a row for each program, on all the tours that it printed.

use std::process::ExitCode;

use arcade_referee::knight::{self, KnightReport, typed_lines};

use super::args::TourArgs;
use super::class::Class;
use super::layout::{Layout, Results, Ruling};
use super::records::Record;
use crate::words::{counted, grouped, row};

pub fn check(args: &TourArgs) -> anyhow::Result<ExitCode> {
    let programs = args.programs();
    let class = Class::new(&programs, "tours")?;
    let mut results = Results::new(&class, &programs, KnightLayout)?;
    for index in 0..class.size() {
        let hints = class.hints(index).or(args.hints());
        let report =
            class.examine(index, |candidate| knight::check(candidate, &hints.answers, hints.seconds, args.reading()));
        results.add(report)?;
    }
    results.finish()
}

struct KnightLayout;

impl Layout for KnightLayout {
    type Report = KnightReport;

    const HINTS: &[&str] = &[r#"type = ["8", "0 0"]"#, "seconds = 300"];

    fn ruling(&self, report: &KnightReport) -> Ruling {
        if report.first_fault().is_some() { Ruling::Flawed } else { Ruling::Pass }
    }

    fn lines(&self, report: &KnightReport) -> Vec<String> {
        let tours = counted(report.tours.len() as u64, "tour");
        let mut lines = vec![format!("{tours}, the longest of {}", counted(report.longest() as u64, "move"))];
        if !report.typed.is_empty() {
            lines.push(format!("Its questions got {}.", typed_lines(&report.typed)));
        }
        lines.push("Each printed tour was checked for legal moves, and for going on until none was left.".into());
        lines.push("Printed lengths and averages are not checked.".into());
        if let Some(fault) = first_fault(report) {
            let faulty = report.tours.iter().filter(|tour| !tour.passes()).count();
            lines[0] += &format!("; {} with a fault", grouped(faulty as u64));
            lines.extend([String::new(), fault]);
            lines.extend(report.excerpt.clone());
        }
        lines
    }

    fn advice(&self, report: &KnightReport) -> Vec<String> {
        let (_, tour) = report.first_fault().unwrap_or((1, &report.tours[0]));
        vec![format!("Read on {} as {}.", tour.board, tour.reading)]
    }

    fn headings(&self) -> Vec<String> {
        row!["Tours", "Longest", "First fault"]
    }

    fn cells(&self, report: &KnightReport) -> Vec<String> {
        let fault = report.first_fault().map(|(number, tour)| format!("tour {number}, {}", <&str>::from(tour.verdict)));
        row![grouped(report.tours.len() as u64), report.longest(), fault.unwrap_or_default()]
    }

    fn record(&self, record: Record, report: Option<&KnightReport>) -> Record {
        record
            .with("tours", report.map(|report| report.tours.len()))
            .with("longest", report.map(KnightReport::longest))
            .with("first_fault", report.and_then(first_fault))
    }
}

fn first_fault(report: &KnightReport) -> Option<String> {
    let (number, tour) = report.first_fault()?;
    Some(format!("Tour {number}, {}: {}", <&str>::from(tour.verdict), tour.explanation()))
}
