use arcade::knight::{Board, Square};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Span;

use super::panels::{candidates, panels, rule_of};
use super::{State, Watch};
use crate::settings::TourView;
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::geometry::{Edges, Face, Geometry};
use crate::ui::kit::heatmap;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::knight::chart::{Chart, path_heat, squares_of};
use crate::words::sentence;

/// A blank line and the legend, under the board.
const LEGEND_ROWS: u16 = 2;
const MOST_MOVES: f64 = 8.0;

pub fn draw(watch: &Watch, canvas: &mut Canvas<'_>, area: Rect) {
    let (shared, stage) = (canvas.shared, Stage::new(canvas, area));
    let Some(chart) = watch.chart() else {
        let panel = Panel::new("Tour").text(rule_of(watch.strategy(shared)), shared.theme.dim);
        let place = stage.place(canvas, Size::new(stage.room().width.min(40), 12), || vec![panel]);
        let message = match &watch.state {
            State::Impossible(reason) => sentence(&reason.to_string()),
            _ => "Working out the tour…".into(),
        };
        return canvas.paragraph(centred(place, place.width - 2, place.height), &message, Style::new());
    };

    let (board, view) = (chart.tour.board(), shared.settings().view);
    let room = Size { height: stage.room().height - LEGEND_ROWS, ..stage.room() };
    let text_width = if view == TourView::Heatmap { board.area().to_string().len().max(2) as u16 + 1 } else { 2 };
    let edges = if view == TourView::Path { Edges::Flush } else { Edges::of(&shared.theme) };
    let geometry = Geometry::fit_labelled(room, board.rows(), board.cols(), text_width, edges);
    let size = geometry.map_or_else(|| heatmap::fit(room, squares_of(board)), Geometry::size);
    let place =
        stage.place(canvas, Size { height: size.height + LEGEND_ROWS, ..size }, || panels(watch, chart, shared));
    let picture = Rect { height: size.height, ..place };
    match geometry {
        Some(geometry) => draw_squares(watch, chart, canvas, geometry.at(picture)),
        None => draw_pixels(watch, chart, canvas, picture),
    }

    let squares = geometry.map_or(picture, |geometry| geometry.at(picture).squares());
    let width = squares.width.max(28);
    let legend =
        Rect { x: (squares.x + squares.width / 2).saturating_sub(width / 2), width, ..row_of(place, place.height - 1) };
    match view {
        TourView::Moves if geometry.is_some() => {
            canvas.centre(legend, Span::styled("moves on the empty board", shared.theme.dim));
        }
        TourView::Moves => heatmap::draw_legend(canvas, legend, "no moves", "8"),
        TourView::Path if shared.theme.has_colour => heatmap::draw_ramp(canvas, legend, "earlier", "latest", path_heat),
        TourView::Heatmap if shared.theme.has_colour || geometry.is_none() => {
            heatmap::draw_legend(canvas, legend, "first", "last")
        }
        TourView::Heatmap => {
            canvas.centre(legend, "numbered in order of visit");
        }
        TourView::Path => {}
    }
}

fn degree(board: Board, square: Square) -> f64 {
    board.jumps(square).count() as f64
}

fn draw_squares(watch: &Watch, chart: &Chart, canvas: &mut Canvas<'_>, geometry: Geometry) {
    let theme = canvas.theme();
    let board = chart.tour.board();
    let view = canvas.shared.settings().view;
    let at = chart.tour.squares()[watch.shown];
    let next = chart.tour.squares().get(watch.shown + 1);
    let candidates = if watch.shows_why { candidates(watch, chart, canvas.shared) } else { Vec::new() };
    let is_fault = |square: Square| watch.fault().is_some_and(|fault| fault.squares.contains(&square));
    let face = |square: Square| {
        let candidate = candidates.iter().find(|&&(candidate, _)| candidate == square);
        match (candidate, view) {
            _ if square == at => Face::knight(theme),
            _ if is_fault(square) => Face::new((theme.bad, theme.tone_ink), "!!").bold(),
            (Some(&(_, count)), _) => candidate_face(theme, count, next == Some(&square), geometry.cell().width),
            (None, TourView::Heatmap) => chart.face(theme, square.row(), square.col(), watch.shown),
            (None, TourView::Moves) => {
                Face::new(theme.heat(degree(board, square) / MOST_MOVES), degree(board, square)).large()
            }
            (None, TourView::Path) => Face::new((theme.square(square.row(), square.col()), theme.faint_ink), ""),
        }
    };
    geometry.draw(canvas, |row, col| Some(face(Square::new(row, col))));
    if view == TourView::Path {
        chart.draw_path(canvas, geometry.squares(), watch.shown);
        let is_on_top =
            |square| square == at || is_fault(square) || candidates.iter().any(|&(candidate, _)| candidate == square);
        geometry.draw(canvas, |row, col| Some(Square::new(row, col)).filter(|&square| is_on_top(square)).map(face));
    }
}

fn candidate_face(theme: &Theme, count: Option<u8>, is_chosen: bool, width: u16) -> Face {
    let count = count.map_or("•".into(), |count| count.to_string());
    let text = match (is_chosen, width > 2) {
        (true, true) => format!("[{count}]"),
        (true, false) => format!("›{count}"),
        (false, true) => format!("({count})"),
        (false, false) => count,
    };
    let colours = if is_chosen { (theme.highlight, theme.dark_ink) } else { (theme.lit_square, theme.ink) };
    Face::new(colours, text).bold()
}

fn draw_pixels(watch: &Watch, chart: &Chart, canvas: &mut Canvas<'_>, area: Rect) {
    let (board, view) = (chart.tour.board(), canvas.shared.settings().view);
    heatmap::draw(canvas, area, squares_of(board), |rows, cols| match view {
        TourView::Heatmap => chart.pixel_heat(rows, cols, watch.shown),
        TourView::Moves => Some(degree(board, Square::new(rows.start, cols.start)) / MOST_MOVES),
        TourView::Path => None,
    });
    if view == TourView::Path {
        if !canvas.theme().has_half_blocks() {
            canvas.clear(area);
        }
        chart.draw_path(canvas, area, watch.shown);
    }
}
