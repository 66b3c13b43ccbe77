//! Version 2 of the score file. Once released, these types must never change.
//!
//! Each has two `From` conversions, to and from the type of the same name in `scores`.

mod changes;
mod duels;
mod identity;
mod kept;
mod knight;
mod profile;
mod puzzles;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::spelling::{Size, Text};
use crate::scores as model;
use crate::settings::KnightName;
pub use changes::WaitingFile;
use identity::GameId;
use kept::{KeptDuel, SavedTournament};
use profile::{Profile, Recent};

pub const VERSION: i64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    version: i64,
    /// The waiting files whose changes are in these scores.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    merged: Vec<String>,
    scores: Scores,
    end: End,
}

/// A file cut short is often still valid TOML, so a whole one is known by its last table.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {
    whole: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scores {
    ended: Vec<GameId>,
    tictactoe: MarkTally,
    knights: BTreeMap<Text<KnightName>, BTreeMap<Size, Walks>>,
    players: Vec<Profile>,
    recent: Vec<Recent>,
    kept: Vec<KeptDuel>,
    tournaments: Vec<SavedTournament>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MarkTally {
    x_wins: u64,
    o_wins: u64,
    cat_games: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Walks {
    tours: u64,
    moves: u64,
    longest: u64,
    complete: u64,
}

fn convert_all<T: Into<U>, U>(items: Vec<T>) -> Vec<U> {
    items.into_iter().map(Into::into).collect()
}

impl File {
    pub fn new(scores: model::Scores, merged: Vec<String>) -> Self {
        Self { version: VERSION, merged, scores: scores.into(), end: End { whole: true } }
    }

    /// The scores, and the waiting files that they include.
    pub fn open(self) -> (model::Scores, Vec<String>) {
        (self.scores.into(), self.merged)
    }
}

impl From<model::Scores> for Scores {
    fn from(scores: model::Scores) -> Self {
        let model::MarkTally { x_wins, o_wins, cat_games } = scores.marks;
        let mut knights: BTreeMap<_, BTreeMap<_, _>> = BTreeMap::new();
        for ((knight, board), model::TourTotals { tours, moves, longest, complete }) in scores.walks {
            knights.entry(Text(knight)).or_default().insert(Size(board), Walks { tours, moves, longest, complete });
        }
        Self {
            ended: convert_all(scores.ended),
            tictactoe: MarkTally { x_wins, o_wins, cat_games },
            knights,
            players: convert_all(scores.profiles),
            recent: convert_all(scores.recent),
            kept: convert_all(scores.kept_duels),
            tournaments: convert_all(scores.tournaments),
        }
    }
}

impl From<Scores> for model::Scores {
    fn from(scores: Scores) -> Self {
        let MarkTally { x_wins, o_wins, cat_games } = scores.tictactoe;
        let mut walks = BTreeMap::new();
        for (Text(knight), boards) in scores.knights {
            for (Size(board), Walks { tours, moves, longest, complete }) in boards {
                walks.insert((knight, board), model::TourTotals { tours, moves, longest, complete });
            }
        }
        Self {
            marks: model::MarkTally { x_wins, o_wins, cat_games },
            walks,
            profiles: convert_all(scores.players),
            recent: convert_all(scores.recent),
            kept_duels: convert_all(scores.kept),
            tournaments: convert_all(scores.tournaments),
            ended: convert_all(scores.ended),
        }
    }
}
