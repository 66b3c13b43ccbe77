//! Types what a careless person would: a taken square, letters, a number that is too large.

use arcade_games::tictactoe::Square;
use strum::VariantArray;

use super::dialogue::{NO_THOUGHT, Runner};
use super::drawing::{BoardPicture, marks_in};
use super::findings::{Fault, GameFinding, Misstep, Mistake};
use super::game::{LiveGame, index};
use super::learn::Manner;
use super::refusal::Refusal;
use crate::bots::Pause;

/// The flaws that show twice running.
pub fn try_all(runner: &Runner, manner: &Manner) -> Result<Vec<GameFinding>, Refusal> {
    let twice = |&mistake: &Mistake| {
        let Some(finding) = make(runner, manner, mistake)? else { return Ok(None) };
        let is_repeated = make(runner, manner, mistake)?.is_some_and(|again| again.flaw() == finding.flaw());
        Ok(is_repeated.then_some(finding))
    };
    Ok(runner.together(Mistake::VARIANTS, twice)?.into_iter().flatten().collect())
}

fn make(runner: &Runner, manner: &Manner, mistake: Mistake) -> Result<Option<GameFinding>, Refusal> {
    let mut game = LiveGame::begin(runner, manner)?;
    let first = game.record.board.legal_moves().next().expect("the game has just begun");
    let name = |square: Square| manner.names[index(square)].clone();
    let is_square = matches!(mistake, Mistake::ComputersSquare | Mistake::OwnSquare);
    if is_square && game.turn(first)?.is_some() {
        return if game.record.transcript.is_busy() { Err(Refusal::OutOfTime) } else { Ok(None) };
    }
    // Where letters name squares, the mistake must not hold one of those.
    let letters = if name(first).concat().contains(char::is_alphabetic) { "ppp" } else { "what" };
    let lines = match mistake {
        Mistake::ComputersSquare => name(game.record.squares[game.record.squares.len() - 1]),
        Mistake::OwnSquare => name(first),
        Mistake::Letters => vec![letters.to_owned(); name(first).len()],
        Mistake::LargeNumber => name(first).iter().map(|line| line.replace(char::is_numeric, "42")).collect(),
    };
    if !is_square && lines == name(first) {
        return Ok(None);
    }
    let reply = game.dialogue.say(&lines, if is_square { runner.patience } else { NO_THOUGHT })?;
    let transcript = &game.dialogue.transcript;
    let known = game.picture;
    let taken = || (0..9).filter(|&place| known[place].is_some());
    // Any other board, such as an example in its help, says nothing of this game.
    let is_this_game = |after: &BoardPicture| {
        let is_in_opening = !is_square && manner.drawing.last_picture(&game.record.replies[0]) == Some(*after);
        taken().all(|place| after[place].is_some()) && marks_in(after) <= marks_in(&known) + 2 && !is_in_opening
    };
    let is_persons = |picture: &BoardPicture, place: usize| picture[place] == game.record.drawn_as;
    let after = manner.drawing.last_picture(&reply).filter(is_this_game).unwrap_or(known);
    let new_marks = marks_in(&after) - marks_in(&known);
    let fault = match new_marks {
        _ if is_square && taken().any(|place| is_persons(&after, place) && !is_persons(&known, place)) => {
            Fault::GivesUpSquare
        }
        1.. if is_square => Fault::TakenSquareCostsTurn,
        _ if transcript.has_crashed() => Fault::Mishandles(mistake, Misstep::Crashes),
        _ if transcript.pause() == Pause::Flooding => Fault::Mishandles(mistake, Misstep::Floods),
        1 => Fault::Mishandles(mistake, Misstep::CostsTurn),
        2 => Fault::Mishandles(mistake, Misstep::PlaysForYou),
        _ if is_square && transcript.is_busy() => return Err(Refusal::OutOfTime),
        _ => return Ok(None),
    };
    Ok(Some(GameFinding { fault, transcript: transcript.clone().tidied(manner.drawing), is_repeated: true }))
}
