//! Short forced wins, found by trying every line. Unlike a [`Search`](super::Search), this also proves that there is none.

use std::cmp::Ordering;

use super::engine::grid;
use super::engine::position::Position;
use super::{Board, Move};

impl Board {
    /// In how few moves `chosen` wins against any defence, if that is at most `limit`. Both sides' moves count.
    pub(super) fn win_by(self, chosen: Move, limit: u8) -> Option<u8> {
        let after = self.0.after(chosen.0);
        (1..=limit).find(|moves| can_force_win(&after, self.0.mover(), moves - 1))
    }

    /// The mover's quickest win within `limit` moves: its first move, and its length.
    pub(super) fn quickest_win(self, limit: u8) -> Option<(Move, u8)> {
        let moves = (1..=limit).find(|&moves| can_force_win(&self.0, self.0.mover(), moves))?;
        Some((self.legal_moves().find(|&first| self.win_by(first, moves).is_some())?, moves))
    }
}

fn can_force_win(position: &Position, side: usize, moves: u8) -> bool {
    let is_to_move = position.mover() == side;
    if let Some(for_last_mover) = position.result() {
        return for_last_mover == if is_to_move { Ordering::Less } else { Ordering::Greater };
    }
    if !is_win_within_reach(position, side, moves) {
        return false;
    }
    if position.can_make_line() {
        return is_to_move;
    }
    let wins_after = |cell| can_force_win(&position.after(cell), side, moves - 1);
    if is_to_move { position.moves().any(wins_after) } else { position.moves().all(wins_after) }
}

/// A move closes one board at most, so most positions need no search.
fn is_win_within_reach(position: &Position, side: usize, moves: u8) -> bool {
    let own_moves = if position.mover() == side { moves.div_ceil(2) } else { moves / 2 };
    let marks_to_win = |board| if position.threats(side, board) == 0 { 2 } else { 1 };
    let is_in_reach = |line: u16| {
        let missing = line & !position.won[side];
        missing & !position.open == 0 && grid::squares(missing).map(marks_to_win).sum::<u8>() <= own_moves
    };
    position.open.count_ones() <= moves.into() || grid::LINES.into_iter().any(is_in_reach)
}
