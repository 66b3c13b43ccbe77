//! Learns how a program is played by trying moves on it, and never from its prose.

use std::collections::HashSet;
use std::time::Duration;

use super::dialogue::{NO_THOUGHT, Runner};
use super::drawing::{BoardPicture, Drawing, marks_in};
use super::questions::words;
use super::refusal::Refusal;
use super::transcript::Transcript;
use crate::bots::Pause;

/// The squares to try, row by row from 0. The first four meet every row and column.
const PROBES: [usize; 7] = [1, 5, 6, 8, 3, 0, 7];

/// So many first moves have to land where a guess expects them, and half of them be answered.
const HITS_NEEDED: usize = 4;

/// Ways to name a square, the commonest first. N is its number, R and C its row and column, and A its
/// row's letter. Small letters count from 0, or are small. A semicolon parts two lines.
const SPELLINGS: &str = "N|n|R C|r c|R;C|r;c|R,C|r,c|RC|rc|AC|aC|CA|Ca|A C|A;C|Ac|R-C|r-c";

/// The lines to type for each square, row by row.
pub type Names = [Vec<String>; 9];

/// How one program is played.
#[derive(Clone)]
pub struct Manner {
    /// The answers to its opening questions.
    pub answers: Vec<String>,
    pub names: Names,
    pub drawing: Drawing,
}

/// The lines that one square's name stands for: a semicolon parts them.
pub fn lines_of_name(name: &str) -> Vec<String> {
    name.split(';').map(String::from).collect()
}

/// Tries moves after `answers`, at which the program has printed `opening`.
pub fn learn(runner: &Runner, answers: &[String], given: Option<&Names>, opening: &str) -> Result<Manner, Refusal> {
    let spellings: Vec<Names> = match given {
        Some(names) => vec![names.clone()],
        None => SPELLINGS.split('|').map(names).chain(names_in_help(opening)).collect(),
    };
    let mut first_refusal = None;
    // A wrong name sends some programs into a silent loop, so the long waits are left until last.
    let mut stuck = Vec::new();
    for some in [&spellings[..1]].into_iter().chain(spellings[1..].chunks(runner.lanes())) {
        let tries = runner.together(some, |names| Ok(try_spelling(runner, answers, names, NO_THOUGHT)))?;
        for (names, tried) in some.iter().zip(tries) {
            match tried {
                Err(refusal @ Refusal::NoMoveShows(_)) => drop(first_refusal.get_or_insert(refusal)),
                Err(Refusal::Stuck(_)) => stuck.push(names),
                settled => return settled,
            }
        }
    }
    for names in stuck {
        match try_spelling(runner, answers, names, runner.patience) {
            Err(refusal @ Refusal::NoMoveShows(_)) => drop(first_refusal.get_or_insert(refusal)),
            settled => return settled,
        }
    }
    Err(first_refusal.expect("there is at least one spelling"))
}

/// The names that its own words suggest: a legend of nine, or three letters for the rows.
fn names_in_help(opening: &str) -> Vec<Names> {
    let are_different = |words: &[&str]| words.iter().collect::<HashSet<_>>().len() == words.len();
    let mut found = Vec::new();
    let lines: Vec<Vec<&str>> = opening.lines().map(|line| words(line).collect()).collect();
    let lines: Vec<&[&str]> = lines.iter().map(Vec::as_slice).filter(|words| !words.is_empty()).collect();
    for legend in lines.windows(3).filter(|rows| rows.iter().all(|row| row.len() == 3)).map(<[_]>::concat) {
        if are_different(&legend) && legend.iter().all(|name| name.len() <= 2 && name.contains(char::is_alphabetic)) {
            found.push(std::array::from_fn(|index| vec![legend[index].to_owned()]));
        }
    }
    let all_words: Vec<&str> = words(opening).collect();
    let is_letter = |word: &&str| word.len() == 1 && word.contains(char::is_alphabetic);
    if let Some(rows) = all_words.windows(3).find(|rows| rows.iter().all(is_letter) && are_different(rows)) {
        found.push(std::array::from_fn(|index| vec![format!("{}{}", rows[index / 3], index % 3 + 1)]));
    }
    found
}

