//! A puzzle on the screen: the attempt, and what keys and clicks on its board do to it.

use arcade::knight::Square;
use arcade::knight::logic::{Grid, Reason, WriteError};

use super::hint::{HintStep, ShownHint};
use super::pen::Pen;
use crate::play::knight::{PuzzleAttempt, PuzzleCommand};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Binding, Keymap, ShownIn, Step};
use crate::ui::screens::context::Ctx;
use crate::ui::screens::knight::attempts::{moved, send};

#[derive(Clone, Copy)]
pub enum SheetAction {
    MoveCursor(Step),
    UseCursor,
    UseSquare(u16, u16),
    WriteOn(Square),
    TypeDigit(u8),
    TakeNumber(usize),
    TurnToGap(isize),
    TogglePencil,
    Erase,
    Send(PuzzleCommand),
    Hint,
}

pub struct Sheet {
    pub attempt: PuzzleAttempt,
    pub pen: Pen,
    pub is_pencil: bool,
    hint_step: Option<HintStep>,
    /// While the solved tour is replayed, the number that the knight is on.
    pub replay: Option<u8>,
}

impl Sheet {
    pub fn new(attempt: PuzzleAttempt) -> Self {
        Self { pen: Pen::new(attempt.grid()), attempt, is_pencil: false, hint_step: None, replay: None }
    }

    /// Starts over on a board that has been replaced.
    pub fn pick_up_pen(&mut self) {
        self.pen = Pen::new(self.grid());
        self.hint_step = None;
    }

    pub fn grid(&self) -> &Grid {
        self.attempt.grid()
    }

