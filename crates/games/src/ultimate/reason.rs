use std::fmt;

use super::engine::grid;
use super::engine::node::Node;
use super::engine::tree::Tree;
use super::verdict::verdict_on;
use super::{Board, Move};
use crate::tictactoe::{Line, Mark, Numbering, Outcome, Square, Verdict};

/// What matters most about a move, good or bad. It displays as a phrase, such as "gives a free move".
///
/// A [`Mark`] in it is the other side's, and a [`Square`] is a small board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The move completes this line of boards.
    WinsGame(Line),
    /// The move closes the last board, with the mover ahead.
    WinsCount,
    /// The move closes the last board, with the counts equal.
    DrawsCount,
    /// The move closes the last board, with the mover behind.
    LosesCount,
    /// There was no other move.
    OnlyMove,
    /// The reply can win the game.
    LetsWinGame(Mark),
    /// The move is proved to win against any defence.
    ForcesWin,
    /// The move is proved to lose against the best play.
    LetsForceWin(Mark),
    /// The move is proved to draw.
    HoldsDraw,
    /// The move wins this board.
    WinsBoard(Square),
    /// The move wins this board, but the reply may be in any open board.
    WinsBoardButFrees(Square),
    /// The reply may be in any open board.
    GivesFreeMove,
    /// The reply can win this board, which it is sent to.
    SendsToWin(Mark, Square),
    /// The move takes a square with which the other side would have won this board.
    Blocks(Mark, Square),
    /// The move makes two in a line in this board, with the third square empty.
    Threatens(Square),
    /// Whatever the reply in this board, the mover then has a free move or can win a board.
    Corners(Mark, Square),
    /// The move sends the other side to this board, which it cannot win at once.
    SendsTo(Mark, Square),
    /// Every move is proved to lose, so this one is not to blame.
    AlreadyLost,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Square::number))
    }
}

impl Reason {
    /// The phrase that it displays as, with each board called by `number`.
    pub fn describe(self, number: Numbering) -> String {
        match self {
            Self::WinsGame(line) => format!("wins with the {line}"),
            Self::WinsCount => "wins with more boards".into(),
            Self::DrawsCount => "draws with equal boards".into(),
            Self::LosesCount => "loses with fewer boards".into(),
            Self::OnlyMove => "is the only move".into(),
            Self::LetsWinGame(mark) => format!("lets {mark} win the game"),
            Self::ForcesWin => "forces a win".into(),
            Self::LetsForceWin(mark) => format!("lets {mark} force a win"),
            Self::HoldsDraw => "holds a draw".into(),
            Self::WinsBoard(board) => format!("takes board {}", number(board)),
            Self::WinsBoardButFrees(board) => format!("takes board {} but gives a free move", number(board)),
            Self::GivesFreeMove => "gives a free move".into(),
            Self::SendsToWin(mark, board) => format!("sends {mark} to board {}, which {mark} can take", number(board)),
            Self::Blocks(mark, board) => format!("blocks {mark} in board {}", number(board)),
            Self::Threatens(board) => format!("makes two in a row in board {}", number(board)),
            Self::Corners(mark, board) => format!("leaves {mark} no safe square in board {}", number(board)),
            Self::SendsTo(mark, board) => format!("sends {mark} to board {}", number(board)),
            Self::AlreadyLost => "cannot save a game that is already lost".into(),
        }
    }

    /// The reason for `node`, which is one of the moves of `tree`.
    pub(super) fn of(tree: &Tree, node: &Node) -> Self {
        let before = Board(tree.position());
        let chosen = Move(node.cell);
        let after = before.after_legal(chosen);
        let other = after.turn();
        let is_lost = |node: &Node| matches!(verdict_on(node), Verdict::Loss(_));
        match (after.outcome(), verdict_on(node)) {
            (Some(Outcome::Cat), _) => Self::DrawsCount,
            (Some(Outcome::Win(winner)), _) if winner == other => Self::LosesCount,
            (Some(Outcome::Win(_)), _) => after.winning_line().map_or(Self::WinsCount, Self::WinsGame),
            _ if before.legal_moves().count() == 1 => Self::OnlyMove,
            _ if tree.moves().iter().all(is_lost) => Self::AlreadyLost,
            _ if after.0.can_make_line() => Self::LetsWinGame(other),
            (None, Verdict::Win(_)) => Self::ForcesWin,
            (None, Verdict::Draw(_)) => Self::HoldsDraw,
            (None, Verdict::Loss(_)) => Self::LetsForceWin(other),
            (None, Verdict::Estimate(_)) => Self::on_the_board(before, chosen, after),
        }
    }

    fn on_the_board(before: Board, chosen: Move, after: Board) -> Self {
        let mover = before.0.mover();
        let other = after.turn();
        let board = chosen.0.board();
        let wins_board = before.takes_board(chosen);
        let Some(sent_to) = after.forced_board() else {
            return if wins_board { Self::WinsBoardButFrees(chosen.board()) } else { Self::GivesFreeMove };
        };
        let is_unsafe = |reply| {
            let next = after.0.after(reply);
            next.allowed.count_ones() > 1 || next.winnable_boards() != 0
        };
        let new_threats = after.0.threats(mover, board) & !before.0.threats(mover, board);
        if wins_board {
            Self::WinsBoard(chosen.board())
        } else if after.0.winnable_boards() != 0 {
            Self::SendsToWin(other, sent_to)
        } else if after.0.moves().all(is_unsafe) {
            Self::Corners(other, sent_to)
        } else if grid::contains(before.0.threats(other as usize, board), chosen.0.square()) {
            Self::Blocks(other, chosen.board())
        } else if new_threats != 0 {
            Self::Threatens(chosen.board())
        } else {
            Self::SendsTo(other, sent_to)
        }
    }
}
