use super::NumberPuzzle;
use super::numbering::Numbering;
use crate::knight::Square;

/// Which way the player counts from a written number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the number above.
    Forward,
    /// To the number below.
    Back,
}

/// Why a number was not written or erased.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The tour has no such number.
    #[error("The numbers run from 1 to {last}.")]
    NoSuchNumber {
        /// The highest number.
        last: u8,
    },
    /// The square is off the board.
    #[error("That square is not on the board.")]
    NotOnBoard,
    /// This number is a clue.
    #[error("{0} is a clue, and stays where it is.")]
    Clue(u8),
    /// The square holds this number.
    #[error("That square already holds {0}.")]
    Taken(u8),
    /// This number stands on another square.
    #[error("{0} is already on the board. Erase it first.")]
    AlreadyWritten(u8),
    /// This number, from which to jump, stands nowhere.
    #[error("{0} is not on the board yet.")]
    NotWritten(u8),
    /// The square is not a knight's move from this number.
    #[error("That is not a knight's move from {0}.")]
    NotAJump(u8),
    /// The square has nothing to erase.
    #[error("That square is empty.")]
    Empty,
}

/// A puzzle as the player fills it in. Wrong numbers are allowed, and a refusal changes nothing.
///
/// The puzzle's ID and [`entries`](Self::entries) are all that [`restore`](Self::restore) needs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid {
    puzzle: NumberPuzzle,
    pub(super) numbering: Numbering,
}

impl Grid {
    /// The puzzle with only its clues.
    pub fn new(puzzle: NumberPuzzle) -> Self {
        Self { numbering: puzzle.clues.clone(), puzzle }
    }

    /// The puzzle with the player's numbers written in, in any order.
    pub fn restore(puzzle: NumberPuzzle, entries: impl IntoIterator<Item = (u8, Square)>) -> Result<Self, WriteError> {
        let mut grid = Self::new(puzzle);
        for (number, square) in entries {
            grid.write(number, square)?;
        }
        Ok(grid)
    }

    /// Its puzzle.
    pub fn puzzle(&self) -> &NumberPuzzle {
        &self.puzzle
    }

    /// The player's numbers with their squares, from the lowest. Clues are left out.
    pub fn entries(&self) -> impl Iterator<Item = (u8, Square)> {
        self.numbering.written().filter(|&(number, _)| !self.puzzle.is_clue(number))
    }

    /// The clue or the player's number on `square`.
    pub fn number_at(&self, square: Square) -> Option<u8> {
        self.numbering.number_at(square)
    }

    /// Where `number` stands, as a clue or as the player's.
    pub fn square_of(&self, number: u8) -> Option<Square> {
        self.numbering.square_of(number)
    }

    /// The numbers that stand nowhere yet, from the lowest.
    pub fn missing(&self) -> impl Iterator<Item = u8> {
        (1..=self.puzzle.last_number()).filter(|&number| self.square_of(number).is_none())
    }

    /// The number that a jump from the number `from` would write, if `from` is written and that
    /// one is missing.
    pub fn next_number(&self, from: u8, direction: Direction) -> Option<u8> {
        self.square_of(from)?;
        let next = neighbour(from, direction);
        self.missing().find(|&number| number == next)
    }

    /// The empty squares a knight's move from the number `from`, or none if there is no
    /// [`next_number`](Self::next_number).
    pub fn in_reach(&self, from: u8, direction: Direction) -> Vec<Square> {
        let (Some(origin), Some(_)) = (self.square_of(from), self.next_number(from, direction)) else {
            return Vec::new();
        };
        self.puzzle.board().jumps(origin).filter(|&square| self.number_at(square).is_none()).collect()
    }

    /// Writes any missing number on any empty square. The harder steps need this, because they can
    /// place a number in the middle of a gap.
    pub fn write(&mut self, number: u8, square: Square) -> Result<(), WriteError> {
        self.check_write(number, square)?;
        self.numbering.write(number, square);
        Ok(())
    }

    /// Erases the player's number from `square`, and returns it.
    pub fn erase(&mut self, square: Square) -> Result<u8, WriteError> {
        if !self.puzzle.board().contains(square) {
            return Err(WriteError::NotOnBoard);
        }
        let number = self.number_at(square).ok_or(WriteError::Empty)?;
        if self.puzzle.is_clue(number) {
            return Err(WriteError::Clue(number));
        }
        self.numbering.erase(number);
        Ok(number)
    }

    /// The pairs of consecutive numbers, lower first, that are written but not a jump apart.
    pub fn broken_links(&self) -> Vec<(u8, u8)> {
        let mut links = Vec::new();
        for (number, square) in self.numbering.written() {
            if self.square_of(number + 1).is_some_and(|next| !next.is_jump_from(square)) {
                links.push((number, number + 1));
            }
        }
        links
    }

    /// Whether every square has a number and no link is broken.
    pub fn is_solved(&self) -> bool {
        self.numbering.is_full() && self.broken_links().is_empty()
    }

    fn check_write(&self, number: u8, square: Square) -> Result<(), WriteError> {
        let last = self.puzzle.last_number();
        if !(1..=last).contains(&number) {
            return Err(WriteError::NoSuchNumber { last });
        }
        if !self.puzzle.board().contains(square) {
            return Err(WriteError::NotOnBoard);
        }
        if let Some(holder) = self.number_at(square) {
            return Err(WriteError::Taken(holder));
        }
        if self.puzzle.is_clue(number) {
            return Err(WriteError::Clue(number));
        }
        if self.square_of(number).is_some() {
            return Err(WriteError::AlreadyWritten(number));
        }
        Ok(())
    }
}

/// The number beside a written one. It may be 0, or one past the last.
fn neighbour(written: u8, direction: Direction) -> u8 {
    match direction {
        Direction::Forward => written + 1,
        Direction::Back => written - 1,
    }
}
