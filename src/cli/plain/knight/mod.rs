//! The knight's puzzle and the ladder in plain text.

mod ladder;
mod puzzle;

use std::time::Instant;

use arcade::knight::logic::WriteError;
use arcade::knight::{Board, BoardError, Square};

use super::console::{Console, Stop, until_quit};
use crate::cli::puzzle::{Chosen, lettered_board};
use crate::cli::start::{Start, local_time};
use crate::play::knight::{Attempt, Opening, Task};
use crate::settings::board_text;
use crate::words::scores::changed_elsewhere;

const PROMPT: &str = "Please enter your move: ";
const RESUMING: &str = "Going on where you left off. Type restart to begin again.";

/// Why a line is no move.
#[derive(Debug, thiserror::Error)]
enum Mistake {
    #[error("{}", puzzle::HOW_TO_WRITE)]
    NotAWrite,
    #[error("{}", ladder::HOW_TO_JUMP)]
    NotAJump,
    #[error("A square is ROW,COL from 1 at the top left, or a chess name such as e4.")]
    NotASquare,
    #[error("That square is not on the {} board.", board_text(*.0))]
    Outside(Board),
    #[error(transparent)]
    Write(#[from] WriteError),
}

pub fn play(mut console: Console, start: &Start, chosen: Chosen) -> anyhow::Result<()> {
    let player = console.scores().person(&start.config.settings.player);
    let opening = Opening::of_launch(start.is_seeded);
    until_quit(match chosen {
        Chosen::Puzzle(key) => puzzle::play(&mut console, &player, key, opening),
        Chosen::Level(level) => ladder::play(&mut console, &player, level, opening),
    })
}

/// Hands each line to `obey` until the attempt is solved, and shows its `position` whenever that changes.
fn play_out<T: Task>(
    console: &mut Console,
    attempt: &mut Attempt<T>,
    position: fn(&Attempt<T>) -> String,
    obey: fn(&str, &mut Console, &mut Attempt<T>) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let mut shown = String::new();
    while !attempt.is_solved() {
        if position(attempt) != shown {
            shown = position(attempt);
            console.say(&shown)?;
        }
        let asked = Instant::now();
        let line = console.ask(PROMPT);
        attempt.add_time(asked.elapsed());
        let played = line.and_then(|line| {
            for slot in console.catch_up() {
                if attempt.follow(&slot, console.scores(), local_time()) {
                    return Ok(console.say(changed_elsewhere(&slot, console.scores()))?);
                }
            }
            obey(&line, console, attempt)
        });
        if played.is_err() {
            console.record(attempt.pause());
            return played;
        }
    }
    Ok(())
}

fn send<T: Task>(command: T::Command, console: &mut Console, attempt: &mut Attempt<T>) -> Result<(), Stop> {
    match attempt.command(command) {
        Ok(change) => console.record(change),
        Err(refusal) => console.say(refusal)?,
    }
    Ok(())
}

/// The board between blank lines. `face` gives a square's text and the mark after it.
fn picture(board: Board, face: impl Fn(Square) -> (String, char)) -> String {
    format!("\n{}", lettered_board(board, 2, face))
}

fn read_square(text: &str, board: Board) -> Result<Square, Mistake> {
    board.parse_square(text).map_err(|error| match error {
        BoardError::Outside(board) => Mistake::Outside(board),
        _ => Mistake::NotASquare,
    })
}

fn names(board: Board, squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| board.name(square)).collect()
}
