//! The keys of a tab, and what they do.

use arcade::tictactoe::Square;

use super::{Review, ShownLine, Tab};
use crate::play::{Command, Rules};
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::Ctx;
use crate::ui::screens::screen::Controls;
use crate::ui::screens::series::SeriesAction;
use crate::ui::screens::tictactoe::kind::{Kind, Place};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::tictactoe::renumbered;

const NEXT_GAME: Action = Action::Series(SeriesAction::NextGame);
const END_SERIES: Action = Action::Series(SeriesAction::EndSeries);

#[derive(Clone, Copy)]
pub enum Action {
    Series(SeriesAction),
    MoveCursor(Step),
    PlayCursor,
    PlayAt(u16, u16),
    TypeDigit(u8),
    EraseDigit,
    ToggleWhy,
    Hint,
    Undo,
    OpenReview,
    PlayOnFromReview,
    CloseReview,
    OpenLine,
    CloseLine,
    /// These two go through the line if one is open, and otherwise through the review.
    StepBy(isize),
    StepTo(usize),
}

fn stepping_keys(keys: &mut Keymap<Action>) {
    keys.up_down("step", Action::StepBy).only_in_help();
    keys.key(Input::TO_START, "first move", Action::StepTo(0)).only_in_help();
    keys.key(Input::TO_END, "last move", Action::StepTo(usize::MAX)).only_in_help();
    keys.items(Action::StepTo);
}

fn line_keys(keys: &mut Keymap<Action>) {
    keys.left_right("step", Action::StepBy);
    keys.unlisted(Input::Confirm, Action::StepBy(1));
    keys.key(Input::Esc, "leave line", Action::CloseLine);
    keys.key('v', "leave line", Action::CloseLine).only_in_help();
    stepping_keys(keys);
}

fn review_keys(keys: &mut Keymap<Action>) {
    keys.left_right("step", Action::StepBy);
    keys.key(Input::Confirm, "play on", Action::PlayOnFromReview);
    keys.key('w', "why", Action::ToggleWhy);
    keys.key('v', "line", Action::OpenLine);
    keys.key('n', "new", NEXT_GAME);
    keys.key(Input::Esc, "leave review", Action::CloseReview);
    keys.key('r', "leave review", Action::CloseReview).only_in_help();
    stepping_keys(keys);
}

fn result_keys(keys: &mut Keymap<Action>) {
    keys.key(Input::Confirm, "rematch", NEXT_GAME);
    keys.key('r', "review", Action::OpenReview);
    keys.key('u', "undo", Action::Undo);
    keys.key('e', "end series", END_SERIES);
    keys.key('n', "rematch", NEXT_GAME).only_in_help();
    keys.key('w', "review", Action::OpenReview).only_in_help();
    keys.squares(|_, _| NEXT_GAME);
}

impl<P: Kind> Tab<P> {
    fn playing_keys(&self, keys: &mut Keymap<Action>) {
        keys.digits(1..=9, "play", Action::TypeDigit);
        if self.first_digit.is_some() {
            keys.key(Input::Esc, "other board", Action::EraseDigit);
            keys.unlisted(Input::Erase, Action::EraseDigit);
        }
        keys.key('w', "why", Action::ToggleWhy);
        if self.shows_why {
            keys.key('v', "line", Action::OpenLine);
        }
        keys.key('u', "undo", Action::Undo);
        keys.key('i', "hint", Action::Hint);
        keys.key('n', "new", NEXT_GAME);
        keys.arrows("move", Action::MoveCursor);
        keys.key(Input::Confirm, "play", Action::PlayCursor);
        keys.key('e', "end series", END_SERIES).only_in_help();
        keys.squares(Action::PlayAt);
    }

    fn point_at(&mut self, place: Option<P::Move>) {
        if let Some(place) = place.filter(|&place| self.game().position().can_point_at(place)) {
            self.cursor = place;
        }
    }

