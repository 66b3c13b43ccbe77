use crate::tictactoe::choice::Glance;
use crate::tictactoe::{Line, Mark, MoveError, Square};

/// Six decimal digits hold the six marks on the board.
const SIX_DIGITS: u32 = 1_000_000;

/// A set of squares has one bit for each.
const ALL_SQUARES: u16 = 0b1_1111_1111;

/// The marks on the board, their ages and whose move it is. It knows nothing of repetition: a
/// [`Game`](super::Game) does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// The numbers of the last six squares played, as decimal digits: 519 is X5 O1 X9.
    latest_moves: u32,
    turn: Mark,
}

impl Board {
    /// Every index is below this.
    pub(super) const INDICES: usize = 2 * SIX_DIGITS as usize;

    /// The empty board.
    pub(super) fn new() -> Self {
        Self { latest_moves: 0, turn: Mark::X }
    }

    /// Whose move it is.
    pub fn turn(self) -> Mark {
        self.turn
    }

    /// The mark in `square`, if any.
    pub fn mark_at(self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.held_by(mark) & square.bit() != 0)
    }

    /// The square that `mark`'s next move will free, once it has three marks.
    pub fn next_to_vanish(self, mark: Mark) -> Option<Square> {
        let [_, _, oldest] = self.digits_of(mark);
        Square::new(oldest)
    }

    /// The squares that can be played: none once there is a line.
    pub(super) fn legal_moves(self) -> impl Iterator<Item = Square> {
        Square::in_set(if self.winning_line().is_none() { self.empty_set() } else { 0 })
    }

    /// The position after the mover marks `square`.
    pub(super) fn play(self, square: Square) -> Result<Self, MoveError> {
        if self.winning_line().is_some() {
            Err(MoveError::GameOver)
        } else if self.next_to_vanish(self.turn) == Some(square) {
            Err(MoveError::NotYetFree(square))
        } else if self.mark_at(square).is_some() {
            Err(MoveError::Taken(square))
        } else {
            Ok(self.marked(square))
        }
    }

    /// The line that the last move completed, if it did.
    pub fn winning_line(self) -> Option<Line> {
        Line::within(self.held_by(self.turn.other()))
    }

    /// Only a side's two newest marks can be part of its next line.
    pub(super) fn glance(self) -> Glance {
        let staying = |mark| {
            let [newest, middle, _] = self.digits_of(mark);
            bit(newest) | bit(middle)
        };
        Glance { own: staying(self.turn), theirs: staying(self.turn.other()), empty: self.empty_set() }
    }

    /// Plays a move unchecked. The seventh digit drops off, which is the oldest mark vanishing.
    pub(super) fn marked(self, square: Square) -> Self {
        let latest_moves = self.latest_moves * 10 + u32::from(square.number());
        Self { latest_moves: latest_moves % SIX_DIGITS, turn: self.turn.other() }
    }

    pub(super) fn with_marks_swapped(self) -> Self {
        Self { latest_moves: self.latest_moves, turn: self.turn.other() }
    }

    pub(super) fn empty_squares(self) -> impl Iterator<Item = Square> {
        Square::in_set(self.empty_set())
    }

    /// A number that no other position has.
    pub(super) fn index(self) -> usize {
        2 * self.latest_moves as usize + self.turn as usize
    }

    fn empty_set(self) -> u16 {
        ALL_SQUARES - self.held_by(Mark::X) - self.held_by(Mark::O)
    }

    fn held_by(self, mark: Mark) -> u16 {
        let [newest, middle, oldest] = self.digits_of(mark);
        bit(newest) | bit(middle) | bit(oldest)
    }

    /// The numbers of the squares that `mark` holds, newest first, with 0 for a mark not yet made.
    fn digits_of(self, mark: Mark) -> [u8; 3] {
        let digits = if mark == self.turn { self.latest_moves / 10 } else { self.latest_moves };
        [(digits % 10) as u8, (digits / 100 % 10) as u8, (digits / 10_000 % 10) as u8]
    }
}

/// The bit of the square with this number, and no bit for 0.
fn bit(digit: u8) -> u16 {
    (1 << digit) >> 1
}
