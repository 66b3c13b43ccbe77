//! The Puzzle tab: which puzzle is open, and the ways to another.

mod calendar;
mod pen;
mod scores;
mod sheet;
mod today;
mod view;

use std::time::Duration;

use arcade::knight::Board;
use arcade::knight::logic::{Grade, PuzzleId};
use arcade::{Rng, Seat};
use ratatui::layout::Rect;

use super::clock::until_next_second;
use crate::play::knight::{Opening, PuzzleAttempt};
use crate::scores::{PuzzleKey, PuzzleTry};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::screens::context::{Ctx, News, Request};
use crate::ui::screens::job::Message;
use crate::ui::screens::names;
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::{Controls, Screen};
use crate::ui::screens::series::Continue;
use crate::words::puzzle::{parse_daily, share_line};
use crate::words::{SEEDS, sentence};
use calendar::{Calendar, CalendarAction, Outcome};
pub use scores::score_panels;
use sheet::{Sheet, SheetAction};
pub use today::{OpenToday, Today};

/// A message that has the tab show the puzzle which the command line asked for.
pub struct OpenPuzzle(pub PuzzleKey);

#[derive(Clone, Copy)]
pub enum Action {
    Sheet(SheetAction),
    Calendar(CalendarAction),
    OpenCalendar,
    OpenToday,
    OpenTyped,
    DrawNew,
    Replay,
    Share,
    ChangeGrade,
    ChangeBoard,
    ChangeName,
}

pub struct PuzzleTab {
    sheet: Sheet,
    /// While it is open it hides the board.
    calendar: Option<Calendar>,
    /// The launch's seed decides the puzzles that are drawn.
    seeds: Rng,
    /// Those solved since the launch, for their lines to share.
    solved: Vec<PuzzleTry>,
}

/// A clock that is set before the year 1 has no daily, and gets the first.
fn todays_key(shared: &Shared) -> PuzzleKey {
    let date = shared.local_time().date.max(jiff::civil::date(1, 1, 1));
    PuzzleKey::daily(date).expect("every later date has a daily")
}

fn last_kept(shared: &Shared) -> Option<PuzzleKey> {
    Some(shared.profile()?.knight.puzzles.kept.last()?.so_far.key)
}

/// The puzzle that was left unfinished, or else today's.
fn first_sheet(shared: &Shared) -> Sheet {
    let key = last_kept(shared).filter(|_| !shared.is_seeded).unwrap_or_else(|| todays_key(shared));
    sheet_of(key, Opening::of_launch(shared.is_seeded), shared)
}

fn sheet_of(key: PuzzleKey, opening: Opening, shared: &Shared) -> Sheet {
    Sheet::new(PuzzleAttempt::open_or_recall(key, &shared.profile_or_new(), shared.local_time(), opening))
}

/// A date or an ID. An ID has a letter, and a date has none.
fn read_key(text: &str) -> Result<PuzzleKey, String> {
    if text.contains(char::is_alphabetic) {
        text.parse::<PuzzleId>().map(PuzzleKey::undated).map_err(|error| error.to_string())
    } else {
        parse_daily(text)
    }
}

impl PuzzleTab {
    pub fn new(shared: &Shared) -> Self {
        Self { sheet: first_sheet(shared), calendar: None, seeds: Rng::new(shared.seed), solved: Vec::new() }
    }

    fn id(&self) -> PuzzleId {
        self.sheet.attempt.key().id
    }

    fn open(&mut self, key: PuzzleKey, opening: Opening, ctx: &mut Ctx<'_>) {
        self.calendar = None;
        // Opening it again would lose its time, and what undo and redo remember.
        if self.is_showing(key, ctx.shared) {
            return;
        }
        ctx.record(self.sheet.attempt.pause());
        self.sheet = sheet_of(key, opening, ctx.shared);
    }

