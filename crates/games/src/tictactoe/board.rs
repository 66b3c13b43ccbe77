use std::fmt;

use super::{MoveError, Square};

/// What a player writes in a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Mark {
    /// Always moves first.
    X,
    /// Always moves second.
    O,
}

impl Mark {
    /// The opponent's mark.
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::X { "X" } else { "O" })
    }
}

/// A row, column or diagonal. It displays as its name, such as "top row".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Line(u8);

const LINES: [([u8; 3], &str); 8] = [
    ([0, 1, 2], "top row"),
    ([3, 4, 5], "middle row"),
    ([6, 7, 8], "bottom row"),
    ([0, 3, 6], "left column"),
    ([1, 4, 7], "middle column"),
    ([2, 5, 8], "right column"),
    ([0, 4, 8], "falling diagonal"),
    ([2, 4, 6], "rising diagonal"),
];

impl Line {
    /// Its squares, from one end to the other.
    pub fn squares(self) -> [Square; 3] {
        LINES[usize::from(self.0)].0.map(Square)
    }

    /// The first line that lies wholly in `squares`, a set with one bit for each square.
    pub(crate) fn within(squares: u16) -> Option<Self> {
        for (index, ([first, second, third], _)) in LINES.into_iter().enumerate() {
            let line = (1 << first) | (1 << second) | (1 << third);
            if squares & line == line {
                return Some(Self(index as u8));
            }
        }
        None
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(LINES[usize::from(self.0)].1)
    }
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This mark won.
    Win(Mark),
    /// A draw: a full board in Classic, a repetition in Three marks, and equal counts of boards in Ultimate.
    Cat,
}

/// A position that can be reached by legal play.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    held: [u16; 2],
}

impl Board {
    /// The empty board.
    pub fn new() -> Self {
        Self::default()
    }

    /// The mark in `square`, if any.
    pub fn mark_at(self, square: Square) -> Option<Mark> {
        [Mark::X, Mark::O].into_iter().find(|&mark| self.held_by(mark) & square.bit() != 0)
    }

    /// Whose move it is.
    pub fn turn(self) -> Mark {
        if self.marks().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    /// The squares that can be played: none once the game is over.
    pub fn legal_moves(self) -> impl Iterator<Item = Square> {
        let playing = self.outcome().is_none();
        Square::all().filter(move |&square| playing && self.mark_at(square).is_none())
    }

    /// The position after the mover marks `square`.
    pub fn play(self, square: Square) -> Result<Self, MoveError> {
        if self.outcome().is_some() {
            Err(MoveError::GameOver)
        } else if self.mark_at(square).is_some() {
            Err(MoveError::Taken(square))
        } else {
            Ok(self.marked(square))
        }
    }

    /// The line that won the game, if one did.
    pub fn winning_line(self) -> Option<Line> {
        Line::within(self.held_by(self.turn().other()))
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if self.winning_line().is_some() {
            Some(Outcome::Win(self.turn().other()))
        } else if self.marks() == 9 {
            Some(Outcome::Cat)
        } else {
            None
        }
    }

    /// Marks a square unchecked and out of turn.
    pub(super) fn with(mut self, mark: Mark, square: Square) -> Self {
        self.held[mark as usize] |= square.bit();
        self
    }

    /// Plays a move unchecked.
    pub(super) fn marked(self, square: Square) -> Self {
        self.with(self.turn(), square)
    }

    pub(super) fn held_by(self, mark: Mark) -> u16 {
        self.held[mark as usize]
    }

    fn marks(self) -> u32 {
        (self.held[0] | self.held[1]).count_ones()
    }
}
