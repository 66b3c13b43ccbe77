//! A hint in three steps: where to look, the reason, and the answer.

use arcade::knight::Square;
use arcade::knight::logic::{Direction, Grid, Hint, Reason};

use crate::ui::kit::geometry::Face;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::knight::tiles::Tile;
use crate::words::counted;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HintStep {
    Where = 1,
    Why,
    Answer,
}

/// A hint, as far as it has been shown.
#[derive(Clone, Copy)]
pub struct ShownHint<'a> {
    pub hint: &'a Hint,
    pub step: HintStep,
    pub grid: &'a Grid,
}

/// The ends of a gap, with the one that is nearer to `number` first.
fn nearer_first(number: u8, before: u8, after: u8) -> [u8; 2] {
    if number - before <= after - number { [before, after] } else { [after, before] }
}

impl ShownHint<'_> {
    pub fn text(self) -> String {
        match self.step {
            HintStep::Where => self.place(),
            HintStep::Why => self.reason(),
            HintStep::Answer if self.hint.is_mistake() => format!("Backspace erases {}.", self.hint.number()),
            HintStep::Answer => format!("{} goes on the marked square. Enter writes it.", self.hint.number()),
        }
    }

    fn place(self) -> String {
        let number = self.hint.number();
        match self.hint.reason() {
            Reason::OnlyJump { from } => format!("Look at {from}. Where can {number} go?"),
            Reason::JumpFromBoth => format!("Look at {} and {}. Where can {number} go?", number - 1, number + 1),
            Reason::OnlySquare { before, after } => format!("Look at {before} and {after}. Where can {number} go?"),
            Reason::OnlyNumber { .. } => "Look at the ? square. Which number can get there?".into(),
            _ => {
                let is_clue = |other: &u8| self.grid.puzzle().is_clue(*other);
                let before = (1..number).rfind(is_clue).unwrap_or(1);
                let after = (number..).find(is_clue).unwrap_or(number);
                if (before, after) == (number - 1, number + 1) {
                    format!("{number} is on the wrong square.")
                } else {
                    format!("A number between {before} and {after} is wrong.")
                }
            }
        }
    }

    fn reason(self) -> String {
        let number = self.hint.number();
        let jumps_from = |end: u8| format!("{} from {end}", counted(number.abs_diff(end).into(), "jump"));
        match self.hint.reason() {
            Reason::OnlyJump { from } => format!("{number} is a jump from {from}. The squares marked × are taken."),
            Reason::JumpFromBoth => {
                format!("{number} is a jump from both {} and {}. A × is a jump from only one.", number - 1, number + 1)
            }
            Reason::OnlySquare { before, after } => {
                let [near, far] = nearer_first(number, before, after);
                let (from_near, from_far) = (jumps_from(near), jumps_from(far));
                format!(
                    "{number} is {from_near} and {from_far}. Each + counts jumps from {far}. A × fits {near}, but not {far}."
                )
            }
            Reason::OnlyNumber { .. } if self.is_walled_in() => {
                "No empty square is a jump from the ?, so the numbers on both sides of it are written already.".into()
            }
            Reason::OnlyNumber { before, after } => format!(
                "Each + counts jumps from the ?. Only the gap from {before} to {after} can pass there: it has {} + {} jumps. \
 At a ×, the counts add up to more than the gap has.",
                number - before,
                after - number
            ),
            Reason::BrokenLink { neighbour } => format!("{number} is wrong: it is not a jump from {neighbour}."),
            _ => format!("{number} is wrong: with it there, the rest cannot be filled in."),
        }
    }

    fn is_walled_in(self) -> bool {
        self.grid.puzzle().board().jumps(self.hint.square()).all(|next| self.grid.number_at(next).is_some())
    }

    /// The hard step is about a square, and every other about a number.
    fn is_about_square(self) -> bool {
        matches!(self.hint.reason(), Reason::OnlyNumber { .. })
    }

    /// The jumps to `square` from where the reason counts them, such as "+3".
    fn count(self, square: Square) -> Option<String> {
        let (origin, most) = match self.hint.reason() {
            _ if self.step != HintStep::Why => return None,
            Reason::OnlySquare { before, after } => {
                let [_, far] = nearer_first(self.hint.number(), before, after);
                (self.grid.square_of(far)?, far.abs_diff(self.hint.number()))
            }
            Reason::OnlyNumber { .. } => (self.hint.square(), u8::MAX),
            _ => return None,
        };
        // Counts beyond the one that is wanted would only crowd the board.
        let jumps = self.grid.jumps_between(origin, square)?;
        (jumps <= most || self.is_ruled_out(square)).then(|| format!("+{jumps}"))
    }

    /// `None` where the square keeps its usual look.
    pub fn tile(self, square: Square, label: Option<char>, theme: &Theme) -> Option<Tile> {
        let hint = self.hint;
        match self.grid.number_at(square) {
            Some(number) if square == hint.square() && self.step != HintStep::Where => {
                Some(Tile::numbered((theme.bad, theme.tone_ink), number, "!").bold())
            }
            Some(number) => self.numbered_tile(number, square, theme),
            None if square != hint.square() => self.empty_tile(square, theme),
            None if self.step == HintStep::Answer || self.is_about_square() => {
                Some(Face::new((theme.highlight, theme.dark_ink), "?").bold().into())
            }
            None => Some(Tile::lettered(label.unwrap_or(' '), &self.count(square)?, theme).small()),
        }
    }

    fn is_ruled_out(self, square: Square) -> bool {
        self.step == HintStep::Why && self.hint.ruled_out().contains(&square)
    }

    fn empty_tile(self, square: Square, theme: &Theme) -> Option<Tile> {
        let paper = theme.square(square.row(), square.col());
        if self.is_ruled_out(square) {
            let text = self.count(square).unwrap_or_default() + "×";
            return Some(Face::new((paper, theme.bad), text).bold().into());
        }
        Some(Face::new((paper, theme.faint_ink), self.count(square)?).into())
    }

    fn numbered_tile(self, number: u8, square: Square, theme: &Theme) -> Option<Tile> {
        let is_gap_end =
            [Direction::Back, Direction::Forward].map(|way| self.grid.next_number(number, way)) != [None; 2];
        let is_other_gap = self.is_about_square() && self.step == HintStep::Why && is_gap_end;
        // The first step of these would give the second away.
        let hides_evidence = self.step == HintStep::Where && (self.hint.is_mistake() || self.is_about_square());
        let tile = if self.hint.evidence().contains(&square) && !hides_evidence {
            Tile::numbered(theme.knight, number, "•")
        } else if self.is_ruled_out(square) || is_other_gap {
            Tile::numbered((theme.square(square.row(), square.col()), theme.bad), number, "×")
        } else {
            return None;
        };
        match self.count(square) {
            Some(count) if self.is_about_square() => Some(tile.bold().small().with_notes(vec![count])),
            _ => Some(tile.bold()),
        }
    }
}
