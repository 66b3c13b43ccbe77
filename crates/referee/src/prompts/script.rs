//! The fixed games that a pass needs: every choice of the person's first two moves, and then the
//! play that is hardest to meet. Each fork and trap begins with such a pair.

use arcade_games::tictactoe::{Board, Mark, Outcome, Square, Verdict};

use super::game::GameRecord;

/// Which of the free squares the person takes first, and second. So it fits whatever the computer does.
#[derive(Debug, Clone, Copy)]
pub struct Script(pub [usize; 2]);

impl Script {
    /// 63 for the side that begins, and 48 for the other.
    pub fn all(person: Mark) -> Vec<Self> {
        let free = if person == Mark::X { 9 } else { 8 };
        (0..free - 2).flat_map(|second| (0..free).map(move |first| Self([first, second]))).collect()
    }

    pub fn choose(self, game: &GameRecord) -> Option<Square> {
        match self.0.get(game.squares.len() / 2) {
            Some(&place) => game.board.legal_moves().nth(place),
            None => hardest_to_meet(game.board),
        }
    }
}

/// Best play, so that a game is never lost.
pub fn safe_move(game: &GameRecord) -> Option<Square> {
    game.board.best_moves().next()
}

/// Worst play, so that a game is lost if it can be.
pub fn careless_move(game: &GameRecord) -> Option<Square> {
    game.board.legal_moves().max_by_key(|&square| rank(game.board, square))
}

/// The quickest win, or else the safe move after which a plain opponent most often goes wrong.
fn hardest_to_meet(board: Board) -> Option<Square> {
    let best = board.legal_moves().map(|square| rank(board, square)).min()?;
    let squares = board.legal_moves().filter(|&square| rank(board, square) == best);
    squares.max_by(|&one, &other| chance(played(board, one)).total_cmp(&chance(played(board, other))))
}

/// The lower the better.
fn rank(board: Board, square: Square) -> u8 {
    match board.verdict(square) {
        Some(Verdict::Win(moves)) => moves,
        Some(Verdict::Loss(_)) => u8::MAX,
        _ => u8::MAX - 1,
    }
}

/// How often the side that has just moved beats one that wins or blocks when it can, and otherwise guesses.
fn chance(board: Board) -> f64 {
    if let Some(outcome) = board.outcome() {
        return if outcome == Outcome::Win(board.turn().other()) { 1.0 } else { 0.0 };
    }
    let can_win = |board: Board| board.legal_moves().any(|square| played(board, square).winning_line().is_some());
    if can_win(board) {
        return 0.0;
    }
    let replies: Vec<Board> =
        board.legal_moves().map(|square| played(board, square)).filter(|&next| !can_win(next)).collect();
    if replies.is_empty() {
        return 1.0;
    }
    let after = |reply: &Board| reply.legal_moves().map(|square| chance(played(*reply, square))).fold(0.0, f64::max);
    replies.iter().map(after).sum::<f64>() / replies.len() as f64
}

fn played(board: Board, square: Square) -> Board {
    board.play(square).expect("only legal moves are played")
}
