//! A tour on the screen: the attempt, the cursor, and help that a worker has to search for.

use arcade::knight::Square;

use crate::play::knight::{Advice, Help, TourAttempt, TourCommand};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::screens::Job;
use crate::ui::screens::context::{Ctx, JobKind};
use crate::ui::screens::knight::attempts;

/// How far help has come.
#[derive(PartialEq, Eq)]
pub enum Helping {
    No,
    Searching(Help),
    Shown(Advice),
    /// The squares that the knight has still to be led over, the next one last.
    Finishing(Vec<Square>),
}

#[derive(Clone, Copy)]
pub enum BoardAction {
    Send(TourCommand),
    JumpToCursor,
    MoveCursor(Step),
    Restart,
    ToggleWhy,
    AskFor(Help),
}

pub struct TourBoard {
    pub attempt: TourAttempt,
    pub cursor: Square,
    pub helping: Helping,
    pub shows_why: bool,
}

impl TourBoard {
    pub fn new(attempt: TourAttempt) -> Self {
        let cursor = attempt.tour().path().last().copied().unwrap_or(Square::new(0, 0));
        Self { attempt, cursor, helping: Helping::No, shows_why: false }
    }

    /// How many moves the player has been offered to go back.
    pub fn offered_undos(&self) -> Option<usize> {
        match &self.helping {
            Helping::Shown(advice) => advice.undos(),
            _ => None,
        }
    }

    pub fn keys(&self) -> Keymap<BoardAction> {
        let mut keys = Keymap::new();
        match self.offered_undos() {
            Some(undos) => {
                keys.key(Input::Confirm, "rewind", BoardAction::Send(TourCommand::Rewind(undos)));
            }
            None => keys.key(Input::Confirm, "jump to the cursor", BoardAction::JumpToCursor).only_in_help(),
        }
        keys.digits(1..=8, "jump", |digit| BoardAction::Send(TourCommand::JumpByNumber(digit.into())));
        keys.key('u', "undo", BoardAction::Send(TourCommand::Undo));
        keys.key('i', "hint", BoardAction::AskFor(Help::Hint));
        keys.key('w', "why", BoardAction::ToggleWhy);
        keys.key('x', "clear", BoardAction::Restart);
        keys.key(Input::TO_END, "solve", BoardAction::AskFor(Help::Finish)).only_in_help();
        keys.key('y', "redo", BoardAction::Send(TourCommand::Redo)).only_in_help();
        keys.arrows("move the cursor", BoardAction::MoveCursor).only_in_help();
        keys.squares(|row, col| BoardAction::Send(TourCommand::Jump(Square::new(row, col))));
        keys
    }

    pub fn act(&mut self, action: BoardAction, ctx: &mut Ctx<'_>) {
        self.stop_helping(ctx);
        match action {
            BoardAction::Send(command) => self.send(command, ctx),
            BoardAction::JumpToCursor => self.send(TourCommand::Jump(self.cursor), ctx),
            BoardAction::Restart => {
                ctx.say("Back at the start, and the clock runs on. Press u to undo that.");
                self.send(TourCommand::Restart, ctx);
            }
            BoardAction::ToggleWhy => {
                self.shows_why = !self.shows_why;
                self.send(TourCommand::TakeHelp, ctx);
            }
            BoardAction::AskFor(help) => {
                self.send(TourCommand::TakeHelp, ctx);
                self.helping = Helping::Searching(help);
                ctx.start_job(JobKind::Study, Job::Ladder(self.attempt.tour().clone()));
            }
            BoardAction::MoveCursor(step) => {
                self.cursor = attempts::moved(self.cursor, step, self.attempt.tour().board())
            }
        }
    }

    pub fn stop_helping(&mut self, ctx: &mut Ctx<'_>) {
        self.helping = Helping::No;
        ctx.cancel_job(JobKind::Study);
    }

    fn send(&mut self, command: TourCommand, ctx: &mut Ctx<'_>) {
        attempts::send(&mut self.attempt, command, ctx);
        self.put_cursor_on_knight();
    }

    pub fn put_cursor_on_knight(&mut self) {
        self.cursor = self.attempt.tour().path().last().copied().unwrap_or(self.cursor);
    }

    pub fn take_advice(&mut self, advice: &Advice, ctx: &mut Ctx<'_>) {
        let Helping::Searching(help) = self.helping else { return };
        if let (Help::Finish, Advice::Finish(rest)) = (help, advice) {
            self.helping = Helping::Finishing(rest.iter().rev().copied().collect());
            while !ctx.shared.has_motion() && self.is_finishing() {
                self.finish_one_move(ctx);
            }
            return;
        }
        if let Some(square) = advice.next_square() {
            self.cursor = square;
        }
        self.helping = Helping::Shown(advice.clone());
    }

    pub fn is_finishing(&self) -> bool {
        matches!(&self.helping, Helping::Finishing(rest) if !rest.is_empty())
    }

    /// Only the end is recorded, which spares the disk a write for each square.
    pub fn finish_one_move(&mut self, ctx: &mut Ctx<'_>) {
        let Helping::Finishing(rest) = &mut self.helping else { return };
        let Some(square) = rest.pop() else { return };
        if rest.is_empty() {
            self.send(TourCommand::Jump(square), ctx);
        } else {
            self.attempt.command(TourCommand::Jump(square)).expect("the tour that was found is legal");
            self.cursor = square;
        }
    }
}
