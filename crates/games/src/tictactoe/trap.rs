use std::fmt;

use super::{Board, Numbering, Square, Verdict};

/// What master remembers of a player in a trap.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum TrapHistory {
    /// The player has not met it.
    New,
    /// The player has fallen for it.
    Worked,
    /// The player has met it and found a safe reply.
    Avoided,
}

/// A drawn position in which master hopes for a losing reply. It displays as a phrase, such as
/// "sets a new trap: 3 or 7 would lose".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trap {
    board: Board,
    /// The moves that master expects between its own and the trap, the player's first.
    // An array, because a `Reason` holds a trap and is `Copy`.
    lead_up: [Option<Square>; 8],
    history: TrapHistory,
}

impl Trap {
    pub(super) fn new(board: Board, moves: &[Square], history: TrapHistory) -> Self {
        let mut lead_up = [None; 8];
        for (index, &square) in moves.iter().enumerate() {
            lead_up[index] = Some(square);
        }
        Self { board, lead_up, history }
    }

    /// The phrase that it displays as, with each square called by `number`.
    pub fn describe(self, number: Numbering) -> String {
        let trap = match self.history {
            TrapHistory::New => "a new trap",
            TrapHistory::Worked => "a trap that has worked before",
            TrapHistory::Avoided => "a trap that has failed so far",
        };
        let losing = self.board.legal_moves().filter(|&reply| loses(self.board, reply));
        let replies = alternatives(losing.map(number));
        let mut lead_up = Vec::new();
        let mut mark = self.board.turn();
        for square in self.lead_up.into_iter().flatten() {
            lead_up.push(format!("{mark}{}", number(square)));
            mark = mark.other();
        }
        if lead_up.is_empty() {
            format!("sets {trap}: {replies} would lose")
        } else {
            format!("aims for {trap}: after {}, {replies} would lose", lead_up.join(" "))
        }
    }
}

impl fmt::Display for Trap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Square::number))
    }
}

pub(super) fn loses(board: Board, square: Square) -> bool {
    matches!(board.verdict(square), Some(Verdict::Loss(_)))
}

/// The numbers in rising order, as "2, 4 or 6".
pub(super) fn alternatives(numbers: impl Iterator<Item = u8>) -> String {
    let mut numbers: Vec<u8> = numbers.collect();
    numbers.sort_unstable();
    let mut words: Vec<String> = numbers.iter().map(u8::to_string).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} or {last}", words.join(", ")) }
}
