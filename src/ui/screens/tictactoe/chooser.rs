//! Choosing a move with the digits, the arrows or a click, in a game or in a second try.

use arcade::tictactoe::{MoveError, Square};
use arcade::ultimate::{Board, Move};

use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::screens::context::Ctx;
use crate::ui::screens::tictactoe::kind::{Kind, Place};
use crate::ui::screens::tictactoe::noughts::numbering;

#[derive(Clone, Copy)]
pub enum ChooserAction {
    MoveCursor(Step),
    PlayCursor,
    PlayAt(u16, u16),
    TypeDigit(u8),
    EraseDigit,
}

pub struct Chooser<P: Kind> {
    pub cursor: P::Move,
    /// Of a move that takes two.
    pub first_digit: Option<Square>,
}

impl<P: Kind> Chooser<P> {
    pub fn new(position: &P) -> Self {
        let (row, col) = P::Move::CENTRE;
        let centre = P::Move::at(row, col).expect("the centre is on the board");
        Self { cursor: position.starting_cursor(centre, None), first_digit: None }
    }

    pub fn begin_turn(&mut self, position: &P) {
        self.cursor = position.starting_cursor(self.cursor, None);
        self.first_digit = None;
    }

    pub fn keys(&self) -> Keymap<ChooserAction> {
        let mut keys = Keymap::new();
        keys.digits(1..=9, "play", ChooserAction::TypeDigit);
        if self.first_digit.is_some() {
            keys.key(Input::Esc, "other board", ChooserAction::EraseDigit);
            keys.unlisted(Input::Erase, ChooserAction::EraseDigit);
        }
        keys.arrows("move", ChooserAction::MoveCursor).only_in_help();
        keys.key(Input::Confirm, "play", ChooserAction::PlayCursor).only_in_help();
        keys.squares(ChooserAction::PlayAt);
        keys
    }

    /// Returns the move, once a legal one is complete.
    pub fn act(&mut self, action: ChooserAction, position: &P, ctx: &mut Ctx<'_>) -> Option<P::Move> {
        let number = numbering(ctx.settings());
        let chosen = match action {
            ChooserAction::MoveCursor(step) => {
                let (row, col) = self.cursor.row_and_col();
                self.first_digit = None;
                self.point_at(P::Move::at(row + step.down, col + step.right)?, position);
                return None;
            }
            ChooserAction::EraseDigit => {
                self.first_digit = None;
                return None;
            }
            ChooserAction::PlayCursor => Ok(self.cursor),
            ChooserAction::PlayAt(row, col) => Ok(P::Move::at(row as i16, col as i16)?),
            ChooserAction::TypeDigit(digit) => {
                let square = Square::all().find(|&square| number(square) == digit)?;
                self.type_digit(square, position).transpose()?
            }
        };
        if let Ok(chosen) = chosen {
            self.point_at(chosen, position);
        }
        match chosen.and_then(|chosen| position.after(chosen)) {
            Ok(_) => Some(self.cursor),
            Err(refusal) => {
                ctx.refuse(refusal.describe(number));
                None
            }
        }
    }

    fn type_digit(&mut self, digit: Square, position: &P) -> Result<Option<P::Move>, MoveError> {
        let chosen = position.typed(self.first_digit, digit)?;
        if chosen.is_none() {
            self.first_digit = Some(digit);
            self.cursor = position.starting_cursor(self.cursor, self.first_digit);
        }
        Ok(chosen)
    }

    fn point_at(&mut self, place: P::Move, position: &P) {
        if position.can_point_at(place) {
            self.cursor = place;
        }
    }
}

impl Chooser<Board> {
    /// Takes the cursor off `unwanted`, so that Enter does not repeat a mistake.
    pub fn avoid(&mut self, unwanted: Move, position: &Board) {
        if self.cursor == unwanted {
            self.cursor = position.legal_moves().find(|&other| other != unwanted).unwrap_or(unwanted);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cursor_leaves_a_mistake_for_a_legal_move() {
        let position = Board::new().play("51".parse().unwrap()).unwrap();
        let mut chooser = Chooser::new(&position);
        let mistake = chooser.cursor;
        chooser.avoid(mistake, &position);
        assert!(chooser.cursor != mistake && position.play(chooser.cursor).is_ok());
    }
}
