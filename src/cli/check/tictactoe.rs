use std::process::ExitCode;

use arcade::tictactoe::{Board, Mark, Square};
use arcade_referee::prompts::{self, Flaw, GameFinding, GameHints, PromptsReport};
use arcade_referee::tictactoe::{LineReport, Loss, Slip};
use arcade_referee::{Candidate, Checked, Interview};

use super::args::TictactoeArgs;
use super::class::Class;
use super::hints::Hints;
use super::layout::{Layout, Results, Ruling};
use super::records::Record;
use crate::words::{counted, either, grouped, row};

pub fn check(args: &TictactoeArgs) -> anyhow::Result<ExitCode> {
    let class = Class::new(&args.class, "positions")?;
    let mut results = Results::new(&class, &args.class, TicTacToeLayout)?;
    for index in 0..class.size() {
        let hints = class.hints(index).or(args.hints());
        results.add(class.examine(index, |candidate| judge(candidate, args, hints)))?;
    }
    results.finish()
}

/// The report, by how the program was played.
#[derive(strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum TicTacToeReport {
    Line(LineReport),
    Prompts(PromptsReport),
}

fn judge(candidate: &Candidate, args: &TictactoeArgs, hints: Hints) -> Checked<TicTacToeReport> {
    let mut line_error = None;
    if !args.interactive {
        match Interview::hold(candidate, Board::new()).and_then(|held| held.ask_again(candidate)) {
            Ok(interview) => return Ok(TicTacToeReport::Line(LineReport::new(&interview))),
            Err(error) => line_error = Some(error),
        }
    }
    let hints = GameHints { answers: hints.answers, names: hints.squares.map(|names| *names), seconds: hints.seconds };
    prompts::check(candidate, &hints, line_error).map(TicTacToeReport::Prompts)
}

/// What the table and the records hold, by either method.
struct Figures {
    games: u64,
    losing_games: u64,
    missed_wins: Option<usize>,
    shortest_loss: Option<Vec<u8>>,
    is_sampled: bool,
    flaws: Vec<Flaw>,
    /// Who began the games.
    sides: Vec<&'static str>,
}

impl TicTacToeReport {
    fn figures(&self) -> Figures {
        let numbers = |squares: &[Square]| squares.iter().map(|square| square.number()).collect();
        match self {
            Self::Line(report) => Figures {
                games: report.games,
                losing_games: report.losing_games(),
                missed_wins: Some(report.missed_wins.len()),
                shortest_loss: report.shortest_loss.as_ref().map(|loss| numbers(&loss.squares)),
                is_sampled: report.is_sampled,
                flaws: if report.shortest_loss.is_some() { vec![Flaw::Loses] } else { Vec::new() },
                sides: [Mark::X, Mark::O].map(starter).to_vec(),
            },
            Self::Prompts(report) => Figures {
                games: report.games as u64,
                losing_games: report.losing_games as u64,
                missed_wins: None,
                shortest_loss: report.shortest_loss.as_deref().map(numbers),
                is_sampled: !report.is_exact,
                flaws: report.findings.iter().map(GameFinding::flaw).collect(),
                sides: report.marks_played.iter().copied().map(starter).collect(),
            },
        }
    }
}

/// Who begins when the person has this mark.
fn starter(person: Mark) -> &'static str {
    if person == Mark::X { "person" } else { "computer" }
}

struct TicTacToeLayout;

impl Layout for TicTacToeLayout {
    type Report = TicTacToeReport;

