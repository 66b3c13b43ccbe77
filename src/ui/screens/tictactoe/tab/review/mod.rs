//! A review on screen: its summary, a page for each move, and the second tries.

mod chart;
mod view;

use arcade::tictactoe::{Analysis, Appraisal};

use super::line::ShownLine;
use crate::play::tictactoe::Review;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::screens::context::Ctx;
use crate::ui::screens::tictactoe::chooser::{Chooser, ChooserAction};
use crate::ui::screens::tictactoe::kind::Kind;

#[derive(Clone, Copy)]
pub enum ReviewAction {
    StepBy(isize),
    /// To the move with this index.
    StepTo(usize),
    NextLesson,
    Retry(usize),
    /// Tries the first lesson again, once there are lessons.
    AwaitRetry,
    Chooser(ChooserAction),
    ToggleWhy,
    SwitchPupil,
    OpenLine,
    /// Back to the game, as it was before the move with this index.
    PlayOn(usize),
    Close,
}

/// Each but the first has the index of its move.
enum ReviewPage<P: Kind> {
    Summary,
    Move(usize),
    Trying(usize, Chooser<P>),
    Tried(usize, P::Move),
}

pub struct Reviewing<P: Kind> {
    pub review: Review<P>,
    /// Whether it is of a game from Scores, and not of the one that is on the board.
    pub is_past: bool,
    page: ReviewPage<P>,
    shows_why: bool,
    awaits_retry: bool,
}

impl<P: Kind> Reviewing<P> {
    pub fn new(review: Review<P>, is_past: bool) -> Self {
        Self { review, is_past, page: ReviewPage::Summary, shows_why: false, awaits_retry: false }
    }

    pub fn add(&mut self, analysis: Analysis<P>) {
        self.review.add(analysis);
        if self.awaits_retry && self.review.unanalysed().is_empty() {
            self.awaits_retry = false;
            if let Some(index) = self.next_lesson() {
                self.retry(index);
            }
        }
    }

    fn index(&self) -> Option<usize> {
        match self.page {
            ReviewPage::Summary => None,
            ReviewPage::Move(index) | ReviewPage::Trying(index, _) | ReviewPage::Tried(index, _) => Some(index),
        }
    }

    fn next_lesson(&self) -> Option<usize> {
        let lessons = self.review.lessons();
        let place = lessons.iter().position(|&lesson| Some(lesson) == self.index());
        lessons.get(place.map_or(0, |place| place + 1)).copied()
    }

    /// The move that the page is about, and the choice that it was made from.
    fn subject(&self) -> Option<(&Analysis<P>, &Appraisal<P>)> {
        let (analysis, made) = self.review.step(self.index()?)?;
        match self.page {
            ReviewPage::Tried(_, tried) => Some((analysis, analysis.of(tried)?)),
            _ => Some((analysis, made)),
        }
    }

    /// Figures for the other side's move in a searched game would be that side's chances.
    fn has_why(&self, index: usize) -> bool {
        P::IS_SOLVED || self.review.is_pupils(index)
    }

    pub fn line(&self) -> Option<ShownLine<P>> {
        let (analysis, appraisal) = self.subject()?;
        Some(match self.page {
            ReviewPage::Tried(..) => ShownLine::new(&analysis.position, appraisal, None),
            _ => ShownLine::beside_best(analysis, appraisal),
        })
    }

    pub fn keys(&self) -> Keymap<ReviewAction> {
        let mut keys = Keymap::new();
        match &self.page {
            ReviewPage::Summary | ReviewPage::Move(_) => self.reading_keys(&mut keys),
            ReviewPage::Trying(index, chooser) => {
                keys.include(chooser.keys(), ReviewAction::Chooser);
                if chooser.first_digit.is_none() {
                    keys.key(Input::Esc, "answer", ReviewAction::StepTo(*index));
                }
            }
            &ReviewPage::Tried(index, _) => {
                let is_wrong = self.subject().is_some_and(|(analysis, tried)| analysis.is_mistake(tried));
                keys.unlisted(
                    Input::Confirm,
                    if is_wrong { ReviewAction::Retry(index) } else { ReviewAction::NextLesson },
                );
                keys.key('t', "try again", ReviewAction::Retry(index));
                keys.key('n', "next", ReviewAction::NextLesson);
                keys.key('v', "line", ReviewAction::OpenLine);
                keys.key(Input::Esc, "answer", ReviewAction::StepTo(index));
            }
        }
        keys
    }

