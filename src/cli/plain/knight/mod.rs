//! The knight's puzzle and the ladder in plain text.

mod ladder;
mod puzzle;

use std::time::{Duration, Instant};

use arcade::knight::{Board, Square};

use super::console::{Console, Stop, until_quit};
use crate::cli::puzzle::Chosen;
use crate::cli::start::Start;
use crate::play::knight::Opening;
use crate::words::sentence;

const PROMPT: &str = "Please enter your move: ";
const RESUMING: &str = "Going on where you left off. Type restart to begin again.";

pub fn play(mut console: Console, start: &Start, chosen: Chosen) -> anyhow::Result<()> {
    let player = console.scores().person(&start.config.settings.player);
    let opening = Opening::of_launch(start.is_seeded);
    until_quit(match chosen {
        Chosen::Puzzle(key) => puzzle::play(&mut console, &player, key, opening),
        Chosen::Level(level) => ladder::play(&mut console, &player, level, opening),
    })
}

/// Asks for a move, and tells `add_time` how long that took, even if the answer is to quit.
fn ask_timed(console: &Console, add_time: impl FnOnce(Duration)) -> Result<String, Stop> {
    let asked = Instant::now();
    let answer = console.ask(PROMPT);
    add_time(asked.elapsed());
    answer
}

/// The board between blank lines, with ranks and files. `face` gives a square's text and the mark after it.
fn picture(board: Board, face: impl Fn(Square) -> (String, char)) -> String {
    let mut lines = Vec::new();
    for row in 0..board.rows() {
        let mut line = format!("{:>2} |", board.rows() - row);
        for col in 0..board.cols() {
            let (text, mark) = face(Square::new(row, col));
            line += &format!("{text:>3}{mark}");
        }
        lines.push(line.trim_end().to_owned());
    }
    let files: Vec<_> = ('a'..).take(board.cols().into()).map(String::from).collect();
    format!("\n{}\n      {}\n", lines.join("\n"), files.join("   "))
}

fn read_square(text: &str, board: Board) -> Result<Square, String> {
    board.parse_square(text).map_err(|error| sentence(&error.to_string()).replace('×', "x"))
}

fn names(board: Board, squares: impl IntoIterator<Item = Square>) -> Vec<String> {
    squares.into_iter().map(|square| board.name(square)).collect()
}
