//! The keys of a tab, and what they do.

use super::Tab;
use super::line::{LineAction, ShownLine};
use super::review::{ReviewAction, Reviewing};
use crate::play::tictactoe::Review;
use crate::play::{Command, Rules};
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::{Ctx, Request};
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::Controls;
use crate::ui::screens::series::SeriesAction;
use crate::ui::screens::tictactoe::chooser::ChooserAction;
use crate::ui::screens::tictactoe::kind::Kind;
use crate::ui::screens::turns::may_take_help;

const NEXT_GAME: Action = Action::Series(SeriesAction::NextGame);

#[derive(Clone, Copy)]
pub enum Action {
    Series(SeriesAction),
    Chooser(ChooserAction),
    Review(ReviewAction),
    Line(LineAction),
    ToggleWhy,
    Hint,
    Undo,
    OpenLine,
    OpenReview,
}

impl<P: Kind> Tab<P> {
    fn game_keys(&self, keys: &mut Keymap<Action>) {
        let mut options = self.series.option_keys();
        if self.game().turn().is_none() {
            keys.key(Input::Confirm, "rematch", NEXT_GAME);
            keys.key('r', "review", Action::OpenReview);
            keys.key('u', "undo", Action::Undo);
            keys.key('n', "rematch", NEXT_GAME).only_in_help();
            keys.squares(|_, _| NEXT_GAME);
        } else {
            keys.include(self.chooser.keys(), Action::Chooser);
            keys.key('w', "why", Action::ToggleWhy);
            if self.shows_why {
                keys.key('v', "line", Action::OpenLine);
            }
            keys.key('u', "undo", Action::Undo);
            keys.key('i', "hint", Action::Hint);
            keys.key('n', "new", NEXT_GAME);
            // Why needs the whole column, even before the first move.
            if self.shows_why {
                for option in &mut options.bindings {
                    option.only_in_help();
                }
            }
        }
        keys.include(options, Action::Series);
    }

    fn use_chooser(&mut self, action: ChooserAction, ctx: &mut Ctx<'_>) {
        match self.duel().check_turn() {
            Err(refusal) if !matches!(action, ChooserAction::MoveCursor(_)) => ctx.refuse(refusal),
            _ => {
                if let Some(chosen) = self.chooser.act(action, self.series.duel().game().position(), ctx) {
                    self.series.send(Command::Move(chosen), ctx);
                }
            }
        }
    }

    fn act_in_review(&mut self, action: ReviewAction, ctx: &mut Ctx<'_>) {
        let Some(reviewing) = &mut self.reviewing else { return };
        match action {
            ReviewAction::OpenLine => self.line = reviewing.line(),
            ReviewAction::PlayOn(index) => {
                self.chooser.cursor = self.game().played(index).1;
                self.series.send(Command::Rewind(index), ctx);
                ctx.say("Playing on as practice. The result stands.");
            }
            ReviewAction::Close if reviewing.is_past => ctx.request(Request::Open(Page::Scores(None))),
            ReviewAction::Close => self.return_to_game(ctx),
            _ => reviewing.act(action, ctx),
        }
    }
}

impl<P: Kind> Controls for Tab<P> {
    type Action = Action;

    fn keys(&self, _: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        match (&self.line, &self.reviewing, self.series.failure_keys()) {
            (Some(line), ..) => keys.include(line.keys(), Action::Line),
            (None, Some(reviewing), _) => keys.include(reviewing.keys(), Action::Review),
            (None, None, Some(failure_keys)) => keys.include(failure_keys, Action::Series),
            (None, None, None) => self.game_keys(&mut keys),
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Series(action) => self.series.act(action, ctx),
            Action::Chooser(action) => self.use_chooser(action, ctx),
            Action::Review(action) => self.act_in_review(action, ctx),
            Action::Line(action) => self.line = self.line.take().and_then(|line| line.after(action)),
            Action::Undo if !self.duel().has_person_moved() => self.series.send(Command::Undo, ctx),
            Action::ToggleWhy | Action::Hint | Action::Undo if !may_take_help(self.duel(), ctx) => {}
            Action::ToggleWhy => {
                self.shows_why = !self.shows_why;
                self.series.send(Command::Why, ctx);
            }
            Action::Hint => self.series.send(Command::Hint, ctx),
            Action::Undo => self.series.send(Command::Undo, ctx),
            Action::OpenLine => match self.explained() {
                Some((analysis, appraisal)) => self.line = Some(ShownLine::beside_best(analysis, appraisal)),
                None => ctx.say("There is no line to show yet."),
            },
            Action::OpenReview => self.open_review(Reviewing::new(Review::new(self.duel().clone()), false), ctx),
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        match action {
            Action::Series(action) => self.series.answer(action, answer, ctx),
            _ => Ok(()),
        }
    }
}
