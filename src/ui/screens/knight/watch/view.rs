use arcade::knight::{Board, Square, Strategy};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::{Origin, State, Watch};
use crate::settings::{Choice, KnightName, TourView};
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::grid::{Edges, Face, Grid};
use crate::ui::kit::heatmap;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::knight::chart::{Chart, squares_of};
use crate::words::{capitalised, counted, grouped, sentence};

/// A blank line and the legend, under the board.
const LEGEND_ROWS: u16 = 2;
const MOST_MOVES: f64 = 8.0;
const LISTED_MOVES: usize = 100;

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
    let grid = Grid::fit_labelled(room, board.rows(), board.cols(), text_width, edges);
    let size = grid.map_or_else(|| heatmap::fit(room, squares_of(board)), Grid::size);
    let place =
        stage.place(canvas, Size { height: size.height + LEGEND_ROWS, ..size }, || panels(watch, chart, shared));
    let picture = Rect { height: size.height, ..place };
    match grid {
        Some(grid) => draw_squares(watch, chart, canvas, grid.at(picture)),
        None => draw_pixels(watch, chart, canvas, picture),
    }

    let squares = grid.map_or(picture, |grid| grid.at(picture).squares());
    let width = squares.width.max(28);
    let legend =
        Rect { x: (squares.x + squares.width / 2).saturating_sub(width / 2), width, ..row_of(place, place.height - 1) };
    match view {
        TourView::Moves if grid.is_some() => {
            canvas.centre(legend, Span::styled("moves on the empty board", shared.theme.dim));
        }
        TourView::Moves => heatmap::draw_legend(canvas, legend, "no moves", "8"),
        _ if shared.theme.has_colour || (grid.is_none() && view == TourView::Heatmap) => {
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

fn draw_squares(watch: &Watch, chart: &Chart, canvas: &mut Canvas<'_>, grid: Grid) {
    let (theme, board, view) = (canvas.theme(), chart.tour.board(), canvas.shared.settings().view);
    let (at, next) = (chart.tour.squares()[watch.shown], chart.tour.squares().get(watch.shown + 1));
    let candidates = if watch.shows_why { candidates(watch, chart, canvas.shared) } else { Vec::new() };
    let is_fault = |square: Square| watch.fault().is_some_and(|fault| fault.squares.contains(&square));
    let face = |square: Square| {
        let candidate = candidates.iter().find(|&&(candidate, _)| candidate == square);
        match (candidate, view) {
            _ if square == at => Face::knight(theme),
            _ if is_fault(square) => Face::new((theme.bad, theme.dark_ink), "!!").bold(),
            (Some(&(_, count)), _) => candidate_face(theme, count, next == Some(&square), grid.cell().width),
            (None, TourView::Heatmap) => chart.face(theme, square.row(), square.col(), watch.shown),
            (None, TourView::Moves) => Face::new(theme.heat(degree(board, square) / MOST_MOVES), degree(board, square)),
            (None, TourView::Path) => Face::new((theme.square(square.row(), square.col()), theme.faint_ink), ""),
        }
    };
    grid.draw(canvas, |row, col| Some(face(Square::new(row, col))));
    if view == TourView::Path {
        chart.draw_path(canvas, grid.squares(), watch.shown);
        let is_on_top =
            |square| square == at || is_fault(square) || candidates.iter().any(|&(candidate, _)| candidate == square);
        grid.draw(canvas, |row, col| Some(Square::new(row, col)).filter(|&square| is_on_top(square)).map(face));
    }
}

fn candidate_face(theme: &Theme, count: Option<u8>, is_chosen: bool, width: u16) -> Face {
    let count = count.map_or("•".into(), |count| count.to_string());
    let (colours, [open, close]) = if is_chosen {
        ((theme.highlight, theme.dark_ink), ["[", "]"])
    } else {
        ((theme.lit_square, theme.ink), ["(", ")"])
    };
    Face::new(
        colours,
        if width > 2 {
            format!("{open}{count}{close}")
        } else {
            format!("{}{count}", if is_chosen { "›" } else { "" })
        },
    )
    .bold()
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

/// Where the knight can go from the move shown, with the count that it goes by.
fn candidates(watch: &Watch, chart: &Chart, shared: &Shared) -> Vec<(Square, Option<u8>)> {
    let at = chart.tour.squares()[watch.shown];
    let visited = chart.visited_near(at, watch.shown);
    // A printed tour's rule is not known, but the ways out say most about any choice.
    let strategy = if watch.is_printed() { Strategy::Warnsdorff } else { watch.strategy(shared) };
    strategy.candidates(chart.tour.board(), at, |square| !visited.contains(&square))
}

fn rule_of(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random => "Takes any free square, at random.",
        Strategy::Smart => "Takes the square with the fewest moves on the empty board.",
        Strategy::Warnsdorff => "Takes the square with the fewest ways out.",
        _ => "Follows a tour joined from small solved blocks.",
    }
}

fn panels(watch: &Watch, chart: &Chart, shared: &Shared) -> Vec<Panel> {
    let (theme, tour, strategy) = (&shared.theme, &chart.tour, watch.strategy(shared));
    let (board, share) = (tour.board(), (watch.shown + 1) as f64 / tour.board().area() as f64);
    let progress = format!("Move {} of {}", grouped(watch.shown as u64), grouped(board.area() as u64 - 1));
    let knight = capitalised(KnightName::of(strategy).name());
    let (title, about) = match &watch.origin {
        Origin::Options => (format!("{knight} knight"), rule_of(strategy)),
        Origin::Lab(_) => (format!("{knight} knight, replay"), rule_of(strategy)),
        Origin::Printed { source, .. } => ("Printed tour".into(), source.as_str()),
    };
    let main = Panel::new(title).line(progress.bold()).gauge(share, theme.heat(0.3 + 0.7 * share).0).blank();
    let main = match watch.fault() {
        _ if watch.shown < tour.moves() => main.text(about, Style::new()),
        Some(fault) if fault.is_illegal => main.banner("ERROR", theme.bad),
        Some(_) => main.banner("EARLY", theme.warning),
        None if tour.is_closed() => main.banner("CLOSED", theme.good),
        None if tour.is_complete() => main.banner("DONE!", theme.good),
        None => main.banner("STUCK", theme.bad),
    };

    let detail = if watch.shows_why {
        let next = tour.squares().get(watch.shown + 1);
        let label = |(square, count): (Square, Option<u8>)| {
            let text = board.name(square) + &count.map_or(String::new(), |count| format!(":{count}"));
            if next == Some(&square) {
                (format!("[{text}]"), theme.accent)
            } else {
                (format!(" {text} "), Style::new())
            }
        };
        let labels: Vec<_> = candidates(watch, chart, shared).into_iter().map(label).collect();
        let width = labels.iter().map(|(text, _)| text.len()).max().unwrap_or(0);
        let chips = labels.into_iter().map(|(text, style)| (Span::styled(format!("{text:<width$}"), style), None));
        let title = match strategy {
            _ if watch.is_printed() => "Ways out",
            Strategy::Smart => "Why: empty-board moves",
            Strategy::Warnsdorff => "Why: ways out",
            _ => "Why",
        };
        let why = Panel::new(title).chips(chips).stretchy();
        if width > 0 { why } else { why.text("No free square is in reach.", theme.dim) }
    } else {
        let name = |step: usize| board.name(tour.squares()[step]);
        let latest = watch.shown.saturating_sub(LISTED_MOVES)..watch.shown;
        let line = |step: usize| {
            (
                format!("{} → {}", name(step), name(step + 1)).into(),
                Span::styled(grouped(step as u64 + 1), theme.dim).into(),
            )
        };
        Panel::new("Moves").list(latest.map(line), "None yet.")
    };
    vec![main.at_least(6), detail]
}

pub fn status(watch: &Watch, shared: &Shared) -> Note {
    let Some(chart) = watch.chart() else {
        let is_refused = matches!(watch.state, State::Impossible(_));
        return Tone::Warning.note(if is_refused { "No such tour. Try another board or start." } else { "" });
    };
    if let Some(fault) = watch.fault() {
        return Tone::Bad.note(&fault.explanation);
    }
    let (tour, board) = (&chart.tour, chart.tour.board());
    let (moves, left) =
        (counted(tour.moves() as u64, "move"), counted((board.area() - tour.squares().len()) as u64, "square"));
    let Some(&next) = tour.squares().get(watch.shown + 1) else {
        return match (tour.is_closed(), tour.is_complete()) {
            (true, _) => Tone::Event.note(format!("Complete and closed in {moves}!")),
            (_, true) => Tone::Event.note(format!("Complete in {moves}!")),
            _ => Tone::Bad.note(format!("Stuck after {moves}, with {left} left.")),
        };
    };
    if !watch.shows_why {
        let pause = if watch.is_playing { "" } else { ", paused" };
        return Tone::Dim.note(format!(
            "Move {}: on {}{pause}",
            grouped(watch.shown as u64),
            board.name(tour.squares()[watch.shown])
        ));
    }
    let (candidates, name) = (candidates(watch, chart, shared), board.name(next));
    let count = candidates.iter().find(|&&(square, _)| square == next).and_then(|&(_, count)| count);
    let tie = match candidates.iter().filter(|&&(_, other)| other == count).count() {
        1 => String::new(),
        tied => format!(", drawn from {tied} that tie"),
    };
    Tone::Plain.note(match (watch.strategy(shared), count) {
        _ if candidates.len() == 1 => format!("{name} is the only move."),
        (_, Some(count)) if watch.is_printed() => format!("It goes on to {name}. Ways out of there: {count}."),
        (Strategy::Smart, Some(count)) => format!("{name} has the fewest moves on the empty board ({count}){tie}."),
        (_, Some(count)) => format!("{name} has the fewest ways out ({count}){tie}."),
        (Strategy::Random, _) => format!("{name} is a random pick among {}.", candidates.len()),
        _ => format!("{name} is next in the planned tour."),
    })
}
