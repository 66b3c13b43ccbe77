//! The frame around every screen: header, status line, footer and overlays.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::model::{Model, Overlay, SMALLEST};
use crate::ui::kit::canvas::{Canvas, Survey, row_of};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Binding, Place};
use crate::ui::kit::theme::Tone;
use crate::ui::kit::{ascii, confetti, help, stage};
use crate::ui::screens::screen::Screen;

const FOOTER_GAP: u16 = 2;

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
    let bindings = screen.bindings(&model.shared);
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
    let (body, footer) = (stage::body(area.as_size()), row_of(area, area.height - 1));
    let (own, common) = (canvas.bindings, model.common_keys(canvas.bindings));
    draw_header(model, canvas, row_of(area, 0));
    let between = Rect { height: area.height - 2, ..body };
    if !matches!(model.overlay, Some(Overlay::Help { .. })) {
        screen.draw(canvas, body);
    }
    match &model.overlay {
        Some(Overlay::Help { scroll }) => {
            let keys = help::draw(canvas, between, screen.rules(), &[own, &common].concat(), *scroll);
            draw_footer(canvas, footer, &keys, &[]);
        }
        Some(Overlay::Dialog { dialog, .. }) => {
            dialog.draw(canvas, between);
            draw_footer(canvas, footer, &dialog.keys(), &[]);
        }
        None => {
            if let Some(frame) = model.confetti {
                confetti::draw(canvas, body, frame);
            }
            draw_status(screen, canvas, between, between.height - body.height);
            draw_footer(canvas, footer, own, &common);
        }
    }
}

fn draw_header(model: &Model, canvas: &mut Canvas<'_>, row: Rect) {
    let (theme, row) = (canvas.theme(), Rect { x: 1, width: row.width - 2, ..row });
    let warning = Span::styled(if row.width < 70 { "unsaved" } else { "scores not saved" }, theme.tone(Tone::Bad));
    let corner = if model.shared.trouble.is_some() { canvas.right(row, warning).width + 1 } else { 0 };
    let Some(entry) = model.page.entry() else { return };

    let pages = model.page.tabs();
    let mut tabs = Vec::new();
    for (place, &page) in pages.iter().enumerate() {
        let name = page.tab_name();
        let is_open = page == model.page;
        let tab = if is_open {
            Span::styled(format!("[{name}]"), theme.accent)
        } else {
            Span::styled(format!(" {name} "), theme.dim)
        };
        tabs.push((place, tab));
    }
    let width_of = |tabs: &[(usize, Span<'_>)]| tabs.iter().map(|(_, tab)| tab.width() as u16).sum::<u16>();
    let title = Span::raw(entry.title()).bold();
    let room = row.width - corner;
    if title.width() as u16 + 1 + width_of(&tabs) > room {
        // With no room for them all, the open tab stands alone and a click on it turns to the next.
        tabs.retain(|&(place, _)| pages[place] == model.page);
        for (place, _) in &mut tabs {
            *place = (*place + 1) % pages.len();
        }
    }

    let mut x = row.x;
    if title.width() as u16 + width_of(&tabs) + 12 <= room {
        let letters = "ARCADE".char_indices().map(|(index, letter)| letter.fg(theme.glow(index as f64 / 5.5)).bold());
        let crumb = canvas.put(x, row.y, Line::from_iter(letters.chain([Span::styled(" › ", theme.dim)])));
        canvas.hot(crumb, Input::OpenHome);
        x = crumb.right();
    }
    x = canvas.put(x, row.y, title).right() + 1;
    x = x.max(row.x + row.width.saturating_sub(width_of(&tabs)) / 2).min(row.x + room.saturating_sub(width_of(&tabs)));
    for (place, tab) in tabs {
        let written = canvas.put(x, row.y, tab);
        canvas.hot(written, Input::OpenTab(place));
        x = written.right();
    }
}

/// A long status grows upward over the screen, so that it is never cut.
fn draw_status(screen: &dyn Screen, canvas: &mut Canvas<'_>, area: Rect, rows: u16) {
    let note = canvas.shared.notice.clone().unwrap_or_else(|| screen.status(canvas.shared));
    let style = canvas.theme().tone(note.tone);
    let wrapped = textwrap::wrap(&note.text, usize::from(area.width - 2));
    let mut lines: Vec<_> = wrapped.iter().map(|line| Span::styled(format!(" {line} "), style)).collect();
    if lines.len() < rows.into() {
        lines.push(Span::styled(screen.brief(canvas.shared), canvas.theme().dim));
    }
    for (row, line) in area.rows().rev().zip(lines.into_iter().rev()) {
        canvas.clear(row);
        canvas.centre(row, line);
    }
}

/// Shows as many keys as fit. The way to help is kept first, since help lists them all.
fn draw_footer(canvas: &mut Canvas<'_>, row: Rect, own: &[Binding], common: &[Binding]) {
    let has_options_panel = stage::has_side(canvas.buffer.area.as_size());
    let is_shown =
        |binding: &&Binding| binding.place == Place::Footer || (!has_options_panel && binding.place != Place::HelpOnly);
    let all: Vec<&Binding> = own.iter().chain(common).filter(is_shown).collect();
    let width_of = |binding: &Binding| (binding.key_name().width() + 1 + binding.label.width()) as u16 + FOOTER_GAP;

    let rank = |binding: &Binding| {
        [Input::HELP, Input::Esc].iter().position(|&input| binding.input() == Some(input)).unwrap_or(2)
    };
    let mut by_need: Vec<usize> = (0..all.len()).collect();
    by_need.sort_by_key(|&index| rank(all[index]));
    let mut used = 0;
    by_need.retain(|&index| {
        let fits = used + width_of(all[index]) <= row.width;
        used += if fits { width_of(all[index]) } else { 0 };
        fits
    });
    by_need.sort_unstable();

    let mut x = row.x + (row.width + FOOTER_GAP - used) / 2;
    for binding in by_need.into_iter().map(|index| all[index]) {
        x = canvas.binding(x, row.y, binding, Line::styled(format!(" {}", binding.label), canvas.theme().dim))
            + FOOTER_GAP;
    }
}
