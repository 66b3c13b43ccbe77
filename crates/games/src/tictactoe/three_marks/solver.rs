//! Play can go round in circles, so minimax from the start would never return. The solver works backwards instead:
//! from the finished games to the positions one move before them, and so on. What it never reaches is a draw.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use super::Board;
use crate::tictactoe::Verdict;

static WITHOUT_REPETITION: LazyLock<Arc<Solution>> = LazyLock::new(|| Arc::new(Solution::new(Vec::new())));

thread_local! {
    /// The latest solution that had to allow for repetition, kept because one game asks for it many times. Threads
    /// that shared it would keep replacing each other's.
    static WITH_REPETITION: RefCell<Option<Arc<Solution>>> = const { RefCell::new(None) };
}

/// The verdict on every position.
pub(super) struct Solution {
    /// The positions that end the game in a draw.
    drawing: Vec<Board>,
    /// By position, the moves to the end, counting the one that led to it. An odd number is therefore a win for
    /// whoever made that move, and an even one a loss. 0 is a draw.
    moves_to_end: Vec<u8>,
}

impl Solution {
    /// The solution of a game in which reaching any of `drawing` is a draw.
    ///
    /// That is all that a game's past can change. A winner who hurries never comes to a position twice, so those
    /// that have arisen only once do not matter.
    pub(super) fn with_draws_at(mut drawing: Vec<Board>) -> Arc<Self> {
        drawing.retain(|&position| WITHOUT_REPETITION.verdict(position) != Verdict::Draw(None));
        if drawing.is_empty() {
            return Arc::clone(&WITHOUT_REPETITION);
        }
        if let Some(latest) = WITH_REPETITION.with_borrow(Option::clone)
            && latest.drawing == drawing
        {
            return latest;
        }
        let solution = Arc::new(Self::new(drawing));
        WITH_REPETITION.set(Some(Arc::clone(&solution)));
        solution
    }

    /// The verdict on the move that led to `position`.
    pub(super) fn verdict(&self, position: Board) -> Verdict {
        match self.moves_to_end[position.index()] {
            0 => Verdict::Draw(None),
            moves if moves % 2 == 1 => Verdict::Win(moves),
            moves => Verdict::Loss(moves),
        }
    }

    fn new(drawing: Vec<Board>) -> Self {
        let mut solution = Self { drawing, moves_to_end: vec![0; Board::INDICES] };
        let mut undecided = Vec::new();
        for position in all_positions() {
            if position.winning_line().is_some() {
                solution.moves_to_end[position.index()] = 1;
            } else if !solution.drawing.contains(&position) {
                undecided.push(position);
            }
        }
        for moves in 2..=u8::MAX {
            // A round writes only wins and reads only losses, or the reverse, so its order does not matter.
            let count_before = undecided.len();
            undecided.retain(|&position| {
                let is_decided = solution.ends_in(position, moves);
                if is_decided {
                    solution.moves_to_end[position.index()] = moves;
                }
                !is_decided
            });
            if undecided.len() == count_before {
                break;
            }
        }
        solution
    }

    /// Whether the game ends in `moves`, given that all shorter endings are known and this is not one of them.
    fn ends_in(&self, position: Board, moves: u8) -> bool {
        let mut replies = position.empty_squares().map(|reply| self.verdict(position.marked(reply)));
        if moves % 2 == 1 {
            replies.all(|reply| matches!(reply, Verdict::Loss(_)))
        } else {
            replies.any(|reply| matches!(reply, Verdict::Win(_)))
        }
    }
}

/// Every way to place up to six marks, with either side to move once there are six. Play cannot reach a few of
/// them, which does no harm. They come in the table's order, and that makes it much faster to read.
fn all_positions() -> Vec<Board> {
    let mut positions = Vec::new();
    let mut layer = vec![Board::new()];
    for _ in 0..6 {
        let mut next_layer = Vec::new();
        for position in layer {
            positions.push(position);
            next_layer.extend(position.empty_squares().map(|square| position.marked(square)));
        }
        layer = next_layer;
    }
    for position in layer {
        positions.push(position);
        positions.push(position.with_marks_swapped());
    }
    positions
}
