//! A move's line, played out on the board.

use arcade::tictactoe::{Analysis, Appraisal};

use super::entries::numbered_move;
use super::why;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::panel::{Panel, window};
use crate::ui::kit::shared::Shared;
use crate::ui::screens::tictactoe::kind::{Kind, Picture};
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::tictactoe as words;

#[derive(Clone, Copy)]
pub enum LineAction {
    StepBy(isize),
    StepTo(usize),
    /// To the better move's line, or out if there is none.
    Next,
    Close,
}

pub struct ShownLine<P: Kind> {
    start: P,
    appraisal: Appraisal<P>,
    better: Option<Appraisal<P>>,
    /// After each of its moves.
    positions: Vec<P>,
    /// A solved game has its verdicts shown all along the line, while there are moves.
    verdicts: Vec<Analysis<P>>,
    step: usize,
}

impl<P: Kind> ShownLine<P> {
    pub fn new(start: &P, appraisal: &Appraisal<P>, better: Option<&Appraisal<P>>) -> Self {
        let positions = appraisal.positions(start);
        let unfinished = positions.iter().filter(|position| P::IS_SOLVED && position.outcome().is_none());
        let verdicts = unfinished.map(P::analyse_now).collect();
        Self {
            start: start.clone(),
            appraisal: appraisal.clone(),
            better: better.cloned(),
            positions,
            verdicts,
            step: 0,
        }
    }

    /// The line of a move, and after it the best move's if that is clearly better.
    pub fn beside_best(analysis: &Analysis<P>, appraisal: &Appraisal<P>) -> Self {
        let better = analysis.is_mistake(appraisal).then(|| analysis.best());
        Self::new(&analysis.position, appraisal, better)
    }

    pub fn keys(&self) -> Keymap<LineAction> {
        let mut keys = Keymap::new();
        keys.left_right("step", LineAction::StepBy);
        keys.unlisted(Input::Confirm, LineAction::StepBy(1));
        match self.better {
            Some(_) => {
                keys.key('v', "better line", LineAction::Next);
            }
            None => keys.unlisted('v', LineAction::Next),
        }
        keys.key(Input::Esc, "leave line", LineAction::Close);
        keys.up_down("step", LineAction::StepBy).only_in_help();
        keys.unlisted(Input::TO_START, LineAction::StepTo(0));
        keys.unlisted(Input::TO_END, LineAction::StepTo(usize::MAX));
        keys.items(LineAction::StepTo);
        keys
    }

    /// The line that is shown after `action`, if any.
    pub fn after(self, action: LineAction) -> Option<Self> {
        let step = match action {
            LineAction::StepBy(steps) => self.step.saturating_add_signed(steps),
            LineAction::StepTo(step) => step,
            LineAction::Next => return Some(Self::new(&self.start, &self.better?, None)),
            LineAction::Close => return None,
        };
        Some(Self { step: step.min(self.positions.len() - 1), ..self })
    }

    pub fn picture(&self) -> Picture<'_, P> {
        Picture {
            last: Some(self.appraisal.line[self.step]),
            cursor: self.appraisal.line.get(self.step + 1).copied(),
            analysis: self.verdicts.get(self.step),
            ..Picture::of(&self.positions[self.step])
        }
    }

    pub fn status(&self, shared: &Shared) -> String {
        words::line_steps(&self.start, &self.appraisal, numbering(shared.settings())).swap_remove(self.step)
    }

    pub fn brief(&self) -> String {
        format!("{}: move {} of {}", words::line_title(&self.appraisal), self.step + 1, self.positions.len())
    }

    /// `rows` is the height of their column.
    pub fn panels(&self, rows: u16, shared: &Shared) -> Vec<Panel> {
        /// What the list leaves to its own frame, and to the panel below.
        const OTHER_ROWS: u16 = 10;
        let count = self.positions.len();
        let mut list = Panel::new(words::line_title(&self.appraisal));
        for step in window(count, self.step, rows.saturating_sub(OTHER_ROWS).into()) {
            let before = if step == 0 { &self.start } else { &self.positions[step - 1] };
            let entry = numbered_move(step, count, (before, self.appraisal.line[step]), shared);
            list = list.entry(entry, "", step == self.step, Input::Item(step));
        }
        let method = if P::IS_SOLVED {
            let text = "Each side takes the square with the best verdict for itself. \
                The winner hurries and the loser holds out, so no other play does better.";
            Panel::new("Minimax").text(text, shared.theme.dim)
        } else {
            let text = "Each side makes the move that the search liked best. \
                The later a move comes, the less it was searched.";
            Panel::new("The search").text(text, shared.theme.dim)
        };
        let mut panels = vec![list, method];
        if let Some(analysis) = self.verdicts.get(self.step) {
            panels.push(why::ranking_panel(analysis, shared));
        }
        panels
    }
}
