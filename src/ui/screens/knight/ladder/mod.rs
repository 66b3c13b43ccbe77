//! The Ladder tab: which level of the ladder or free board is open, and the ways to another.

mod board;
mod panels;
mod view;

use std::time::Duration;

use anyhow::Context;
use arcade::Seat;
use arcade::knight::Board;
use ratatui::layout::Rect;

use super::{attempts, puzzle};
use crate::play::knight::{Advice, HandTour, Opening, TourAttempt, next_level, start_of};
use crate::scores::Course;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::screens::context::{Ctx, News, Request};
use crate::ui::screens::screen::{Controls, Screen};
use crate::ui::screens::{self, names};
use crate::words::ladder::limits;
use board::{BoardAction, TourBoard};

const FINISH_MILLIS: u64 = 70;

#[derive(Debug, Clone)]
pub enum Message {
    /// The level that the command line asked for.
    OpenLevel(u8),
    Continue,
    Advised(Advice),
}

#[derive(Clone, Copy)]
pub enum Action {
    Board(BoardAction),
    Grow(isize),
    OpenLevel(usize),
    OpenDaily,
    TryAgain,
    ChangeMode,
    ChooseCourse,
    ToggleClock,
    ChangeName,
}

pub struct Ladder {
    board: TourBoard,
}

/// The unfinished course that was played last, of those that `is_wanted` lets through.
fn last_kept(shared: &Shared, is_wanted: impl Fn(&Course) -> bool) -> Option<Course> {
    let profile = shared.profile_or_new();
    let courses = profile.knight.kept_tours.iter().map(|kept| kept.course);
    courses.filter(|&course| start_of(course).is_some()).rfind(is_wanted)
}

fn board_of(course: Course, opening: Opening, shared: &Shared) -> TourBoard {
    TourBoard::new(TourAttempt::open(course, &shared.profile_or_new(), shared.local_time(), opening))
}

fn is_level(course: &Course) -> bool {
    matches!(course, Course::Level(_))
}

fn first_without_star(shared: &Shared) -> Option<u8> {
    let profile = shared.profile_or_new();
    (1..=HandTour::LEVELS).find(|&level| profile.knight.best_ms(Course::Level(level)).is_none())
}

impl Ladder {
    pub fn receive(&mut self, message: Message, ctx: &mut Ctx<'_>) {
        match message {
            Message::OpenLevel(level) => {
                self.go_to(Course::Level(level), Opening::of_launch(ctx.shared.is_seeded), ctx)
            }
            Message::Continue => {
                if let Some(course) = last_kept(ctx.shared, |_| true) {
                    self.go_to(course, Opening::Resume, ctx);
                }
            }
            Message::Advised(advice) => self.board.take_advice(&advice, ctx),
        }
    }

    fn course(&self) -> Course {
        self.board.attempt.key()
    }

    fn go_to(&mut self, course: Course, opening: Opening, ctx: &mut Ctx<'_>) {
        if start_of(course).is_none() {
            ctx.say(limits(course));
        } else if course != self.course() || !self.board.attempt.is_running() {
            self.put_away(ctx);
            self.board = board_of(course, opening, ctx.shared);
        }
    }

    fn put_away(&mut self, ctx: &mut Ctx<'_>) {
        self.board.stop_helping(ctx);
        ctx.record(self.board.attempt.pause());
    }

