use super::dice::Dice;
use super::{Board, NoTour, Square};
use crate::Rng;

/// How a knight chooses its next square. Ties are broken at random.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Strategy {
    /// Any free square.
    Random,
    /// The free square with the fewest moves on the empty board.
    Smart,
    /// The free square with the fewest free squares onward.
    Warnsdorff,
    /// Follows a tour that is joined from small solved blocks, and so never gets stuck.
    Perfect,
}

impl Strategy {
    /// The free squares that a knight on `from` can reach, each with the count that this strategy
    /// goes by: it takes one with the lowest. The random and perfect knights go by none.
    pub fn candidates(self, board: Board, from: Square, is_free: impl Fn(Square) -> bool) -> Vec<(Square, Option<u8>)> {
        let count = |square| match self {
            Self::Smart => Some(board.jumps(square).count() as u8),
            Self::Warnsdorff => Some(board.jumps(square).filter(|&next| next != from && is_free(next)).count() as u8),
            Self::Random | Self::Perfect => None,
        };
        board.jumps(from).filter(|&square| is_free(square)).map(|square| (square, count(square))).collect()
    }
}

/// A strategy on a board, ready to make tours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Knight {
    board: Board,
    strategy: Strategy,
    start: Option<Square>,
}

impl Knight {
    /// A knight that begins on `start`, or else on a random square. The perfect knight draws only
    /// among the starts that have a tour, and is refused where there is none.
    pub fn new(board: Board, strategy: Strategy, start: Option<Square>) -> Result<Self, NoTour> {
        if start.is_some_and(|square| !board.contains(square)) {
            return Err(NoTour::Outside(board));
        }
        if strategy == Strategy::Perfect {
            board.check_open_tour(start)?;
        }
        Ok(Self { board, strategy, start })
    }

    /// A perfect knight whose tours end a move from where they begin.
    pub fn closed(board: Board, start: Option<Square>) -> Result<Self, NoTour> {
        // The construction closes its tour wherever that is possible, so only the check differs.
        board.check_closed_tour()?;
        Self::new(board, Strategy::Perfect, start)
    }

    /// Its board.
    pub fn board(self) -> Board {
        self.board
    }

    /// Its strategy.
    pub fn strategy(self) -> Strategy {
        self.strategy
    }

    /// Where a walk begins, and the dice for its choices.
    #[inline(always)]
    pub(super) fn set_out(self, seed: u64, index: u64) -> (Square, Dice) {
        let mut rng = Rng::stream(seed, index);
        let start = match self.start {
            Some(start) => start,
            None => self.random_square(&mut rng),
        };
        (start, Dice::new(rng))
    }

    /// Where the perfect knight begins: it draws again until the square has a tour.
    pub(super) fn perfect_start(self, seed: u64, index: u64) -> Square {
        if let Some(start) = self.start {
            return start;
        }
        let mut rng = Rng::stream(seed, index);
        loop {
            let square = self.random_square(&mut rng);
            if self.board.check_open_tour(Some(square)).is_ok() {
                return square;
            }
        }
    }

    #[inline(always)]
    fn random_square(self, rng: &mut Rng) -> Square {
        let row = rng.below(self.board.rows.into());
        let col = rng.below(self.board.cols.into());
        Square::new(row as u16, col as u16)
    }
}
