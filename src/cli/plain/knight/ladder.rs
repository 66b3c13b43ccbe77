//! The ladder in plain text.

use super::{Mistake, RESUMING, names, picture, play_out, read_square, send};
use crate::cli::plain::console::{Console, Stop};
use crate::cli::start::local_time;
use crate::play::knight::{Advice, HandTour, Help, Opening, TourAttempt, TourCommand};
use crate::scores::{Course, Person};
use crate::words::{either, ladder as words};

pub const HOW_TO_JUMP: &str = "Type a square to jump to, or undo, check, hint, help or quit.";

const HELP: &str = "\
A knight jumps two squares one way and one to the side. On the board N is the
knight, a dot is a square to visit, and a blank is a hole.
c4       jumps to c4; 1 takes the first square that is offered
undo     also redo and restart; the clock runs on
check    tells whether the tour can be finished, and offers a way back if not
hint     names a good square
why      counts the ways out of each square in reach
solve    finishes the tour
list     names the squares visited and the squares left
board    shows the board again
quit     leaves; the attempt is kept
A try with check, hint, why or solve is practice, and wins no star.";

/// Climbs from `first_level` until the player leaves.
pub fn play(console: &mut Console, player: &Person, first_level: u8, opening: Opening) -> Result<(), Stop> {
    for level in first_level..=HandTour::LEVELS {
        if level > first_level && !console.confirm(&format!("Go on to level {level}?"))? {
            return Ok(());
        }
        let profile = console.scores().profile_or_new(player);
        let mut attempt = TourAttempt::open(Course::Level(level), &profile, local_time(), opening);
        console.say(format!("Level {level} of {}. {}", HandTour::LEVELS, words::GOAL))?;
        console.say(HOW_TO_JUMP)?;
        if attempt.is_running() {
            console.say(RESUMING)?;
        }
        play_out(console, &mut attempt, position, obey)?;
        console.say_all([board(attempt.tour()), words::result(&attempt)])?;
    }
    Ok(console.say(words::ending(&console.scores().profile_or_new(player).knight))?)
}

fn obey(line: &str, console: &mut Console, attempt: &mut TourAttempt) -> Result<(), Stop> {
    let tour = attempt.tour();
    match line {
        "help" | "?" => console.say_all([words::GOAL, HELP])?,
        "board" | "b" => console.say(position(attempt))?,
        "list" => console.say(list(tour))?,
        "check" => advise(Help::Check, console, attempt)?,
        "hint" => advise(Help::Hint, console, attempt)?,
        "solve" => advise(Help::Finish, console, attempt)?,
        "why" | "w" => {
            take_help(console, attempt)?;
            console.say(why(attempt.tour()))?;
        }
        _ => match read(line, tour) {
            Ok(command) => send(command, console, attempt)?,
            Err(mistake) => console.say(mistake)?,
        },
    }
    Ok(())
}

fn read(line: &str, tour: &HandTour) -> Result<TourCommand, Mistake> {
    match (line, line.parse()) {
        ("undo" | "u", _) => Ok(TourCommand::Undo),
        ("redo", _) => Ok(TourCommand::Redo),
        ("restart", _) => Ok(TourCommand::Restart),
        (_, Ok(number)) => Ok(TourCommand::JumpByNumber(number)),
        _ if !line.ends_with(|last: char| last.is_ascii_digit()) => Err(Mistake::NotAJump),
        _ => read_square(line, tour.board()).map(TourCommand::Jump),
    }
}

fn take_help(console: &mut Console, attempt: &mut TourAttempt) -> Result<(), Stop> {
    if !attempt.is_practice() {
        console.say("This try now counts as practice.")?;
    }
    send(TourCommand::TakeHelp, console, attempt)
}

fn advise(help: Help, console: &mut Console, attempt: &mut TourAttempt) -> Result<(), Stop> {
    take_help(console, attempt)?;
    let advice = Advice::search(attempt.tour());
    match (&advice, help) {
        (Advice::Finish(rest), Help::Finish) => {
            for &square in rest {
                send(TourCommand::Jump(square), console, attempt)?;
            }
        }
        (Advice::Finish(rest), Help::Hint) => console.say(format!("Try {}.", attempt.tour().board().name(rest[0])))?,
        _ => console.say(words::verdict(&advice))?,
    }
    if let (Some(way_back), Some(undos)) = (words::way_back(&advice), advice.undos())
        && console.confirm(&format!("Rewind {way_back}?"))?
    {
        send(TourCommand::Rewind(undos), console, attempt)?;
    }
    Ok(())
}

fn board(tour: &HandTour) -> String {
    picture(tour.board(), |square| {
        let text = match tour.path().iter().position(|&visited| visited == square) {
            Some(step) if step + 1 == tour.path().len() => "N".into(),
            Some(step) => (step + 1).to_string(),
            None if tour.contains(square) => ".".into(),
            None => String::new(),
        };
        (text, ' ')
    })
}

fn position(attempt: &TourAttempt) -> String {
    let tour = attempt.tour();
    let mut lines = vec![board(tour)];
    lines.extend(words::trouble(tour));
    let knight = tour.board().name(*tour.path().last().expect("a level has a fixed start"));
    let progress = format!("Square {} of {}, on {knight}.", tour.path().len(), tour.size());
    lines.push(match &names(tour.board(), tour.legal_moves())[..] {
        [] => format!("{progress} Type undo, restart or check."),
        moves => format!("{progress} Jump to {}.", either(moves)),
    });
    lines.join("\n")
}

/// The board in words, for a screen reader.
fn list(tour: &HandTour) -> String {
    let board = tour.board();
    let left = board.squares().filter(|square| tour.contains(*square) && !tour.path().contains(square));
    let visited = names(board, tour.path().iter().copied());
    format!("Visited: {}.\nLeft: {}.", visited.join(", "), names(board, left).join(", "))
}

fn why(tour: &HandTour) -> String {
    let count = |square| format!("{} has {}", tour.board().name(square), tour.ways_out(square).count());
    let counts: Vec<_> = tour.legal_moves().map(count).collect();
    let counts = if counts.is_empty() { "none".into() } else { counts.join(", ") };
    format!("Ways out: {counts}.\n{}", words::GOOD_RULE)
}
