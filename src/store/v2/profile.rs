use std::collections::BTreeMap;

use arcade::tictactoe::{Board, Memory, Square};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::duels::Duels;
use super::identity::SideId;
use super::knight::{Course, KnightRecords};
use super::puzzles::PuzzleKey;
use crate::scores::{self as model, Game, PlayerId};
use crate::settings::Name;
use crate::store::spelling::Text;

/// A position of Classic tic-tac-toe, and the square that was chosen in it.
pub type Reply = (Text<Board>, u8);

pub fn write_replies(replies: impl IntoIterator<Item = (Board, Square)>) -> Vec<Reply> {
    replies.into_iter().map(|(board, square)| (Text(board), square.number())).collect()
}

pub fn read_replies(replies: Vec<Reply>) -> Vec<(Board, Square)> {
    replies.into_iter().filter_map(|(Text(board), number)| Some((board, Square::new(number)?))).collect()
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    id: String,
    name: String,
    has_played: bool,
    tournaments: u64,
    titles: u64,
    replies: Vec<Reply>,
    duels: BTreeMap<Text<Game>, Duels>,
    knight: KnightRecords,
}

impl From<model::Profile> for Profile {
    fn from(profile: model::Profile) -> Self {
        Self {
            id: profile.person.id.0,
            name: profile.person.name.to_string(),
            has_played: profile.has_played,
            tournaments: profile.tournaments,
            titles: profile.titles,
            replies: write_replies(profile.habits.replies()),
            duels: profile.duels.into_iter().map(|(game, duels)| (Text(game), duels.into())).collect(),
            knight: profile.knight.into(),
        }
    }
}

impl From<Profile> for model::Profile {
    fn from(profile: Profile) -> Self {
        let mut habits = Memory::new();
        for (board, reply) in read_replies(profile.replies) {
            habits.remember(board, reply);
        }
        Self {
            person: model::Person { id: PlayerId(profile.id), name: Name::stored(&profile.name) },
            has_played: profile.has_played,
            tournaments: profile.tournaments,
            titles: profile.titles,
            duels: profile.duels.into_iter().map(|(Text(game), duels)| (game, duels.into())).collect(),
            knight: profile.knight.into(),
            habits,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recent {
    at: Timestamp,
    player: String,
    practice: bool,
    played: Played,
}

impl From<model::Recent> for Recent {
    fn from(recent: model::Recent) -> Self {
        Self { at: recent.at, player: recent.player.0, practice: recent.is_practice, played: recent.played.into() }
    }
}

impl From<Recent> for model::Recent {
    fn from(recent: Recent) -> Self {
        Self {
            at: recent.at,
            player: PlayerId(recent.player),
            played: recent.played.into(),
            is_practice: recent.practice,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Played {
    Duel {
        game: Text<Game>,
        ending: Ending,
        #[serde(rename = "rival")]
        opponent: SideId,
    },
    Tour(Course),
    Puzzle(PuzzleKey),
    Title,
}

impl From<model::Played> for Played {
    fn from(played: model::Played) -> Self {
        match played {
            model::Played::Duel { game, opponent, ending } => {
                Self::Duel { game: Text(game), ending: ending.into(), opponent: opponent.into() }
            }
            model::Played::Tour(course) => Self::Tour(course.into()),
            model::Played::Puzzle(key) => Self::Puzzle(PuzzleKey(key)),
            model::Played::Title => Self::Title,
        }
    }
}

impl From<Played> for model::Played {
    fn from(played: Played) -> Self {
        match played {
            Played::Duel { game, ending, opponent } => {
                Self::Duel { game: game.0, opponent: opponent.into(), ending: ending.into() }
            }
            Played::Tour(course) => Self::Tour(course.into()),
            Played::Puzzle(key) => Self::Puzzle(key.0),
            Played::Title => Self::Title,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Ending {
    Win,
    Loss,
    Draw,
}

impl From<model::Ending> for Ending {
    fn from(ending: model::Ending) -> Self {
        match ending {
            model::Ending::Win => Self::Win,
            model::Ending::Loss => Self::Loss,
            model::Ending::Draw => Self::Draw,
        }
    }
}

impl From<Ending> for model::Ending {
    fn from(ending: Ending) -> Self {
        match ending {
            Ending::Win => Self::Win,
            Ending::Loss => Self::Loss,
            Ending::Draw => Self::Draw,
        }
    }
}
