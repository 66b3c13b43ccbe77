//! Decides which board a walk is on and how its squares are counted, or says why that is unclear.

use std::slice;

use arcade_games::knight::Board;

use super::Hints;
use super::judge::{Notation, PrintedTour, Verdict};
use super::unreadable::Unreadable;
use super::walk::{Form, Point, Walk};

/// How many pairs are off their board if counted from 0, and how many if counted from 1.
pub type Misfits = [usize; 2];

pub fn misfits(walks: &[Walk], hints: Hints) -> Misfits {
    let mut misfits = [0, 0];
    for walk in walks.iter().filter(|walk| walk.form == Form::Pairs) {
        let (board, _) = board_of_list(&walk.points, &hints.firsts(), hints);
        // The row may come first or second, so either may be as large as the longer side.
        let side = i32::from(board.rows().max(board.cols()));
        for (first, count) in (0..).zip(&mut misfits) {
            let fits = |coordinate| (first..first + side).contains(&coordinate);
            *count += walk.points.iter().filter(|point| !fits(point.row) || !fits(point.col)).count();
        }
    }
    misfits
}

/// One file counts from one base, so the misfits `in_file` settle how each of its tours is read.
pub fn place(walk: Walk, hints: Hints, in_file: Misfits) -> Result<PrintedTour, Unreadable> {
    let own = misfits(slice::from_ref(&walk), hints);
    let Walk { form, points, .. } = walk;
    let own_board = |board: Board| match hints.board {
        Some(wanted) if wanted != board => Err(Unreadable::OtherBoard { own: board, wanted }),
        _ => Ok(board),
    };
    match form {
        Form::Unreadable(reason) => Err(reason),
        Form::Grid { board, numbering, fault } => {
            let reading = format!("a grid numbered {numbering}");
            let mut tour = judge(own_board(board)?, &points, Notation::Grid, reading)?;
            if let Some(fault) = fault.filter(|_| tour.bad_move().is_none()) {
                tour.verdict = Verdict::Illegal(fault);
            }
            Ok(tour)
        }
        Form::Report(board) => judge(own_board(board)?, &points, Notation::Grid, "a report of arcade's".into()),
        Form::Names => {
            let (board, why) = board_of_list(&points, &[1], hints);
            let from_top = |point: &Point| Point { row: i32::from(board.rows()) - point.row, col: point.col - 1 };
            let points: Vec<Point> = points.iter().map(from_top).collect();
            judge(board, &points, Notation::Names, format!("chess names, {why}"))
        }
        Form::Numbers { board, first } => {
            let reading = format!("the numbers of squares, counted row by row from {first}");
            judge(board, &points, Notation::Numbers { first }, reading)
        }
        Form::Pairs => place_pairs(&points, hints, [in_file[0] - own[0], in_file[1] - own[1]]),
    }
}

fn judge(board: Board, points: &[Point], notation: Notation, reading: String) -> Result<PrintedTour, Unreadable> {
    PrintedTour::judge(board, points, notation, reading).ok_or(Unreadable::StartsOutside(board))
}

/// The board, and the words for how it was chosen.
fn board_of_list(points: &[Point], firsts: &[i32], hints: Hints) -> (Board, &'static str) {
    if let Some(board) = hints.board {
        return (board, "on the board given");
    }
    match firsts.iter().find_map(|&first| filled_board(points, first)) {
        Some(board) => (board, "on the board that they fill"),
        None => (Board::CHESS, "on the usual board (--board gives another)"),
    }
}

fn filled_board(points: &[Point], first: i32) -> Option<Board> {
    let side = |coordinate: fn(&Point) -> i32| {
        let least = points.iter().map(coordinate).min()?;
        let most = points.iter().map(coordinate).max()?;
        u16::try_from(most.checked_add(1 - first)?).ok().filter(|_| least == first)
    };
    let board = Board::new(side(|point| point.row)?, side(|point| point.col)?).ok()?;
    let ends_at_start = points.first() == points.last();
    let is_filled = points.len() == board.area() || (ends_at_start && points.len() == board.area() + 1);
    // No knight fills a board this narrow, and "a1" alone is not meant as a tour of 1×1.
    (is_filled && board.rows().min(board.cols()) >= 3).then_some(board)
}

/// One way to take a list of pairs.
struct Reading {
    first: i32,
    off_the_board: usize,
    tour: PrintedTour,
}

fn place_pairs(points: &[Point], hints: Hints, elsewhere: Misfits) -> Result<PrintedTour, Unreadable> {
    let firsts = hints.firsts();
    let (board, why) = board_of_list(points, &firsts, hints);
    let read = |first: i32, is_column_first: bool| {
        let shift = |point: &Point| {
            let (row, col) = if is_column_first { (point.col, point.row) } else { (point.row, point.col) };
            Point { row: row.saturating_sub(first), col: col.saturating_sub(first) }
        };
        let points: Vec<Point> = points.iter().map(shift).collect();
        let order = if is_column_first { "(column, row)" } else { "(row, column)" };
        let words = format!("{order} pairs counted from {first}, {why}");
        let tour = PrintedTour::judge(board, &points, Notation::Pairs { first, is_column_first }, words)?;
        Some(Reading { first, off_the_board: points.iter().filter(|point| point.on(board).is_none()).count(), tour })
    };
    let mut readings: Vec<Reading> = firsts.iter().filter_map(|&first| read(first, false)).collect();
    if board.rows() != board.cols() && readings.iter().all(|reading| reading.off_the_board > 0) {
        readings.extend(firsts.iter().filter_map(|&first| read(first, true)));
    }
    let in_file = |reading: &Reading| reading.off_the_board + elsewhere[reading.first as usize];
    readings.sort_by_key(in_file);

    let mut readings = readings.into_iter();
    let mut best = readings.next().ok_or(Unreadable::StartsOutside(board))?;
    // A reading is ruled out if it puts far more squares off the board.
    let Some(rival) = readings.next().filter(|rival| in_file(rival) <= 2 * in_file(&best)) else {
        return Ok(best.tour);
    };
    let outcome = |reading: &Reading| match reading.tour.bad_move() {
        Some(number) => format!("illegal at move {number}"),
        None => <&str>::from(reading.tour.verdict).to_owned(),
    };
    if outcome(&best) == outcome(&rival) {
        best.tour.reading += &format!("; counted from {} it is {} too", rival.first, outcome(&rival));
        return Ok(best.tour);
    }
    Err(Unreadable::PairsFitTwoWays {
        board,
        best: (outcome(&best), best.first),
        rival: (outcome(&rival), rival.first),
        leaves_board: best.off_the_board > 0,
    })
}