    pub fn hint(&self) -> Option<ShownHint<'_>> {
        Some(ShownHint { hint: self.attempt.hint()?, step: self.hint_step?, grid: self.grid() })
    }

    pub fn offers_rewind(&self) -> bool {
        self.hint().is_some_and(|shown| shown.hint.is_mistake())
    }

    pub fn is_on_empty_square(&self) -> bool {
        self.grid().number_at(self.pen.cursor).is_none()
    }

    pub fn keys(&self) -> Keymap<SheetAction> {
        let write = if self.is_pencil { "pencil in" } else { "write" };
        let mut keys = Keymap::new();
        if self.offers_rewind() {
            keys.key(Input::Confirm, "go back", SheetAction::Send(PuzzleCommand::Rewind));
        } else if self.is_on_empty_square() {
            keys.key(Input::Confirm, write, SheetAction::UseCursor);
        } else {
            keys.key(Input::Confirm, "count from this number", SheetAction::UseCursor).only_in_help();
        }
        for (label, square) in self.pen.labels(self.grid()) {
            keys.unlisted(label, SheetAction::WriteOn(square));
        }
        let place = if self.is_on_empty_square() { ShownIn::HelpOnly } else { ShownIn::Footer };
        keys.bindings.push(Binding { keys: vec![("abc".into(), None)], label: write, place });
        keys.digits(0..=9, "number", SheetAction::TypeDigit);
        keys.minus_plus("another end of a gap", SheetAction::TurnToGap).only_in_help();
        keys.key('i', "hint", SheetAction::Hint);
        keys.key('u', "undo", SheetAction::Send(PuzzleCommand::Undo));
        keys.key('y', "redo", SheetAction::Send(PuzzleCommand::Redo)).only_in_help();
        keys.arrows("move the cursor", SheetAction::MoveCursor).only_in_help();
        keys.key(Input::Erase, "erase", SheetAction::Erase).only_in_help();
        if !self.attempt.is_lesson() {
            keys.key('x', "clear the board", SheetAction::Send(PuzzleCommand::Restart)).only_in_help();
            keys.key('m', "mode", SheetAction::TogglePencil).as_option(if self.is_pencil { "pencil" } else { "pen" });
        }
        keys.squares(SheetAction::UseSquare);
        keys.items(SheetAction::TakeNumber);
        keys
    }

    pub fn act(&mut self, action: SheetAction, ctx: &mut Ctx<'_>) {
        let grid = self.attempt.grid();
        let typed = self.pen.typed.take();
        // The hint's signs would hide the letters of another number. Asking for it again is free.
        if matches!(action, SheetAction::TypeDigit(_) | SheetAction::TakeNumber(_) | SheetAction::TurnToGap(_)) {
            self.hint_step = None;
        }
        match action {
            SheetAction::MoveCursor(step) => self.pen.cursor = moved(self.pen.cursor, step, grid.puzzle().board()),
            SheetAction::TypeDigit(digit) => self.pen.type_digit(typed, digit, grid),
            SheetAction::TakeNumber(number) => self.pen.take_up(number as u8, grid),
            SheetAction::TurnToGap(steps) => self.pen.turn_to_gap(steps, grid),
            SheetAction::TogglePencil => self.is_pencil = !self.is_pencil,
            SheetAction::WriteOn(square) => self.write(square, ctx),
            SheetAction::UseCursor => self.use_cursor(ctx),
            SheetAction::UseSquare(row, col) => {
                self.pen.cursor = Square::new(row, col);
                self.use_cursor(ctx);
            }
            // It only takes back the digits.
            SheetAction::Erase if typed.is_some() => {}
            SheetAction::Erase => self.send(PuzzleCommand::Erase(self.pen.cursor), ctx),
            SheetAction::Send(PuzzleCommand::Restart) => {
                ctx.say("The board is cleared. Press u to have it back.");
                self.send(PuzzleCommand::Restart, ctx);
                self.pick_up_pen();
            }
            SheetAction::Send(command) => self.send(command, ctx),
            SheetAction::Hint => self.show_more_of_hint(ctx),
        }
    }

    fn use_cursor(&mut self, ctx: &mut Ctx<'_>) {
        let (aim, square) = (self.pen.aim, self.pen.cursor);
        let is_out_of_reach = aim.jumps() == 1 && !aim.in_reach(self.grid()).contains(&square);
        match self.grid().number_at(square) {
            Some(number) => self.pick(number, ctx),
            None if is_out_of_reach => ctx.refuse(WriteError::NotAJump(aim.from)),
            None => self.write(square, ctx),
        }
    }

    fn write(&mut self, square: Square, ctx: &mut Ctx<'_>) {
        let command = if self.is_pencil { PuzzleCommand::Mark } else { PuzzleCommand::Write };
        self.send(command(self.pen.aim.number, square), ctx);
    }

    fn pick(&mut self, number: u8, ctx: &mut Ctx<'_>) {
        let grid = self.attempt.grid();
        self.hint_step = None;
        if !self.pen.pick(number, grid) {
            let erase = if grid.puzzle().is_clue(number) { "" } else { " Backspace erases it." };
            ctx.say(format!("No number is missing beside {number}.{erase}"));
        }
    }

    /// The pen is made ready at each step, for a player who sees the answer by then.
    fn show_more_of_hint(&mut self, ctx: &mut Ctx<'_>) {
        self.send(PuzzleCommand::Hint, ctx);
        let step = match self.hint_step {
            None => HintStep::Where,
            Some(HintStep::Where) => HintStep::Why,
            Some(_) => HintStep::Answer,
        };
        self.hint_step = Some(step);
        self.is_pencil = false;
        let Some(hint) = self.attempt.hint() else { return };
        let is_about_square = matches!(hint.reason(), Reason::OnlyNumber { .. });
        let may_tell_number = step == HintStep::Answer || !is_about_square;
        if may_tell_number && !hint.is_mistake() {
            self.pen.take_up(hint.number(), self.attempt.grid());
        }
        if step == HintStep::Answer || is_about_square {
            self.pen.cursor = hint.square();
        }
    }

    fn send(&mut self, command: PuzzleCommand, ctx: &mut Ctx<'_>) {
        let before = self.grid().clone();
        send(&mut self.attempt, command, ctx);
        if self.attempt.hint().is_none() {
            self.hint_step = None;
        }
        self.pen.follow_change(&before, self.attempt.grid());
        if self.attempt.is_solved() && ctx.shared.has_motion() {
            self.replay = Some(1);
        }
    }

    pub fn replay_one_move(&mut self) {
        self.replay =
            self.replay.filter(|&number| number < self.grid().puzzle().last_number()).map(|number| number + 1);
    }
}
