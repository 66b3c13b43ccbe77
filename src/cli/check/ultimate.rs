use std::process::ExitCode;

use arcade::tictactoe::{Square, Verdict};
use arcade::ultimate::{Level, Move};
use arcade_referee::ultimate::{self, Score, UltimateReport, WorstMove};

use super::args::UltimateArgs;
use super::class::Class;
use super::layout::{Layout, Results, Ruling};
use super::records::Record;
use crate::settings::Choice;
use crate::words::{capitalised, percent, table};

pub fn check(args: &UltimateArgs, seed: u64) -> anyhow::Result<ExitCode> {
    let levels: Vec<Level> = Level::all().filter(|level| args.against.contains(level)).collect();
    let pairs = args.games.div_ceil(2);
    let class = Class::new(&args.class, "games")?;
    let layout = UltimateLayout { levels: levels.clone(), games: 2 * pairs, seed };
    let mut results = Results::new(&class, &args.class, layout)?;
    for index in 0..class.size() {
        results.add(class.examine(index, |candidate| ultimate::check(candidate, &levels, pairs, seed)))?;
    }
    results.finish()
}

struct UltimateLayout {
    levels: Vec<Level>,
    games: u32,
    seed: u64,
}

impl Layout for UltimateLayout {
    type Report = UltimateReport;

    fn ruling(&self, report: &UltimateReport) -> Ruling {
        if report.scores.iter().all(|score| score.wins + score.draws == 0) { Ruling::Legal } else { Ruling::Pass }
    }

    fn lines(&self, report: &UltimateReport) -> Vec<String> {
        let mut rows = vec![["Against", "Won", "Drawn", "Lost", "Score", "Margin"].map(String::from).to_vec()];
        for &score in &report.scores {
            let mut row = vec![score.level.name().to_owned()];
            row.extend([score.wins, score.draws, score.losses].map(|games| games.to_string()));
            row.extend([score.share(), score.margin()].map(percent));
            rows.push(row);
        }
        let mut lines = vec![match self.ruling(report) {
            Ruling::Legal => format!("but it lost all {} games against each level", self.games),
            _ => format!("every move legal in {} games against each level", self.games),
        }];
        lines.extend(table(1, &rows));
        lines.push(format!(
            "Sampled with seed {}. A draw is half a win, and the margin holds 95% of the time.",
            self.seed
        ));
        if let Some(worst) = report.worst_move() {
            lines.extend(worst_move(&worst));
        }
        lines
    }

    fn headings(&self) -> Vec<String> {
        self.levels.iter().map(|level| capitalised(level.name())).collect()
    }

    fn cells(&self, report: &UltimateReport) -> Vec<String> {
        report.scores.iter().map(|score| percent(score.share())).collect()
    }

    fn merit(&self, report: &UltimateReport) -> f64 {
        report.scores.iter().map(|score| score.share()).sum()
    }

    fn record(&self, record: Record, report: Option<&UltimateReport>) -> Record {
        let by_level = |figure: fn(Score) -> f64| {
            let mut group = Record::default();
            for (index, level) in self.levels.iter().enumerate() {
                group = group.with(level.name(), report.map(|report| figure(report.scores[index])));
            }
            group
        };
        record
            .with_group("against", by_level(Score::share))
            .with_group("margin", by_level(Score::margin))
            .with("games", self.games)
            .with("seed", self.seed)
    }
}

fn worst_move(worst: &WorstMove) -> Vec<String> {
    let outlook = |verdict: Verdict| match verdict {
        Verdict::Estimate(_) => format!("about {verdict}"),
        _ => format!("a proved {}", verdict.word()),
    };
    let ((played, after_played), (best, after_best)) = (worst.played, worst.best);
    let level = worst.level.name();
    let mark = worst.board.turn();
    let mut lines = vec![
        format!("Its worst move in a game lost to {level} was move {}, as {mark}.", worst.number),
        format!(
            "It played {played} (?) for {}, where {best} (!) gives {}.",
            outlook(after_played),
            outlook(after_best)
        ),
        String::new(),
    ];
    lines.extend(picture(worst));
    lines.push(format!("It was given '{}'.", worst.board));
    lines
}

/// The nine boards, with an empty line after each row of three.
fn picture(worst: &WorstMove) -> Vec<String> {
    let symbol = |place: Move| match worst.board.mark_at(place) {
        Some(mark) => mark.to_string(),
        None if place == worst.played.0 => "?".into(),
        None if place == worst.best.0 => "!".into(),
        None => ".".into(),
    };
    let mut lines = vec![String::new(); 12];
    for board in Square::all() {
        for square in Square::all() {
            let line = &mut lines[usize::from(4 * board.row() + square.row())];
            if square.col() == 0 {
                *line += "  ";
            }
            *line += &format!("{} ", symbol(Move::new(board, square)));
        }
    }
    lines
}
