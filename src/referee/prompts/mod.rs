//! Plays a whole tic-tac-toe game through its own prompts, as a person would.
//!
//! It accuses a program only of what its own boards show. Whatever it cannot follow is an error that
//! shows what was seen.

mod closings;
mod dialogue;
mod drawing;
mod game;
mod learn;
mod mistakes;
mod questions;
mod survey;
mod tree;

use std::time::Duration;

use arcade::tictactoe::{Mark, Square};

pub use dialogue::Transcript;
use dialogue::{Halt, Runner};
use game::{Finish, LiveGame};
pub use learn::{Hints, Names, lines_of_name};
use learn::{Manner, Obstacle, guess_answers, learn};
use survey::{Side, Survey};

use super::{Candidate, Checked};
use crate::bots::{Cause, LinePosition, ProgramError};

/// A program that prints so many lines before its first move is a game, and not a function.
const LINES_OF_A_GAME: usize = 3;

const HINTS: [&str; 2] = [
    "If it asks something before the game, give each answer, as in --type 1 --type X.",
    "If its squares have other names, give all nine, as in --squares 'T1 T2 T3 M1 M2 M3 B1 B2 B3'.",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    Loses,
    WrongResult,
    IllegalMove,
    TakenSquare,
    BadInput,
}

impl Flaw {
    pub fn is_warning(self) -> bool {
        self == Self::BadInput
    }
}

pub struct Finding {
    pub flaw: Flaw,
    pub reason: String,
    pub transcript: Transcript,
    /// Whether typing the same showed it again.
    pub is_repeated: bool,
}

pub struct Report {
    /// How many different games were played.
    pub games: usize,
    pub losing_games: usize,
    pub shortest_loss: Option<Vec<Square>>,
    /// The person's marks, where X is whoever begins.
    pub marks_played: Vec<Mark>,
    pub varies: bool,
    /// Whether every line was played to its end, and the program never varied.
    pub is_exact: bool,
    pub findings: Vec<Finding>,
}

/// `line_error` is how it failed under the line protocol, if that was tried. That error stands unless
/// the program can be played, or is plainly a game.
pub fn check(
    candidate: &Candidate,
    hints: &Hints,
    time: Duration,
    line_error: Option<Box<ProgramError>>,
) -> Checked<Report> {
    let runner = Runner::new(candidate.program, time);
    let (answers, opening) = match guess_answers(&runner, hints, false) {
        Ok(guessed) => guessed,
        Err(halt) => return Err(line_error.unwrap_or_else(|| halted(halt, time))),
    };
    let printed_lines = opening.printed_from(0).lines().filter(|line| !line.trim().is_empty()).count();
    let has_prompts = printed_lines > 0 && (opening.is_waiting() || !answers.is_empty());
    let error = match learn(&runner, hints, &answers, has_prompts) {
        Ok(Ok(manner)) => return judge(candidate, &runner, hints, manner, time),
        Ok(Err((obstacle, transcript))) => obstructed(&obstacle, &transcript),
        Err(halt) => halted(halt, time),
    };
    let Some(mut line_error) = line_error else { return Err(error) };
    let has_answered_a_line = line_error.line != Some(arcade::tictactoe::Board::new().line());
    if has_prompts && printed_lines >= LINES_OF_A_GAME && !has_answered_a_line {
        return Err(error);
    }
    if has_prompts {
        line_error.details.push("If it is a whole game, --interactive shows why it could not be played.".into());
    }
    Err(line_error)
}

fn judge(candidate: &Candidate, runner: &Runner, hints: &Hints, manner: Manner, time: Duration) -> Checked<Report> {
    let other = other_side(runner, hints, &manner).map_err(|halt| halted(halt, time))?;
    let mut survey =
        Survey::new(runner, candidate.progress, [manner].into_iter().chain(other).map(Side::new).collect());
    survey.play_round().map_err(|halt| halted(halt, time))?;
    let mut of_mistakes = Vec::new();
    let played = mistakes::try_all(runner, &survey.sides[0].manner, &mut of_mistakes).and_then(|()| survey.play_out());
    if let Err(Halt::Failed(error)) = played {
        return Err(error);
    }
    let mut findings = survey.findings();
    findings.extend(of_mistakes);
    findings.sort_by_key(|finding| finding.flaw as u8);

    let losses = || survey.games().filter(|game| game.is_lost());
    let unfinished = survey.games().filter(|game| !matches!(game.finish, Finish::Over(_)));
    let unfinished = unfinished.min_by_key(|game| game.squares.len());
    let varies = survey.sides.iter().any(|side| side.tree.varies);
    let report = Report {
        games: survey.games().count(),
        losing_games: losses().count(),
        shortest_loss: losses().min_by_key(|game| game.squares.len()).map(|game| game.squares.clone()),
        marks_played: [Mark::X, Mark::O]
            .into_iter()
            .filter(|&mark| survey.games().any(|game| game.person == mark))
            .collect(),
        varies,
        is_exact: played.is_ok() && !varies && unfinished.is_none(),
        findings,
    };
    // With no game followed to its end, even a finding may be a misreading.
    let is_understood = survey.games().any(|game| matches!(game.finish, Finish::Over(_)));
    match unfinished.or(losses().next()) {
        Some(game) if report.findings.iter().all(|finding| finding.flaw.is_warning()) || !is_understood => {
            Err(unreadable("this game could not be followed to its end", &game.transcript, &HINTS[..1]))
        }
        _ => Ok(report),
    }
}

/// The same program after the other answers to who starts, if there are any and it can be followed then.
fn other_side(runner: &Runner, hints: &Hints, manner: &Manner) -> Result<Option<Manner>, Halt> {
    if manner.answers.is_empty() {
        return Ok(None);
    }
    let (answers, _) = guess_answers(runner, hints, true)?;
    if answers == manner.answers {
        return Ok(None);
    }
    let other = Manner { answers, names: manner.names.clone(), drawing: manner.drawing };
    let mut game = LiveGame::begin(runner, &other)?;
    let square = game.record.board.legal_moves().next().expect("the game has just begun");
    let goes_on = game.turn(square)?.is_none();
    Ok(goes_on.then_some(other))
}

fn obstructed(obstacle: &Obstacle, transcript: &Transcript) -> Box<ProgramError> {
    match obstacle {
        Obstacle::NeverAsks => unreadable("it does not wait for a move", transcript, &HINTS[..1]),
        Obstacle::NoMoveShows => unreadable("no move that was typed showed on a board", transcript, &HINTS),
        Obstacle::NoAnswer => unreadable("no move of the computer's showed on its board", transcript, &HINTS[..1]),
    }
}

fn unreadable(reason: &str, transcript: &Transcript, hints: &[&str]) -> Box<ProgramError> {
    let mut error = ProgramError::of(Cause::Unreadable(reason.into()));
    error.details.push("This was seen, with «what was typed»:".into());
    error.details.extend(transcript.lines());
    error.details.extend(hints.iter().map(|&hint| hint.to_owned()));
    error
}

fn halted(halt: Halt, time: Duration) -> Box<ProgramError> {
    match halt {
        Halt::Failed(error) => error,
        Halt::OutOfTime => {
            let reason = format!("no game was finished in {} s; --seconds gives it longer", time.as_secs_f64());
            let mut error = ProgramError::of(Cause::Unreadable(reason));
            error.details.extend(HINTS.map(String::from));
            error
        }
    }
}