    /// Whether this puzzle is being played, and opening it again would gain nothing.
    fn is_showing(&self, key: PuzzleKey, shared: &Shared) -> bool {
        let attempt = &self.sheet.attempt;
        let is_same = key == attempt.key() || key == PuzzleKey::undated(self.id());
        let is_kept_waiting = !attempt.is_begun() && shared.profile_or_new().knight.puzzles.kept(key.id).is_some();
        let was_opened_early = key == todays_key(shared) && attempt.so_far().opened_on_time.is_none();
        is_same && !attempt.is_solved() && !is_kept_waiting && !was_opened_early
    }

    fn draw_new(&mut self, board: Board, grade: Grade, ctx: &mut Ctx<'_>) -> Result<(), String> {
        let id = PuzzleId::draw(board, grade, self.seeds.below(SEEDS).into()).map_err(|error| error.to_string())?;
        if self.sheet.attempt.is_begun() {
            ctx.say("The unfinished puzzle waits: press o to go back to it.");
        }
        self.open(PuzzleKey::undated(id), Opening::Resume, ctx);
        Ok(())
    }

    fn draw_graded(&mut self, grade: Grade, ctx: &mut Ctx<'_>) {
        self.draw_new(self.id().board(), grade, ctx).expect("the open puzzle has an allowed size");
    }

    fn ask_which(&self, ctx: &mut Ctx<'_>) {
        let profile = ctx.shared.profile_or_new();
        let kept = profile.knight.puzzles.kept.iter().rev().map(|kept| kept.so_far.key);
        let others = kept.filter(|key| key.id != self.id());
        let names: Vec<_> = others.map(|key| key.date.map_or(key.id.to_string(), |date| date.to_string())).collect();
        let unfinished = if names.is_empty() { "" } else { " These are unfinished:" };
        ctx.ask(
            Dialog::new("Open", format!("Type an ID, or a date such as 2027-01-31.{unfinished}")).suggesting(names),
        );
    }

    fn is_clock_running(&self) -> bool {
        self.calendar.is_none() && !self.sheet.attempt.is_solved()
    }
}

impl Controls for PuzzleTab {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if self.calendar.is_some() {
            keys.include(Calendar::keys(), Action::Calendar);
            keys.key('t', "today", Action::OpenToday);
            return keys;
        }
        if self.sheet.attempt.is_solved() {
            keys.key('s', "share", Action::Share);
            keys.unlisted(Input::Confirm, Action::DrawNew);
            keys.key('x', "play it again", Action::Replay).only_in_help();
        } else {
            keys.include(self.sheet.keys(), Action::Sheet);
        }
        keys.key('n', "new", Action::DrawNew);
        keys.key('c', "calendar", Action::OpenCalendar);
        keys.key('t', "today's puzzle", Action::OpenToday).only_in_help();
        keys.key('o', "open an ID or date", Action::OpenTyped).only_in_help();
        keys.key('g', "grade", Action::ChangeGrade).as_option(self.id().grade());
        keys.key('b', "board", Action::ChangeBoard).as_option(self.id().board());
        keys.key('p', "player", Action::ChangeName).as_option(&shared.player().name);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Sheet(action) => {
                self.sheet.act(action, ctx);
                if self.sheet.attempt.is_solved() {
                    self.solved.push(self.sheet.attempt.so_far());
                }
            }
            Action::Calendar(action) => match self.calendar.as_mut().map(|calendar| calendar.act(action, ctx)) {
                Some(Outcome::Open(key)) => self.open(key, Opening::Resume, ctx),
                Some(Outcome::Close) => self.calendar = None,
                Some(Outcome::Stay) | None => {}
            },
            Action::OpenCalendar => {
                ctx.record(self.sheet.attempt.pause());
                self.calendar = self.sheet.attempt.key().date.or(todays_key(ctx.shared).date).map(Calendar::on);
            }
            Action::OpenToday => self.open(todays_key(ctx.shared), Opening::Resume, ctx),
            Action::OpenTyped => self.ask_which(ctx),
            Action::DrawNew => self.draw_graded(self.id().grade(), ctx),
            Action::ChangeGrade => {
                let harder = Grade::ALL.iter().find(|&&grade| grade > self.id().grade());
                self.draw_graded(*harder.unwrap_or(&Grade::Easy), ctx);
            }
            Action::ChangeBoard => {
                ctx.ask(Dialog::new("Board", "ROWSxCOLS or one number, for a new puzzle.").suggesting([5, 6, 7, 8]));
            }
            Action::Replay => {
                let (key, now) = (self.sheet.attempt.key(), ctx.shared.local_time());
                self.sheet = Sheet::new(PuzzleAttempt::open(key, &ctx.shared.profile_or_new(), now, Opening::Resume));
            }
            Action::Share => {
                let line = share_line(&self.sheet.attempt.so_far());
                ctx.say(format!("Copied: {line}"));
                ctx.request(Request::Copy(line));
                // Not every terminal lets a program copy, so the line is printed on quitting too.
                self.solved.push(self.sheet.attempt.so_far());
            }
            Action::ChangeName => names::ask(Seat::One, ctx),
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        match action {
            Action::ChangeName => names::answer(Seat::One, answer, ctx),
            Action::ChangeBoard => {
                let board = answer.text.parse::<Board>().map_err(|error| error.to_string())?;
                self.draw_new(board, self.id().grade(), ctx)
            }
            _ => {
                self.open(read_key(&answer.text)?, Opening::Resume, ctx);
                Ok(())
            }
        }
    }
}

