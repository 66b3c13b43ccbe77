use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, VariantArray};

use super::{Board, Move};
use crate::tictactoe::{Analysis, Appraisal, Verdict};

/// A person can see a forced win of so many moves, both sides' counted.
const SHORT_WIN: u8 = 5;

/// What is wrong with a move. Each can be seen on the board, and none holds of the best move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(Cause), doc = "The kinds of [`Mistake`].")]
#[strum_discriminants(derive(PartialOrd, Ord, VariantArray, Serialize, Deserialize), serde(rename_all = "kebab-case"))]
pub enum Mistake {
    /// It sends the other side to a board, which that takes with this reply.
    GivesBoard(Move),
    /// It lets the other side play anywhere. The move is a reply that then takes a board.
    GivesFreeMove(Option<Move>),
    /// It takes no board, and this better move does.
    PassesUpBoard(Move),
    /// This reply wins by force in so many moves.
    AllowsWin(Move, u8),
    /// This better move wins by force in so many moves.
    MissesWin(Move, u8),
}

impl Mistake {
    /// Why `made` is clearly worse than the best move. Most mistakes have no cause as plain as these.
    pub fn find(analysis: &Analysis<Board>, made: &Appraisal<Board>) -> Option<Self> {
        let (before, best) = (analysis.position, analysis.best());
        let loses_last_chance = matches!(made.verdict, Verdict::Loss(_)) && analysis.cost(made) > 0;
        if !analysis.is_mistake(made) && !loses_last_chance {
            return None;
        }
        Self::by_force(before, made, best).or_else(|| Self::on_the_boards(before, made, best.chosen))
    }

    /// The move that shows it: the other side's reply, or the better move.
    pub fn threat(self) -> Option<Move> {
        match self {
            Self::GivesBoard(threat) | Self::PassesUpBoard(threat) => Some(threat),
            Self::AllowsWin(threat, _) | Self::MissesWin(threat, _) => Some(threat),
            Self::GivesFreeMove(threat) => threat,
        }
    }

    /// Whether the fault lies in where the move sends the other side, and not in what it leaves undone.
    pub fn is_in_the_reply(self) -> bool {
        !matches!(self, Self::PassesUpBoard(_) | Self::MissesWin(..))
    }

    fn by_force(before: Board, made: &Appraisal<Board>, best: &Appraisal<Board>) -> Option<Self> {
        if matches!(made.verdict, Verdict::Loss(_))
            && let Some((reply, moves)) = before.after_legal(made.chosen).quickest_win(SHORT_WIN)
            && before.after_legal(best.chosen).quickest_win(moves).is_none()
        {
            return Some(Self::AllowsWin(reply, moves));
        }
        if matches!(best.verdict, Verdict::Win(_))
            && let Some(moves) = before.win_by(best.chosen, SHORT_WIN)
            && before.win_by(made.chosen, moves).is_none()
        {
            return Some(Self::MissesWin(best.chosen, moves));
        }
        None
    }

    fn on_the_boards(before: Board, made: &Appraisal<Board>, better: Move) -> Option<Self> {
        let (after, otherwise) = (before.after_legal(made.chosen), before.after_legal(better));
        // A board that the other side would not take is not what the move costs.
        let expected = made.line.get(1).copied();
        let taking = expected.filter(|&reply| after.takes_board(reply) && otherwise.0.winnable_boards() == 0);
        let is_free = |board: Board| board.forced_board().is_none() && board.outcome().is_none();
        if is_free(after) && !is_free(otherwise) {
            Some(Self::GivesFreeMove(taking))
        } else if let Some(reply) = taking.filter(|_| !is_free(after)) {
            Some(Self::GivesBoard(reply))
        } else if before.takes_board(better) && !before.takes_board(made.chosen) {
            Some(Self::PassesUpBoard(better))
        } else {
            None
        }
    }
}
