use arcade::tictactoe::{Board, Reason};

use super::{Numbering, Wording};

impl Wording for Board {
    const NAME: &str = "Tic-tac-toe";
    const RULES: &str =
        "Take turns to mark a square; X goes first. Three in a line wins, and a full board with no line is a cat game.";

    fn is_told_unasked(reason: &Reason) -> bool {
        matches!(reason, Reason::Blocks(_) | Reason::StopsFork | Reason::Forks)
    }

    fn phrase(reason: &Reason, number: Numbering) -> String {
        match reason {
            Reason::SetsTrap(trap) => trap.describe(number),
            other => other.to_string(),
        }
    }
}