    fn play(&mut self, chosen: P::Move, ctx: &mut Ctx<'_>) {
        self.point_at(Some(chosen));
        match self.game().position().after(chosen) {
            // The rules name a square by its number, which the keypad layout changes.
            Err(refusal) if self.duel().is_persons_turn() => {
                ctx.refuse(renumbered(&refusal, numbering(ctx.settings())))
            }
            _ => self.series.send(Command::Move(chosen), ctx),
        }
    }

    fn type_digit(&mut self, digit: u8, ctx: &mut Ctx<'_>) {
        let number = numbering(ctx.settings());
        let Some(square) = Square::all().find(|&square| number(square) == digit) else { return };
        if let Err(refusal) = self.duel().check_turn() {
            return ctx.refuse(refusal);
        }
        match self.game().position().typed(self.first_digit, square) {
            Ok(Some(chosen)) => self.play(chosen, ctx),
            Ok(None) => {
                self.first_digit = Some(square);
                self.cursor = self.game().position().starting_cursor(self.cursor, self.first_digit);
            }
            Err(refusal) => ctx.refuse(renumbered(&refusal, number)),
        }
    }

    fn open_line(&mut self, ctx: &mut Ctx<'_>) {
        let start = self.move_in_view().0.clone();
        match self.appraised(self.move_in_view()) {
            Some((_, appraisal)) => {
                let (positions, appraisal) = (appraisal.positions(&start), appraisal.clone());
                self.line = Some(ShownLine { start, appraisal, positions, step: 0 });
            }
            None => ctx.say("There is no line to show yet."),
        }
        if let Some(review) = &mut self.review {
            review.seeks_turning_point &= self.line.is_none();
        }
    }

    fn step_to(&mut self, wanted: impl Fn(usize) -> usize) {
        let moves = self.game().moves().len();
        if let Some(line) = &mut self.line {
            line.step = wanted(line.step).min(line.positions.len() - 1);
        } else if let Some(review) = &mut self.review {
            *review = Review { index: wanted(review.index).min(moves - 1), seeks_turning_point: false };
        }
    }
}

impl<P: Kind> Controls for Tab<P> {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if let Some(failure_keys) = self.series.failure_keys() {
            keys.include(failure_keys, Action::Series);
        } else if self.line.is_some() {
            line_keys(&mut keys);
        } else if self.review.is_some() {
            review_keys(&mut keys);
        } else {
            match self.game().turn() {
                Some(_) => self.playing_keys(&mut keys),
                None => result_keys(&mut keys),
            }
            keys.include(self.series.option_keys(shared), Action::Series);
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Series(action) => self.series.act(action, ctx),
            Action::MoveCursor(step) => {
                let (row, col) = self.cursor.row_and_col();
                self.first_digit = None;
                self.point_at(P::Move::at(row + step.down, col + step.right));
            }
            Action::PlayCursor => self.play(self.cursor, ctx),
            Action::PlayAt(row, col) => {
                if let Some(chosen) = P::Move::at(row as i16, col as i16) {
                    self.play(chosen, ctx);
                }
            }
            Action::TypeDigit(digit) => self.type_digit(digit, ctx),
            Action::EraseDigit => self.first_digit = None,
            Action::ToggleWhy => {
                self.shows_why = !self.shows_why;
                self.series.send(Command::Why, ctx);
            }
            Action::Hint => self.series.send(Command::Hint, ctx),
            Action::Undo => self.series.send(Command::Undo, ctx),
            Action::OpenReview => {
                self.review = Some(Review { index: self.game().moves().len() - 1, seeks_turning_point: true });
            }
            Action::PlayOnFromReview => {
                let Some(review) = self.review else { return };
                self.cursor = self.played(review.index).1;
                self.series.send(Command::Rewind(review.index), ctx);
                ctx.say("Playing on as practice. The result stands.");
            }
            Action::CloseReview => self.review = None,
            Action::OpenLine => self.open_line(ctx),
            Action::CloseLine => self.line = None,
            Action::StepBy(steps) => self.step_to(|index| index.saturating_add_signed(steps)),
            Action::StepTo(index) => self.step_to(|_| index),
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        match action {
            Action::Series(action) => self.series.answer(action, answer, ctx),
            _ => Ok(()),
        }
    }
}