fn names(spelling: &str) -> Names {
    std::array::from_fn(|index| {
        let (number, row, col) = (index as u8, index as u8 / 3, index as u8 % 3);
        let spelled = spelling.bytes().map(|symbol| match symbol {
            b'N' => b'1' + number,
            b'n' => b'0' + number,
            b'R' => b'1' + row,
            b'r' => b'0' + row,
            b'C' => b'1' + col,
            b'c' => b'0' + col,
            b'A' | b'a' => symbol + row,
            _ => symbol,
        });
        lines_of_name(&spelled.map(char::from).collect::<String>())
    })
}

/// A guess at which square each name stands for.
struct Guess {
    landings: [usize; 9],
    hits: usize,
    answered: usize,
}

impl Guess {
    /// The names may run down the columns or from the bottom, as on a keypad: there are eight ways.
    fn all() -> Vec<Self> {
        let mut landings = [0, 1, 2, 3, 4, 5, 6, 7, 8];
        let mut all = Vec::new();
        for _ in 0..4 {
            let mirrored = landings.map(|square| square % 3 * 3 + square / 3);
            all.extend([landings, mirrored].map(|landings| Self { landings, hits: 0, answered: 0 }));
            landings = landings.map(|square| square % 3 * 3 + 2 - square / 3);
        }
        all
    }

    /// Whether it still holds, now that typing the name at `probe` has led from `before` to `after`.
    fn survives(&mut self, probe: usize, before: &BoardPicture, after: Option<&BoardPicture>) -> bool {
        let square = self.landings[probe];
        if before[square].is_some() {
            return true;
        }
        let Some(after) = after.filter(|after| after[square].is_some()) else { return false };
        let new_marks = marks_in(after).saturating_sub(marks_in(before));
        self.hits += 1;
        if new_marks == 2 && after.contains(&after[square].map(|mark| mark.other())) {
            self.answered += 1;
        }
        matches!(new_marks, 1 | 2)
    }
}

fn try_spelling(runner: &Runner, answers: &[String], names: &Names, patience: Duration) -> Result<Manner, Refusal> {
    let mut guesses: Vec<_> = Drawing::all().into_iter().map(|drawing| (drawing, Guess::all())).collect();
    let mut shown = Transcript::default();
    for probe in PROBES {
        let mut dialogue = runner.open(answers)?;
        if !dialogue.transcript.is_waiting() {
            return Err(Refusal::NeverAsks(dialogue.transcript.clone()));
        }
        let opening = dialogue.transcript.printed_from(0);
        let mut reply = dialogue.say(&names[probe], patience)?;
        if dialogue.transcript.is_busy() {
            return Err(Refusal::Stuck(dialogue.transcript.clone()));
        }
        // Silence after a board with no answer on it may be thought.
        let is_unanswered = |drawing: &Drawing| {
            let marks = drawing.last_picture(&reply).map(|picture| marks_in(&picture));
            marks == Some(marks_in(&drawing.opening(&opening)) + 1)
        };
        if dialogue.transcript.pause() == Pause::Silent && guesses.first().is_some_and(|(seen, _)| is_unanswered(seen))
        {
            reply += &dialogue.hear_more()?.unwrap_or_default();
        }
        guesses.retain_mut(|(drawing, of_drawing)| {
            let (before, after) = (drawing.opening(&opening), drawing.last_picture(&reply));
            of_drawing.retain_mut(|guess| guess.survives(probe, &before, after.as_ref()));
            !of_drawing.is_empty()
        });
        if guesses.is_empty() {
            return Err(Refusal::NoMoveShows(dialogue.transcript.clone()));
        }
        shown = dialogue.transcript.clone();
        if guesses.iter().flat_map(|(_, of_drawing)| of_drawing).all(|guess| guess.hits >= HITS_NEEDED) {
            break;
        }
    }
    let pairs = guesses.iter().flat_map(|(drawing, of_drawing)| of_drawing.iter().map(move |guess| (*drawing, guess)));
    let sound = pairs.filter(|(_, guess)| guess.hits >= HITS_NEEDED && 2 * guess.answered >= guess.hits);
    let Some((drawing, guess)) = sound.min_by_key(|(_, guess)| guess.hits - guess.answered) else {
        return Err(Refusal::NoAnswer(shown));
    };
    let mut by_square = names.clone();
    for (name, square) in names.iter().zip(guess.landings) {
        by_square[square] = name.clone();
    }
    Ok(Manner { answers: answers.to_vec(), names: by_square, drawing })
}
