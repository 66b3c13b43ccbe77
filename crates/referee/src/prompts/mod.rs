//! Plays a whole tic-tac-toe game through its own prompts, as a person would.
//!
//! It accuses a program only of what its own boards show. Whatever it cannot follow is an error that
//! shows what was seen.

mod claims;
mod closings;
mod dialogue;
mod drawing;
mod findings;
mod game;
mod learn;
mod mistakes;
mod openings;
mod questions;
mod refusal;
mod report;
mod script;
mod second_game;
mod side;
mod survey;
mod transcript;
mod tree;

use std::time::Duration;

use arcade_games::tictactoe::Board;

use dialogue::Runner;
pub use findings::{Flaw, GameFinding};
pub use learn::{Names, lines_of_name};
use openings::Openings;
use refusal::Refusal;
pub use report::{Missing, PromptsReport};
use side::Side;
use survey::Survey;

use super::{Candidate, Checked};
use crate::bots::{Cause, LINES_OF_A_GAME, Pause, ProgramError};

/// What the user has said of the program.
pub struct GameHints {
    /// The answers to its opening questions. If there are none, they are found by trying.
    pub answers: Vec<String>,
    /// What to type for each square.
    pub names: Option<Names>,
    /// A bound on all the play.
    pub seconds: Option<Duration>,
}

/// `line_error` is how it failed under the line protocol, if that was tried. That error stands unless
/// the program can be played, or is plainly a game.
pub fn check(
    candidate: &Candidate,
    hints: &GameHints,
    line_error: Option<Box<ProgramError>>,
) -> Checked<PromptsReport> {
    let runner = Runner::new(candidate, hints.seconds);
    let opening = match runner.look_faithfully(&hints.answers) {
        Ok(opening) => opening,
        Err(refusal) => return Err(not_opened(refusal.error(), line_error)),
    };
    let printed_lines = opening.printed_from(0).lines().filter(|line| !line.trim().is_empty()).count();
    let has_prompts = printed_lines > 0 && (opening.is_waiting() || !hints.answers.is_empty());
    if let Some(error) = line_error.as_ref().filter(|_| !has_prompts && opening.pause() != Pause::Reading) {
        return Err(error.clone());
    }
    let given = (!hints.answers.is_empty() || !has_prompts).then_some(&hints.answers[..]);
    let error = match Openings::find(&runner, given, hints.names.as_ref()) {
        Ok(openings) => return judge(candidate, &runner, openings).map_err(Refusal::error),
        Err(Refusal::OutOfTime | Refusal::Stuck(_)) if has_prompts => return Ok(PromptsReport::of_no_game(&runner)),
        Err(refusal) => refusal.error(),
    };
    let Some(mut line_error) = line_error else { return Err(error) };
    // A game that always ends on the same number seems to speak the protocol until that square is taken.
    let failed_board = line_error.line.as_ref().and_then(|line| line.parse::<Board>().ok());
    let speaks_protocol = failed_board.is_some_and(|board| board.legal_moves().count() < 8);
    if !has_prompts || speaks_protocol {
        return Err(line_error);
    }
    if printed_lines >= LINES_OF_A_GAME || matches!(error.cause, Cause::OverLimit(_)) {
        return Err(error);
    }
    line_error.details.push(format!("As a whole game, it is {error}."));
    line_error.details.extend(error.details);
    line_error.advice.extend(error.advice);
    Err(line_error)
}

/// Where no game could be tried, the line protocol's error has to say so. With no terminals at all,
/// that comes first, unless the program has answered some position.
fn not_opened(mut error: Box<ProgramError>, line_error: Option<Box<ProgramError>>) -> Box<ProgramError> {
    let Some(mut line_error) = line_error else { return error };
    let is_first_line = line_error.line == Some(Board::new().to_string());
    if error.cause == Cause::NoTerminals && is_first_line {
        error.advice.push(format!("Given one position as a line, its error was: {line_error}."));
        return error;
    }
    if error.cause != line_error.cause && matches!(error.cause, Cause::CannotStart(_)) {
        line_error.details.push(format!("As a whole game, it {error}."));
    }
    line_error
}

fn judge(candidate: &Candidate, runner: &Runner, openings: Openings) -> Result<PromptsReport, Refusal> {
    let sides = openings.games.into_iter().map(|(manner, seat)| Side::new(manner, seat)).collect();
    let mut survey = Survey::new(runner, candidate.progress, sides);
    match survey.play(candidate.program.may_seed_by_clock()) {
        Ok(()) | Err(Refusal::OutOfTime) => {
            PromptsReport::of(runner, survey, openings.unfollowed, openings.lacks_hardest)
        }
        Err(refusal) => Err(refusal),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_terminals_a_game_is_sent_to_wsl_and_not_called_crashed() {
        let mut line_error = ProgramError::of(Cause::TooMuchOutput);
        line_error.line = Some("......... X".into());
        let error = not_opened(ProgramError::of(Cause::NoTerminals), Some(line_error.clone()));
        assert!(error.to_string().starts_with("could not start: use WSL"), "{error}");

        line_error.line = Some("X...O.... X".into());
        assert_eq!(not_opened(ProgramError::of(Cause::NoTerminals), Some(line_error.clone())), line_error);
    }
}
