//! Who may enter a tournament.

use arcade::not_my_number::{Tournament, TournamentError};

use crate::scores::{Scores, Side};
use crate::settings::{Choice, Level};

/// A level, or else a person's name.
pub fn read_entrant(text: &str, scores: &Scores) -> Result<Side, String> {
    match Level::parse(text) {
        Ok(level) => Ok(Side::Computer(level)),
        Err(_) => Ok(Side::Person(scores.person(&text.parse()?))),
    }
}

/// Refuses a list that is too short, too long, or has one person twice.
pub fn check_entrants(entrants: &[Side]) -> Result<(), String> {
    if !Tournament::ENTRANTS.contains(&entrants.len()) {
        return Err(TournamentError::Entrants.to_string());
    }
    let people: Vec<_> = entrants.iter().filter_map(Side::person).collect();
    for (place, person) in people.iter().enumerate() {
        if people[..place].iter().any(|earlier| earlier.id == person.id) {
            return Err(format!("{} is entered twice", person.name));
        }
    }
    Ok(())
}
