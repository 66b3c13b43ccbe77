//! Heat without numbers, for boards whose squares are too small to write in, and its legend.

use std::ops::Range;

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::canvas::Canvas;
use super::input::Input;

/// A strip such as 3×4096 is stretched to at least this many pixels across.
const THINNEST: f64 = 8.0;

pub fn shade(heat: f64) -> &'static str {
    ["░", "▒", "▓", "█"][((heat * 4.0) as usize).min(3)]
}

/// The cells that a board takes when it is scaled to fit `room`. Its `Size` is in squares.
pub fn fit(room: Size, board: Size) -> Size {
    let (rows, cols) = (f64::from(board.height), f64::from(board.width));
    let scale = (f64::from(room.width) / cols).min(2.0 * f64::from(room.height) / rows);
    // Squares of several pixels look even only if each has as many as the next.
    let scale = if scale >= 2.0 { scale.floor() } else { scale };
    let pixels = |side: f64| (side * scale).round().max(THINNEST) as u16;
    Size::new(pixels(cols).min(room.width), pixels(rows).div_ceil(2).min(room.height))
}

/// Paints `board` over `area`. `heat` is asked about the rows and columns behind each pixel.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, board: Size, heat: impl Fn(Range<u16>, Range<u16>) -> Option<f64>) {
    let theme = canvas.theme();
    let behind = |pixel: u16, pixels: u16, side: u16| {
        let edge = |pixel: u16| (u32::from(pixel) * u32::from(side) / u32::from(pixels)) as u16;
        edge(pixel)..edge(pixel + 1).max(edge(pixel) + 1)
    };
    let cols = |x| behind(x, area.width, board.width);
    if theme.has_half_blocks() {
        let colour = |heat: Option<f64>| heat.map_or(theme.squares[0], |heat| theme.heat(heat).0);
        canvas.pixels(area, |x, y| Some(colour(heat(behind(y, 2 * area.height, board.height), cols(x)))));
    }
    for at in area.positions() {
        let rows = behind(at.y - area.y, area.height, board.height);
        let cols = cols(at.x - area.x);
        canvas.hot(Rect::new(at.x, at.y, 1, 1), Input::Square(rows.start, cols.start));
        if !theme.has_half_blocks() {
            let symbol = match heat(rows, cols) {
                Some(heat) => swatch(canvas, heat),
                None => Span::styled("·", theme.frame),
            };
            canvas.put(at.x, at.y, symbol);
        }
    }
}

fn swatch(canvas: &Canvas<'_>, heat: f64) -> Span<'static> {
    match canvas.theme() {
        // Half a line high, a legend stands clear of the board above it.
        theme if theme.has_half_blocks() => Span::styled("▄", Style::new().fg(theme.heat(heat).0)),
        theme if theme.has_colour => Span::styled(" ", Style::new().bg(theme.heat(heat).0)),
        _ => Span::raw(shade(heat)),
    }
}

/// The ramp between the words for its two ends.
pub fn draw_legend(canvas: &mut Canvas<'_>, row: Rect, low: &str, high: &str) {
    draw_ramp(canvas, row, low, high, std::convert::identity);
}

pub fn draw_ramp(canvas: &mut Canvas<'_>, row: Rect, low: &str, high: &str, heat: fn(f64) -> f64) {
    let dim = canvas.theme().dim;
    let steps = row.width.saturating_sub((low.len() + high.len()) as u16 + 2).clamp(2, 32);
    let mut spans = vec![Span::styled(format!("{low} "), dim)];
    for step in 0..steps {
        spans.push(swatch(canvas, heat(f64::from(step) / f64::from(steps - 1))));
    }
    spans.push(Span::styled(format!(" {high}"), dim));
    canvas.centre(row, spans);
}
