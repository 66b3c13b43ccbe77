use super::{Board, Square};

/// Only the latest replies to a position are kept, so that master notices when a player has learned.
const REPLIES_PER_POSITION: usize = 4;

/// The most replies that a memory holds. Past that, the oldest is forgotten.
const CAPACITY: usize = 200;

/// What master remembers of one player: their latest replies, each with the position that it was played in.
///
/// To store a memory, list its [`replies`](Self::replies). To rebuild it, [`remember`](Self::remember) them in the
/// same order.
///
/// ```
/// # use arcade_games as arcade;
/// use arcade::Rng;
/// use arcade::tictactoe::{Board, Memory, Square};
///
/// let mut memory = Memory::new();
/// memory.remember("X...O...X O".parse()?, Square::new(3).unwrap());
///
/// let board: Board = "X...O.... X".parse()?;
/// let (square, reason) = memory.choose(board, &mut Rng::new(1)).unwrap();
/// assert_eq!(square.number(), 9);
/// assert_eq!(reason.to_string(), "sets a trap that has worked before: 3 or 7 would lose");
/// # Ok::<(), arcade::tictactoe::ParseBoardError>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Memory {
    replies: Vec<(Board, Square)>,
}

impl Memory {
    /// The memory of a player whom master has not met.
    pub fn new() -> Self {
        Self::default()
    }

    /// Notes that the player chose `reply` on `board`. A reply that is illegal, or the only one, tells nothing and is
    /// left out.
    pub fn remember(&mut self, board: Board, reply: Square) {
        if board.play(reply).is_err() || board.legal_moves().count() == 1 {
            return;
        }
        if self.replies_to(board).count() == REPLIES_PER_POSITION
            && let Some(oldest) = self.replies.iter().position(|&(seen, _)| seen == board)
        {
            self.replies.remove(oldest);
        }
        if self.replies.len() == CAPACITY {
            self.replies.remove(0);
        }
        self.replies.push((board, reply));
    }

    /// Every reply that is remembered, oldest first.
    pub fn replies(&self) -> impl Iterator<Item = (Board, Square)> + '_ {
        self.replies.iter().copied()
    }

    pub(super) fn replies_to(&self, board: Board) -> impl Iterator<Item = Square> + '_ {
        self.replies().filter(move |&(seen, _)| seen == board).map(|(_, reply)| reply)
    }
}
