use arcade::tictactoe::three_marks::{Game, Reason};
use arcade::tictactoe::{Outcome, Position};

use super::{Numbering, Wording};

impl Wording for Game {
    const NAME: &str = "Three marks";
    const RULES: &str = "You keep only three marks: your fourth removes your oldest, and then three in a line wins. \
        The third time that a position comes up, it is a cat game.";

    fn is_told_unasked(reason: &Reason) -> bool {
        matches!(reason, Reason::Blocks(_))
    }

    fn phrase(reason: &Reason, number: Numbering) -> String {
        match reason {
            Reason::SetsTrap(trap) => trap.describe(number),
            other => other.to_string(),
        }
    }

    fn remark(&self, number: Numbering) -> Option<String> {
        let mover = self.turn();
        match self.outcome() {
            Some(Outcome::Cat) => Some("The same position came up three times.".into()),
            Some(Outcome::Win(_)) => None,
            None => Some(format!("The {mover} on {} goes next.", number(self.board().next_to_vanish(mover)?))),
        }
    }

    fn warning(&self, number: Numbering) -> Option<String> {
        let repeats = |square| self.after(square).is_ok_and(|after| after.outcome() == Some(Outcome::Cat));
        match self.legal_moves().find(|&square| repeats(square)) {
            Some(square) => Some(format!("Square {} would draw by repetition.", number(square))),
            None if self.occurrences() == 2 => Some("This position is a repeat: once more draws.".into()),
            None => None,
        }
    }
}
