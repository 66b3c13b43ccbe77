//! The ways to choose a move that Classic and Three marks share.

use super::{Board, Line, Square};

/// What a player sees without looking ahead. Each set has one bit for each square.
#[derive(Clone, Copy)]
pub(super) struct Glance {
    /// The mover's marks that will still stand after its next move.
    pub own: u16,
    /// The same for the opponent.
    pub theirs: u16,
    pub empty: u16,
}

impl Glance {
    pub fn at(board: Board) -> Self {
        let empty = board.legal_moves().map(Square::bit).sum();
        Self { own: board.held_by(board.turn()), theirs: board.held_by(board.turn().other()), empty }
    }

    /// The line that the mover would complete on `square`.
    pub fn win_at(self, square: Square) -> Option<Line> {
        Line::within(self.own | square.bit())
    }

    /// The line that the opponent would complete on `square`.
    pub fn block_at(self, square: Square) -> Option<Line> {
        Line::within(self.theirs | square.bit())
    }

    pub fn wins(self) -> Vec<Square> {
        Square::in_set(self.empty).filter(|&square| self.win_at(square).is_some()).collect()
    }

    pub fn blocks(self) -> Vec<Square> {
        Square::in_set(self.empty).filter(|&square| self.block_at(square).is_some()).collect()
    }

    /// A win, or else any move.
    pub fn easy_moves(self) -> Vec<Square> {
        let wins = self.wins();
        if wins.is_empty() { Square::in_set(self.empty).collect() } else { wins }
    }

    /// A win, or else a block, or else any move.
    pub fn medium_moves(self) -> Vec<Square> {
        let blocks = self.blocks();
        if self.wins().is_empty() && !blocks.is_empty() { blocks } else { self.easy_moves() }
    }
}

/// All of `moves` that share the highest `score`, in their order.
pub(super) fn top_moves<S: Ord>(
    moves: impl Iterator<Item = Square>,
    mut score: impl FnMut(Square) -> S,
) -> Vec<Square> {
    let scored: Vec<(Square, S)> = moves.map(|square| (square, score(square))).collect();
    let top = scored.iter().map(|(_, score)| score).max();
    scored.iter().filter(|(_, score)| Some(score) == top).map(|&(square, _)| square).collect()
}
