//! The frame around every screen: header, status line, footer and overlays.

use std::borrow::Cow;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::model::{Model, Overlay, SMALLEST};
use super::{footer, header};
use crate::ui::kit::canvas::{Canvas, Survey, row_of};
use crate::ui::kit::shared::Note;
use crate::ui::kit::{ascii, confetti, help, stage};
use crate::ui::screens::screen::Screen;

pub fn view(model: &Model, frame: &mut Frame<'_>) {
    draw(model, frame.buffer_mut());
}

/// Lays the frame out by drawing it aside, so that a click can never disagree with the picture.
pub fn survey(model: &Model) -> Survey {
    draw(model, &mut Buffer::empty(Rect::from((Position::ORIGIN, model.shared.size))))
}

pub fn draw(model: &Model, buffer: &mut Buffer) -> Survey {
    let Some(screen) = model.screen() else { return Survey::default() };
    let area = buffer.area;
    let bindings = model.own_keys();
    let mut canvas = Canvas { buffer, shared: &model.shared, bindings: &bindings, survey: Survey::default() };
    canvas.restyle(area, model.shared.theme.base);
    if area.width < SMALLEST.width || area.height < SMALLEST.height {
        let need =
            format!("Needs {}×{}. This window is {}×{}.", SMALLEST.width, SMALLEST.height, area.width, area.height);
        canvas.paragraph(area, &need, Style::new());
    } else {
        draw_page(model, screen, &mut canvas, area);
    }
    if model.shared.theme.is_ascii {
        ascii::simplify(canvas.buffer);
    }
    canvas.survey
}

fn draw_page(model: &Model, screen: &dyn Screen, canvas: &mut Canvas<'_>, area: Rect) {
    let body = stage::body(area.as_size());
    let above_footer = Rect { height: area.height - 2, ..body };
    let footer_row = row_of(area, area.height - 1);
    let own_keys = canvas.bindings;
    let common_keys = model.common_keys(own_keys);
    header::draw(model, canvas, row_of(area, 0));
    match &model.overlay {
        Some(Overlay::Help { scroll }) => {
            let keys = help::draw(canvas, above_footer, screen.rules(), &[own_keys, &common_keys].concat(), *scroll);
            footer::draw(canvas, footer_row, &keys, &[]);
        }
        Some(Overlay::Dialog(dialog)) => {
            screen.draw(canvas, body);
            dialog.draw(canvas, above_footer);
            footer::draw(canvas, footer_row, &dialog.keys(), &[]);
        }
        None => {
            let status = screen.status(canvas.shared);
            screen.draw(canvas, stage::body_above(area.as_size(), wrapped(&status, area).len() as u16));
            if let Some(frame) = model.confetti {
                confetti::draw(canvas, body, frame);
            }
            let note = canvas.shared.notice.as_ref().unwrap_or(&status);
            draw_status(note, screen, canvas, above_footer, above_footer.height - body.height);
            footer::draw(canvas, footer_row, own_keys, &common_keys);
        }
    }
}

fn wrapped(note: &Note, area: Rect) -> Vec<Cow<'_, str>> {
    textwrap::wrap(&note.text, usize::from(area.width - 2))
}

/// A note of more than `rows` lines grows upward over the screen, so that it is never cut.
fn draw_status(note: &Note, screen: &dyn Screen, canvas: &mut Canvas<'_>, area: Rect, rows: u16) {
    let style = canvas.theme().tone(note.tone);
    let mut lines: Vec<_> = wrapped(note, area).iter().map(|line| Span::styled(format!(" {line} "), style)).collect();
    if lines.len() < rows.into() {
        lines.push(Span::styled(screen.brief(canvas.shared), canvas.theme().dim));
    }
    for (row, line) in area.rows().rev().zip(lines.into_iter().rev()) {
        canvas.clear(row);
        canvas.centre(row, line);
    }
}
