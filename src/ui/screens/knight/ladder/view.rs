use arcade::knight::Square;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::board::{Helping, TourBoard};
use super::panels::{panels, title};
use crate::play::knight::{Advice, HandTour, TourAttempt};
use crate::scores::Course;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::geometry::{Edges, Face, Geometry};
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::sprites::draw_trophy;
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::knight::attempts::shown_time;
use crate::ui::screens::knight::tiles::{self, Tile};
use crate::words::ladder as words;
use crate::words::{either, stopwatch};

/// The lines under the trophy.
const ENDING_ROWS: u16 = 4;

pub fn draw(board: &TourBoard, canvas: &mut Canvas<'_>, area: Rect) {
    let shared = canvas.shared;
    let theme = canvas.theme();
    let stage = Stage::new(canvas, area);
    let tour = board.attempt.tour();
    if is_at_the_top(&board.attempt) {
        let place = stage.place(canvas, stage.room(), || panels(&board.attempt, shared));
        return draw_ending(canvas, place);
    }
    let (rows, cols) = (tour.board().rows(), tour.board().cols());
    let fit = |text_width| Geometry::fit_labelled(stage.room(), rows, cols, text_width, Edges::of(theme));
    let Some(geometry) = fit(4).or_else(|| fit(3)) else { return };
    let geometry = geometry.at(stage.place(canvas, geometry.size(), || panels(&board.attempt, shared)));

    let is_narrow = geometry.cell().width < 4;
    let cut_off = tour.cut_off();
    let squares = tour.board().squares().filter(|&square| tour.contains(square));
    let tiles: Vec<_> = squares.map(|square| (square, tile(board, square, &cut_off, is_narrow, theme))).collect();
    tiles::draw(geometry, canvas, &tiles, (tour.path().last() != Some(&board.cursor)).then_some(board.cursor));
}

fn tile(board: &TourBoard, square: Square, cut_off: &[Square], is_narrow: bool, theme: &Theme) -> Tile {
    let tour = board.attempt.tour();
    if let Some(step) = tour.path().iter().position(|&visited| visited == square) {
        let moves_ago = tour.path().len() - 1 - step;
        let numbered = Tile::numbered(theme.heat(step as f64 / tour.size() as f64), step + 1, "");
        return match moves_ago {
            0 => Face::knight(theme).into(),
            _ if board.offered_undos() == Some(moves_ago) => {
                Tile::numbered((theme.highlight, theme.dark_ink), step + 1, "‹").bold()
            }
            _ => numbered,
        };
    }
    let lit = (theme.lit_square, theme.cursor);
    let face = match tour.legal_moves().position(|legal| legal == square) {
        // With its key it would run into the number on its left.
        Some(_) if board.shows_why && is_narrow => Face::new(lit, format!(":{}", tour.ways_out(square).count())).bold(),
        Some(index) if board.shows_why => {
            Face::new(lit, format!("{}:{}", index + 1, tour.ways_out(square).count())).bold()
        }
        // The cursor has brackets of its own.
        Some(index) if square == board.cursor => Face::new(lit, index + 1).bold(),
        Some(index) => return Tile::with_key(index + 1, theme),
        None if cut_off.contains(&square) && tour.legal_moves().next().is_some() => {
            Face::new((theme.square(square.row(), square.col()), theme.bad), "!").bold()
        }
        // The dot tells a square from a hole on any background.
        None => Face { text: "·".into(), ..Face::unvisited(theme, square.row(), square.col()) },
    };
    face.into()
}

fn is_at_the_top(attempt: &TourAttempt) -> bool {
    attempt.key() == Course::Level(HandTour::LEVELS) && attempt.tour().is_complete()
}

fn draw_ending(canvas: &mut Canvas<'_>, area: Rect) {
    let profile = canvas.shared.profile_or_new();
    let picture = Rect { height: area.height - ENDING_ROWS, ..area };
    draw_trophy(canvas, picture);
    let total: u64 = (1..=HandTour::LEVELS).filter_map(|level| profile.knight.best_ms(Course::Level(level))).sum();
    let mut text = words::ending(&profile.knight);
    if total > 0 {
        text += &format!(" Your best times add up to {}.", stopwatch(total));
    }
    canvas.paragraph(Rect { y: picture.bottom(), height: ENDING_ROWS, ..area }, &text, Style::new().bold());
}

pub fn status(board: &TourBoard, shared: &Shared) -> Note {
    let (attempt, tour) = (&board.attempt, board.attempt.tour());
    if tour.is_complete() {
        let tone = if attempt.is_practice() { Tone::Good } else { Tone::Event };
        return tone.note(words::result(attempt));
    }
    match &board.helping {
        Helping::Searching(_) => return Tone::Dim.note("Searching for a way to finish."),
        Helping::Finishing(_) => return Tone::Dim.note("Here is one way to finish."),
        Helping::Shown(advice) => return advice_note(advice, tour),
        Helping::No => {}
    }
    if let Some(trouble) = words::trouble(tour) {
        // The reason against a start fills the status line by itself.
        let way_out = if tour.why_start_fails().is_some() { "" } else { " Press u to undo, or i for the way back." };
        return Tone::Bad.note(format!("{trouble}{way_out}"));
    }
    let is_new_player = shared.profile_or_new().knight.solves.is_empty();
    if tour.path().is_empty() {
        Tone::Plain.note("Choose a start: arrows, then Enter.")
    } else if board.shows_why {
        let ways_out = |square| tour.ways_out(square).count();
        let fewest = tour.legal_moves().map(ways_out).min();
        let best = (1..).zip(tour.legal_moves()).filter(|&(_, square)| Some(ways_out(square)) == fewest);
        Tone::Plain.note(format!("Ways out follow each colon. Key {} has fewest.", either(best.map(|(key, _)| key))))
    } else if attempt.key() == Course::Level(1) || (is_new_player && !attempt.is_running()) {
        Tone::Plain.note(format!("{} Press a square's digit.", words::GOAL))
    } else {
        Tone::Plain.note("Press a square's digit to jump there.")
    }
}

fn advice_note(advice: &Advice, tour: &HandTour) -> Note {
    let verdict = words::verdict(advice);
    if let Some(way_back) = words::way_back(advice) {
        return Tone::Bad.note(format!("{verdict} Enter rewinds {way_back}."));
    }
    match tour.legal_moves().position(|square| Some(square) == advice.next_square()) {
        Some(index) => Tone::Good.note(format!("{verdict} Try ({}).", index + 1)),
        None => Tone::Good.note("Start under the cursor, with Enter."),
    }
}

pub fn brief(attempt: &TourAttempt, shared: &Shared) -> String {
    let mut parts = vec![title(attempt), format!("{}/{}", attempt.tour().path().len(), attempt.tour().size())];
    parts.extend(shown_time(attempt, shared));
    parts.join(" · ")
}