    fn reading_keys(&self, keys: &mut Keymap<ReviewAction>) {
        let lessons = self.review.lessons();
        if !lessons.is_empty() {
            keys.key('n', "next", ReviewAction::NextLesson);
            keys.unlisted(Input::Confirm, ReviewAction::NextLesson);
        }
        let own_mistake = self.index().filter(|&index| self.review.is_pupils(index) && self.review.is_mistake(index));
        if let Some(index) = own_mistake.or(self.next_lesson()) {
            keys.key('t', "try again", ReviewAction::Retry(index));
        } else if !self.review.unanalysed().is_empty() {
            keys.key('t', "try again", ReviewAction::AwaitRetry);
        }
        keys.left_right("step", ReviewAction::StepBy);
        if let Some(index) = self.index() {
            keys.key('v', "line", ReviewAction::OpenLine);
            if self.has_why(index) {
                keys.key('w', "why", ReviewAction::ToggleWhy);
            }
            if !self.is_past {
                keys.key('c', "continue from here", ReviewAction::PlayOn(index));
            }
        }
        if self.review.duel.people().len() == 2 {
            keys.key('p', "other player", ReviewAction::SwitchPupil);
        }
        keys.key(Input::Esc, "back", ReviewAction::Close);
        keys.unlisted('r', ReviewAction::Close);
        keys.up_down("step", ReviewAction::StepBy).only_in_help();
        keys.unlisted(Input::TO_START, ReviewAction::StepTo(0));
        keys.unlisted(Input::TO_END, ReviewAction::StepTo(usize::MAX));
        keys.items(ReviewAction::StepTo);
    }

    /// The actions that lead out of the review are the tab's to carry out.
    pub fn act(&mut self, action: ReviewAction, ctx: &mut Ctx<'_>) {
        self.awaits_retry = false;
        match action {
            ReviewAction::AwaitRetry => {
                self.page = ReviewPage::Summary;
                self.awaits_retry = true;
            }
            ReviewAction::StepBy(steps) => {
                // The summary comes before the first move.
                let page = self.index().map_or(0, |index| index + 1).saturating_add_signed(steps);
                self.turn_to(page.checked_sub(1));
            }
            ReviewAction::StepTo(index) => self.turn_to(Some(index)),
            ReviewAction::NextLesson => match (&self.page, self.next_lesson()) {
                (ReviewPage::Tried(..), Some(index)) => self.retry(index),
                (_, lesson) => self.turn_to(lesson),
            },
            ReviewAction::Retry(index) => self.retry(index),
            ReviewAction::Chooser(action) => {
                if let ReviewPage::Trying(index, chooser) = &mut self.page
                    && let Some(tried) = chooser.act(action, self.review.duel.game().position_after(*index), ctx)
                {
                    self.page = ReviewPage::Tried(*index, tried);
                }
            }
            ReviewAction::ToggleWhy => self.shows_why = !self.shows_why,
            ReviewAction::SwitchPupil => {
                self.review.pupil = self.review.pupil.other();
                self.page = ReviewPage::Summary;
            }
            ReviewAction::OpenLine | ReviewAction::PlayOn(_) | ReviewAction::Close => {}
        }
    }

    /// `None` is the summary.
    fn turn_to(&mut self, index: Option<usize>) {
        self.page = match (index, self.review.moves().checked_sub(1)) {
            (Some(index), Some(last)) => ReviewPage::Move(index.min(last)),
            _ => ReviewPage::Summary,
        };
    }

    fn retry(&mut self, index: usize) {
        self.page = ReviewPage::Trying(index, Chooser::new(self.review.duel.game().position_after(index)));
    }
}
