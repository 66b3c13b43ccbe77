//! The paragraph on a tic-tac-toe program that was played through its prompts.

use arcade::tictactoe::Mark;
use arcade_referee::prompts::{Flaw, GameFinding, PromptsReport};

use crate::words::{counted, grouped};

pub fn lines(report: &PromptsReport) -> Vec<String> {
    let games = counted(report.games as u64, "game");
    let mut summary = match report.losing_games {
        0 if report.is_exact => "never loses".to_owned(),
        0 => format!("no loss in {games}"),
        lost => format!("loses {} of {games}", grouped(lost as u64)),
    };
    let is_other_flaw = |finding: &&GameFinding| !matches!(finding.flaw, Flaw::Loses | Flaw::BadInput);
    for finding in report.findings.iter().filter(is_other_flaw) {
        summary += &format!("; {}", finding.flaw);
    }
    let starter = match report.marks_played[..] {
        [Mark::X] => "with you starting",
        [Mark::O] => "with the computer starting",
        _ => "with each side starting",
    };
    let extent = if report.is_exact {
        format!("all {games}")
    } else if report.varies {
        "a sample, since its moves vary".into()
    } else {
        "not every line to its end; --seconds allows more games".into()
    };
    let mut lines = vec![summary, format!("Played through its prompts, {starter}: {extent}.")];
    if !report.answers.is_empty() {
        lines.push(format!("Its opening questions got «{}»; --type gives other answers.", report.answers.join("» «")));
    }
    if !report.findings.is_empty() {
        lines.push("To see a finding for yourself, type «what is marked».".into());
    }
    for finding in &report.findings {
        let warning = if finding.flaw.is_warning() { " (a warning)" } else { "" };
        let caution = match (report.varies, finding.is_repeated) {
            (true, _) if !finding.flaw.is_warning() => " It may answer differently next time.",
            (false, false) => " There was no time to play this again.",
            _ => "",
        };
        lines.push(String::new());
        lines.push(format!("{}{warning}: {}.{caution}", finding.flaw, finding.reason));
        lines.extend(finding.transcript.lines());
    }
    lines
}