impl Screen for PuzzleTab {
    /// After midnight a daily gives way to the next, unless it is in mid-play.
    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        let attempt = &self.sheet.attempt;
        let is_outdated = attempt.so_far().opened_on_time.is_some() && attempt.key() != todays_key(ctx.shared);
        if is_outdated && !attempt.is_begun() {
            self.open(todays_key(ctx.shared), Opening::Resume, ctx);
        }
    }

    fn leave(&mut self, ctx: &mut Ctx<'_>) {
        ctx.record(self.sheet.attempt.pause());
    }

    fn on_message(&mut self, message: &Message, ctx: &mut Ctx<'_>) {
        if let Some(&OpenPuzzle(key)) = message.get() {
            self.open(key, Opening::of_launch(ctx.shared.is_seeded), ctx);
        } else if message.get::<OpenToday>().is_some() {
            self.open(todays_key(ctx.shared), Opening::Resume, ctx);
        } else if let (Some(Continue), Some(key)) = (message.get(), last_kept(ctx.shared)) {
            self.open(key, Opening::Resume, ctx);
        }
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        if news == News::PlayerSwitched {
            ctx.record(self.sheet.attempt.pause());
            self.sheet = first_sheet(ctx.shared);
        }
    }

    fn paste(&mut self, text: &str, ctx: &mut Ctx<'_>) {
        match read_key(text) {
            Ok(key) => self.open(key, Opening::Resume, ctx),
            Err(mistake) => ctx.refuse(sentence(&format!("That opens no puzzle: {mistake}"))),
        }
    }

    fn pace(&self, _: &Shared) -> Option<Duration> {
        self.is_clock_running().then(|| until_next_second(self.sheet.attempt.so_far().effort.millis))
    }

    fn add_time_in_view(&mut self, time: Duration) {
        if self.is_clock_running() {
            self.sheet.attempt.add_time(time);
        }
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        let mut lines = Vec::new();
        for line in self.solved.iter().map(share_line) {
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        lines
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Some numbers of a knight's tour are shown. Fill in the rest, each a knight's jump from the one before. There is one answer, and it needs no guess.",
            "Pick a number with Enter or a click, and again to count back. Then choose a square marked ○. Or type any missing number, and put it where you like. A ! marks neighbours that are not a jump apart.",
            "The clock runs while the board is in view. Erase, undo and redo are free, and hints are counted. A daily adds to your streak if you open it on its date.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        match &self.calendar {
            Some(calendar) => calendar.status(shared),
            None => view::status(&self.sheet, shared),
        }
    }

    fn brief(&self, shared: &Shared) -> String {
        match &self.calendar {
            Some(_) => calendar::brief(shared),
            None => view::brief(&self.sheet),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match &self.calendar {
            Some(calendar) => calendar.draw(canvas, area),
            None => view::draw(&self.sheet, canvas, area),
        }
    }
}
