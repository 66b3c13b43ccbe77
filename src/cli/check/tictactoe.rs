use std::process::ExitCode;

use arcade::tictactoe::{Board, Square};

use super::args::ProgramArgs;
use super::class::Class;
use super::layout::{Layout, Results, Ruling};
use super::records::Record;
use crate::referee::Interview;
use crate::referee::tictactoe::{Loss, Report, Slip};
use crate::words::{counted, either, grouped};

pub fn check(args: &ProgramArgs) -> anyhow::Result<ExitCode> {
    let class = Class::new(args, "positions")?;
    let mut results = Results::new(&class, args, TicTacToeLayout)?;
    for index in 0..class.size() {
        let interview =
            class.examine(index, |candidate| Interview::hold(candidate, Board::new())?.ask_again(candidate));
        results.add(interview.map(|interview| Report::new(&interview)))?;
    }
    results.finish()
}

struct TicTacToeLayout;

impl Layout for TicTacToeLayout {
    type Report = Report;

    fn ruling(&self, report: &Report) -> Ruling {
        if report.shortest_loss.is_some() { Ruling::Flawed } else { Ruling::Pass }
    }

    fn lines(&self, report: &Report) -> Vec<String> {
        let games = counted(report.games, "game");
        let positions = counted(report.positions as u64, "position");
        let mut lines = match (&report.shortest_loss, report.is_sampled) {
            (None, false) => {
                vec!["never loses".into(), format!("Proved, as X and as O, over all {games} and {positions}.")]
            }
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

    fn headings(&self) -> Vec<String> {
        ["Losing games", "Missed wins", "Shortest loss", "Result is"].map(String::from).to_vec()
    }

    fn cells(&self, report: &Report) -> Vec<String> {
        vec![
            grouped(report.losing_games()),
            report.missed_wins.len().to_string(),
            report.shortest_loss.as_ref().map(in_order).unwrap_or_default(),
            if report.is_sampled { "sampled" } else { "exact" }.into(),
        ]
    }

    fn record(&self, record: Record, report: Option<&Report>) -> Record {
        let loss = report.and_then(|report| report.shortest_loss.as_ref());
        record
            .with("losing_games", report.map(Report::losing_games))
            .with("missed_wins", report.map(|report| report.missed_wins.len()))
            .with(
                "shortest_loss",
                loss.map(|loss| loss.squares.iter().map(|square| square.number()).collect::<Vec<_>>()),
            )
            .with("sampled", report.map(|report| report.is_sampled))
    }
}

fn in_order(loss: &Loss) -> String {
    loss.squares.iter().map(|square| square.number().to_string()).collect::<Vec<_>>().join(" ")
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
