use std::fmt;

use super::choice::Glance;
use super::{Board, Line, Square, Trap, Verdict};

/// Why a computer player made its move. It displays as a phrase, such as "blocks the top row".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The move completes this line.
    Wins(Line),
    /// The opponent was about to complete this line.
    Blocks(Line),
    /// The move threatens two squares at once.
    Forks,
    /// Another move would have let the opponent fork.
    StopsFork,
    /// The move wins against any defence.
    ForcesWin,
    /// The move keeps the draw, and no other does so with more chances of a slip.
    HoldsDraw,
    /// Every move loses against the best play.
    HoldsOut,
    /// One square was left.
    LastSquare,
    /// The player saw nothing to go by.
    Random,
    /// The move keeps the draw, and sets this trap or leads towards it.
    SetsTrap(Trap),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wins(line) => write!(f, "wins with the {line}"),
            Self::Blocks(line) => write!(f, "blocks the {line}"),
            Self::Forks => f.write_str("makes a fork"),
            Self::StopsFork => f.write_str("stops a fork"),
            Self::ForcesWin => f.write_str("forces a win"),
            Self::HoldsDraw => f.write_str("keeps the draw safe"),
            Self::HoldsOut => f.write_str("plays on in a lost game"),
            Self::LastSquare => f.write_str("takes the last square"),
            Self::Random => f.write_str("was a random pick"),
            Self::SetsTrap(trap) => trap.fmt(f),
        }
    }
}

impl Reason {
    /// The win or the block that `square` is, if it is one.
    pub(super) fn urgent(glance: Glance, square: Square) -> Option<Self> {
        glance.win_at(square).map(Self::Wins).or(glance.block_at(square).map(Self::Blocks))
    }
}

pub(super) fn hard_candidates(board: Board) -> Vec<(Square, Reason)> {
    board.trickiest_moves().map(|square| (square, explain(board, square))).collect()
}

/// Two threats win only if the opponent has no win to take first.
fn is_fork(board: Board, square: Square) -> bool {
    let opponents_view = Glance::at(board.marked(square));
    opponents_view.blocks().len() >= 2 && opponents_view.wins().is_empty()
}

/// Whether some move would let the opponent fork.
fn is_fork_looming(board: Board) -> bool {
    for square in board.legal_moves() {
        let after = board.marked(square);
        if after.legal_moves().any(|reply| is_fork(after, reply)) {
            return true;
        }
    }
    false
}

pub(super) fn explain(board: Board, square: Square) -> Reason {
    if let Some(reason) = Reason::urgent(Glance::at(board), square) {
        return reason;
    }
    match board.verdict(square) {
        Some(Verdict::Win(_)) if is_fork(board, square) => Reason::Forks,
        Some(Verdict::Win(_)) => Reason::ForcesWin,
        Some(Verdict::Draw(Some(1))) => Reason::LastSquare,
        Some(Verdict::Draw(_)) if is_fork_looming(board) => Reason::StopsFork,
        Some(Verdict::Draw(_)) => Reason::HoldsDraw,
        _ => Reason::HoldsOut,
    }
}
