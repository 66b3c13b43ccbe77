//! What is said of a tour made by hand, on the ladder or on a free board.

use super::{counted, sentence, stopwatch};
use crate::play::knight::{Advice, HandTour, TourAttempt};
use crate::scores::{Course, KnightRecords};

pub const GOAL: &str = "Visit every square once, by knight's jumps.";

pub const GOOD_RULE: &str = "Go first where there are fewest ways out, and keep the open middle for last.";

pub fn title(course: Course) -> String {
    match course {
        Course::Level(level) => format!("Level {level}"),
        Course::Free(board) => board.to_string(),
    }
}

/// Which courses of this kind there are.
pub fn limits(course: Course) -> String {
    match course {
        Course::Level(_) => format!("The ladder has levels 1 to {}.", HandTour::LEVELS),
        Course::Free(_) => {
            format!("Free play is on boards of {} to {} a side.", HandTour::MIN_SIDE, HandTour::MAX_SIDE)
        }
    }
}

/// Why the tour has gone wrong, where that can be seen without a search.
pub fn trouble(tour: &HandTour) -> Option<String> {
    if let Some(reason) = tour.why_start_fails() {
        return Some(format!(
            "No tour starts on {}. {}",
            tour.board().name(tour.path()[0]),
            sentence(&reason.to_string())
        ));
    }
    match tour.cut_off()[..] {
        [] => None,
        _ if tour.legal_moves().next().is_none() => Some("The knight is stuck.".into()),
        [square] => Some(format!("{} is cut off.", tour.board().name(square))),
        ref squares => Some(format!("{} squares are cut off.", squares.len())),
    }
}

pub fn verdict(advice: &Advice) -> &'static str {
    match advice {
        Advice::Finish(_) => "It can still be finished.",
        Advice::Lost(_) => "No tour is left.",
        Advice::Unsure(_) => "No finish was found in time.",
    }
}

/// Such as "4 moves, to the last good one".
pub fn way_back(advice: &Advice) -> Option<String> {
    let (Advice::Lost(rewind) | Advice::Unsure(rewind)) = advice else { return None };
    let target = if rewind.is_shortest() { "the last good one" } else { "one known to be good" };
    Some(format!("{}, to {target}", counted(rewind.undos() as u64, "move")))
}

pub fn result(attempt: &TourAttempt) -> String {
    let time = stopwatch(attempt.millis());
    if attempt.is_practice() {
        "Solved, as practice.".into()
    } else if attempt.is_record() {
        format!("Solved in {time}: a new record!")
    } else {
        format!("Solved in {time}!")
    }
}

/// What is said once the last level is solved.
pub fn ending(records: &KnightRecords) -> String {
    match usize::from(HandTour::LEVELS).saturating_sub(records.levels_solved()) {
        0 => format!("That is the top of the ladder, with all {} stars.", HandTour::LEVELS),
        left => format!("That is the top of the ladder, with {} left to win.", counted(left as u64, "star")),
    }
}
