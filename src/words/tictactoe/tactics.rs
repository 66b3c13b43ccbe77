//! What a round of tactics says.

use arcade::tictactoe::Outcome;
use arcade::ultimate::{Board, Defence};

use super::{Numbering, Wording, name, played, retried};
use crate::play::tactics::{Attempt, Exercise, Lesson, Rounds, Standing, Task};

pub const RULES: &str = "Force a win: three boards in a line, or more boards once all are closed. \"Win in\" counts \
    both sides' moves, and any forced win is right. Only your first try counts.";

pub const OWN_MISTAKES: &str = "Your own mistakes from counted games of Ultimate come back the next day, and again \
    after 3 and 7 days, until you have found a better move twice running.";

/// Such as "Tactic 2 of 5".
pub fn place(rounds: &Rounds) -> String {
    let noun = if rounds.is_lesson() { "Lesson" } else { "Tactic" };
    format!("{noun} {} of {}", rounds.place() + 1, rounds.length())
}

/// The task, or what came of the latest attempt at it.
pub fn gist(exercise: &Exercise, number: Numbering) -> String {
    match (&exercise.task, exercise.attempt, exercise.answer) {
        (Task::Mistake(mistake, analysis), _, Some(answer)) => {
            let made = analysis.of(mistake.played).expect("every legal move is appraised");
            let fault = Board::explain_mistake(analysis, made, true, number);
            format!("The move is {}, not {}. {fault}", name(answer, number), name(mistake.played, number))
        }
        (_, _, Some(answer)) => format!("The move is {}.", name(answer, number)),
        (&Task::Lesson(lesson), None, _) => teach(lesson, number),
        (&Task::Lesson(lesson), Some(attempt), _) => taught(lesson, attempt, number),
        (Task::Mistake(mistake, _), None, _) => {
            let played = played(&mistake.position, mistake.played, number);
            format!("In your game, {played} was a mistake. Find a better move.")
        }
        (Task::Mistake(_, analysis), Some(attempt), _) => {
            retried(analysis, analysis.of(attempt.chosen).expect("every legal move is appraised"), number)
        }
        (Task::Win(_), None, _) if exercise.has_begun => format!("{} to play and win.", exercise.position.turn()),
        (Task::Win(win_in), None, _) => format!("{} to play and win in {win_in}.", exercise.position.turn()),
        (Task::Win(_), Some(attempt), _) => defended(exercise, attempt, number),
    }
}

fn defended(exercise: &Exercise, attempt: Attempt, number: Numbering) -> String {
    let (mover, own) = (exercise.position.turn(), name(attempt.chosen, number));
    let answers = |reply| format!("{} answers {own} with {}", mover.other(), name(reply, number));
    match attempt.defence {
        Some(Defence::Beaten) => format!("Right! {own} wins the game."),
        Some(Defence::HoldsOut { reply, moves_left }) => match moves_left {
            0 => format!("Right! {}, and {mover} has more boards.", answers(reply)),
            1 => format!("Right. {}. Now win the game.", answers(reply)),
            _ => format!("Right. {}. Now win within {moves_left}.", answers(reply)),
        },
        Some(Defence::Wins(reply)) if exercise.shown().0.outcome().is_some() => {
            format!("No: {}, and wins.", answers(reply))
        }
        Some(Defence::Wins(reply)) => format!("No: {}, and can force a win.", answers(reply)),
        Some(Defence::Draws(reply)) => format!("No: {}, and is sure of a draw.", answers(reply)),
        Some(Defence::Needless) if exercise.shown().0.outcome() == Some(Outcome::Cat) => {
            format!("No: {own} ends the game with equal boards.")
        }
        Some(Defence::Needless) => format!("No: {own} ends the game with fewer boards."),
        Some(Defence::Unknown) | None => format!("The computer cannot tell whether {own} wins. Find a quicker way."),
    }
}

fn teach(lesson: Lesson, number: Numbering) -> String {
    let [board, square] = answer_digits(lesson, number);
    match lesson {
        Lesson::Sending => {
            format!("O took square {board}, so you play in board {board}. Play {square} to send O to board {square}.")
        }
        Lesson::TakingBoard => {
            format!("Three in a row takes a board, and you have two in board {board}. Play the square that takes it.")
        }
        Lesson::FreeMove => {
            format!(
                "O sent you to board 5, which is closed, so you may play anywhere: {board}{square} takes board {board}."
            )
        }
    }
}

fn taught(lesson: Lesson, attempt: Attempt, number: Numbering) -> String {
    let [board, square] = answer_digits(lesson, number);
    let (own, own_square) = (name(attempt.chosen, number), number(attempt.chosen.square()));
    match (lesson, attempt.standing == Standing::Solved) {
        (Lesson::Sending, true) => {
            format!("Right! Now O has to play in board {square}. Each square names the next board.")
        }
        (Lesson::Sending, false) => {
            format!("Square {own_square} sends O to board {own_square}. Try again with {square}.")
        }
        (Lesson::TakingBoard, true) => {
            format!("Right! Board {board} is yours, and closed. Three boards in a line win, or else the most boards.")
        }
        (Lesson::TakingBoard, false) => format!("That is not three in a row. Try again with {square}."),
        (Lesson::FreeMove, true) => "Right! A free move is strong, so avoid sending O to a closed board.".into(),
        (Lesson::FreeMove, false) => format!("{own} is allowed, but {board}{square} takes a board. Try again."),
    }
}

fn answer_digits(lesson: Lesson, number: Numbering) -> [u8; 2] {
    [lesson.answer().board(), lesson.answer().square()].map(number)
}

/// What becomes of a mistake of the player's own, once it has been tried.
pub fn fate(rounds: &Rounds) -> Option<String> {
    let Task::Mistake(mistake, _) = rounds.exercise().task else { return None };
    Some(match mistake.wait_after(rounds.result()?) {
        Some(days) => format!("This one comes back in {days} days."),
        None => "That is twice running, so this one is done.".into(),
    })
}

/// For a round whose last exercise is settled.
pub fn ending(rounds: &Rounds) -> String {
    if rounds.is_lesson() {
        return "That is the whole lesson.".into();
    }
    let solved = rounds.results().iter().filter(|&&is_solved| is_solved).count();
    format!("You solved {solved} of {}.", rounds.length())
}
