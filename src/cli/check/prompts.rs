//! The paragraph on a tic-tac-toe program that was played through its prompts.

use arcade::tictactoe::Mark;
use arcade_referee::prompts::{Flaw, Missing, PromptsReport};

use crate::words::{counted, grouped};

/// A note has to fit on a page, with the line that names its files.
const MOST_LINES: usize = 39;

/// The blank line and the heading of a finding.
const LINES_ABOVE_TRANSCRIPT: usize = 2;

/// These can be handed back to the student as they are.
pub fn lines(report: &PromptsReport) -> Vec<String> {
    let mut lines = vec![summary(report)];
    lines.extend(what_was_checked(report));
    if !report.is_flawed() {
        lines.extend(report.missing.iter().map(|missing| format!("Not enough for a pass: {missing}.")));
    }
    if !report.findings.is_empty() {
        lines.push("To see a finding for yourself, type «what is marked».".into());
    }
    for (number, finding) in report.findings.iter().enumerate() {
        let flaw = finding.flaw();
        let warning = if flaw.is_warning() { " (a warning)" } else { "" };
        let caution = match (report.varies, finding.is_repeated) {
            (true, _) if !flaw.is_warning() => " It may answer differently next time.",
            (false, false) => " This was not played again.",
            _ => "",
        };
        let share = MOST_LINES.saturating_sub(lines.len()) / (report.findings.len() - number);
        lines.push(String::new());
        lines.push(format!("{flaw}{warning}: {}.{caution}", finding.reason()));
        lines.extend(finding.transcript(share.saturating_sub(LINES_ABOVE_TRANSCRIPT)));
    }
    lines
}

/// The flags that would change the check.
pub fn advice(report: &PromptsReport) -> Vec<String> {
    let mut advice = Vec::new();
    if report.is_flawed() {
        return advice;
    }
    if let Some(time) = report.time_needed {
        advice.push(format!("--seconds {} should be enough.", time.as_secs()));
    }
    if report.missing.iter().any(|missing| matches!(missing, Missing::Side(_))) {
        advice.push("To judge it under one set of answers, give each, as in --type 1 --type X.".into());
    }
    advice
}

fn summary(report: &PromptsReport) -> String {
    let games = counted(report.games as u64, "game");
    let mut summary = match report.losing_games {
        0 if report.games == 0 => "no game was finished".to_owned(),
        0 if report.is_exact && report.missing.is_empty() => "never loses".to_owned(),
        0 => format!("no loss in {games}"),
        lost => format!("loses {} of {games}", grouped(lost as u64)),
    };
    for flaw in report.findings.iter().map(|finding| finding.flaw()) {
        if flaw != Flaw::Loses && !flaw.is_warning() {
            summary += &format!("; {flaw}");
        }
    }
    summary
}

fn what_was_checked(report: &PromptsReport) -> Vec<String> {
    let starter = match report.marks_played[..] {
        [] => return Vec::new(),
        [Mark::X] => "with you starting",
        [Mark::O] => "with the computer starting",
        _ => "with each side starting",
    };
    let extent = match (report.is_exact, report.varies) {
        (true, _) => format!("all {}", counted(report.games as u64, "game")),
        (false, true) => "a sample, since its moves vary".into(),
        (false, false) => "not every line to its end".into(),
    };
    let mut lines = vec![format!("Played through its prompts, {starter}: {extent}.")];
    if report.answers.iter().any(|answers| !answers.is_empty()) {
        let mut line = format!("Its opening questions got {}.", typed(&report.answers));
        if !report.easier_levels.is_empty() {
            line += &format!(" It lost after {}, which may be an easier level.", typed(&report.easier_levels[..1]));
        }
        lines.push(line);
    }
    if !report.missing.contains(&Missing::Mistakes) {
        let second_game = if report.has_second_game { ", and a second game was played" } else { "" };
        lines.push(format!("Taken squares, letters and a number out of range were typed{second_game}."));
    }
    if !report.are_results_checked && report.findings.iter().all(|finding| finding.flaw() != Flaw::WrongResult) {
        lines.push("Its results were not checked, only compared with each other: its words leave doubt.".into());
    }
    lines
}

fn typed(sets: &[Vec<String>]) -> String {
    sets.iter().map(|answers| format!("«{}»", answers.join("» «"))).collect::<Vec<_>>().join(", and ")
}
