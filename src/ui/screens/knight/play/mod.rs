mod attempt;
mod view;

use std::time::Duration;

use arcade::Seat;
use arcade::knight::{Board, Outlook, Puzzle};
use ratatui::layout::Rect;

use crate::scores::Course;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::screens::context::{Ctx, News};
use crate::ui::screens::job::Message;
use crate::ui::screens::names;
use crate::ui::screens::screen::{Controls, Screen};
use attempt::{Attempt, AttemptAction, Help};

const FINISH_MILLIS: u64 = 70;

/// The lowest level that the player has not finished, even in practice.
fn next_level(shared: &Shared) -> Course {
    let is_new =
        |&level: &u8| shared.profile().is_none_or(|profile| !profile.knight.solves.contains_key(&Course::Level(level)));
    Course::Level((1..=Puzzle::LEVELS).find(is_new).unwrap_or(Puzzle::LEVELS))
}

#[derive(Clone, Copy)]
pub enum Action {
    Attempt(AttemptAction),
    Restart,
    Grow(isize),
    OpenLevel(usize),
    ChangeMode,
    ChooseCourse,
    ChangeName,
}

pub struct Play {
    attempt: Attempt,
}

impl Play {
    pub fn new(ctx: &mut Ctx<'_>) -> Self {
        let mut attempt = Attempt::new(next_level(ctx.shared)).expect("it is a level of the ladder");
        attempt.look_ahead(ctx);
        Self { attempt }
    }

    /// An error says which puzzles there are.
    fn begin(&mut self, course: Course, ctx: &mut Ctx<'_>) -> Result<(), String> {
        self.attempt = Attempt::new(course).ok_or_else(|| limits(course))?;
        self.attempt.look_ahead(ctx);
        Ok(())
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

impl Controls for Play {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.attempt.puzzle.is_complete() {
            keys.key(Input::Confirm, "next puzzle", Action::Grow(1));
            keys.key('n', "again", Action::Restart);
            keys.key('u', "undo", Action::Attempt(AttemptAction::Undo));
            keys.squares(|_, _| Action::Grow(1));
        } else {
            let mut own = Keymap::new();
            own.digits(1..=8, "jump", AttemptAction::JumpByDigit);
            own.key('u', "undo", AttemptAction::Undo);
            own.key('i', "hint", AttemptAction::AskFor(Help::Hint));
            own.key('w', "why", AttemptAction::ToggleWhy);
            own.key(Input::TO_END, "solve", AttemptAction::AskFor(Help::Finish));
            own.key('y', "redo", AttemptAction::Redo);
            own.arrows("move the cursor", AttemptAction::MoveCursor).only_in_help();
            own.key(Input::Confirm, "jump to the cursor", AttemptAction::JumpToCursor).only_in_help();
            own.squares(AttemptAction::JumpTo);
            keys.include(own, Action::Attempt);
            keys.key('n', "new", Action::Restart);
        }
        match self.attempt.course {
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
        keys.key('p', "player", Action::ChangeName).as_option(&shared.player().name);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        let course = match (action, self.attempt.course) {
            (Action::Attempt(action), _) => return self.attempt.act(action, ctx),
            (Action::Restart, course) => course,
            (Action::Grow(steps), course) => grown(course, steps as i8),
            (Action::OpenLevel(level), _) => Course::Level(level as u8),
            (Action::ChangeMode, Course::Level(_)) => Course::Free(Board::CHESS),
            (Action::ChangeMode, Course::Free(_)) => next_level(ctx.shared),
            (Action::ChooseCourse, Course::Level(_)) => {
                return ctx.ask(Dialog::new("Level", "Go to a level of the ladder."));
            }
            (Action::ChooseCourse, Course::Free(_)) => {
                return ctx.ask(Dialog::new("Board", "ROWSxCOLS or one number.").suggesting([5, 6, 7, 8, 10, 12]));
            }
            (Action::ChangeName, _) => return names::ask(Seat::One, ctx),
        };
        if let Err(limits) = self.begin(course, ctx) {
            ctx.say(limits);
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        let course = match (action, self.attempt.course) {
            (Action::ChangeName, _) => return names::answer(Seat::One, answer, ctx),
            (_, Course::Level(_)) => answer.text.parse().ok().map(Course::Level),
            (_, Course::Free(_)) => answer.text.parse().ok().map(Course::Free),
        };
        self.begin(course.ok_or_else(|| limits(self.attempt.course))?, ctx)
    }
}

impl Screen for Play {
    fn on_message(&mut self, message: &Message, ctx: &mut Ctx<'_>) {
        if let Some(outlook) = message.get::<Outlook>() {
            self.attempt.outlook = Some(outlook.clone());
            self.attempt.give_help(ctx);
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let is_finishing = self.attempt.pending_help == Some(Help::Finish) && self.attempt.next_step().is_some();
        is_finishing.then(|| shared.animated(FINISH_MILLIS))
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        self.attempt.follow_plan(ctx);
    }

    fn add_time_in_view(&mut self, time: Duration) {
        self.attempt.add_time(time);
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        if news == News::PlayerSwitched {
            *self = Self::new(ctx);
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
        view::status(&self.attempt)
    }

    fn brief(&self, _: &Shared) -> String {
        view::brief(&self.attempt)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(&self.attempt, canvas, area);
    }
}

fn limits(course: Course) -> String {
    match course {
        Course::Level(_) => format!("The ladder has levels 1 to {}.", Puzzle::LEVELS),
        Course::Free(_) => format!("Free play is on boards of {} to {} a side.", Puzzle::MIN_SIDE, Puzzle::MAX_SIDE),
    }
}
