//! A puzzle on the screen: the attempt, and what keys and clicks on its board do to it.

use arcade::knight::Square;
use arcade::knight::logic::{Grid, WriteError};

use super::pen::Pen;
use crate::play::knight::{PuzzleAttempt, PuzzleCommand};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::screens::context::Ctx;
use crate::ui::screens::knight::attempts;

#[derive(Clone, Copy)]
pub enum SheetAction {
    MoveCursor(Step),
    UseCursor,
    UseSquare(u16, u16),
    TypeDigit(u8),
    TakeNumber(usize),
    TurnToGap(isize),
    Erase,
    Undo,
    Redo,
    Restart,
    Hint,
}

pub struct Sheet {
    pub attempt: PuzzleAttempt,
    pub pen: Pen,
    /// Whether the attempt's hint is still marked on the board.
    pub shows_hint: bool,
}

impl Sheet {
    pub fn new(attempt: PuzzleAttempt) -> Self {
        Self { pen: Pen::new(attempt.grid()), attempt, shows_hint: false }
    }

    pub fn grid(&self) -> &Grid {
        self.attempt.grid()
    }

    pub fn keys(&self) -> Keymap<SheetAction> {
        let is_on_number = self.grid().number_at(self.pen.cursor).is_some();
        let mut keys = Keymap::new();
        keys.key(Input::Confirm, if is_on_number { "pick" } else { "write" }, SheetAction::UseCursor);
        keys.key('i', "hint", SheetAction::Hint);
        keys.key('u', "undo", SheetAction::Undo);
        keys.key('y', "redo", SheetAction::Redo).only_in_help();
        keys.arrows("move the cursor", SheetAction::MoveCursor).only_in_help();
        keys.minus_plus("another end of a gap", SheetAction::TurnToGap).only_in_help();
        keys.digits(0..=9, "type a number", SheetAction::TypeDigit).only_in_help();
        keys.key(Input::Erase, "erase", SheetAction::Erase).only_in_help();
        keys.key('x', "clear the board", SheetAction::Restart).only_in_help();
        keys.squares(SheetAction::UseSquare);
        keys.items(SheetAction::TakeNumber);
        keys
    }

    pub fn act(&mut self, action: SheetAction, ctx: &mut Ctx<'_>) {
        let grid = self.attempt.grid();
        self.shows_hint &= matches!(action, SheetAction::MoveCursor(_));
        match action {
            SheetAction::MoveCursor(step) => self.pen.move_cursor(step, grid),
            SheetAction::TypeDigit(digit) => self.pen.type_digit(digit, grid),
            SheetAction::TakeNumber(number) => self.pen.typed = Some(number as u8),
            SheetAction::TurnToGap(steps) => self.pen.turn_to_gap(steps, grid),
            SheetAction::UseCursor => self.use_cursor(ctx),
            SheetAction::UseSquare(row, col) => {
                self.pen.cursor = Square::new(row, col);
                self.use_cursor(ctx);
            }
            SheetAction::Erase if self.pen.typed.is_some() && grid.number_at(self.pen.cursor).is_none() => {
                self.pen.typed = None;
            }
            SheetAction::Erase => self.send(PuzzleCommand::Erase(self.pen.cursor), ctx),
            SheetAction::Undo => self.send(PuzzleCommand::Undo, ctx),
            SheetAction::Redo => self.send(PuzzleCommand::Redo, ctx),
            SheetAction::Restart => {
                ctx.say("The board is cleared. Press u to have it back.");
                self.send(PuzzleCommand::Restart, ctx);
            }
            SheetAction::Hint => self.ask_for_hint(ctx),
        }
    }

    fn use_cursor(&mut self, ctx: &mut Ctx<'_>) {
        let (grid, square) = (self.attempt.grid(), self.pen.cursor);
        if let Some(typed) = self.pen.typed
            && let Some(place) = grid.square_of(typed)
        {
            self.pen.cursor = place;
            return self.pick(typed, ctx);
        }
        match (grid.number_at(square), self.pen.typed, self.pen.next_number(grid)) {
            (Some(number), ..) => self.pick(number, ctx),
            (None, Some(typed), _) => self.send(PuzzleCommand::Write(typed, square), ctx),
            (None, None, Some(next)) if self.pen.in_reach(grid).contains(&square) => {
                self.send(PuzzleCommand::Write(next, square), ctx);
            }
            (None, None, _) => ctx.refuse(WriteError::NotAJump(self.pen.from)),
        }
    }

    fn pick(&mut self, number: u8, ctx: &mut Ctx<'_>) {
        let grid = self.attempt.grid();
        if !self.pen.pick(number, grid) {
            let erase = if grid.puzzle().is_clue(number) { "" } else { " Backspace erases it." };
            ctx.say(format!("No number is missing beside {number}.{erase}"));
        }
    }

    /// The pen is made ready, so that one more key follows the hint.
    fn ask_for_hint(&mut self, ctx: &mut Ctx<'_>) {
        self.send(PuzzleCommand::Hint, ctx);
        let Some(hint) = self.attempt.hint() else { return };
        self.pen.cursor = hint.square();
        self.pen.typed = (!hint.is_mistake()).then_some(hint.number());
        self.shows_hint = true;
    }

    fn send(&mut self, command: PuzzleCommand, ctx: &mut Ctx<'_>) {
        let before = self.grid().clone();
        attempts::send(&mut self.attempt, command, ctx);
        self.follow_change(&before);
        if command == PuzzleCommand::Restart {
            self.pen = Pen::new(self.grid());
        }
    }

    /// Takes the pen to the number that came or went.
    fn follow_change(&mut self, before: &Grid) {
        let grid = self.attempt.grid();
        let numbers = 1..=grid.puzzle().last_number();
        let changed: Vec<u8> = numbers.filter(|&number| before.square_of(number) != grid.square_of(number)).collect();
        match changed[..] {
            [] => {}
            [number] => {
                if let Some(square) = grid.square_of(number) {
                    self.pen.cursor = square;
                    self.pen.continue_from(number, grid);
                } else {
                    self.pen.aim_at(number, grid);
                }
            }
            _ => self.pen = Pen::new(grid),
        }
    }
}
