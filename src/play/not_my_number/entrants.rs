//! Who may enter a tournament.

use arcade::not_my_number::{Tournament, TournamentError};

use crate::scores::{Scores, Side};
use crate::settings::{BadValue, Choice, Level, Name};

#[derive(Debug, thiserror::Error)]
pub enum EntrantError {
    #[error(transparent)]
    Name(#[from] BadValue),
    #[error("{}", TournamentError::Entrants)]
    Count,
    #[error("{0} is entered twice")]
    Twice(Name),
}

/// A level, or else a person's name.
pub fn read_entrant(text: &str, scores: &Scores) -> Result<Side, EntrantError> {
    match Level::parse(text) {
        Ok(level) => Ok(Side::Computer(level)),
        Err(_) => Ok(Side::Person(scores.person(&text.parse()?))),
    }
}

/// Refuses a list that is too short, too long, or has one person twice.
pub fn check_entrants(entrants: &[Side]) -> Result<(), EntrantError> {
    if !Tournament::ENTRANTS.contains(&entrants.len()) {
        return Err(EntrantError::Count);
    }
    let people: Vec<_> = entrants.iter().filter_map(Side::person).collect();
    for (place, person) in people.iter().enumerate() {
        if people[..place].iter().any(|earlier| earlier.id == person.id) {
            return Err(EntrantError::Twice(person.name.clone()));
        }
    }
    Ok(())
}
