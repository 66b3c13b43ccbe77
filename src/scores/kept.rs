//! Unfinished games, as all that is needed to play them again up to where they were left.

use arcade::Seat;
use serde::{Deserialize, Serialize};

use super::identity::{Game, GameId, Person, Side};
use super::stored;

/// It belongs to the person in the first seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptDuel {
    pub id: GameId,
    pub game: Game,
    pub sides: [Side; 2],
    #[serde(with = "stored")]
    pub starter: Seat,
    /// Each move as the number that plain text takes for it.
    #[serde(default)]
    pub moves: Vec<u16>,
    #[serde(rename = "practice")]
    pub is_practice: bool,
    pub minefield: Option<Minefield>,
}

impl KeptDuel {
    pub fn belongs_to(&self, owner: &Person) -> bool {
        self.sides[0].person().is_some_and(|person| person.id == owner.id)
    }
}

/// How a round of Not My Number was laid out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Minefield {
    pub range: u16,
    pub mine: u16,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTournament {
    pub id: GameId,
    pub entrants: Vec<Side>,
    pub best_of: u32,
    pub range: u16,
    pub seed: u32,
    pub picks: Vec<u16>,
    /// Whether help was used at any time, which forfeits the title.
    #[serde(rename = "practice")]
    pub is_practice: bool,
    #[serde(rename = "practice_round")]
    pub is_practice_round: bool,
}
