//! How each square of a puzzle looks.

use arcade::knight::Square;
use arcade::knight::logic::{Direction, Grid};
use ratatui::style::Color;

use super::sheet::Sheet;
use crate::ui::kit::grid::Face;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::knight::tiles::Tile;

/// A number's place on the heat ramp.
pub fn heat_of(number: u8, grid: &Grid, theme: &Theme) -> (Color, Color) {
    theme.heat(f64::from(number - 1) / f64::from(grid.puzzle().last_number() - 1))
}

/// `has_notes` is whether a square has lines to spare for pencil marks.
pub fn tile(sheet: &Sheet, square: Square, has_notes: bool, theme: &Theme) -> Tile {
    let is_empty = sheet.grid().number_at(square).is_none();
    if let Some(typed) = sheet.pen.typed
        && square == sheet.pen.cursor
        && is_empty
    {
        return Tile::numbered((theme.highlight, theme.dark_ink), typed, "?").bold();
    }
    if let Some(tile) = sheet.hint().and_then(|hint| hint.tile(square, theme)) {
        return tile;
    }
    match (sheet.grid().number_at(square), sheet.replay) {
        (Some(number), Some(reached)) if number == reached => Face::knight(theme).into(),
        (Some(number), Some(reached)) if number > reached => Face::unvisited(theme, square.row(), square.col()).into(),
        (Some(number), _) => numbered_tile(sheet, number, square, theme),
        (None, _) => empty_tile(sheet, square, has_notes, theme),
    }
}

/// It points from a number to the next, so that a stretch can be followed by eye.
fn arrow(from: Square, to: Square) -> &'static str {
    match (to.row() < from.row(), to.col() < from.col()) {
        (true, true) => "↖",
        (true, false) => "↗",
        (false, true) => "↙",
        (false, false) => "↘",
    }
}

fn numbered_tile(sheet: &Sheet, number: u8, square: Square, theme: &Theme) -> Tile {
    let (grid, pen) = (sheet.grid(), &sheet.pen);
    let is_clue = grid.puzzle().is_clue(number);
    let (before, next) = (grid.square_of(number - 1), grid.square_of(number + 1));
    let is_broken = [before, next].into_iter().flatten().any(|other| !other.is_jump_from(square));
    let is_origin = number == pen.end.from && pen.typed.is_none() && sheet.hint().is_none() && !grid.is_solved();
    let heat = heat_of(number, grid, theme);
    let tile = if is_broken {
        Tile::numbered(if is_clue { heat } else { (theme.bad, theme.dark_ink) }, number, "!")
    } else if is_origin {
        Tile::numbered(theme.knight, number, if pen.end.direction == Direction::Forward { "+" } else { "-" })
    } else if let Some(next) = next {
        Tile::numbered(heat, number, arrow(square, next))
    } else if is_clue || before.is_some() {
        Tile::numbered(heat, number, "")
    } else {
        Tile::numbered((theme.square(square.row(), square.col()), theme.ink), number, "")
    };
    if is_clue && !sheet.attempt.is_solved() { tile.bold().underlined() } else { tile }
}

fn empty_tile(sheet: &Sheet, square: Square, has_notes: bool, theme: &Theme) -> Tile {
    let marks = if sheet.hint().is_some() { Vec::new() } else { sheet.attempt.marks_on(square) };
    let place_in_reach = sheet.pen.in_reach(sheet.grid()).iter().position(|&other| other == square);
    let bare = Face::unvisited(theme, square.row(), square.col());
    let tile = match (place_in_reach, &marks[..]) {
        (Some(place), _) if sheet.has_keyed_squares() => Tile::with_key(place + 1, theme),
        (_, [only]) if !has_notes => Face { text: format!("{only}?"), ..bare }.into(),
        (_, [first, ..]) if !has_notes => Face { text: format!("{first}…"), ..bare }.into(),
        (Some(_), _) if sheet.hint().is_none() => Face::new((theme.lit_square, theme.cursor), "○").bold().into(),
        _ => bare.into(),
    };
    tile.with_notes(marks.iter().map(u8::to_string).collect())
}
