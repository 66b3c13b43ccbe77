//! Finds the knight's tours in whatever a program printed, and judges them.
//!
//! The text becomes lines of tokens. One finder looks through them for numbered grids and another
//! for lists of squares. If neither finds a convincing tour, two slower searches try grids in fixed
//! columns and numbers that repeat in a pattern. What is found is placed on a board and judged.

mod cells;
mod columns;
mod doubts;
mod figures;
mod grid;
mod input;
mod judge;
mod lines;
mod lists;
mod numbering;
mod patterns;
mod phrases;
mod placing;
mod repeats;
mod reports;
mod rows;
mod scanner;
#[cfg(test)]
mod tests;
mod token;
mod unreadable;
mod walk;

use std::path::Path;

use arcade_games::knight::Board;

use crate::bots::without_colour;
use crate::text::decode;
pub use judge::PrintedTour;
use lists::ListFinder;
use repeats::without_repeats;
use rows::GridFinder;
pub use unreadable::Unreadable;
use walk::{Form, Walk, sort_by_line};

/// The searches try many readings, which would be slow on a longer text.
const MAX_SEARCHED_BYTES: usize = 1 << 20;

/// Each printing of a tour takes some hundred bytes to judge, however short it is.
const MAX_WALKS: usize = 500_000;

/// What the reader cannot always tell from the text.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hints {
    pub board: Option<Board>,
    /// The number of the first row and column in a list of pairs.
    pub count_from: Option<u8>,
}

impl Hints {
    /// The numbers that counting could start from.
    fn firsts(self) -> Vec<i32> {
        self.count_from.map_or(vec![0, 1], |first| vec![first.into()])
    }
}

/// A tour, or why it cannot be read.
#[derive(Debug)]
pub struct TourFinding {
    /// The line on which it starts, unless the trouble is with the whole text.
    pub line: Option<usize>,
    pub tour: Result<PrintedTour, Unreadable>,
    /// With the last finding of a text, the lines whose squares were not taken for a tour.
    pub passed_over: Vec<usize>,
}

/// Reads a file, or standard input for `-`. There is always at least one finding.
pub fn read_file(path: &Path, hints: Hints) -> Vec<TourFinding> {
    match input::load(path) {
        Ok(bytes) => match decode(&bytes) {
            text if input::is_source(path, &text) => refusal(Unreadable::Source),
            text => read(&text, hints),
        },
        Err(error) => refusal(error),
    }
}

pub(crate) fn read(text: &str, hints: Hints) -> Vec<TourFinding> {
    findings(text, hints).unwrap_or_else(refusal)
}

fn findings(text: &str, hints: Hints) -> Result<Vec<TourFinding>, Unreadable> {
    // A terminal shows nothing for a zero byte, so a C program can print them unnoticed.
    let text = &without_colour(text).replace('\0', "");
    let mut walks = match reports::read(text) {
        Some(walks) => walks,
        None => without_repeats(find_walks(text, hints)?),
    };
    let passed_over = doubts::settle(&mut walks);
    let misfits = placing::misfits(&walks, hints);
    let mut findings = Vec::new();
    for walk in walks {
        let Walk { line, printings, .. } = walk;
        let mut tour = placing::place(walk, hints, misfits);
        if let Ok(tour) = &mut tour
            && printings > 1
        {
            tour.reading += &format!("; it was printed {printings} times");
        }
        findings.push(TourFinding { line: Some(line), tour, passed_over: Vec::new() });
    }
    let why_none = if text.trim().is_empty() { Unreadable::Empty } else { Unreadable::NoTour };
    findings.last_mut().ok_or(why_none)?.passed_over = passed_over;
    Ok(findings)
}

fn refusal(reason: Unreadable) -> Vec<TourFinding> {
    vec![TourFinding { line: None, tour: Err(reason), passed_over: Vec::new() }]
}

fn find_walks(text: &str, hints: Hints) -> Result<Vec<Walk>, Unreadable> {
    let mut walks = grids_and_lists(text)?;
    if reports::is_text(text) {
        // Its table of lengths can be the size of its board.
        walks.retain(|walk| !walk.is_figures());
    } else {
        walks.retain(|walk| !is_stray_figure(walk, hints));
    }
    if text.len() > MAX_SEARCHED_BYTES {
        return Ok(walks);
    }
    if walks.iter().any(Walk::is_convincing) {
        return Ok(columns::mend(walks, text));
    }
    let mut searched = columns::find(text);
    if searched.is_empty() {
        searched = patterns::find(text, hints);
    }
    Ok(if searched.is_empty() { walks } else { searched })
}

/// A line such as "1 0 0" is a knight that is stuck on its start, and would pass. It is hardly ever
/// meant as a tour, so its board has to be asked for.
fn is_stray_figure(walk: &Walk, hints: Hints) -> bool {
    let (Form::Grid { board, .. }, [start]) = (&walk.form, &walk.points[..]) else { return false };
    let can_move = start.on(*board).is_some_and(|start| board.jumps(start).next().is_some());
    !can_move && hints.board != Some(*board)
}

fn grids_and_lists(text: &str) -> Result<Vec<Walk>, Unreadable> {
    let mut grids = GridFinder::default();
    let mut lists = ListFinder::default();
    lines::for_each_line(text, |line, tokens| {
        grids.read(line, tokens);
        lists.read(line, tokens);
        if grids.found.len() + lists.found.len() > MAX_WALKS {
            return Err(Unreadable::TooManyWalks(MAX_WALKS));
        }
        Ok(())
    })?;
    let mut walks = grids.finish();
    walks.extend(lists.finish());
    sort_by_line(&mut walks);
    Ok(walks)
}
