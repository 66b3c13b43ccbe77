use super::generate::generate;
use super::numbering::Numbering;
use super::{Grade, PuzzleId};
use crate::knight::{Board, Square};

/// A hidden tour, numbered from 1, and the numbers of it that are shown.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NumberPuzzle {
    id: PuzzleId,
    solution: Vec<Square>,
    pub(super) clues: Numbering,
}

impl NumberPuzzle {
    /// The shortest side of a board.
    pub const MIN_SIDE: u16 = super::MIN_SIDE;

    /// The longest side of a board.
    pub const MAX_SIDE: u16 = super::MAX_SIDE;

    /// Makes the puzzle that `id` names.
    pub fn new(id: PuzzleId) -> Self {
        let (solution, clues) = generate(id);
        Self { id, solution, clues }
    }

    /// Its ID.
    pub fn id(&self) -> PuzzleId {
        self.id
    }

    /// Its board.
    pub fn board(&self) -> Board {
        self.id.board()
    }

    /// Its grade.
    pub fn grade(&self) -> Grade {
        self.id.grade()
    }

    /// The highest number, which is also the number of squares.
    pub fn last_number(&self) -> u8 {
        self.clues.last()
    }

    /// The numbers shown, with their squares, from the lowest. The first and the last are among them.
    pub fn clues(&self) -> impl Iterator<Item = (u8, Square)> {
        self.clues.written()
    }

    /// Whether `number` is shown from the start.
    pub fn is_clue(&self, number: u8) -> bool {
        self.clues.square_of(number).is_some()
    }

    /// The one answer: the square of each number, from 1.
    pub fn solution(&self) -> &[Square] {
        &self.solution
    }
}
