//! The logic puzzle in plain text.

use arcade::knight::Square;
use arcade::knight::logic::{Direction, Grid, WriteError};

use super::{Mistake, RESUMING, names, picture, play_out, read_square, send};
use crate::cli::plain::console::{Console, Stop};
use crate::cli::start::local_time;
use crate::play::knight::{Opening, PuzzleAttempt, PuzzleCommand};
use crate::scores::{Person, PuzzleKey};
use crate::words::{counted, either, puzzle as words};

pub const HOW_TO_WRITE: &str = "Type a number and its square, such as 2 b3, or hint, undo, help or quit.";

const HELP: &str = "\
A knight jumps two squares one way and one to the side. There is one answer,
and it needs no guess. On the board ' marks your numbers, and ! marks
neighbours that are not a jump apart.
17 c4     writes 17 on c4
17        tells where 17 is, and the squares in its reach
c4        tells what is on c4
erase c4  or erase 17; also undo, redo and restart, which are all free
hint      points at a mistake, or gives the next step; hints are counted
list      names the square of every number
board     shows the board again
quit      leaves; the puzzle is kept";

pub fn play(console: &mut Console, player: &Person, key: PuzzleKey, opening: Opening) -> Result<(), Stop> {
    let profile = console.scores().profile_or_new(player).into_owned();
    let mut attempt = PuzzleAttempt::open(key, &profile, local_time(), opening);
    let key = attempt.key();
    let id = if key.date.is_some() { format!(", ID {}", key.id) } else { String::new() };
    console.say(format!("{}: {}{id}.", words::title(key), words::kind(key.id)))?;
    if attempt.is_solved() {
        tell_result(console, player, &attempt)?;
        if !console.confirm("Play again?")? {
            return Ok(());
        }
        attempt = PuzzleAttempt::new(key, &profile, local_time());
    }
    console.say_all([&words::goal(attempt.grid()), HOW_TO_WRITE])?;
    if attempt.is_running() && attempt.is_touched() {
        console.say(RESUMING)?;
    }
    console.record(attempt.begin());
    play_out(console, &mut attempt, position, obey)?;
    console.say(board(attempt.grid()))?;
    tell_result(console, player, &attempt)
}

fn tell_result(console: &Console, player: &Person, attempt: &PuzzleAttempt) -> Result<(), Stop> {
    console.say(words::result(attempt))?;
    if attempt.key().date.is_some() {
        let streak = console.scores().profile_or_new(player).knight.puzzles.streak(local_time());
        console.say(format!("Daily streak: {}.", counted(streak.into(), "day")))?;
    }
    Ok(console.say(words::share_line(&attempt.so_far()))?)
}

fn obey(line: &str, console: &mut Console, attempt: &mut PuzzleAttempt) -> Result<(), Stop> {
    let grid = attempt.grid();
    let words: Vec<_> = line.split_whitespace().map(|word| word.trim_end_matches(',')).collect();
    let answer = match words[..] {
        ["help" | "?"] => Ok(format!("{}\n{HELP}", words::goal(grid))),
        ["board" | "b"] => Ok(position(attempt)),
        ["list"] => Ok(list(grid)),
        ["hint" | "why"] => {
            send(PuzzleCommand::Hint, console, attempt)?;
            return Ok(console.say_all(attempt.hint().map(|hint| format!("{hint}.")))?);
        }
        [word] if is_number(word) => read_number(word, grid).map(|number| about_number(number, grid)),
        [word] if word.ends_with(|last: char| last.is_ascii_digit()) => {
            read_square(word, grid.puzzle().board()).map(|square| about_square(square, grid))
        }
        _ => match read(&words, grid) {
            Ok(command) => return send(command, console, attempt),
            Err(mistake) => Err(mistake),
        },
    };
    match answer {
        Ok(text) => Ok(console.say(text)?),
        Err(mistake) => Ok(console.say(mistake)?),
    }
}

fn read(words: &[&str], grid: &Grid) -> Result<PuzzleCommand, Mistake> {
    Ok(match *words {
        ["undo" | "u"] => PuzzleCommand::Undo,
        ["redo"] => PuzzleCommand::Redo,
        ["restart"] => PuzzleCommand::Restart,
        ["erase", word] if is_number(word) => {
            let number = read_number(word, grid)?;
            PuzzleCommand::Erase(grid.square_of(number).ok_or(WriteError::NotWritten(number))?)
        }
        ["erase", word] => PuzzleCommand::Erase(read_square(word, grid.puzzle().board())?),
        [number, square] | [square, number] if is_number(number) && !is_number(square) => {
            PuzzleCommand::Write(read_number(number, grid)?, read_square(square, grid.puzzle().board())?)
        }
        _ => return Err(Mistake::NotAWrite),
    })
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn read_number(word: &str, grid: &Grid) -> Result<u8, Mistake> {
    let last = grid.puzzle().last_number();
    let number = word.parse().ok().filter(|number| (1..=last).contains(number));
    Ok(number.ok_or(WriteError::NoSuchNumber { last })?)
}

fn board(grid: &Grid) -> String {
    let broken = grid.broken_links();
    picture(grid.puzzle().board(), |square| match grid.number_at(square) {
        None => (".".into(), ' '),
        Some(number) if broken.iter().any(|&(lower, higher)| number == lower || number == higher) => {
            (number.to_string(), '!')
        }
        Some(number) if grid.puzzle().is_clue(number) => (number.to_string(), ' '),
        Some(number) => (number.to_string(), '\''),
    })
}

fn position(attempt: &PuzzleAttempt) -> String {
    let grid = attempt.grid();
    let missing: Vec<u8> = grid.missing().collect();
    let mut gaps = Vec::new();
    for gap in missing.chunk_by(|lower, higher| lower + 1 == *higher) {
        gaps.push(match gap {
            [first, last] => format!("{first}, {last}"),
            [first, .., last] => format!("{first} to {last}"),
            _ => gap[0].to_string(),
        });
    }
    let mut lines = vec![board(grid)];
    lines.extend(words::broken_link(grid));
    if !gaps.is_empty() {
        lines.push(textwrap::fill(&format!("Missing: {}.", gaps.join(", ")), 79));
    }
    lines.join("\n")
}

/// The board in words, for a screen reader.
fn list(grid: &Grid) -> String {
    let place = |(number, square)| format!("{number} {}", grid.puzzle().board().name(square));
    let clues: Vec<_> = grid.puzzle().clues().map(place).collect();
    let entries: Vec<_> = grid.entries().map(place).collect();
    let entries = if entries.is_empty() { "none".into() } else { entries.join(", ") };
    format!("Clues: {}.\nYours: {entries}.", clues.join(", "))
}

fn about_number(number: u8, grid: &Grid) -> String {
    let board = grid.puzzle().board();
    let Some(square) = grid.square_of(number) else { return WriteError::NotWritten(number).to_string() };
    let mut text = format!("{number} is on {}.", board.name(square));
    for direction in [Direction::Back, Direction::Forward] {
        let Some(next) = grid.next_number(number, direction) else { continue };
        text += &match &names(board, grid.in_reach(number, direction))[..] {
            [] => format!(" No square is left for {next}."),
            reach => format!(" From there {next} can go on {}.", either(reach)),
        };
    }
    text
}

fn about_square(square: Square, grid: &Grid) -> String {
    let name = grid.puzzle().board().name(square);
    match grid.number_at(square) {
        Some(number) if grid.puzzle().is_clue(number) => format!("{name} holds the clue {number}."),
        Some(number) => format!("{name} holds your {number}."),
        None => format!("{name} is empty. To write there, type the number too."),
    }
}
