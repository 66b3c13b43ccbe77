//! What a review shows on the board, beside it and under it.

use arcade::tictactoe::Verdict;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::chart::Chances;
use super::{ReviewPage, Reviewing};
use crate::play::Rules;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::{Panel, window};
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::has_side;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::tictactoe::kind::{Kind, Picture};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::ui::screens::tictactoe::tab::entries::{move_spans, numbered_move};
use crate::ui::screens::tictactoe::tab::why;
use crate::words::tictactoe as words;

const WAITING: &str = "Going through the game…";

/// The rows inside the first panel, which keep the others from jumping from one page to the next.
const SOLVED_ROWS: u16 = 8;
const SEARCHED_ROWS: u16 = 11;

impl<P: Kind> Reviewing<P> {
    fn is_explaining(&self, index: usize) -> bool {
        self.shows_why && self.has_why(index)
    }

    pub fn picture(&self) -> Picture<'_, P> {
        let game = self.review.duel.game();
        let Some(index) = self.index() else {
            return Picture { last: game.moves().last().copied(), ..Picture::of(game.position()) };
        };
        let (before, chosen) = game.played(index);
        let previous = index.checked_sub(1).map(|previous| game.played(previous).1);
        let choice = Picture { last: previous, ..Picture::of(before) };
        match (&self.page, self.subject()) {
            (ReviewPage::Trying(_, chooser), _) => {
                Picture { cursor: Some(chooser.cursor), first_digit: chooser.first_digit, ..choice }
            }
            (ReviewPage::Tried(..), Some((analysis, tried))) => {
                // A wrong move is shown with the reply that refutes it.
                let shown = tried.line.len().min(if analysis.is_mistake(tried) { 2 } else { 1 });
                let position = tried.positions(before).swap_remove(shown - 1);
                Picture { position, last: Some(tried.line[shown - 1]), ..choice }
            }
            (_, Some((analysis, _))) if self.is_explaining(index) => {
                Picture { cursor: Some(chosen), analysis: Some(analysis), ..choice }
            }
            (_, Some((analysis, made))) if analysis.is_mistake(made) => Picture {
                mistake: Some(chosen),
                better: analysis.holding_moves(),
                cause: self.review.cause(index),
                ..choice
            },
            _ => Picture { last: Some(chosen), ..Picture::of(game.position_after(index + 1)) },
        }
    }

    /// The sentence that the page is there for.
    fn gist(&self, shared: &Shared) -> Note {
        let number = numbering(shared.settings());
        let Some((analysis, appraisal)) = self.subject() else {
            return match words::accuracy(&self.review) {
                _ if !self.review.unanalysed().is_empty() => Tone::Dim.note(WAITING),
                Some((percent, count)) => Tone::Plain.note(format!("Accuracy {percent}: {count}")),
                None => Tone::Plain.note("There was no mistake to make."),
            };
        };
        match self.page {
            ReviewPage::Trying(..) => {
                let played = words::played(&analysis.position, appraisal.chosen, number);
                Tone::Plain.note(format!("{played} was a mistake. Find a better move."))
            }
            ReviewPage::Tried(..) if analysis.is_mistake(appraisal) => {
                Tone::Warning.note(words::retried(analysis, appraisal, number))
            }
            ReviewPage::Tried(..) => Tone::Good.note(words::retried(analysis, appraisal, number)),
            ReviewPage::Summary | ReviewPage::Move(_) => {
                Tone::Plain.note(words::judgement(analysis, appraisal, number))
            }
        }
    }

    pub fn status(&self, shared: &Shared) -> Note {
        if !has_side(shared.size) {
            return self.gist(shared);
        }
        let lessons = self.review.lessons();
        Tone::Plain.note(match &self.page {
            ReviewPage::Summary if self.awaits_retry => "You can try again as soon as that is done.".into(),
            ReviewPage::Summary if lessons.is_empty() => "Step through the game with the arrows.".into(),
            ReviewPage::Summary => "Press t to look for better moves yourself, or n to be shown them.".into(),
            ReviewPage::Move(index) => match lessons.iter().position(|lesson| lesson == index) {
                Some(place) => format!("Costly move {} of {}.", place + 1, lessons.len()),
                None => String::new(),
            },
            ReviewPage::Trying(index, chooser) => {
                let position = self.review.duel.game().position_after(*index);
                position.prompt(chooser.first_digit, numbering(shared.settings())).unwrap_or_default()
            }
            ReviewPage::Tried(..) => "Nothing here changes your record.".into(),
        })
    }

    pub fn brief(&self) -> String {
        match self.page {
            ReviewPage::Summary => self.outcome(),
            ReviewPage::Move(index) => format!("{}: {}", self.place(index), self.grade(index)),
            ReviewPage::Trying(index, _) | ReviewPage::Tried(index, _) => self.place(index),
        }
    }

    fn place(&self, index: usize) -> String {
        format!("Move {} of {}", index + 1, self.review.moves())
    }

    fn outcome(&self) -> String {
        let (duel, pupil) = (&self.review.duel, self.review.pupil);
        let verb = match duel.game().winner() {
            Some(winner) if winner == pupil => "Beat",
            Some(_) => "Lost to",
            None if duel.game().turn().is_none() => "Drew with",
            None => "Given up against",
        };
        format!("{verb} {}, as {}", duel.player(pupil.other()).name(), self.review.mark())
    }

    /// A move's worth in a word or two.
    fn grade(&self, index: usize) -> String {
        let Some((analysis, made)) = self.review.step(index) else { return "…".into() };
        match analysis.best().verdict {
            Verdict::Loss(_) if self.has_why(index) => "already lost".into(),
            _ if !P::IS_SOLVED => words::swing(&self.review, index, "→").unwrap_or_default(),
            _ if !analysis.is_mistake(made) => "best".into(),
            best => format!("lost the {}", best.word()),
        }
    }

    fn grade_span(&self, index: usize, theme: &Theme) -> Span<'static> {
        let tone = match (self.review.is_mistake(index), self.review.is_pupils(index)) {
            (true, true) => Tone::Bad,
            (true, false) => Tone::Good,
            (false, _) => Tone::Dim,
        };
        Span::styled(self.grade(index), theme.tone(tone))
    }

    fn with_entry(&self, panel: Panel, index: usize, shared: &Shared) -> Panel {
        let entry = numbered_move(index, self.review.moves(), self.review.duel.game().played(index), shared);
        panel.entry(entry, self.grade_span(index, &shared.theme), self.index() == Some(index), Input::Item(index))
    }

    /// `rows` is the height of their column.
    pub fn panels(&self, rows: u16, shared: &Shared) -> Vec<Panel> {
        let first = match self.page {
            ReviewPage::Summary => self.summary_panel(shared),
            ReviewPage::Move(index) => self.move_panel(index, shared),
            ReviewPage::Trying(index, _) | ReviewPage::Tried(index, _) => return vec![self.retry_panel(index, shared)],
        };
        let first_rows = if P::IS_SOLVED { SOLVED_ROWS } else { SEARCHED_ROWS };
        let mut panels = vec![first.at_least(first_rows)];
        let mut spare_rows = rows.saturating_sub(first_rows + 2);
        if !P::IS_SOLVED {
            // An odd number of rows has a middle one, for even chances.
            let chart_rows = (rows / 4) | 1;
            panels.push(Chances::of(&self.review, self.index()).panel(chart_rows));
            spare_rows = spare_rows.saturating_sub(chart_rows + 3);
        }
        let mut list = Panel::new("Moves").stretchy();
        let shown = window(self.review.moves(), self.index().unwrap_or(0), spare_rows.saturating_sub(2).into());
        if !shown.is_empty() {
            for index in shown {
                list = self.with_entry(list, index, shared);
            }
            panels.push(list);
        }
        panels
    }

    fn summary_panel(&self, shared: &Shared) -> Panel {
        let (theme, review) = (&shared.theme, &self.review);
        let mut panel = Panel::new(format!("{}'s review", review.duel.player(review.pupil).name()))
            .text(self.outcome(), Style::new());
        if !review.unanalysed().is_empty() {
            let done = 1.0 - review.unanalysed().len() as f64 / review.moves() as f64;
            return panel.blank().text(WAITING, theme.dim).gauge(done, theme.good);
        }
        if let Some((percent, count)) = words::accuracy(review) {
            panel = panel.pair("Accuracy", Span::styled(percent, theme.accent)).text(count, theme.dim).blank();
        }
        let lessons = review.lessons();
        panel = panel.line(if lessons.is_empty() { "No mistakes." } else { "Moves to learn from" });
        for index in lessons {
            panel = self.with_entry(panel, index, shared);
            if let Some(mistake) = review.cause(index) {
                panel = panel.line(Span::styled(format!("      {}", words::cause(mistake.into())), theme.dim));
            }
        }
        panel
    }

    fn move_panel(&self, index: usize, shared: &Shared) -> Panel {
        let (theme, number) = (&shared.theme, numbering(shared.settings()));
        let (before, chosen) = self.review.duel.game().played(index);
        let heading = move_spans((before, chosen), shared);
        let mut panel = Panel::new(self.place(index)).pair(heading, self.grade_span(index, theme));
        let Some((analysis, made)) = self.subject() else { return panel.text(WAITING, theme.dim) };
        panel = panel.text(words::judgement(analysis, made, number), Style::new());
        let aside = match self.review.duel.reason(index) {
            _ if !P::IS_SOLVED => None,
            Some(reason) => Some(format!("Its reason: it {}.", P::phrase(reason, number))),
            None => why::remark(analysis, made, shared),
        };
        panel.blank().text(aside.unwrap_or_else(|| why::sequel(before, made, shared)), theme.dim)
    }

    fn retry_panel(&self, index: usize, shared: &Shared) -> Panel {
        let gist = self.gist(shared);
        let panel = Panel::new("Try again").line(Span::styled(self.place(index), shared.theme.dim)).blank();
        let panel = panel.text(gist.text, shared.theme.tone(gist.tone));
        match (&self.page, self.subject()) {
            (ReviewPage::Tried(..), Some((analysis, tried))) => {
                panel.blank().text(why::sequel(&analysis.position, tried, shared), shared.theme.dim)
            }
            _ => panel.blank().text("More than one may be right.", shared.theme.dim),
        }
    }

    /// For a terminal with no room for panels.
    pub fn draw_strip(&self, canvas: &mut Canvas<'_>, row: Rect) {
        if !P::IS_SOLVED && matches!(self.page, ReviewPage::Summary | ReviewPage::Move(_)) {
            Chances::of(&self.review, self.index()).draw_strip(canvas, row);
        }
    }
}
