//! Lifetime scores, in the shape of version 1 of the score file.

use std::collections::BTreeMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::play::tournament::SavedCup;
use crate::scores::change::Course;
use crate::settings::Name;
use crate::settings::board_text;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scores {
    pub tictactoe: MarkTally,
    /// By strategy, then by board.
    pub knights: BTreeMap<String, BTreeMap<String, Walks>>,
    pub players: Vec<Player>,
    /// Newest first.
    pub recent: Vec<Recent>,
    pub tournament: Option<SavedCup>,
}

impl Scores {
    pub fn player(&self, name: &Name) -> Option<&Player> {
        self.players.iter().find(|player| player.name.is(name))
    }

    /// Whether `name` has a record or a place in the unfinished tournament.
    pub fn knows(&self, name: &Name) -> bool {
        let mut entrants = self.tournament.iter().flat_map(|cup| &cup.entrants);
        self.player(name).is_some() || entrants.any(|entrant| entrant.person().is_some_and(|person| person.is(name)))
    }

    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.knights.is_empty()
    }

    /// Each knight's watched tours, by board.
    pub fn walks(&self) -> impl Iterator<Item = (&str, &str, Walks)> {
        self.knights
            .iter()
            .flat_map(|(knight, boards)| boards.iter().map(move |(board, &walks)| (&**knight, &**board, walks)))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MarkTally {
    pub x_wins: u64,
    pub o_wins: u64,
    pub cat_games: u64,
}

/// The tours of one knight on one board.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Walks {
    pub tours: u64,
    pub moves: u64,
    pub longest: u64,
    pub complete: u64,
}

impl Walks {
    pub fn average(self) -> f64 {
        self.moves as f64 / self.tours.max(1) as f64
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub name: Name,
    pub tournaments: u64,
    pub titles: u64,
    pub tictactoe: Duels,
    pub not_my_number: Duels,
    /// By level.
    pub ladder: BTreeMap<u8, Solves>,
    /// By board.
    pub free_play: BTreeMap<String, Solves>,
}

impl Player {
    pub fn new(name: Name) -> Self {
        let (tictactoe, not_my_number, ladder, free_play) = Default::default();
        Self { name, tournaments: 0, titles: 0, tictactoe, not_my_number, ladder, free_play }
    }

    pub fn duels(&self, game: Game) -> &Duels {
        if game == Game::TicTacToe { &self.tictactoe } else { &self.not_my_number }
    }

    pub fn solves(&self, course: Course) -> Option<&Solves> {
        match course {
            Course::Level(level) => self.ladder.get(&level),
            Course::Free(board) => self.free_play.get(&board_text(board)),
        }
    }

    /// Ladder levels solved without help.
    pub fn levels_solved(&self) -> usize {
        self.ladder.values().filter(|solves| solves.solved > 0).count()
    }
}

/// One player's results in one of the two-player games. Practice touches only `practice`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Duels {
    pub streak: u64,
    pub best_streak: u64,
    /// The latest results as W, L and D, oldest first.
    pub form: String,
    pub moves: u64,
    pub best_moves: u64,
    pub practice: Record,
    pub levels: BTreeMap<String, Record>,
    pub people: BTreeMap<Name, Record>,
}

impl Duels {
    pub fn total(&self) -> Record {
        self.levels.values().chain(self.people.values()).fold(Record::default(), |sum, record| Record {
            wins: sum.wins + record.wins,
            losses: sum.losses + record.losses,
            draws: sum.draws + record.draws,
        })
    }

    pub fn best_share(&self) -> Option<f64> {
        (self.moves > 0).then(|| self.best_moves as f64 / self.moves as f64)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

impl Record {
    pub fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Solves {
    pub solved: u64,
    pub practice: u64,
    pub best_ms: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Game {
    #[serde(rename = "tictactoe")]
    TicTacToe,
    Knight,
    NotMyNumber,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Win,
    Loss,
    Draw,
    Solved,
    Champion,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recent {
    pub at: Timestamp,
    pub game: Game,
    pub player: Name,
    pub result: Ending,
    /// A person's name, a computer level, a puzzle or "tournament".
    pub against: String,
    pub practice: bool,
}

impl Recent {
    pub fn involves(&self, name: &Name) -> bool {
        self.player == *name || self.against == name.as_str()
    }
}
