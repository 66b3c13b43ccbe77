use std::fmt;

use super::{Game, Trap, Verdict, master};
use crate::Rng;
use crate::tictactoe::choice::Glance;
use crate::tictactoe::{Line, Square};

/// A computer player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win that it sees, and otherwise plays at random.
    Easy,
    /// Wins and blocks, but looks no further.
    Medium,
    /// Plays perfectly, winning as fast and losing as slowly as it can.
    Hard,
    /// Never gives up a win or a draw either, and sets the traps that catch a player who wins and blocks.
    Master,
}

/// Why a computer player made its move. It displays as a phrase, such as "blocks the top row".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The move completes this line.
    Wins(Line),
    /// The opponent was about to complete this line.
    Blocks(Line),
    /// The move wins against any defence, within this many moves by both sides.
    ForcesWin(u8),
    /// The move keeps the draw.
    HoldsDraw,
    /// The move brings about a position for the third time.
    Repeats,
    /// Every move loses against the best play.
    HoldsOut,
    /// The move keeps the result, and invites a mistake.
    SetsTrap(Trap),
    /// The player saw nothing to go by.
    Random,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wins(line) => write!(f, "wins with the {line}"),
            Self::Blocks(line) => write!(f, "blocks the {line}"),
            Self::ForcesWin(moves) => write!(f, "forces a win in {moves}"),
            Self::HoldsDraw => f.write_str("keeps the draw safe"),
            Self::Repeats => f.write_str("draws by repetition"),
            Self::HoldsOut => f.write_str("plays on in a lost game"),
            Self::SetsTrap(trap) => trap.fmt(f),
            Self::Random => f.write_str("was a random pick"),
        }
    }
}

impl Level {
    /// Every move that this player might make, each as likely as the next, with its reason.
    pub fn candidates(self, game: &Game) -> Vec<(Square, Reason)> {
        if game.outcome().is_some() {
            return Vec::new();
        }
        let glance = game.position().glance();
        let win = |square| (square, glance.win_at(square).map_or(Reason::Random, Reason::Wins));
        let win_or_block = |square| (square, Reason::urgent(glance, square).unwrap_or(Reason::Random));
        match self {
            Self::Easy => glance.easy_moves().into_iter().map(win).collect(),
            Self::Medium => glance.medium_moves().into_iter().map(win_or_block).collect(),
            Self::Hard => hard_candidates(game),
            Self::Master => master::candidates(game),
        }
    }

    /// This player's move and its reason, or `None` if the game is over.
    pub fn choose(self, game: &Game, rng: &mut Rng) -> Option<(Square, Reason)> {
        rng.choose(self.candidates(game))
    }
}

impl Reason {
    /// The win or the block that `square` is, if it is one.
    pub(super) fn urgent(glance: Glance, square: Square) -> Option<Self> {
        glance.win_at(square).map(Self::Wins).or(glance.block_at(square).map(Self::Blocks))
    }
}

pub(super) fn hard_candidates(game: &Game) -> Vec<(Square, Reason)> {
    game.strongest_moves().map(|square| (square, explain(game, square))).collect()
}

/// The reason for one of the best moves.
pub(super) fn explain(game: &Game, square: Square) -> Reason {
    let position = game.position();
    if game.drawing_positions().contains(&position.after(square)) {
        return Reason::Repeats;
    }
    if let Some(reason) = Reason::urgent(position.glance(), square) {
        return reason;
    }
    match game.verdict(square) {
        Some(Verdict::Win(moves)) => Reason::ForcesWin(moves),
        Some(Verdict::Draw) => Reason::HoldsDraw,
        _ => Reason::HoldsOut,
    }
}
