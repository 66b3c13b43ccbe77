//! The Puzzle tab: which puzzle is open, and its clock.

mod board;
mod calendar;
mod controls;
mod days;
mod hint;
mod lesson;
mod pen;
mod scores;
mod sheet;
mod view;

use std::time::Duration;

use arcade::Rng;
use ratatui::layout::Rect;

use super::attempts;
use crate::play::knight::{Opening, PuzzleAttempt};
use crate::scores::PuzzleKey;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::screens::context::{Ctx, News};
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::Screen;
use crate::words::puzzle::{picture, share_line};
use crate::words::sentence;
use calendar::Calendar;
pub use scores::score_panels;
use sheet::Sheet;

/// One jump of the replay.
const REPLAY_MILLIS: u64 = 110;

#[derive(Debug, Clone)]
pub enum Message {
    /// The puzzle that the command line asked for.
    Open(PuzzleKey),
    OpenToday,
    Continue,
}

pub struct PuzzleTab {
    sheet: Sheet,
    /// While it is open it hides the board.
    calendar: Option<Calendar>,
    is_in_view: bool,
    /// The launch's seed decides the puzzles that are drawn.
    seeds: Rng,
    /// Those of the puzzles solved since the launch.
    lines_to_share: Vec<String>,
}

/// A clock that is set before the year 1 has no daily, and gets the first.
fn todays_key(shared: &Shared) -> PuzzleKey {
    let date = shared.local_time().date.max(jiff::civil::date(1, 1, 1));
    PuzzleKey::daily(date).expect("every later date has a daily")
}

fn last_played(shared: &Shared) -> Option<PuzzleKey> {
    Some(shared.profile_or_new().knight.puzzles.last_touched()?.so_far.key)
}

/// The lesson, the puzzle that was left unfinished, or else today's.
fn first_sheet(shared: &Shared) -> Sheet {
    if lesson::is_due(shared) {
        return lesson::open(shared);
    }
    let key = last_played(shared).filter(|_| !shared.is_seeded).unwrap_or_else(|| todays_key(shared));
    sheet_of(key, Opening::of_launch(shared.is_seeded), shared)
}

fn sheet_of(key: PuzzleKey, opening: Opening, shared: &Shared) -> Sheet {
    Sheet::new(PuzzleAttempt::open(key, &shared.profile_or_new(), shared.local_time(), opening))
}

impl PuzzleTab {
    pub fn receive(&mut self, message: Message, ctx: &mut Ctx<'_>) {
        let today = todays_key(ctx.shared);
        let (key, opening) = match message {
            Message::Open(key) => (key, Opening::of_launch(ctx.shared.is_seeded)),
            Message::OpenToday => (today, Opening::Resume),
            Message::Continue => (last_played(ctx.shared).unwrap_or(today), Opening::Resume),
        };
        if key != today || !lesson::is_due(ctx.shared) {
            self.open(key, opening, ctx);
        } else if !self.sheet.attempt.is_lesson() {
            self.show(lesson::open(ctx.shared), ctx);
        }
    }

    fn key(&self) -> PuzzleKey {
        self.sheet.attempt.key()
    }

    fn open(&mut self, key: PuzzleKey, opening: Opening, ctx: &mut Ctx<'_>) {
        self.calendar = None;
        // Opening it again would lose its time, and what redo remembers.
        if !self.is_showing(key, ctx.shared) {
            self.show(sheet_of(key, opening, ctx.shared), ctx);
        }
    }

    fn show(&mut self, sheet: Sheet, ctx: &mut Ctx<'_>) {
        ctx.record(self.sheet.attempt.pause());
        self.sheet = sheet;
    }

    /// Whether this puzzle is being played, and opening it again would gain nothing.
    fn is_showing(&self, key: PuzzleKey, shared: &Shared) -> bool {
        let attempt = &self.sheet.attempt;
        let is_same = key == self.key() || key == PuzzleKey::undated(self.key().id);
        let was_opened_early = key == todays_key(shared) && attempt.so_far().opened_on_time.is_none();
        is_same && attempt.is_running() && !attempt.is_lesson() && !was_opened_early
    }

    /// Not every terminal lets a program copy, so the line is also kept, to be printed on quitting.
    fn line_to_share(&mut self, shared: &Shared) -> String {
        let attempt = &self.sheet.attempt;
        let line = format!("{} {}", share_line(&attempt.so_far()), picture(attempt, shared.theme.is_ascii));
        if !self.lines_to_share.contains(&line) {
            self.lines_to_share.push(line.clone());
        }
        line
    }

    fn is_clock_in_view(&self) -> bool {
        self.calendar.is_none() && !self.sheet.attempt.is_lesson()
    }
}

impl Screen for PuzzleTab {
    fn new(ctx: &mut Ctx<'_>) -> Self {
        let seeds = Rng::new(ctx.shared.seed);
        Self { sheet: first_sheet(ctx.shared), calendar: None, is_in_view: false, seeds, lines_to_share: Vec::new() }
    }

    /// After midnight a daily gives way to the next, unless it is in mid-play.
    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        let attempt = &self.sheet.attempt;
        let is_outdated = attempt.so_far().opened_on_time.is_some() && self.key() != todays_key(ctx.shared);
        if is_outdated && (attempt.is_solved() || !attempt.is_touched()) {
            self.open(todays_key(ctx.shared), Opening::Resume, ctx);
        }
        self.is_in_view = true;
    }

    /// Thinking is all there is to a puzzle, so an attempt begins at first sight.
    fn settle(&mut self, ctx: &mut Ctx<'_>) {
        if self.is_in_view {
            ctx.record(self.sheet.attempt.begin());
        }
    }

    fn leave(&mut self, ctx: &mut Ctx<'_>) {
        self.is_in_view = false;
        self.sheet.replay = None;
        ctx.record(self.sheet.attempt.pause());
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        if news == News::PlayerSwitched {
            self.show(first_sheet(ctx.shared), ctx);
        } else if attempts::follow(&mut self.sheet.attempt, &news, ctx) {
            self.sheet.pick_up_pen();
        }
    }

    fn paste(&mut self, text: &str, ctx: &mut Ctx<'_>) {
        if let Err(mistake) = self.open_typed(text, ctx) {
            ctx.refuse(sentence(&format!("That opens no puzzle: {mistake}")));
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        if self.sheet.replay.is_some() {
            return Some(shared.animated(REPLAY_MILLIS));
        }
        attempts::until_next_second(&self.sheet.attempt, shared).filter(|_| self.is_clock_in_view())
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        self.sheet.replay_one_move();
    }

    fn add_time_in_view(&mut self, time: Duration) {
        if self.is_clock_in_view() {
            self.sheet.attempt.add_time(time);
        }
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        self.lines_to_share.clone()
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Some numbers of a knight's tour are shown, underlined. Fill in the rest, each a knight's jump from the one before. There is one answer, and it needs no guess.",
            "The pen counts up from the number marked +, or down from -. The squares in its reach have letters, and a letter writes the number there. Type any other number to take up the pen at it. In pencil, the same keys leave marks.",
            "A hint has three steps, and counts once. A daily adds to your streak if you open it on its date.",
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
            None => view::brief(&self.sheet, shared),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        match &self.calendar {
            Some(calendar) => calendar.draw(canvas, area),
            None => view::draw(&self.sheet, canvas, area),
        }
    }
}
