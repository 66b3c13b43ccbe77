//! Plays out every game that a tic-tac-toe program can get into, as X and as O.

use arcade_games::tictactoe::{Board, Mark, Outcome, Square, Verdict};

use super::interview::{Interview, SmallPosition};

/// A move of the program's that made its result worse.
#[derive(Debug, Clone)]
pub struct Slip {
    pub board: Board,
    pub played: Square,
    /// The moves that would have kept what it threw away.
    pub better: Vec<Square>,
}

#[derive(Debug, Clone)]
pub struct Loss {
    pub mark: Mark,
    /// Both sides' moves, X's first.
    pub squares: Vec<Square>,
    /// The move after which it could not be saved.
    pub slip: Slip,
}

#[derive(Debug, Default)]
pub struct LineReport {
    pub positions: usize,
    pub games: u64,
    pub losses_as_x: u64,
    pub losses_as_o: u64,
    pub shortest_loss: Option<Loss>,
    /// The positions in which it could force a win and its move gave that up, the plainest first.
    pub missed_wins: Vec<Slip>,
    pub is_sampled: bool,
}

impl SmallPosition for Board {
    fn after_any_move(self) -> Vec<Self> {
        self.legal_moves().flat_map(|square| self.after(square)).collect()
    }

    fn after(self, square: Square) -> Vec<Self> {
        let next = played(self, square);
        if next.outcome().is_none() { vec![next] } else { Vec::new() }
    }

    fn is_mistake(self, square: Square) -> bool {
        missed_win(self, square).is_some() || missed_save(self, square).is_some()
    }
}

fn played(board: Board, square: Square) -> Board {
    board.play(square).expect("only legal moves are played")
}

impl LineReport {
    pub fn new(interview: &Interview<Board>) -> Self {
        let mut report =
            Self { positions: interview.positions().len(), is_sampled: interview.varies(), ..Self::default() };
        for mark in [Mark::X, Mark::O] {
            report.play_out(interview, mark, Board::new(), &mut Vec::new());
        }
        for &board in interview.positions() {
            if let Some(slip) = missed_win(board, interview.answer(board)) {
                report.missed_wins.push(slip);
            }
        }
        report.missed_wins.sort_by_key(|slip| {
            let moves_to_win = |&square: &Square| match slip.board.verdict(square) {
                Some(Verdict::Win(moves)) => Some(moves),
                _ => None,
            };
            slip.better.iter().filter_map(moves_to_win).min()
        });
        report
    }

    pub fn losing_games(&self) -> u64 {
        self.losses_as_x + self.losses_as_o
    }

    fn play_out(&mut self, interview: &Interview<Board>, mark: Mark, board: Board, squares: &mut Vec<Square>) {
        if let Some(outcome) = board.outcome() {
            self.games += 1;
            if outcome == Outcome::Win(mark.other()) {
                self.count_loss(mark, squares);
            }
            return;
        }
        let moves = if board.turn() == mark { vec![interview.answer(board)] } else { board.legal_moves().collect() };
        for square in moves {
            squares.push(square);
            self.play_out(interview, mark, played(board, square), squares);
            squares.pop();
        }
    }

    fn count_loss(&mut self, mark: Mark, squares: &[Square]) {
        match mark {
            Mark::X => self.losses_as_x += 1,
            Mark::O => self.losses_as_o += 1,
        }
        if self.shortest_loss.as_ref().is_none_or(|loss| squares.len() < loss.squares.len()) {
            self.shortest_loss = Some(Loss { mark, squares: squares.to_vec(), slip: losing_move(mark, squares) });
        }
    }
}

/// The last move by which `mark` gave up a game that it could have saved.
fn losing_move(mark: Mark, squares: &[Square]) -> Slip {
    let mut board = Board::new();
    let mut last_slip = None;
    for &square in squares {
        if board.turn() == mark {
            last_slip = missed_save(board, square).or(last_slip);
        }
        board = played(board, square);
    }
    last_slip.expect("the game starts as a draw, so the loser gave that up")
}

fn missed_win(board: Board, played: Square) -> Option<Slip> {
    slip(board, played, |square| matches!(board.verdict(square), Some(Verdict::Win(_))))
}

fn missed_save(board: Board, played: Square) -> Option<Slip> {
    slip(board, played, |square| !matches!(board.verdict(square), Some(Verdict::Loss(_))))
}

/// The slip, if some move was good and the one `played` was not.
fn slip(board: Board, played: Square, is_good: impl Fn(Square) -> bool) -> Option<Slip> {
    let better: Vec<Square> = board.legal_moves().filter(|&square| is_good(square)).collect();
    (!better.is_empty() && !better.contains(&played)).then_some(Slip { board, played, better })
}
