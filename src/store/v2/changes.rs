//! The changes of an arcade that could not get the lock.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::duels::Skill;
use super::identity::{GameId, Person, Seat, Side};
use super::kept::{KeptDuel, SavedTournament};
use super::knight::KnightChange;
use super::profile::{Reply, read_replies, write_replies};
use super::{VERSION, convert_all};
use crate::scores::{self as model, Game};
use crate::settings::{KnightName, Name};
use crate::store::spelling::{Size, Text};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WaitingFile {
    version: i64,
    changes: Vec<DatedChange>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DatedChange {
    at: Timestamp,
    change: Change,
}

impl WaitingFile {
    pub fn new(changes: &[(Timestamp, model::Change)]) -> Self {
        let changes = changes.iter().map(|(at, change)| DatedChange { at: *at, change: change.clone().into() });
        Self { version: VERSION, changes: changes.collect() }
    }

    pub fn open(self) -> Vec<(Timestamp, model::Change)> {
        self.changes.into_iter().map(|dated| (dated.at, dated.change.into())).collect()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Change {
    Duel(DuelResult),
    Replies(Person, Vec<Reply>),
    Walk { knight: Text<KnightName>, board: Size, moves: u64, complete: bool },
    Knight(Person, KnightChange),
    Title(Title),
    KeepDuel(KeptDuel),
    KeepTournament(SavedTournament),
    Abandon(GameId),
    Discard(GameId),
    Rename(Person, String),
    Reset,
}

impl From<model::Change> for Change {
    fn from(change: model::Change) -> Self {
        match change {
            model::Change::Duel(result) => Self::Duel(result.into()),
            model::Change::Replies(person, replies) => Self::Replies(person.into(), write_replies(replies)),
            model::Change::Walk { knight, board, moves, is_complete } => {
                Self::Walk { knight: Text(knight), board: Size(board), moves, complete: is_complete }
            }
            model::Change::Knight(person, change) => Self::Knight(person.into(), change.into()),
            model::Change::Title(title) => Self::Title(title.into()),
            model::Change::KeepDuel(kept) => Self::KeepDuel(kept.into()),
            model::Change::KeepTournament(saved) => Self::KeepTournament(saved.into()),
            model::Change::Abandon(id) => Self::Abandon(id.into()),
            model::Change::Discard(id) => Self::Discard(id.into()),
            model::Change::Rename(person, name) => Self::Rename(person.into(), name.to_string()),
            model::Change::Reset => Self::Reset,
        }
    }
}

impl From<Change> for model::Change {
    fn from(change: Change) -> Self {
        match change {
            Change::Duel(result) => Self::Duel(result.into()),
            Change::Replies(person, replies) => Self::Replies(person.into(), read_replies(replies)),
            Change::Walk { knight, board, moves, complete } => {
                Self::Walk { knight: knight.0, board: board.0, moves, is_complete: complete }
            }
            Change::Knight(person, change) => Self::Knight(person.into(), change.into()),
            Change::Title(title) => Self::Title(title.into()),
            Change::KeepDuel(kept) => Self::KeepDuel(kept.into()),
            Change::KeepTournament(saved) => Self::KeepTournament(saved.into()),
            Change::Abandon(id) => Self::Abandon(id.into()),
            Change::Discard(id) => Self::Discard(id.into()),
            Change::Rename(person, name) => Self::Rename(person.into(), Name::stored(&name)),
            Change::Reset => Self::Reset,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DuelResult {
    id: GameId,
    game: Text<Game>,
    sides: [Side; 2],
    starter: Seat,
    winner: Option<Seat>,
    practice: bool,
    skill: [Skill; 2],
}

impl From<model::DuelResult> for DuelResult {
    fn from(result: model::DuelResult) -> Self {
        Self {
            id: result.id.into(),
            game: Text(result.game),
            sides: result.sides.map(Into::into),
            starter: result.starter.into(),
            winner: result.winner.map(Into::into),
            practice: result.is_practice,
            skill: result.skill.map(Into::into),
        }
    }
}

impl From<DuelResult> for model::DuelResult {
    fn from(result: DuelResult) -> Self {
        Self {
            id: result.id.into(),
            game: result.game.0,
            sides: result.sides.map(Into::into),
            starter: result.starter.into(),
            winner: result.winner.map(Into::into),
            is_practice: result.practice,
            skill: result.skill.map(Into::into),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Title {
    id: GameId,
    people: Vec<Person>,
    champion: Option<Person>,
    practice: bool,
}

impl From<model::Title> for Title {
    fn from(title: model::Title) -> Self {
        Self {
            id: title.id.into(),
            people: convert_all(title.people),
            champion: title.champion.map(Into::into),
            practice: title.is_practice,
        }
    }
}

impl From<Title> for model::Title {
    fn from(title: Title) -> Self {
        Self {
            id: title.id.into(),
            people: convert_all(title.people),
            champion: title.champion.map(Into::into),
            is_practice: title.practice,
        }
    }
}
