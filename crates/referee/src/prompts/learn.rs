//! Learns how a program is played by trying moves on it, and never from its prose.

use super::dialogue::Runner;
use super::drawing::{BoardPicture, Drawing, marks_in};
use super::questions;
use super::refusal::Refusal;
use super::transcript::Transcript;

const MAX_QUESTIONS: usize = 8;

/// The squares to try, row by row from 0. The first four meet every row and column.
const PROBES: [usize; 7] = [1, 5, 6, 8, 3, 0, 7];

/// So many first moves have to land where a guess expects them, and half of them be answered.
const HITS_NEEDED: usize = 4;

/// Ways to name a square, the commonest first. N is its number, R and C its row and column, and A its
/// row's letter. Small letters count from 0, or are small. A semicolon parts two lines.
const SPELLINGS: [&str; 17] =
    ["N", "n", "R C", "r c", "R;C", "r;c", "R,C", "r,c", "RC", "rc", "AC", "aC", "CA", "Ca", "A C", "A;C", "Ac"];

/// The lines to type for each square, row by row.
pub type Names = [Vec<String>; 9];

/// What the user has said of the program.
pub struct GameHints {
    /// If there are none, they are guessed.
    pub answers: Vec<String>,
    pub names: Option<Names>,
}

/// How one program is played.
pub struct Manner {
    /// The answers to its opening questions.
    pub answers: Vec<String>,
    pub names: Names,
    pub drawing: Drawing,
}

pub fn lines_of_name(name: &str) -> Vec<String> {
    name.split(';').map(String::from).collect()
}

/// The answers that its opening questions seem to want, and all that it printed up to the first move.
pub fn guess_answers(
    runner: &Runner,
    hints: &GameHints,
    other_side: bool,
) -> Result<(Vec<String>, Transcript), Refusal> {
    let mut answers = hints.answers.clone();
    let mut dialogue = runner.open(&answers)?;
    while hints.answers.is_empty() && answers.len() < MAX_QUESTIONS && dialogue.transcript.is_waiting() {
        let Some(answer) = questions::answer(dialogue.transcript.last_printed(), other_side) else { break };
        dialogue.say(std::slice::from_ref(&answer), runner.patience)?;
        answers.push(answer);
    }
    Ok((answers, dialogue.transcript))
}

/// Tries `answers`, and if they were guessed, fewer and one more.
pub fn learn(runner: &Runner, hints: &GameHints, answers: &[String], has_prompts: bool) -> Result<Manner, Refusal> {
    let first_try = learn_after(runner, hints, answers);
    if first_try.is_ok() || !hints.answers.is_empty() || !has_prompts {
        return first_try;
    }
    let fewer = (0..answers.len()).rev().map(|count| answers[..count].to_vec());
    let more = ["1", "2", "y"].map(|answer| [answers, &[answer.to_owned()]].concat());
    fewer.chain(more).map(|answers| learn_after(runner, hints, &answers)).find(Result::is_ok).unwrap_or(first_try)
}

fn learn_after(runner: &Runner, hints: &GameHints, answers: &[String]) -> Result<Manner, Refusal> {
    if let Some(names) = &hints.names {
        return try_spelling(runner, answers, names);
    }
    let mut tries = SPELLINGS.iter().map(|spelling| try_spelling(runner, answers, &names(spelling)));
    let is_settled = |tried: &Result<Manner, Refusal>| !matches!(tried, Err(Refusal::NoMoveShows(_)));
    let first_try = tries.next().expect("there is at least one spelling");
    if is_settled(&first_try) { first_try } else { tries.find(is_settled).unwrap_or(first_try) }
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

fn try_spelling(runner: &Runner, answers: &[String], names: &Names) -> Result<Manner, Refusal> {
    let mut guesses: Vec<_> = Drawing::all().into_iter().map(|drawing| (drawing, Guess::all())).collect();
    let mut shown = Transcript::default();
    for probe in PROBES {
        let mut dialogue = runner.open(answers)?;
        if !dialogue.transcript.is_waiting() {
            return Err(Refusal::NeverAsks(dialogue.transcript));
        }
        let opening = dialogue.transcript.printed_from(0);
        let reply = dialogue.say(&names[probe], runner.patience)?;
        guesses.retain_mut(|(drawing, of_drawing)| {
            let (before, after) = (drawing.opening(&opening), drawing.last_picture(&reply));
            of_drawing.retain_mut(|guess| guess.survives(probe, &before, after.as_ref()));
            !of_drawing.is_empty()
        });
        if guesses.is_empty() {
            return Err(Refusal::NoMoveShows(dialogue.transcript));
        }
        shown = dialogue.transcript;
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
