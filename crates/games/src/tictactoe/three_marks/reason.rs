use std::fmt;

use super::Game;
use crate::tictactoe::choice::Glance;
use crate::tictactoe::trap::alternatives;
use crate::tictactoe::{Line, Numbering, Square, Verdict};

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

/// The replies that master hopes for. It displays as a phrase, such as "sets a trap: 3 or 7 would lose".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trap {
    /// The replies that would give up the opponent's draw or win, with one bit for each square.
    pub(super) mistakes: u16,
    pub(super) is_opponent_winning: bool,
}

impl Trap {
    /// The phrase that it displays as, with each square called by `number`.
    pub fn describe(self, number: Numbering) -> String {
        let replies = alternatives(Square::in_set(self.mistakes).map(number));
        let cost = if self.is_opponent_winning { "let the win slip" } else { "lose" };
        format!("sets a trap: {replies} would {cost}")
    }
}

impl fmt::Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Square::number))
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
    let position = game.board();
    if game.drawing_positions().contains(&position.marked(square)) {
        return Reason::Repeats;
    }
    if let Some(reason) = Reason::urgent(position.glance(), square) {
        return reason;
    }
    match game.verdict(square) {
        Some(Verdict::Win(moves)) => Reason::ForcesWin(moves),
        Some(Verdict::Draw(_)) => Reason::HoldsDraw,
        _ => Reason::HoldsOut,
    }
}
