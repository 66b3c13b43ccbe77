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
mod refusal;
mod survey;
mod transcript;
mod tree;

use std::time::Duration;

use arcade_games::tictactoe::{Board, Mark, Square};

use dialogue::Runner;
use game::{Finish, LiveGame};
pub use learn::{GameHints, Names, lines_of_name};
use learn::{Manner, guess_answers, learn};
use refusal::Refusal;
use survey::{GameSurvey, SurveySide};
pub use transcript::Transcript;

use super::{Candidate, Checked};
use crate::bots::{Pause, ProgramError};

/// A program that prints so many lines before its first move is a game, and not a function.
const LINES_OF_A_GAME: usize = 3;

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

pub struct GameFinding {
    pub flaw: Flaw,
    pub reason: String,
    pub transcript: Transcript,
    /// Whether typing the same showed it again.
    pub is_repeated: bool,
}

pub struct PromptsReport {
    /// How many different games were played.
    pub games: usize,
    pub losing_games: usize,
    pub shortest_loss: Option<Vec<Square>>,
    /// The person's marks, where X is whoever begins.
    pub marks_played: Vec<Mark>,
    /// What was typed before the first move.
    pub answers: Vec<String>,
    pub varies: bool,
    /// Whether every line was played to its end, and the program never varied.
    pub is_exact: bool,
    pub findings: Vec<GameFinding>,
}

/// `line_error` is how it failed under the line protocol, if that was tried. That error stands unless
/// the program can be played, or is plainly a game.
pub fn check(
    candidate: &Candidate,
    hints: &GameHints,
    time: Duration,
    line_error: Option<Box<ProgramError>>,
) -> Checked<PromptsReport> {
    let runner = Runner::new(candidate.program, time);
    let (answers, opening) = match guess_answers(&runner, hints, false) {
        Ok(guessed) => guessed,
        Err(refusal) => return Err(not_opened(refusal, line_error)),
    };
    let printed_lines = opening.printed_from(0).lines().filter(|line| !line.trim().is_empty()).count();
    let has_prompts = printed_lines > 0 && (opening.is_waiting() || !answers.is_empty());
    if let Some(error) = line_error.as_ref().filter(|_| !has_prompts && opening.pause() != Pause::Reading) {
        return Err(error.clone());
    }
    let error = match learn(&runner, hints, &answers, has_prompts) {
        Ok(manner) => return judge(candidate, &runner, hints, manner).map_err(|refusal| refusal.error(opening)),
        Err(refusal) => refusal.error(opening),
    };
    let Some(mut line_error) = line_error else { return Err(error) };
    // A game that always ends on the same number seems to speak the protocol until that square is taken.
    let failed_board = line_error.line.as_ref().and_then(|line| line.parse::<Board>().ok());
    let speaks_protocol = failed_board.is_some_and(|board| board.legal_moves().count() < 8);
    if !has_prompts || speaks_protocol {
        return Err(line_error);
    }
    if printed_lines >= LINES_OF_A_GAME {
        return Err(error);
    }
    line_error.details.push(format!("As a whole game, it is {error}."));
    line_error.details.extend(error.details);
    Err(line_error)
}

/// Where there are no terminals, the line protocol's error has to say that no game was tried.
fn not_opened(refusal: Refusal, line_error: Option<Box<ProgramError>>) -> Box<ProgramError> {
    let Some(mut line_error) = line_error else { return refusal.error(Transcript::default()) };
    if let Refusal::CannotRun(error) = refusal
        && error.cause != line_error.cause
    {
        line_error.details.push(format!("As a whole game, it {error}."));
    }
    line_error
}

fn judge(candidate: &Candidate, runner: &Runner, hints: &GameHints, manner: Manner) -> Result<PromptsReport, Refusal> {
    let other = other_side(runner, hints, &manner)?;
    let mut survey =
        GameSurvey::new(runner, candidate.progress, [manner].into_iter().chain(other).map(SurveySide::new).collect());
    survey.play_round()?;
    let mut of_mistakes = Vec::new();
    let played = mistakes::try_all(runner, &survey.sides[0].manner, &mut of_mistakes).and_then(|()| survey.play_out());
    if let Err(refusal @ Refusal::CannotRun(_)) = played {
        return Err(refusal);
    }
    let mut findings = survey.findings();
    findings.extend(of_mistakes);
    findings.sort_by_key(|finding| finding.flaw as u8);

    let losses = || survey.games().filter(|game| game.is_lost());
    let unfinished = survey.games().filter(|game| !matches!(game.finish, Finish::Over(_)));
    let unfinished = unfinished.min_by_key(|game| game.squares.len());
    let varies = survey.sides.iter().any(|side| side.tree.varies);
    let report = PromptsReport {
        games: survey.games().count(),
        losing_games: losses().count(),
        shortest_loss: losses().min_by_key(|game| game.squares.len()).map(|game| game.squares.clone()),
        marks_played: [Mark::X, Mark::O]
            .into_iter()
            .filter(|&mark| survey.games().any(|game| game.person == mark))
            .collect(),
        answers: survey.sides[0].manner.answers.clone(),
        varies,
        is_exact: played.is_ok() && !varies && unfinished.is_none(),
        findings,
    };
    // With no game followed to its end, even a finding may be a misreading.
    let is_understood = survey.games().any(|game| matches!(game.finish, Finish::Over(_)));
    match unfinished {
        Some(game) if report.findings.iter().all(|finding| finding.flaw.is_warning()) || !is_understood => {
            Err(Refusal::UnclearGame(game.transcript.clone()))
        }
        _ => Ok(report),
    }
}

/// The same program after the other answers to who starts, if there are any and it can be followed then.
fn other_side(runner: &Runner, hints: &GameHints, manner: &Manner) -> Result<Option<Manner>, Refusal> {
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
