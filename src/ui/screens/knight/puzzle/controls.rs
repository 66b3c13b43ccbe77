//! The keys of the Puzzle tab, and the ways to another puzzle.

use arcade::Seat;
use arcade::knight::Board;
use arcade::knight::logic::{Grade, PuzzleId};

use super::calendar::{Calendar, CalendarAction, Outcome};
use super::sheet::{Sheet, SheetAction};
use super::{PuzzleTab, read_key, todays_key};
use crate::play::knight::{Opening, PuzzleAttempt};
use crate::scores::PuzzleKey;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::{Ctx, Request};
use crate::ui::screens::names;
use crate::ui::screens::screen::Controls;
use crate::words::SEEDS;
use crate::words::puzzle::share_line;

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

impl PuzzleTab {
    fn draw_new(&mut self, board: Board, grade: Grade, ctx: &mut Ctx<'_>) -> Result<(), String> {
        let id = PuzzleId::draw(board, grade, self.seeds.below(SEEDS).into()).map_err(|error| error.to_string())?;
        if self.sheet.attempt.is_touched() {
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
                self.show(Sheet::new(PuzzleAttempt::new(key, &ctx.shared.profile_or_new(), now)), ctx);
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
