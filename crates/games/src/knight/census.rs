use super::{Board, Square};

/// How long the tours of an experiment were, and where they went.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Census {
    board: Board,
    by_length: Vec<u64>,
    visits: Vec<u64>,
    stuck: Vec<u64>,
}

impl Census {
    pub(super) fn new(board: Board) -> Self {
        let zeros = vec![0; board.area()];
        Self { board, by_length: zeros.clone(), visits: zeros.clone(), stuck: zeros }
    }

    /// How many tours had each length, from 0 moves to a full tour.
    pub fn by_length(&self) -> &[u64] {
        &self.by_length
    }

    /// For each square, row by row, how many tours visited it.
    pub fn visits(&self) -> &[u64] {
        &self.visits
    }

    /// For each square, row by row, how many incomplete tours ended on it.
    pub fn stuck(&self) -> &[u64] {
        &self.stuck
    }

    pub(super) fn count(&mut self, moves: usize, end: Square, visited: impl Iterator<Item = Square>) {
        self.by_length[moves] += 1;
        let is_stuck = moves + 1 < self.board.area();
        if is_stuck {
            self.stuck[self.board.index(end)] += 1;
        }
        for square in visited {
            self.visits[self.board.index(square)] += 1;
        }
    }

    pub(super) fn add(&mut self, other: &Self) {
        for index in 0..self.board.area() {
            self.by_length[index] += other.by_length[index];
            self.visits[index] += other.visits[index];
            self.stuck[index] += other.stuck[index];
        }
    }
}
