mod forms;
mod searches;
mod verdicts;

use arcade_games::knight::{Board, Knight, Square, Strategy, Tour};

use super::judge::Verdict;
use super::{Hints, PrintedTour, Unreadable, read};

fn tour(board: &str, strategy: Strategy, seed: u64) -> Tour {
    Knight::new(board.parse().unwrap(), strategy, None).unwrap().tour(seed, 0)
}

/// Complete tours on several boards, and tours that got stuck on 8×8.
fn samples() -> Vec<Tour> {
    let boards = ["8", "5", "6x7", "3x7", "7x3", "12"];
    let mut tours: Vec<Tour> = (0..).zip(boards).map(|(seed, board)| tour(board, Strategy::Perfect, seed)).collect();
    tours.extend((0..40).map(|seed| tour("8", Strategy::Random, seed)));
    tours
}

fn all(text: &str, hints: Hints) -> Vec<PrintedTour> {
    let tour = |finding: super::TourFinding| finding.tour.unwrap_or_else(|reason| panic!("{reason}, in:\n{text}"));
    read(text, hints).into_iter().map(tour).collect()
}

#[track_caller]
fn only(text: &str) -> PrintedTour {
    let mut tours = all(text, Hints::default());
    assert_eq!(tours.len(), 1, "{text}");
    tours.remove(0)
}

#[track_caller]
fn refusal(text: &str) -> String {
    let mut findings = read(text, Hints::default());
    assert_eq!(findings.len(), 1, "{text}");
    findings.remove(0).tour.unwrap_err().with_advice()
}

#[track_caller]
fn assert_reads_as(text: &str, expected: &[&Tour], hints: Hints) {
    let found = all(text, hints);
    let found: Vec<_> = found.iter().map(|tour| (tour.board, &tour.squares[..], tour.passes())).collect();
    let expected: Vec<_> = expected.iter().map(|tour| (tour.board(), tour.squares(), true)).collect();
    assert!(found == expected, "{text}\nwas read as {found:?}");
}

/// The first `length` squares as rows of cells, numbered from `first`.
fn cells(tour: &Tour, length: usize, first: u32, blank: &str) -> Vec<Vec<String>> {
    let cell = |&number: &u32| match number {
        1.. if number as usize <= length => (number - 1 + first).to_string(),
        _ => blank.to_owned(),
    };
    tour.visit_numbers().chunks(tour.board().cols().into()).map(|row| row.iter().map(cell).collect()).collect()
}

/// Each row is `pattern`, with its cells for `{}` and its index for `{i}`.
fn grid(rows: &[Vec<String>], pattern: &str, between_cells: &str) -> String {
    let line = |(index, row): (usize, &Vec<String>)| {
        pattern.replace("{i}", &index.to_string()).replace("{}", &row.join(between_cells))
    };
    rows.iter().enumerate().map(line).collect()
}

fn plain_grid(tour: &Tour) -> String {
    grid(&cells(tour, usize::MAX, 1, "0"), "{}\n", " ")
}

/// Each square is `pattern`, with `{n}` its number, `{name}` its name and `{r}` and `{c}` from 0.
/// `{file}` and `{rank}` are the parts of its name, and `{index}` counts the squares row by row.
fn list(tour: &Tour, pattern: &str) -> String {
    let item = |(index, &square): (usize, &Square)| {
        let next = tour.squares().get(index + 1).map(|&next| tour.board().name(next));
        if pattern.contains("{next}") && next.is_none() {
            return String::new();
        }
        let text = pattern.replace("{n}", &(index + 1).to_string()).replace("{name}", &tour.board().name(square));
        let text = text.replace("{r}", &square.row().to_string()).replace("{c}", &square.col().to_string());
        let name = tour.board().name(square);
        let text = text.replace("{file}", &name[..1]).replace("{rank}", &name[1..]);
        let text = text.replace("{index}", &tour.board().index(square).to_string());
        text.replace("{next}", &next.unwrap_or_default())
    };
    tour.squares().iter().enumerate().map(item).collect()
}
