//! The latest results.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::duels::Ending;
use super::identity::{Game, PlayerId, SideId};
use super::knight::{Course, KnightChange};
use super::puzzles::PuzzleKey;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recent {
    pub at: Timestamp,
    pub player: PlayerId,
    pub played: Played,
    #[serde(rename = "practice")]
    pub is_practice: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Played {
    Duel {
        game: Game,
        #[serde(rename = "rival")]
        opponent: SideId,
        ending: Ending,
    },
    Tour(Course),
    Puzzle(PuzzleKey),
    Title,
}

impl Played {
    pub fn game(&self) -> Game {
        match self {
            Self::Duel { game, .. } => *game,
            Self::Tour(_) | Self::Puzzle(_) => Game::Knight,
            Self::Title => Game::NotMyNumber,
        }
    }
}

impl Recent {
    /// The entry for `change`, if it is a result.
    pub(super) fn of_knight(at: Timestamp, player: PlayerId, change: &KnightChange) -> Option<Self> {
        match *change {
            KnightChange::Solve { course, millis } => {
                Some(Self { at, player, played: Played::Tour(course), is_practice: millis.is_none() })
            }
            KnightChange::SolvePuzzle(solved) => {
                Some(Self { at, player, played: Played::Puzzle(solved.key), is_practice: solved.is_replay })
            }
            KnightChange::KeepTour(_) | KnightChange::TimeTour { .. } => None,
            KnightChange::KeepPuzzle(_) | KnightChange::TimePuzzle { .. } | KnightChange::EndLesson => None,
        }
    }

    pub fn involves(&self, player: &PlayerId) -> bool {
        let is_opponent =
            matches!(&self.played, Played::Duel { opponent: SideId::Person(opponent), .. } if opponent == player);
        self.player == *player || is_opponent
    }
}
