use std::time::Duration;

use arcade::knight::{Outlook, Puzzle, Square};

use crate::scores::change::{Change, Course};
use crate::ui::kit::keys::Action;
use crate::ui::kit::screen::{Ctx, Request, Shared};
use crate::ui::screens::knight::jobs::Job;

/// Help that was asked for, and is given as soon as the outlook is in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wish {
    Hint,
    Finish,
}

/// One try at one puzzle.
pub struct Attempt {
    pub course: Course,
    pub puzzle: Puzzle,
    pub cursor: Square,
    /// `None` while the search runs.
    pub outlook: Option<Outlook>,
    pub wish: Option<Wish>,
    pub shows_why: bool,
    pub is_practice: bool,
    is_counted: bool,
    pub is_record: bool,
    /// When the first move was made, and the time from then to the latest.
    began: Option<Duration>,
    pub elapsed: Duration,
}

impl Attempt {
    pub fn new(course: Course) -> Option<Self> {
        let puzzle = match course {
            Course::Level(level) => Puzzle::level(level),
            Course::Free(board) => Puzzle::free(board),
        }?;
        let (outlook, wish, shows_why, is_practice, is_counted, is_record, began, elapsed) = Default::default();
        Some(Self {
            course,
            puzzle,
            cursor: Square::new(0, 0),
            outlook,
            wish,
            shows_why,
            is_practice,
            is_counted,
            is_record,
            began,
            elapsed,
        })
    }

    pub fn next_step(&self) -> Option<Square> {
        if let Some(Outlook::Yes(rest)) = &self.outlook { rest.first().copied() } else { None }
    }

    pub fn look_ahead(&mut self, ctx: &mut Ctx<'_>) {
        self.cursor = self.puzzle.path().last().copied().unwrap_or(self.cursor);
        (self.outlook, self.wish) = (None, None);
        ctx.request(Request::Work(Some(Job::Outlook(self.puzzle.clone()))));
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
        self.elapsed = ctx.shared.now.saturating_sub(*self.began.get_or_insert(ctx.shared.now));
        if !self.puzzle.is_complete() || std::mem::replace(&mut self.is_counted, true) {
            return;
        }
        let millis = (!self.is_practice).then_some(self.elapsed.as_millis() as u64);
        self.is_record = millis.zip(best_time(self.course, ctx.shared)).is_some_and(|(millis, best)| millis < best);
        ctx.record([Change::Puzzle { player: ctx.settings().player.clone(), course: self.course, millis }]);
        ctx.request(Request::Celebrate);
    }

    pub fn grant_wish(&mut self, ctx: &mut Ctx<'_>) {
        let Some((wish, outlook)) = self.wish.zip(self.outlook.as_ref()) else { return };
        match (wish, self.next_step()) {
            (Wish::Finish, Some(_)) if ctx.shared.has_motion() => return,
            (Wish::Finish, Some(_)) => while self.follow_plan(ctx) {},
            (Wish::Hint, Some(square)) => {
                self.cursor = square;
                ctx.say(format!("Try {}: Enter goes there.", self.puzzle.board().name(square)));
            }
            (_, None) if *outlook == Outlook::No => ctx.refuse("No tour is left from here. Undo until there is one."),
            (_, None) => ctx.refuse("No way to finish was found in time. Move on, or undo."),
        }
        self.wish = None;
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

    pub fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        self.wish = None;
        match action {
            Action::Digit(digit) => {
                let square = self.puzzle.legal_moves().nth(usize::from(digit) - 1);
                self.play(square, ctx);
            }
            Action::Confirm => self.play(Some(self.cursor), ctx),
            Action::Point(row, col) => self.play(Some(Square::new(row, col)), ctx),
            Action::Undo if self.puzzle.undo() => {
                (self.is_practice, self.is_record) = (true, false);
                self.look_ahead(ctx);
            }
            Action::Redo if self.puzzle.redo() => {
                self.look_ahead(ctx);
                self.note_move(ctx);
            }
            Action::Undo => ctx.refuse("There is no move to undo."),
            Action::Redo => ctx.refuse("There is no move to redo."),
            Action::Why => (self.shows_why, self.is_practice) = (!self.shows_why, true),
            Action::Hint | Action::End => {
                (self.wish, self.is_practice) =
                    (Some(if action == Action::Hint { Wish::Hint } else { Wish::Finish }), true);
                self.grant_wish(ctx);
            }
            _ => {
                let (down, right) = action.step().unwrap_or_default();
                let moved = Square::new(
                    self.cursor.row().saturating_add_signed(down),
                    self.cursor.col().saturating_add_signed(right),
                );
                self.cursor = if self.puzzle.board().contains(moved) { moved } else { self.cursor };
            }
        }
    }
}

pub fn best_time(course: Course, shared: &Shared) -> Option<u64> {
    shared.player()?.solves(course)?.best_ms
}
