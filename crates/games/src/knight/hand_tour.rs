use super::search::{Finding, Route};
use super::{Board, NoTour, Square};

/// The steps that an outlook may take, so that a hopeless search does not keep a core busy.
const OUTLOOK_STEPS: u64 = 2_000_000;

/// Why a move was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The square is a hole, or off the board.
    #[error("That square is not on the board.")]
    NotOnBoard,
    /// The knight has been there.
    #[error("The knight has been there.")]
    Visited,
    /// The square is not a knight's move away.
    #[error("That is not a knight's move.")]
    NotAJump,
}

/// Whether a tour can still be completed. `Yes` and `No` are proved.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outlook {
    /// It can, by visiting these squares in order.
    Yes(Vec<Square>),
    /// It cannot.
    No,
    /// The search ran out of steps.
    NotKnown,
}

/// How far back an attempt has to go so that it can be finished.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rewind {
    undos: usize,
    is_shortest: bool,
}

impl Rewind {
    /// How many calls of [`HandTour::undo`] lead to a position that is proved to have a finish. It is
    /// 0 if the present one has.
    pub fn undos(self) -> usize {
        self.undos
    }

    /// Whether fewer would certainly not do. If not, the search for one fewer ran out of steps.
    pub fn is_shortest(self) -> bool {
        self.is_shortest
    }
}

/// A tour that a person makes move by move, on a board that may have holes.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct HandTour {
    board: Board,
    is_hole: Vec<bool>,
    has_fixed_start: bool,
    path: Vec<Square>,
    undone: Vec<Square>,
}

impl HandTour {
    /// The shortest side of a free board.
    pub const MIN_SIDE: u16 = 5;

    /// The longest side of a free board.
    pub const MAX_SIDE: u16 = 12;

    /// A whole board, on which the first move places the knight anywhere. `None` if a side is
    /// outside [`MIN_SIDE`](Self::MIN_SIDE) to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn free(board: Board) -> Option<Self> {
        let (short, long) = board.sides();
        if short < Self::MIN_SIDE || long > Self::MAX_SIDE {
            return None;
        }
        Some(Self::shaped(board, vec![false; board.area()], None))
    }

    pub(super) fn shaped(board: Board, is_hole: Vec<bool>, start: Option<Square>) -> Self {
        Self { board, is_hole, has_fixed_start: start.is_some(), path: start.into_iter().collect(), undone: Vec::new() }
    }

    /// The rectangle that holds the shape.
    pub fn board(&self) -> Board {
        self.board
    }

    /// Whether `square` is part of the shape.
    pub fn contains(&self, square: Square) -> bool {
        self.board.contains(square) && !self.is_hole[self.board.index(square)]
    }

    /// How many squares there are to visit.
    pub fn size(&self) -> usize {
        self.is_hole.iter().filter(|&&is_hole| !is_hole).count()
    }

    /// The squares visited, in order. The knight is on the last.
    pub fn path(&self) -> &[Square] {
        &self.path
    }

    /// Whether every square has been visited.
    pub fn is_complete(&self) -> bool {
        self.path.len() == self.size()
    }

    /// The free squares a knight's move from `square`, clockwise from one o'clock.
    pub fn ways_out(&self, square: Square) -> impl Iterator<Item = Square> {
        self.board.jumps(square).filter(|&next| self.is_free(next))
    }

    /// The knight's moves. There are none before it is placed.
    pub fn legal_moves(&self) -> impl Iterator<Item = Square> {
        self.path.last().into_iter().flat_map(|&at| self.ways_out(at))
    }

    /// Moves the knight to `square`, or places it there.
    pub fn play(&mut self, square: Square) -> Result<(), MoveError> {
        if !self.contains(square) {
            return Err(MoveError::NotOnBoard);
        } else if !self.is_free(square) {
            return Err(MoveError::Visited);
        } else if self.path.last().is_some_and(|at| !at.is_jump_from(square)) {
            return Err(MoveError::NotAJump);
        }
        self.path.push(square);
        self.undone.clear();
        Ok(())
    }

    /// Takes back a move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let fixed_squares = usize::from(self.has_fixed_start);
        if self.path.len() == fixed_squares {
            return false;
        }
        let square = self.path.remove(self.path.len() - 1);
        self.undone.push(square);
        true
    }

    /// Makes the move that was last taken back. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(square) = self.undone.pop() else { return false };
        self.path.push(square);
        true
    }

    /// The free squares that no run of moves can reach any more.
    pub fn cut_off(&self) -> Vec<Square> {
        let Some(&at) = self.path.last() else { return Vec::new() };
        let mut unreached = self.free_squares();
        let mut frontier = vec![at];
        while let Some(from) = frontier.pop() {
            for reached in unreached.extract_if(.., |square| square.is_jump_from(from)) {
                frontier.push(reached);
            }
        }
        unreached
    }

    /// Searches for a way to finish, for a bounded number of steps.
    pub fn outlook(&self) -> Outlook {
        let Some(&at) = self.path.last() else {
            // Only free boards begin empty, and each of those has a tour from its corner.
            return Outlook::Yes(super::construction::tour(self.board, Square::new(0, 0)));
        };
        match Route::open(self.board, at, &self.free_squares()).search(OUTLOOK_STEPS) {
            Finding::Path(rest) => Outlook::Yes(rest),
            Finding::Impossible => Outlook::No,
            Finding::OutOfSteps => Outlook::NotKnown,
        }
    }

    /// Finds the last good move: the last after which the attempt could still be finished. It makes
    /// up to nine [`outlook`](Self::outlook) searches.
    pub fn last_good_move(&self) -> Rewind {
        // Every position before a good one is good, so halving finds the last. Both bounds count
        // squares of the path, and a fresh attempt is always good.
        let mut good = usize::from(self.has_fixed_start);
        let mut not_good = self.path.len() + 1;
        let mut is_shortest = true;
        while good + 1 < not_good {
            let middle = (good + not_good) / 2;
            let mut earlier = self.clone();
            earlier.path.truncate(middle);
            match earlier.outlook() {
                Outlook::Yes(_) => good = middle,
                outlook => {
                    not_good = middle;
                    is_shortest = outlook == Outlook::No;
                }
            }
        }
        Rewind { undos: self.path.len() - good, is_shortest }
    }

    /// Why no tour begins where the player put the knight. `None` if one does, or before the knight
    /// is placed. The ladder's starts all have a tour.
    pub fn why_start_fails(&self) -> Option<NoTour> {
        if self.has_fixed_start {
            return None;
        }
        let &start = self.path.first()?;
        self.board.check_open_tour(Some(start)).err()
    }

    fn free_squares(&self) -> Vec<Square> {
        self.board.squares().filter(|&square| self.is_free(square)).collect()
    }

    fn is_free(&self, square: Square) -> bool {
        self.contains(square) && !self.path.contains(&square)
    }
}
