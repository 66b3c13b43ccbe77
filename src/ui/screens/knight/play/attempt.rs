use std::time::Duration;

use arcade::knight::{Outlook, Puzzle, Square};

use crate::scores::{Change, Course, KnightChange};
use crate::ui::kit::keys::Step;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::{Ctx, Request};
use crate::ui::screens::job::{Work, Worker};

/// Help that was asked for, and is given as soon as the outlook is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Help {
    Hint,
    Finish,
}

#[derive(Clone, Copy)]
pub enum AttemptAction {
    JumpByDigit(u8),
    JumpToCursor,
    JumpTo(u16, u16),
    MoveCursor(Step),
    Undo,
    Redo,
    ToggleWhy,
    AskFor(Help),
}

/// It replies with an [`Outlook`].
#[derive(Debug)]
struct LookAhead(Puzzle);

impl Work for LookAhead {
    fn run(&self, worker: &mut Worker<'_>) {
        worker.reply(self.0.outlook());
    }
}

/// One try at one puzzle.
pub struct Attempt {
    pub course: Course,
    pub puzzle: Puzzle,
    pub cursor: Square,
    /// `None` while the search runs.
    pub outlook: Option<Outlook>,
    pub pending_help: Option<Help>,
    pub shows_why: bool,
    pub is_practice: bool,
    is_counted: bool,
    pub is_record: bool,
    has_begun: bool,
    /// The time in view since the first move.
    pub elapsed: Duration,
}

impl Attempt {
    pub fn new(course: Course) -> Option<Self> {
        let puzzle = match course {
            Course::Level(level) => Puzzle::level(level),
            Course::Free(board) => Puzzle::free(board),
        }?;
        Some(Self {
            course,
            puzzle,
            cursor: Square::new(0, 0),
            outlook: None,
            pending_help: None,
            shows_why: false,
            is_practice: false,
            is_counted: false,
            is_record: false,
            has_begun: false,
            elapsed: Duration::ZERO,
        })
    }

    pub fn add_time(&mut self, time: Duration) {
        if self.has_begun && !self.is_counted {
            self.elapsed += time;
        }
    }

    pub fn next_step(&self) -> Option<Square> {
        if let Some(Outlook::Yes(rest)) = &self.outlook { rest.first().copied() } else { None }
    }

    pub fn look_ahead(&mut self, ctx: &mut Ctx<'_>) {
        self.cursor = self.puzzle.path().last().copied().unwrap_or(self.cursor);
        self.outlook = None;
        self.pending_help = None;
        ctx.start_job(LookAhead(self.puzzle.clone()));
    }

    fn play(&mut self, square: Option<Square>, ctx: &mut Ctx<'_>) {
        match square.map(|square| self.puzzle.play(square)) {
            Some(Ok(())) => {
                self.look_ahead(ctx);
                self.note_move(ctx);
            }
            Some(Err(refusal)) => ctx.refuse(refusal),
            None if self.puzzle.path().is_empty() => ctx.refuse("First choose a start with the arrows and Enter."),
            None => ctx.refuse("No move has that number."),
        }
    }

    fn note_move(&mut self, ctx: &mut Ctx<'_>) {
        self.has_begun = true;
        if !self.puzzle.is_complete() || std::mem::replace(&mut self.is_counted, true) {
            return;
        }
        let millis = (!self.is_practice).then_some(self.elapsed.as_millis() as u64);
        self.is_record = millis.zip(best_time(self.course, ctx.shared)).is_some_and(|(millis, best)| millis < best);
        ctx.record([Change::Knight(ctx.shared.player().clone(), KnightChange::Solve { course: self.course, millis })]);
        ctx.request(Request::HoldResult);
        ctx.request(Request::Celebrate);
    }

    pub fn give_help(&mut self, ctx: &mut Ctx<'_>) {
        let Some((pending_help, outlook)) = self.pending_help.zip(self.outlook.as_ref()) else { return };
        match (pending_help, self.next_step()) {
            (Help::Finish, Some(_)) if ctx.shared.has_motion() => return,
            (Help::Finish, Some(_)) => while self.follow_plan(ctx) {},
            (Help::Hint, Some(square)) => {
                self.cursor = square;
                ctx.say(format!("Try {}: Enter goes there.", self.puzzle.board().name(square)));
            }
            (_, None) if *outlook == Outlook::No => ctx.refuse("No tour is left from here. Undo until there is one."),
            (_, None) => ctx.refuse("No way to finish was found in time. Move on, or undo."),
        }
        self.pending_help = None;
    }

    /// Makes the next move of the tour that the search found. Returns whether there was one.
    pub fn follow_plan(&mut self, ctx: &mut Ctx<'_>) -> bool {
        let (Some(square), Some(Outlook::Yes(rest))) = (self.next_step(), &mut self.outlook) else { return false };
        rest.remove(0);
        self.puzzle.play(square).expect("the outlook's tour is legal");
        self.cursor = square;
        self.note_move(ctx);
        true
    }

    pub fn act(&mut self, action: AttemptAction, ctx: &mut Ctx<'_>) {
        self.pending_help = None;
        match action {
            AttemptAction::JumpByDigit(digit) => {
                let square = self.puzzle.legal_moves().nth(usize::from(digit) - 1);
                self.play(square, ctx);
            }
            AttemptAction::JumpToCursor => self.play(Some(self.cursor), ctx),
            AttemptAction::JumpTo(row, col) => self.play(Some(Square::new(row, col)), ctx),
            AttemptAction::Undo if self.puzzle.undo() => {
                self.is_practice = true;
                self.is_record = false;
                self.look_ahead(ctx);
            }
            AttemptAction::Redo if self.puzzle.redo() => {
                self.look_ahead(ctx);
                self.note_move(ctx);
            }
            AttemptAction::Undo => ctx.refuse("There is no move to undo."),
            AttemptAction::Redo => ctx.refuse("There is no move to redo."),
            AttemptAction::ToggleWhy => {
                self.shows_why = !self.shows_why;
                self.is_practice = true;
            }
            AttemptAction::AskFor(help) => {
                self.pending_help = Some(help);
                self.is_practice = true;
                self.give_help(ctx);
            }
            AttemptAction::MoveCursor(step) => {
                let row = self.cursor.row().saturating_add_signed(step.down);
                let moved = Square::new(row, self.cursor.col().saturating_add_signed(step.right));
                if self.puzzle.board().contains(moved) {
                    self.cursor = moved;
                }
            }
        }
    }
}

pub fn best_time(course: Course, shared: &Shared) -> Option<u64> {
    shared.profile()?.knight.solves.get(&course)?.best_ms
}
