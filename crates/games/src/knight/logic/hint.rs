use std::fmt;

use super::square_set::SquareSet;
use super::steps::{Step, simplest_step};
use super::{Grade, Grid, Reason};
use crate::knight::{Board, Square};

/// A number to erase or to write, with the reason. It displays as a sentence with no full stop,
/// such as "17 is a jump from 16 and from 18, and only c4 is both".
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hint {
    board: Board,
    number: u8,
    square: Square,
    reason: Reason,
    evidence: Vec<Square>,
    ruled_out: Vec<Square>,
}

impl Hint {
    /// The number to erase or to write.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// Where the mistake stands, or where the number belongs.
    pub fn square(&self) -> Square {
        self.square
    }

    /// Why.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The squares of the other numbers that the sentence names.
    pub fn evidence(&self) -> &[Square] {
        &self.evidence
    }

    /// The squares that the reason rules out, so that it can be checked on the board.
    ///
    /// | Reason | Squares |
    /// | --- | --- |
    /// | `OnlyJump` | Those a jump from the neighbour that are taken |
    /// | `JumpFromBoth` | The empty ones a jump from only one of the two |
    /// | `OnlySquare` | The empty ones that the nearer end of the gap reaches in time, and the other does not |
    /// | Any other | None |
    pub fn ruled_out(&self) -> &[Square] {
        &self.ruled_out
    }

    /// Whether the number is to be erased.
    pub fn is_mistake(&self) -> bool {
        matches!(self.reason, Reason::BrokenLink { .. } | Reason::Misplaced)
    }
}

impl Grid {
    /// A mistake if there is one, and otherwise the next step by the simplest rule that gives one.
    /// `None` only when the puzzle is solved.
    pub fn hint(&self) -> Option<Hint> {
        let Step { number, square, reason } = self.mistake().or_else(|| simplest_step(&self.numbering, Grade::Hard))?;
        let named = match reason {
            Reason::Misplaced => vec![],
            Reason::BrokenLink { neighbour } => vec![neighbour],
            Reason::OnlyJump { from } => vec![from],
            Reason::JumpFromBoth => vec![number - 1, number + 1],
            Reason::OnlySquare { before, after } | Reason::OnlyNumber { before, after } => vec![before, after],
        };
        let evidence: Vec<Square> = named.into_iter().filter_map(|other| self.square_of(other)).collect();
        let tempting = match reason {
            Reason::OnlyJump { .. } => SquareSet::of(evidence[0]).jumps(),
            Reason::JumpFromBoth => self.reached(evidence[0], 1) | self.reached(evidence[1], 1),
            Reason::OnlySquare { before, after } if number - before <= after - number => {
                self.reached(evidence[0], number - before)
            }
            Reason::OnlySquare { after, .. } => self.reached(evidence[1], after - number),
            _ => SquareSet::NONE,
        };
        let board = self.puzzle().board();
        let ruled_out = board.squares().filter(|&other| other != square && tempting.contains(other)).collect();
        Some(Hint { board, number, square, reason, evidence, ruled_out })
    }

    /// The fewest jumps between two different squares, if empty squares join them. The medium and
    /// the hard step rest on this count.
    pub fn jumps_between(&self, from: Square, to: Square) -> Option<u8> {
        let board = self.puzzle().board();
        if from == to || !board.contains(from) || !board.contains(to) {
            return None;
        }
        let mut reached = SquareSet::of(from);
        for jumps in 1..=self.puzzle().last_number() {
            if reached.jumps().contains(to) {
                return Some(jumps);
            }
            reached = reached.jumps() & self.numbering.empty();
        }
        None
    }

    /// Where so many jumps over empty squares can end.
    fn reached(&self, from: Square, jumps: u8) -> SquareSet {
        let mut reached = SquareSet::of(from);
        for _ in 0..jumps {
            reached = reached.jumps() & self.numbering.empty();
        }
        reached
    }

    /// A wrong number. One at a broken link comes first, since the player can see why it is wrong.
    fn mistake(&self) -> Option<Step> {
        let solution = self.puzzle().solution();
        let wrong: Vec<_> =
            self.entries().filter(|&(number, square)| solution[usize::from(number) - 1] != square).collect();
        for &(number, square) in &wrong {
            for neighbour in [number - 1, number + 1] {
                if self.square_of(neighbour).is_some_and(|other| !other.is_jump_from(square)) {
                    return Some(Step { number, square, reason: Reason::BrokenLink { neighbour } });
                }
            }
        }
        let &(number, square) = wrong.first()?;
        Some(Step { number, square, reason: Reason::Misplaced })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number;
        let square = self.board.name(self.square);
        match self.reason {
            Reason::BrokenLink { neighbour } => {
                write!(f, "{number} does not belong on {square}, which is not a jump from {neighbour}")
            }
            Reason::Misplaced => write!(f, "{number} does not belong on {square}"),
            Reason::JumpFromBoth => {
                write!(f, "{number} is a jump from {} and from {}, and only {square} is both", number - 1, number + 1)
            }
            Reason::OnlyJump { from } => {
                write!(f, "{number} is a jump from {from}, and {square} is the only such square left")
            }
            Reason::OnlySquare { before, after } => {
                let (back, on) = (jumps(number - before), jumps(after - number));
                write!(f, "{number} is {back} from {before} and {on} from {after}, and only {square} is both")
            }
            Reason::OnlyNumber { before, after } => {
                let (back, on) = (jumps(number - before), jumps(after - number));
                write!(f, "Only {number} can reach {square} in time: it is {back} from {before} and {on} from {after}")
            }
        }
    }
}

fn jumps(count: u8) -> String {
    if count == 1 { "a jump".to_owned() } else { format!("{count} jumps") }
}
