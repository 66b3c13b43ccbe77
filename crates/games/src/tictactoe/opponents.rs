use super::choice::Glance;
use super::reason::hard_candidates;
use super::{Board, Memory, Reason, Square};
use crate::Rng;

/// A computer player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win that it sees, and otherwise plays at random.
    Easy,
    /// Wins and blocks, but falls for forks.
    Medium,
    /// Never loses, and sets the traps that catch most random replies.
    Hard,
    /// Never loses, and sets the traps that catch a player who wins and blocks. As a level it remembers nothing:
    /// [`Memory::choose`] is the master that learns a player's habits.
    Master,
}

impl Level {
    /// Every move that this player might make, each as likely as the next, with its reason.
    pub fn candidates(self, board: Board) -> Vec<(Square, Reason)> {
        let glance = Glance::at(board);
        let win = |square| (square, glance.win_at(square).map_or(Reason::Random, Reason::Wins));
        let win_or_block = |square| (square, Reason::urgent(glance, square).unwrap_or(Reason::Random));
        match self {
            Self::Easy => glance.easy_moves().into_iter().map(win).collect(),
            Self::Medium => glance.medium_moves().into_iter().map(win_or_block).collect(),
            Self::Hard => hard_candidates(board),
            Self::Master => Memory::new().candidates(board),
        }
    }

    /// This player's move and its reason, or `None` if the game is over.
    pub fn choose(self, board: Board, rng: &mut Rng) -> Option<(Square, Reason)> {
        rng.choose(self.candidates(board))
    }
}
