use serde::{Deserialize, Serialize};

use super::convert_all;
use super::identity::{GameId, Seat, Side};
use crate::scores::{self as model, Game};
use crate::store::spelling::Text;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptDuel {
    id: GameId,
    game: Text<Game>,
    sides: [Side; 2],
    starter: Seat,
    moves: Vec<u16>,
    practice: bool,
    minefield: Option<Minefield>,
}

impl From<model::KeptDuel> for KeptDuel {
    fn from(kept: model::KeptDuel) -> Self {
        Self {
            id: kept.id.into(),
            game: Text(kept.game),
            sides: kept.sides.map(Into::into),
            starter: kept.starter.into(),
            moves: kept.moves,
            practice: kept.is_practice,
            minefield: kept.minefield.map(Into::into),
        }
    }
}

impl From<KeptDuel> for model::KeptDuel {
    fn from(kept: KeptDuel) -> Self {
        Self {
            id: kept.id.into(),
            game: kept.game.0,
            sides: kept.sides.map(Into::into),
            starter: kept.starter.into(),
            moves: kept.moves,
            is_practice: kept.practice,
            minefield: kept.minefield.map(Into::into),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Minefield {
    range: u16,
    mine: u16,
}

impl From<model::Minefield> for Minefield {
    fn from(field: model::Minefield) -> Self {
        Self { range: field.range, mine: field.mine }
    }
}

impl From<Minefield> for model::Minefield {
    fn from(field: Minefield) -> Self {
        Self { range: field.range, mine: field.mine }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedTournament {
    id: GameId,
    entrants: Vec<Side>,
    best_of: u32,
    range: u16,
    seed: u32,
    picks: Vec<u16>,
    practice: bool,
    practice_round: bool,
}

impl From<model::SavedTournament> for SavedTournament {
    fn from(saved: model::SavedTournament) -> Self {
        Self {
            id: saved.id.into(),
            entrants: convert_all(saved.entrants),
            best_of: saved.best_of,
            range: saved.range,
            seed: saved.seed,
            picks: saved.picks,
            practice: saved.is_practice,
            practice_round: saved.is_practice_round,
        }
    }
}

impl From<SavedTournament> for model::SavedTournament {
    fn from(saved: SavedTournament) -> Self {
        Self {
            id: saved.id.into(),
            entrants: convert_all(saved.entrants),
            best_of: saved.best_of,
            range: saved.range,
            seed: saved.seed,
            picks: saved.picks,
            is_practice: saved.practice,
            is_practice_round: saved.practice_round,
        }
    }
}