    fn keys_when_solved(&self, keys: &mut Keymap<Action>, shared: &Shared) {
        if self.course() != Course::Level(HandTour::LEVELS) {
            keys.key(Input::Confirm, "next", Action::Grow(1));
            keys.unlisted('n', Action::Grow(1));
            keys.squares(|_, _| Action::Grow(1));
        } else if let Some(level) = first_without_star(shared) {
            keys.key(Input::Confirm, "a star to win", Action::OpenLevel(level.into()));
        } else {
            keys.key(Input::Confirm, "today's puzzle", Action::OpenDaily);
        }
        keys.key('t', "try again", Action::TryAgain);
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

impl Controls for Ladder {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.board.attempt.tour().is_complete() {
            self.keys_when_solved(&mut keys, shared);
        } else {
            keys.include(self.board.keys(), Action::Board);
        }
        match self.course() {
            Course::Level(level) => {
                keys.key('m', "mode", Action::ChangeMode).as_option("ladder");
                keys.minus_plus("level", Action::Grow).as_option(level);
                keys.key('b', "go to a level", Action::ChooseCourse).only_in_help();
                keys.items(Action::OpenLevel);
            }
            Course::Free(board) => {
                keys.key('m', "mode", Action::ChangeMode).as_option("free play");
                keys.key('b', "board", Action::ChooseCourse).as_option(board);
                keys.minus_plus("board size", Action::Grow).only_in_help();
            }
        }
        attempts::option_keys(
            &mut keys,
            Action::ToggleClock,
            Action::ChangeName,
            self.board.attempt.is_running(),
            shared,
        );
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        let course = match (action, self.course()) {
            (Action::Board(action), _) => return self.board.act(action, ctx),
            (Action::Grow(steps), course) => grown(course, steps as i8),
            (Action::TryAgain, course) => course,
            (Action::OpenLevel(level), _) => Course::Level(level as u8),
            (Action::OpenDaily, _) => {
                return ctx.request(Request::OpenWith(screens::Message::Puzzle(puzzle::Message::OpenToday)));
            }
            (Action::ChangeMode, Course::Level(_)) => {
                last_kept(ctx.shared, |course| !is_level(course)).unwrap_or(Course::Free(Board::CHESS))
            }
            (Action::ChangeMode, Course::Free(_)) => {
                last_kept(ctx.shared, is_level).unwrap_or_else(|| next_level(&ctx.shared.profile_or_new()))
            }
            (Action::ChooseCourse, Course::Level(_)) => {
                return ctx.ask(Dialog::new("Level", "Go to a level of the ladder."));
            }
            (Action::ChooseCourse, Course::Free(_)) => {
                return ctx.ask(Dialog::new("Board", "ROWSxCOLS or one number.").suggesting([5, 6, 7, 8, 10, 12]));
            }
            (Action::ToggleClock, _) => return attempts::toggle_clock(ctx),
            (Action::ChangeName, _) => return names::ask(Seat::One, ctx),
        };
        self.go_to(course, Opening::Resume, ctx);
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        let course = match (action, self.course()) {
            (Action::ChangeName, _) => return names::answer(Seat::One, answer, ctx),
            (_, Course::Level(_)) => answer.text.parse().ok().map(Course::Level),
            (_, Course::Free(_)) => answer.text.parse().ok().map(Course::Free),
        };
        let course = course.filter(|&course| start_of(course).is_some()).with_context(|| limits(self.course()))?;
        self.go_to(course, Opening::Resume, ctx);
        Ok(())
    }
}

impl Screen for Ladder {
    /// It opens on the tour that was left unfinished, or else on the next level.
    fn new(ctx: &mut Ctx<'_>) -> Self {
        let course = last_kept(ctx.shared, |_| !ctx.shared.is_seeded)
            .unwrap_or_else(|| next_level(&ctx.shared.profile_or_new()));
        Self { board: board_of(course, Opening::of_launch(ctx.shared.is_seeded), ctx.shared) }
    }

    fn leave(&mut self, ctx: &mut Ctx<'_>) {
        ctx.record(self.board.attempt.pause());
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        if self.board.is_finishing() {
            return Some(shared.animated(FINISH_MILLIS));
        }
        attempts::until_next_second(&self.board.attempt, shared)
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        self.board.finish_one_move(ctx);
    }

    fn add_time_in_view(&mut self, time: Duration) {
        self.board.attempt.add_time(time);
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        if news == News::PlayerSwitched {
            self.put_away(ctx);
            *self = Self::new(ctx);
        } else if attempts::follow(&mut self.board.attempt, &news, ctx) {
            self.board.stop_helping(ctx);
            self.board.shows_why = false;
            self.board.put_cursor_on_knight();
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Move the knight to every square, once each. Its moves are marked (1) to (8). A square marked ! is cut off.",
            "The ladder has 30 shaped boards, and each has a tour. Going first where there are fewest ways out is a good rule.",
            "The clock starts at your first move, and runs on through undo and a new start. A try with a hint, why or solve is practice, and wins no star.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        view::status(&self.board, shared)
    }

    fn brief(&self, shared: &Shared) -> String {
        view::brief(&self.board.attempt, shared)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(&self.board, canvas, area);
    }
}