    const HINTS: &[&str] = &[r#"type = ["1", "X"]"#, r#"squares = "T1 T2 T3 M1 M2 M3 B1 B2 B3""#, "seconds = 300"];

    fn ruling(&self, report: &TicTacToeReport) -> Ruling {
        match report {
            _ if report.figures().flaws.iter().any(|flaw| !flaw.is_warning()) => Ruling::Flawed,
            TicTacToeReport::Prompts(report) if !report.missing.is_empty() => Ruling::Inconclusive,
            _ => Ruling::Pass,
        }
    }

    fn lines(&self, report: &TicTacToeReport) -> Vec<String> {
        match report {
            TicTacToeReport::Line(report) => lines(report),
            TicTacToeReport::Prompts(report) => super::prompts::lines(report),
        }
    }

    fn advice(&self, report: &TicTacToeReport) -> Vec<String> {
        match report {
            TicTacToeReport::Line(_) => Vec::new(),
            TicTacToeReport::Prompts(report) => super::prompts::advice(report),
        }
    }

    fn headings(&self) -> Vec<String> {
        row!["Losing games", "Missed wins", "Shortest loss", "Result is", "Findings"]
    }

    fn cells(&self, report: &TicTacToeReport) -> Vec<String> {
        let figures = report.figures();
        row![
            grouped(figures.losing_games),
            figures.missed_wins.map(|count| count.to_string()).unwrap_or_default(),
            texts(&figures.shortest_loss.unwrap_or_default()).join(" "),
            if figures.is_sampled { "sampled" } else { "exact" },
            texts(&figures.flaws).join(" "),
        ]
    }

    fn record(&self, record: Record, report: Option<&TicTacToeReport>) -> Record {
        let figures = report.map(TicTacToeReport::figures);
        let figures = figures.as_ref();
        record
            .with("losing_games", figures.map(|figures| figures.losing_games))
            .with("missed_wins", figures.and_then(|figures| figures.missed_wins))
            .with("shortest_loss", figures.and_then(|figures| figures.shortest_loss.clone()))
            .with("sampled", figures.map(|figures| figures.is_sampled))
            .with("method", report.map(<&str>::from))
            .with("games", figures.map(|figures| figures.games))
            .with("findings", figures.map(|figures| texts(&figures.flaws)))
            .with("sides", figures.map(|figures| figures.sides.clone()))
    }
}

fn texts(items: &[impl ToString]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

fn lines(report: &LineReport) -> Vec<String> {
    let games = counted(report.games, "game");
    let positions = counted(report.positions as u64, "position");
    let mut lines = match (&report.shortest_loss, report.is_sampled) {
        (None, false) => vec![
            "never loses".into(),
            format!("Played as X and as O: all {games}, from {positions}."),
            "Each position was asked once, so a rare slip by chance can be missed.".into(),
        ],
        (None, true) => vec![format!("no loss in the {games} sampled")],
        (Some(_), _) => vec![format!(
            "loses {} of {games}{}: {} as X and {} as O",
            grouped(report.losing_games()),
            if report.is_sampled { " sampled" } else { "" },
            grouped(report.losses_as_x),
            grouped(report.losses_as_o)
        )],
    };
    if report.is_sampled {
        lines.push("Its answers vary. One was sampled for each position, so another check may differ.".into());
    }
    if let Some(loss) = &report.shortest_loss {
        lines.extend(shortest_loss(loss));
    }
    lines.push(match report.missed_wins.first() {
        None => "Missed wins: 0.".into(),
        Some(slip) => format!(
            "Missed wins: {}. Given '{}' it played {}, where {} wins.",
            report.missed_wins.len(),
            slip.board,
            slip.played.number(),
            better(slip)
        ),
    });
    lines
}

fn better(slip: &Slip) -> String {
    either(slip.better.iter().map(|square| square.number()))
}

/// The board after each move, side by side, and what went wrong.
fn shortest_loss(loss: &Loss) -> Vec<String> {
    let slip = &loss.slip;
    let mut picture = [const { String::new() }; 4];
    let mut board = Board::new();
    for &played in &loss.squares {
        let caption = format!("{}{}{}", board.turn(), played.number(), if board == slip.board { "?" } else { "" });
        picture[0] += &format!("  {caption:6}");
        board = board.play(played).expect("the game was played");
        for square in Square::all() {
            let row = &mut picture[1 + usize::from(square.row())];
            if square.col() == 0 {
                *row += "  ";
            }
            *row += &board.mark_at(square).map_or(". ".into(), |mark| format!("{mark} "));
        }
    }
    let mut lines = vec![format!("The shortest, as {}:", loss.mark), String::new()];
    lines.extend(picture);
    lines.push(String::new());
    lines.push(format!(
        "{} on {} lost it. Given '{}', {} would have held.",
        loss.mark,
        slip.played.number(),
        slip.board,
        better(slip)
    ));
    lines
}
