use arcade::tictactoe::Mark;
use arcade::ultimate::{Board, Reason};

use super::{Numbering, Wording};
use crate::words::counted;

impl Wording for Board {
    const NAME: &str = "Ultimate tic-tac-toe";
    const RULES: &str = "Win three small boards in a line. The square that you play names the board in which the other \
        side must play; if that is won or full, any open board will do. With no line at the end, more boards win.";

    fn phrase(reason: &Reason, _: Numbering) -> String {
        reason.to_string()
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
