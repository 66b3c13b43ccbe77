//! The three steps of reasoning. They define the grades, so a stronger or weaker step would change
//! the puzzle behind every ID.
//!
//! A step that holds still holds after more right numbers are written. So the order of the steps
//! never decides whether a puzzle gets finished.

use super::numbering::{Numbering, PLACES};
use super::square_set::SquareSet;
use super::{Grade, Reason};
use crate::knight::Square;

/// A number that has to stand on a square.
pub(super) struct Step {
    pub number: u8,
    pub square: Square,
    pub reason: Reason,
}

/// Whether the steps of `grade` fill the board from `clues`.
pub(super) fn can_finish(clues: &Numbering, grade: Grade) -> bool {
    let mut numbering = clues.clone();
    while let Some(step) = simplest_step(&numbering, grade) {
        numbering.write(step.number, step.square);
    }
    numbering.is_full()
}

/// The simplest step that `grade` allows. The first and the last number have to be written.
pub(super) fn simplest_step(numbering: &Numbering, grade: Grade) -> Option<Step> {
    let easy = only_jump(numbering);
    if easy.is_some() || grade == Grade::Easy {
        return easy;
    }
    let reach = Reach::new(numbering);
    let medium = reach.only_square();
    if medium.is_some() || grade == Grade::Medium {
        return medium;
    }
    reach.only_number()
}

/// The easy step: only one empty square is a jump from the written neighbours of a number.
fn only_jump(numbering: &Numbering) -> Option<Step> {
    let jumps = |square| SquareSet::of(square).jumps();
    for number in 2..numbering.last() {
        if numbering.square_of(number).is_some() {
            continue;
        }
        let (in_reach, reason) = match (numbering.square_of(number - 1), numbering.square_of(number + 1)) {
            (Some(before), Some(after)) => (jumps(before) & jumps(after), Reason::JumpFromBoth),
            (Some(before), None) => (jumps(before), Reason::OnlyJump { from: number - 1 }),
            (None, Some(after)) => (jumps(after), Reason::OnlyJump { from: number + 1 }),
            (None, None) => continue,
        };
        if let Some(square) = (in_reach & numbering.empty()).only() {
            return Some(Step { number, square, reason });
        }
    }
    None
}

/// A run of missing numbers, by the written number at each end.
#[derive(Clone, Copy)]
struct Gap {
    before: u8,
    after: u8,
}

impl Gap {
    fn missing(self) -> std::ops::Range<u8> {
        self.before + 1..self.after
    }
}

/// For each missing number, the squares that can be reached in time from both ends of its gap.
/// The routes keep to empty squares, but may visit one twice.
struct Reach {
    /// Shortest first, because those are the easiest for a person to check.
    gaps: Vec<Gap>,
    squares_by_number: [SquareSet; PLACES],
}

impl Reach {
    fn new(numbering: &Numbering) -> Self {
        let mut gaps = Vec::new();
        let mut squares_by_number = [SquareSet::NONE; PLACES];
        for ((before, start), (after, end)) in numbering.written().zip(numbering.written().skip(1)) {
            let gap = Gap { before, after };
            if gap.missing().is_empty() {
                continue;
            }
            let mut forward = SquareSet::of(start);
            for number in gap.missing() {
                forward = forward.jumps() & numbering.empty();
                squares_by_number[usize::from(number)] = forward;
            }
            let mut back = SquareSet::of(end);
            for number in gap.missing().rev() {
                back = back.jumps() & squares_by_number[usize::from(number)];
                squares_by_number[usize::from(number)] = back;
            }
            gaps.push(gap);
        }
        gaps.sort_by_key(|gap| gap.missing().len());
        Self { gaps, squares_by_number }
    }

    fn squares(&self, number: u8) -> SquareSet {
        self.squares_by_number[usize::from(number)]
    }

    /// The medium step: a number reaches only one square.
    fn only_square(&self) -> Option<Step> {
        for gap in &self.gaps {
            for number in gap.missing() {
                if let Some(square) = self.squares(number).only() {
                    let reason = Reason::OnlySquare { before: gap.before, after: gap.after };
                    return Some(Step { number, square, reason });
                }
            }
        }
        None
    }

    /// The hard step: only one number reaches a square.
    fn only_number(&self) -> Option<Step> {
        let mut reached = SquareSet::NONE;
        let mut reached_twice = SquareSet::NONE;
        for squares in self.squares_by_number {
            reached_twice = reached_twice | (reached & squares);
            reached = reached | squares;
        }
        for gap in &self.gaps {
            for number in gap.missing() {
                if let Some(square) = self.squares(number).without(reached_twice).first() {
                    let reason = Reason::OnlyNumber { before: gap.before, after: gap.after };
                    return Some(Step { number, square, reason });
                }
            }
        }
        None
    }
}
