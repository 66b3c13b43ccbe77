//! Types what a careless person would: a taken square, letters, a number that is too large.

use arcade_games::tictactoe::Square;

use super::dialogue::{NO_THOUGHT, Runner};
use super::drawing::{BoardPicture, marks_in};
use super::game::{LiveGame, index};
use super::learn::Manner;
use super::refusal::Refusal;
use super::{Flaw, GameFinding};
use crate::bots::Pause;

#[derive(Clone, Copy)]
enum Mistake {
    ComputersSquare,
    OwnSquare,
    Letters,
    LargeNumber,
}

/// Adds each flaw that shows twice running.
pub fn try_all(runner: &Runner, manner: &Manner, findings: &mut Vec<GameFinding>) -> Result<(), Refusal> {
    for mistake in [Mistake::ComputersSquare, Mistake::OwnSquare, Mistake::Letters, Mistake::LargeNumber] {
        let Some(finding) = make(runner, manner, mistake)? else { continue };
        let is_new = findings.iter().all(|known| known.flaw != finding.flaw);
        if is_new && make(runner, manner, mistake)?.is_some_and(|again| again.flaw == finding.flaw) {
            findings.push(finding);
        }
    }
    Ok(())
}

fn make(runner: &Runner, manner: &Manner, mistake: Mistake) -> Result<Option<GameFinding>, Refusal> {
    let mut game = LiveGame::begin(runner, manner)?;
    let first = game.record.board.legal_moves().next().expect("the game has just begun");
    let name = |square: Square| manner.names[index(square)].clone();
    let is_square = matches!(mistake, Mistake::ComputersSquare | Mistake::OwnSquare);
    if is_square && game.turn(first)?.is_some() {
        return Ok(None);
    }
    let (lines, what) = match mistake {
        Mistake::ComputersSquare => (name(game.record.squares[game.record.squares.len() - 1]), "a taken square"),
        Mistake::OwnSquare => (name(first), "a taken square"),
        Mistake::Letters => (vec!["what".to_owned(); name(first).len()], "letters"),
        Mistake::LargeNumber => {
            (name(first).iter().map(|line| line.replace(char::is_numeric, "42")).collect(), "a number out of range")
        }
    };
    let reply = game.dialogue.say(&lines, if is_square { runner.patience } else { NO_THOUGHT })?;
    let transcript = game.dialogue.transcript;
    let known = game.picture;
    let taken = || (0..9).filter(|&place| known[place].is_some());
    // Any other board, such as an example in its help, says nothing of this game.
    let is_this_game = |after: &BoardPicture| is_square && taken().all(|place| after[place].is_some());
    let is_persons = |picture: &BoardPicture, place: usize| picture[place] == game.record.drawn_as;
    let (flaw, reason) = match manner.drawing.last_picture(&reply).filter(is_this_game) {
        Some(after) if taken().any(|place| is_persons(&after, place) && !is_persons(&known, place)) => {
            (Flaw::TakenSquare, "it lets you take a square of its own".into())
        }
        Some(after) if marks_in(&after) > marks_in(&known) => {
            (Flaw::TakenSquare, "a taken square costs you your turn".into())
        }
        _ if transcript.has_crashed() => (Flaw::BadInput, format!("it crashes on {what}")),
        _ if transcript.pause() == Pause::Flooding => (Flaw::BadInput, format!("it prints without end after {what}")),
        _ => return Ok(None),
    };
    Ok(Some(GameFinding { flaw, reason, transcript, is_repeated: true }))
}
