use std::fmt::Display;

use super::grouped;
use crate::scores::{Course, Duels, Ending, Game, Played, PuzzleKey, Recent, Record, Scores, Slot};
use crate::settings::board_text;

pub fn game_title(game: Game) -> &'static str {
    match game {
        Game::Classic => "Tic-Tac-Toe",
        Game::ThreeMarks => "Three marks",
        Game::Ultimate => "Ultimate",
        Game::Knight => "Knight's Tour",
        Game::NotMyNumber => "Not My Number",
    }
}

/// The title where it stands beside the other kinds of tic-tac-toe.
pub fn kind_title(game: Game) -> &'static str {
    if game == Game::Classic { "Classic" } else { game_title(game) }
}

/// Such as "850", or "850?" until it has settled.
pub fn rating(duels: &Duels) -> String {
    format!("{}{}", duels.rating(), if duels.doubt.is_settled() { "" } else { "?" })
}

/// After a rated game. Plain text gives `shown` as a bare number, which scripts read.
pub fn new_rating(duels: &Duels, shown: impl Display) -> String {
    let change = i32::from(duels.rating()) - i32::from(duels.rating_before());
    format!("Your rating is now {shown} ({change:+}).")
}

pub fn new_rating_on_screen(duels: &Duels) -> String {
    if duels.rating() == duels.rating_before() {
        return format!("Your rating is {} (unchanged).", rating(duels));
    }
    new_rating(duels, rating(duels))
}

/// Such as "6 W  11 L  4 D".
pub fn results(game: Game, record: Record) -> String {
    let draws = if game.has_draws() { format!("  {} D", grouped(record.draws)) } else { String::new() };
    format!("{} W  {} L{draws}", grouped(record.wins), grouped(record.losses))
}

/// Such as "level 3" or "5x5". Plain text and the exports keep to ASCII.
pub fn course(course: Course) -> String {
    match course {
        Course::Level(level) => format!("level {level}"),
        Course::Free(board) => board_text(board),
    }
}

/// Whom or what a result was against.
pub fn against(played: &Played, scores: &Scores) -> String {
    match played {
        Played::Duel { opponent, .. } => scores.side_name(opponent).to_owned(),
        Played::Tour(solved) => course(*solved),
        Played::Puzzle(PuzzleKey { date: Some(date), .. }) => format!("daily {date}"),
        Played::Puzzle(PuzzleKey { id, date: None }) => format!("puzzle {id}"),
        Played::Title => "tournament".into(),
    }
}

pub fn changed_elsewhere(slot: &Slot, scores: &Scores) -> &'static str {
    match scores.unfinished(slot) {
        Some(_) => "This went on in another arcade. Here it is now.",
        None => "That has ended in another arcade.",
    }
}

/// Such as "beat hard (practice)".
pub fn recent_result(recent: &Recent, scores: &Scores) -> String {
    let practice = if recent.is_practice { " (practice)" } else { "" };
    result_against(recent, against(&recent.played, scores)) + practice
}

pub fn result_against(recent: &Recent, against: impl Display) -> String {
    let verb = match recent.played {
        Played::Duel { ending: Ending::Win, .. } => "beat",
        Played::Duel { ending: Ending::Loss, .. } => "lost to",
        Played::Duel { ending: Ending::Draw, .. } => "drew with",
        Played::Tour(_) | Played::Puzzle(_) => "solved",
        Played::Title => "won a",
    };
    format!("{verb} {against}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_that_stays_gains_nothing_on_screen_and_zero_in_plain_text() {
        let duels = Duels { ratings: vec![700, 700], ..Duels::default() };
        assert_eq!(new_rating_on_screen(&duels), "Your rating is 700? (unchanged).");
        assert_eq!(new_rating(&duels, 700), "Your rating is now 700 (+0).");
    }
}
