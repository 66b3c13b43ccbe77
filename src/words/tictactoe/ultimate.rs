use arcade::tictactoe::{Analysis, Appraisal, Mark};
use arcade::ultimate::{Board, Mistake, Move, Reason};

use super::mistake::{fault, remedy};
use super::{Numbering, Wording, name, verdict};
use crate::words::counted;

impl Wording for Board {
    const NAME: &str = "Ultimate tic-tac-toe";
    const RULES: &str = "Win three small boards in a line. The square that you play names the board in which the other \
        side must play; if that is won or full, any open board will do. With no line at the end, more boards win.";

    fn phrase(reason: &Reason, number: Numbering) -> String {
        reason.describe(number)
    }

    fn is_told_unasked(reason: &Reason) -> bool {
        use Reason::{Blocks, GivesFreeMove, Threatens, WinsBoard, WinsBoardButFrees};
        matches!(reason, Blocks(..) | GivesFreeMove | Threatens(_) | WinsBoard(_) | WinsBoardButFrees(_))
    }

    fn restates_rule(reason: &Reason) -> bool {
        matches!(reason, Reason::SendsTo(..))
    }

    fn afterthought(reason: &Reason, number: Numbering) -> Option<String> {
        let phrase = reason.describe(number);
        match reason {
            _ if Self::restates_rule(reason) => None,
            Reason::GivesFreeMove | Reason::SendsToWin(..) => Some(format!(", although it {phrase}")),
            _ => Some(format!(". It {phrase}")),
        }
    }

    fn explain_mistake(
        analysis: &Analysis<Self>,
        made: &Appraisal<Self>,
        is_secret: bool,
        number: Numbering,
    ) -> String {
        let (before, best) = (analysis.position, analysis.best());
        let [own, better] = [made, best].map(|each| name(each.chosen, number));
        match Mistake::find(analysis, made) {
            Some(mistake) if is_secret => fault(mistake, before, made.chosen, number),
            Some(mistake) => {
                let fault = fault(mistake, before, made.chosen, number);
                format!("{fault} {}", remedy(mistake, before, &better, number))
            }
            None if is_secret => {
                let [left, possible] = [made, best].map(|each| verdict::<Board>(each.verdict));
                format!("{own} ({left}) is worse than the best move ({possible}).")
            }
            None => format!("{own} is worse than {better}."),
        }
    }

    fn hint(moves: &[Move], number: Numbering) -> String {
        let [board, square] = [moves[0].board(), moves[0].square()].map(number);
        format!("Try square {square} of board {board}.")
    }

    fn remark(&self, number: Numbering) -> Option<String> {
        match (self.outcome(), self.forced_board()) {
            (None, Some(board)) => Some(format!("Play in board {}.", number(board))),
            (None, None) => Some("Play in any open board.".into()),
            (Some(_), _) if self.winning_line().is_some() => None,
            (Some(_), _) => {
                let boards = counted(self.boards_won(Mark::X).into(), "board");
                Some(format!("X has {boards} and O has {}.", self.boards_won(Mark::O)))
            }
        }
    }
}
