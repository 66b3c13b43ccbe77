mod attempt;
mod view;

use std::time::Duration;

use arcade::knight::{Board, Puzzle};
use ratatui::layout::Rect;

use crate::scores::change::Course;
use crate::ui::Page;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Dialog, Field};
use crate::ui::kit::keys::{Action, Binding, Keys, extra, key, option};
use crate::ui::kit::screen::{Ctx, News, Note, Request, Screen, Shared};
use crate::ui::screens::knight::jobs::Reply;
use attempt::{Attempt, Wish};

const FINISH_MILLIS: u64 = 70;

/// The lowest level that the player has not finished, even in practice.
fn next_level(shared: &Shared) -> Course {
    let is_new = |&level: &u8| shared.player().is_none_or(|player| player.solves(Course::Level(level)).is_none());
    Course::Level((1..=Puzzle::LEVELS).find(is_new).unwrap_or(Puzzle::LEVELS))
}

#[derive(Default)]
pub struct Play {
    /// `None` until the tab is first opened, since making a level takes a moment.
    attempt: Option<Attempt>,
}

impl Play {
    /// Returns whether there is such a puzzle.
    fn begin(&mut self, course: Course, ctx: &mut Ctx<'_>) -> bool {
        Attempt::new(course).map(|attempt| self.attempt.insert(attempt).look_ahead(ctx)).is_some()
    }
}

/// The level, or the board, that is so many steps larger.
fn grown(course: Course, steps: i8) -> Course {
    match course {
        Course::Level(level) => Course::Level(level.saturating_add_signed(steps)),
        Course::Free(board) => {
            let [rows, cols] = [board.rows(), board.cols()].map(|side| side.saturating_add_signed(steps.into()));
            Board::new(rows, cols).map_or(course, Course::Free)
        }
    }
}

impl Screen for Play {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let Some(attempt) = &self.attempt else { return Vec::new() };
        let mut keys = match attempt.puzzle.is_complete() {
            true => vec![key(Action::Confirm, "next puzzle"), key(Action::New, "again"), key(Action::Undo, "undo")],
            false => vec![
                key(Keys::Digits(1, 8), "jump"),
                key(Action::Undo, "undo"),
                key(Action::Hint, "hint"),
                key(Action::Why, "why"),
                key(Action::End, "solve"),
                key(Action::New, "new"),
                key(Action::Redo, "redo"),
                extra(Keys::Arrows, "move the cursor"),
                extra(Action::Confirm, "jump to the cursor"),
            ],
        };
        keys.extend(match attempt.course {
            Course::Level(level) => [
                option(Action::Mode, "mode", "ladder"),
                option(Keys::MoreLess, "level", level),
                extra(Action::Board, "go to a level"),
            ],
            Course::Free(board) => [
                option(Action::Mode, "mode", "free play"),
                option(Action::Board, "board", board),
                extra(Keys::MoreLess, "board size"),
            ],
        });
        keys.push(option(Action::Player, "player", &shared.settings().player));
        keys
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        if self.attempt.is_none() {
            self.begin(next_level(ctx.shared), ctx);
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        let Some(attempt) = &mut self.attempt else { return };
        let course = match (action, attempt.course) {
            (Action::Confirm | Action::Point(..), course) if attempt.puzzle.is_complete() => grown(course, 1),
            (Action::New, course) => course,
            (Action::More, course) => grown(course, 1),
            (Action::Less, course) => grown(course, -1),
            (Action::Item(level), _) => Course::Level(level as u8),
            (Action::Mode, Course::Level(_)) => Course::Free(Board::CHESS),
            (Action::Mode, Course::Free(_)) => next_level(ctx.shared),
            (Action::Board, Course::Level(_)) => {
                return ctx.request(Request::Ask(Dialog::new(Field::Board, "Level", "Go to a level of the ladder.")));
            }
            (Action::Board, Course::Free(_)) => {
                return ctx.request(Request::Ask(
                    Dialog::new(Field::Board, "Board", "ROWSxCOLS or one number.").suggesting([5, 6, 7, 8, 10, 12]),
                ));
            }
            _ => return attempt.act(action, ctx),
        };
        if !self.begin(course, ctx) {
            ctx.say(limits(matches!(course, Course::Level(_))));
        }
    }

    fn answer(&mut self, _: Field, text: &str, ctx: &mut Ctx<'_>) -> Result<(), String> {
        let is_ladder = self.attempt.as_ref().is_some_and(|attempt| matches!(attempt.course, Course::Level(_)));
        let course = if is_ladder { text.parse().ok().map(Course::Level) } else { text.parse().ok().map(Course::Free) };
        course.filter(|&course| self.begin(course, ctx)).map(drop).ok_or_else(|| limits(is_ladder))
    }

    fn hear(&mut self, reply: Reply, ctx: &mut Ctx<'_>) {
        if let (Reply::Outlook(outlook), Some(attempt @ Attempt { outlook: None, .. })) = (reply, &mut self.attempt) {
            attempt.outlook = Some(outlook);
            attempt.grant_wish(ctx);
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let attempt = self.attempt.as_ref()?;
        (attempt.wish == Some(Wish::Finish) && attempt.next_step().is_some()).then(|| shared.animated(FINISH_MILLIS))
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        if let Some(attempt) = &mut self.attempt {
            attempt.follow_plan(ctx);
        }
    }

    fn notify(&mut self, news: &News, ctx: &mut Ctx<'_>) {
        if self.attempt.is_some() && *news == (News::Switched { is_player: true }) {
            self.begin(next_level(ctx.shared), ctx);
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Move the knight to every square, once each. Its moves are marked (1) to (8). A square marked ! is cut off.",
            "The ladder has 30 shaped boards, and each has a tour. Going first where there are fewest ways out is a good rule.",
            "The clock starts at your first move. A try with undo, why, a hint or solve is practice, and sets no time.",
        ]
    }

    fn status(&self, _: &Shared) -> Note {
        self.attempt.as_ref().map(view::status).unwrap_or_default()
    }

    fn brief(&self, _: &Shared) -> String {
        self.attempt.as_ref().map(view::brief).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        self.attempt.iter().for_each(|attempt| view::draw(attempt, canvas, area));
    }
}

fn limits(is_ladder: bool) -> String {
    match is_ladder {
        true => format!("The ladder has levels 1 to {}.", Puzzle::LEVELS),
        false => format!("Free play is on boards of {} to {} a side.", Puzzle::MIN_SIDE, Puzzle::MAX_SIDE),
    }
}
