use super::{Board, Square};

/// A knight's walk that visits no square twice. It need not cover the board.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tour {
    pub(super) board: Board,
    pub(super) squares: Vec<Square>,
}

impl Tour {
    /// The walk through these squares in order. It is `None` unless there is a start, every square
    /// is on the board and new, and every step is a knight's move.
    ///
    /// ```
    /// # use arcade_games as arcade;
    /// use arcade::knight::{Board, Square, Tour};
    ///
    /// let (corner, inside) = (Square::new(0, 0), Square::new(1, 2));
    /// assert_eq!(Tour::through(Board::CHESS, vec![corner, inside]).unwrap().moves(), 1);
    /// assert_eq!(Tour::through(Board::CHESS, vec![corner, inside, corner]), None);
    /// assert_eq!(Tour::through(Board::CHESS, vec![corner, Square::new(1, 1)]), None);
    /// assert_eq!(Tour::through(Board::CHESS, vec![Square::new(8, 0)]), None);
    /// ```
    pub fn through(board: Board, squares: Vec<Square>) -> Option<Self> {
        let mut is_visited = vec![false; board.area()];
        for &square in &squares {
            if !board.contains(square) || is_visited[board.index(square)] {
                return None;
            }
            is_visited[board.index(square)] = true;
        }
        let is_walk = !squares.is_empty() && squares.windows(2).all(|step| step[0].is_jump_from(step[1]));
        is_walk.then_some(Self { board, squares })
    }

    /// The board that it was made on.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The squares in order of visit. There is at least the start.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// Its length: one less than its squares.
    pub fn moves(&self) -> usize {
        self.squares.len() - 1
    }

    /// Whether it visits every square.
    pub fn is_complete(&self) -> bool {
        self.squares.len() == self.board.area()
    }

    /// Whether it is complete and ends a knight's move from its start.
    pub fn is_closed(&self) -> bool {
        self.is_complete() && self.squares[0].is_jump_from(self.squares[self.moves()])
    }

    /// For each square of the board, row by row, its place in the tour from 1, or 0 if unvisited.
    pub fn visit_numbers(&self) -> Vec<u32> {
        let mut numbers = vec![0; self.board.area()];
        for (number, &square) in (1..).zip(&self.squares) {
            numbers[self.board.index(square)] = number;
        }
        numbers
    }
}
