//! One result, as it is listed.

use arcade::Seat;
use jiff::Timestamp;
use serde::Deserialize;

use super::duels::{DuelResult, Ending};
use super::identity::{Game, PlayerId, SideId};
use super::knight::{Course, KnightChange};
use super::puzzles::PuzzleKey;

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recent {
    pub at: Timestamp,
    pub player: PlayerId,
    pub played: Played,
    #[serde(rename = "practice")]
    pub is_practice: bool,
    /// The game itself, if it was one for two. Older versions kept few or none.
    #[serde(skip)]
    pub duel: Option<DuelResult>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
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

    /// Its word in the database and the exports.
    pub fn result(&self) -> &'static str {
        match self {
            Self::Duel { ending: Ending::Win, .. } => "win",
            Self::Duel { ending: Ending::Loss, .. } => "loss",
            Self::Duel { ending: Ending::Draw, .. } => "draw",
            Self::Tour(_) | Self::Puzzle(_) => "solved",
            Self::Title => "champion",
        }
    }
}

impl Recent {
    /// The game as the first person in it sees it. `None` if there is none.
    pub fn of_duel(at: Timestamp, result: &DuelResult) -> Option<Self> {
        Seat::BOTH.into_iter().find_map(|seat| Self::of_seat(at, result, seat))
    }

    fn of_seat(at: Timestamp, result: &DuelResult, seat: Seat) -> Option<Self> {
        let game = &result.played;
        let opponent = game.sides[seat.other().index()].id();
        Some(Self {
            at,
            player: game.sides[seat.index()].person()?.id.clone(),
            played: Played::Duel { game: game.game, opponent, ending: Ending::of(seat, result.winner) },
            is_practice: game.is_practice,
            duel: Some(result.clone()),
        })
    }

    /// The result from the side of `player`. `None` if it is not theirs.
    pub fn as_seen_by(&self, player: &PlayerId) -> Option<Self> {
        if self.player == *player {
            return Some(self.clone());
        }
        Self::of_seat(self.at, self.duel.as_ref()?, Seat::Two).filter(|seen| seen.player == *player)
    }

    /// The entry for `change`, if it is a result.
    pub(super) fn of_knight(at: Timestamp, player: PlayerId, change: &KnightChange) -> Option<Self> {
        match *change {
            KnightChange::Solve { course, millis } => {
                Some(Self { at, player, played: Played::Tour(course), is_practice: millis.is_none(), duel: None })
            }
            KnightChange::SolvePuzzle(solved) => {
                Some(Self { at, player, played: Played::Puzzle(solved.key), is_practice: solved.is_replay, duel: None })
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
