use super::reason::hard_candidates;
use super::{Game, Reason, master};
use crate::Rng;
use crate::tictactoe::Square;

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
