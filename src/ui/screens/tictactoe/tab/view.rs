//! Which position a tab shows, and what over it.

use ratatui::layout::Rect;

use super::{STROKE_FRAMES, ShownLine, Tab, chart, panels};
use crate::play::Rules;
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::stage::has_side;
use crate::ui::screens::tictactoe::kind::{Kind, Picture};

pub fn draw<P: Kind>(tab: &Tab<P>, canvas: &mut Canvas<'_>, area: Rect) {
    let (shared, stage) = (canvas.shared, P::stage(canvas, area));
    let size = P::size(stage.room());
    let place = stage.place(canvas, size, || panels::all(tab, stage.side_rows(size), shared));
    let picture = match (&tab.line, tab.review) {
        (Some(line), _) => line_picture(tab, line),
        (None, Some(review)) => review_picture(tab, review.index),
        (None, None) => game_picture(tab),
    };
    P::draw(&picture, canvas, place);
    if let Some(review) = tab.review.filter(|_| !P::IS_SOLVED && tab.line.is_none())
        && !has_side(shared.size)
        && place.bottom() < area.bottom()
    {
        chart::Chances::of(tab, review.index).draw_strip(canvas, row_of(area, area.height - 1));
    }
}

fn game_picture<P: Kind>(tab: &Tab<P>) -> Picture<'_, P> {
    let position = tab.game().position();
    Picture {
        last: tab.game().moves().last().copied(),
        cursor: Some(tab.cursor).filter(|_| tab.duel().is_persons_turn()),
        first_digit: tab.first_digit,
        stroke: 1.0 - f64::from(tab.stroke_frames_left) / f64::from(STROKE_FRAMES),
        analysis: tab.studies.of(position).filter(|_| tab.shows_why),
        ..Picture::of(position)
    }
}

fn review_picture<P: Kind>(tab: &Tab<P>, index: usize) -> Picture<'_, P> {
    let (before, chosen) = tab.played(index);
    if tab.shows_why {
        // The figures are about the position in which the move was chosen.
        return Picture { cursor: Some(chosen), analysis: tab.studies.of(before), ..Picture::of(before) };
    }
    let better = match tab.appraised((before, chosen)) {
        Some((analysis, made)) if analysis.is_mistake(made) => analysis.holding_moves(),
        _ => Vec::new(),
    };
    Picture { last: Some(chosen), better, ..Picture::of(tab.game().position_after(index + 1)) }
}

fn line_picture<'a, P: Kind>(tab: &'a Tab<P>, line: &'a ShownLine<P>) -> Picture<'a, P> {
    let position = &line.positions[line.step];
    Picture {
        last: Some(line.appraisal.line[line.step]),
        cursor: line.appraisal.line.get(line.step + 1).copied(),
        analysis: tab.studies.of(position).filter(|_| P::IS_SOLVED),
        ..Picture::of(position)
    }
}
