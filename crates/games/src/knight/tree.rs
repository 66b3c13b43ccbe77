//! The same walks as `walk`, for boards so cramped that every possible walk can be listed first.
//! A tour is then only its few rolls of the dice, and the moves with no choice cost nothing.

use super::dice::Dice;
use super::{Knight, Square};

/// With more walks than this, listing them takes too long and they outgrow the processor's cache.
const MAX_WALKS: usize = 4096;

/// On a larger board there are always too many, unless it is only two wide.
const MAX_AREA: usize = 30;

/// A walk that has come to a choice, to a shake of the dice or to its end.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    /// A bit for the index of each square.
    visited: u64,
    at: Square,
    moves: u8,
    /// How many ways it can go on. Those walks stand in a row in the tree. One that has ended
    /// leads to itself, so a start with no move needs no test of its own.
    choices: u8,
    first_choice: u16,
}

impl Branch {
    pub(super) fn moves(&self) -> u32 {
        self.moves.into()
    }

    pub(super) fn end(&self) -> Square {
        self.at
    }

    fn needs_shake(&self) -> bool {
        usize::from(self.moves).is_multiple_of(Dice::ROLLS_PER_SHAKE)
    }

    /// The walks that are one move longer, in the order in which the dice choose among them.
    fn onward(&self, knight: Knight) -> Vec<Self> {
        let board = knight.board();
        let bit = |square| 1 << board.index(square);
        let candidates = knight.strategy().candidates(board, self.at, |square| self.visited & bit(square) == 0);
        let lowest = candidates.iter().map(|&(_, count)| count).min();
        let tied = candidates.into_iter().filter(|&(_, count)| Some(count) == lowest);
        tied.map(|(at, _)| Self { visited: self.visited | bit(at), at, moves: self.moves + 1, ..*self }).collect()
    }
}

/// Every walk that a knight can make. It begins with one for each start.
pub(super) struct Tree {
    knight: Knight,
    walks: Vec<Branch>,
    /// Whether every start leads straight to one end.
    is_forced: bool,
}

impl Tree {
    /// `None` if there are too many walks.
    pub(super) fn new(knight: Knight) -> Option<Self> {
        let board = knight.board();
        let max_area = if board.sides().0 <= 2 { u64::BITS as usize } else { MAX_AREA };
        if board.area() > max_area {
            return None;
        }
        let start_at = |at| Branch { visited: 1 << board.index(at), at, moves: 0, choices: 0, first_choice: 0 };
        let mut walks: Vec<Branch> = board.squares().map(start_at).collect();
        let mut index = 0;
        while index < walks.len() {
            let mut walk = walks[index];
            let mut onward = walk.onward(knight);
            // A roll with one face leaves the dice as they were, so it can be left out.
            while onward.len() == 1 && !walk.needs_shake() {
                walk = onward[0];
                onward = walk.onward(knight);
            }
            let first_choice = if onward.is_empty() { index } else { walks.len() };
            walks[index] = Branch { choices: onward.len() as u8, first_choice: first_choice as u16, ..walk };
            walks.extend(onward);
            if walks.len() > MAX_WALKS {
                return None;
            }
            index += 1;
        }
        let (starts, rest) = walks.split_at(board.area());
        let is_forced = starts.iter().all(|walk| walk.choices <= 1) && rest.iter().all(|walk| walk.choices == 0);
        Some(Self { knight, walks, is_forced })
    }

    /// Tour number `index` of `seed`.
    #[inline]
    pub(super) fn walk(&self, seed: u64, index: u64) -> &Branch {
        // Seeding the dice would take longer than such a tour, and the compiler leaves it out here.
        if self.is_forced {
            let (start, _) = self.knight.set_out(seed, index);
            let walk = &self.walks[self.knight.board().index(start)];
            return &self.walks[usize::from(walk.first_choice)];
        }
        let (start, mut dice) = self.knight.set_out(seed, index);
        let mut walk = &self.walks[self.knight.board().index(start)];
        loop {
            if walk.needs_shake() {
                dice.shake();
            }
            walk = &self.walks[usize::from(walk.first_choice) + dice.roll(walk.choices)];
            if walk.choices == 0 {
                return walk;
            }
        }
    }

    pub(super) fn visited(&self, walk: &Branch) -> impl Iterator<Item = Square> {
        let board = self.knight.board();
        board.squares().filter(move |&square| walk.visited & (1 << board.index(square)) != 0)
    }
}
