//! The keys of the Puzzle tab, and the ways to another puzzle.

use arcade::Seat;
use arcade::knight::Board;
use arcade::knight::logic::{Grade, PuzzleError, PuzzleId};

use super::calendar::{Calendar, CalendarAction};
use super::sheet::{Sheet, SheetAction};
use super::{PuzzleTab, todays_key};
use crate::play::knight::{Opening, PuzzleAttempt};
use crate::scores::{Change, KnightChange, PuzzleKey};
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::{Ctx, Request};
use crate::ui::screens::knight::attempts;
use crate::ui::screens::names;
use crate::ui::screens::screen::Controls;
use crate::words::SEEDS;
use crate::words::puzzle::{NoPuzzle, parse_daily};

/// What the dialog offers, after any puzzles that are unfinished.
const KINDS: [&str; 3] = ["5x5 easy", "6x6 medium", "7x7 hard"];

#[derive(Clone, Copy)]
pub enum Action {
    Sheet(SheetAction),
    Calendar(CalendarAction),
    OpenCalendar,
    CloseCalendar,
    OpenToday,
    /// Asks which puzzle to open. An ID and a date begin with a digit, which may be typed already.
    AskWhich(Option<u8>),
    DrawNew,
    TryAgain,
    Share,
    EndLesson,
    ToggleClock,
    ChangeName,
}

impl PuzzleTab {
    fn draw_key(&mut self, board: Board, grade: Grade) -> Result<PuzzleKey, PuzzleError> {
        let id = PuzzleId::draw(board, grade, self.seeds.below(SEEDS).into())?;
        Ok(PuzzleKey::undated(id))
    }

    /// A grade with or without a size, an ID, or a date. Only a date has no letter.
    pub(super) fn open_typed(&mut self, text: &str, ctx: &mut Ctx<'_>) -> Result<(), NoPuzzle> {
        let key = if let Some(grade) = text.split_whitespace().find_map(|word| word.parse().ok()) {
            let size: String = text.split_whitespace().filter(|word| word.parse::<Grade>().is_err()).collect();
            let board = if size.is_empty() { self.key().id.board() } else { size.parse()? };
            self.draw_key(board, grade)?
        } else if text.contains(char::is_alphabetic) {
            PuzzleKey::undated(text.parse()?)
        } else {
            parse_daily(text)?
        };
        self.open(key, Opening::Resume, ctx);
        Ok(())
    }

    fn ask_which(&self, first_digit: Option<u8>, ctx: &mut Ctx<'_>) {
        let profile = ctx.shared.profile_or_new();
        let unfinished = profile.knight.puzzles.kept.iter().rev().filter(|kept| kept.is_touched());
        let others = unfinished.map(|kept| kept.so_far.key).filter(|key| key.date.is_none() && *key != self.key());
        let suggestions = KINDS.map(String::from).into_iter().chain(others.map(|key| key.id.to_string()));
        let prompt = "A size and a grade, an ID, or a date such as 2027-01-31. Any ID below is unfinished.";
        let mut dialog = Dialog::new("Another puzzle", prompt).suggesting(suggestions);
        if let Some(digit) = first_digit {
            dialog.paste(&digit.to_string());
        }
        ctx.ask(dialog);
    }
}

impl Controls for PuzzleTab {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let attempt = &self.sheet.attempt;
        let mut keys = Keymap::new();
        if self.calendar.is_some() {
            keys.include(Calendar::keys(), Action::Calendar);
            keys.key(Input::Esc, "back", Action::CloseCalendar);
            keys.key('n', "new", Action::AskWhich(None));
            keys.key('d', "today", Action::OpenToday);
            keys.digits(0..=9, "type an ID or a date", |digit| Action::AskWhich(Some(digit))).only_in_help();
            return keys;
        }
        if attempt.is_lesson() {
            if attempt.is_solved() {
                keys.key(Input::Confirm, "today's puzzle", Action::EndLesson);
                keys.unlisted('n', Action::EndLesson);
            } else {
                keys.key('n', "skip for good", Action::EndLesson);
                keys.include(self.sheet.keys(), Action::Sheet);
            }
            return keys;
        }
        if attempt.is_solved() {
            keys.key('s', "share", Action::Share);
            keys.key('t', "try again", Action::TryAgain).only_in_help();
        } else {
            keys.include(self.sheet.keys(), Action::Sheet);
        }
        keys.key('o', "dates", Action::OpenCalendar);
        // No one key takes a daily away in mid-solve.
        if attempt.is_solved() || attempt.key().date.is_none() {
            keys.key('n', "new", Action::DrawNew);
        }
        let is_under_way = attempt.is_touched() && !attempt.is_solved();
        attempts::option_keys(&mut keys, Action::ToggleClock, Action::ChangeName, is_under_way, shared);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        self.sheet.replay = None;
        match action {
            Action::Sheet(action) => {
                self.sheet.act(action, ctx);
                if self.sheet.attempt.is_solved() && !self.sheet.attempt.is_lesson() {
                    self.line_to_share(ctx.shared);
                }
            }
            Action::Calendar(action) => {
                if let Some(key) = self.calendar.as_mut().and_then(|calendar| calendar.act(action, ctx)) {
                    self.open(key, Opening::Resume, ctx);
                }
            }
            Action::CloseCalendar => self.calendar = None,
            Action::OpenCalendar => {
                ctx.record(self.sheet.attempt.pause());
                self.calendar = self.key().date.or(todays_key(ctx.shared).date).map(|chosen| Calendar { chosen });
            }
            Action::OpenToday => self.open(todays_key(ctx.shared), Opening::Resume, ctx),
            Action::AskWhich(first_digit) => self.ask_which(first_digit, ctx),
            Action::DrawNew => {
                let id = self.key().id;
                let key = self.draw_key(id.board(), id.grade()).expect("the open puzzle has an allowed size");
                self.open(key, Opening::Resume, ctx);
            }
            Action::TryAgain => {
                let attempt = PuzzleAttempt::new(self.key(), &ctx.shared.profile_or_new(), ctx.shared.local_time());
                self.show(Sheet::new(attempt), ctx);
            }
            Action::Share => {
                ctx.say("Sent to the terminal to copy. The line is also printed when you quit.");
                ctx.request(Request::Copy(self.line_to_share(ctx.shared)));
            }
            Action::EndLesson => {
                ctx.record([Change::Knight(ctx.shared.player().clone(), KnightChange::EndLesson)]);
                self.open(todays_key(ctx.shared), Opening::Resume, ctx);
            }
            Action::ToggleClock => attempts::toggle_clock(ctx),
            Action::ChangeName => names::ask(Seat::One, ctx),
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        match action {
            Action::ChangeName => names::answer(Seat::One, answer, ctx),
            _ => Ok(self.open_typed(&answer.text, ctx)?),
        }
    }
}
