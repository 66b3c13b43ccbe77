//! How each square of a puzzle looks.

use arcade::knight::Square;
use arcade::knight::logic::Grid;
use ratatui::style::Color;

use super::hint::HintStep;
use super::sheet::Sheet;
use crate::ui::kit::geometry::Face;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::knight::tiles::Tile;

/// A number's place on the heat ramp.
pub fn heat_of(number: u8, grid: &Grid, theme: &Theme) -> (Color, Color) {
    theme.heat(f64::from(number - 1) / f64::from(grid.puzzle().last_number() - 1))
}

/// `has_notes` is whether a square has lines to spare for pencil marks.
pub fn tiles(sheet: &Sheet, has_notes: bool, theme: &Theme) -> Vec<(Square, Tile)> {
    let labels = sheet.pen.labels(sheet.grid());
    let mut tiles = Vec::new();
    for square in sheet.grid().puzzle().board().squares() {
        let label = labels.iter().find(|&&(_, labelled)| labelled == square).map(|&(label, _)| label);
        let tile = match sheet.grid().number_at(square) {
            Some(number) => written_tile(sheet, number, square, theme),
            None => empty_tile(sheet, square, label, has_notes, theme),
        };
        tiles.push((square, tile));
    }
    tiles
}

fn written_tile(sheet: &Sheet, number: u8, square: Square, theme: &Theme) -> Tile {
    if let Some(tile) = sheet.hint().and_then(|hint| hint.tile(square, None, theme)) {
        return tile;
    }
    match sheet.replay {
        Some(reached) if number == reached => Face::knight(theme).into(),
        Some(reached) if number > reached => Face::unvisited(theme, square.row(), square.col()).into(),
        _ => numbered_tile(sheet, number, square, theme),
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
    let (grid, aim) = (sheet.grid(), sheet.pen.aim);
    let is_clue = grid.puzzle().is_clue(number);
    let (before, next) = (grid.square_of(number - 1), grid.square_of(number + 1));
    let is_broken = [before, next].into_iter().flatten().any(|other| !other.is_jump_from(square));
    let is_origin = number == aim.from && sheet.hint().is_none() && !grid.is_solved();
    let heat = heat_of(number, grid, theme);
    let tile = if is_broken {
        Tile::numbered(if is_clue { heat } else { (theme.bad, theme.tone_ink) }, number, "!")
    } else if is_origin {
        Tile::numbered(theme.knight, number, if aim.number > number { "+" } else { "-" })
    } else if let Some(next) = next {
        Tile::numbered(heat, number, arrow(square, next))
    } else if is_clue || before.is_some() {
        Tile::numbered(heat, number, "")
    } else {
        Tile::numbered((theme.square(square.row(), square.col()), theme.ink), number, "")
    };
    if is_clue && !sheet.attempt.is_solved() { tile.bold().underlined() } else { tile }
}

/// Whether the square shows the number that Enter would write on it.
fn is_proposed(sheet: &Sheet, square: Square) -> bool {
    let is_answer = sheet.hint().is_some_and(|hint| hint.step == HintStep::Answer && hint.hint.square() == square);
    square == sheet.pen.cursor && (is_answer || sheet.pen.typed == Some(sheet.pen.aim.number))
}

fn empty_tile(sheet: &Sheet, square: Square, label: Option<char>, has_notes: bool, theme: &Theme) -> Tile {
    let marks = sheet.attempt.marks_on(square);
    // With no line to spare, the first mark stands in the square. Its sign parts it from a label.
    let inline = match marks[..] {
        _ if has_notes => String::new(),
        [] => String::new(),
        [only] if label.is_some() => format!("·{only}"),
        [first, ..] if label.is_some() => format!("…{first}"),
        [only] => format!("{only}?"),
        [first, ..] => format!("{first}…"),
    };
    let bare = Face::unvisited(theme, square.row(), square.col());
    let tile = if is_proposed(sheet, square) {
        Tile::numbered((theme.highlight, theme.dark_ink), sheet.pen.aim.number, "?").bold()
    } else if let Some(tile) = sheet.hint().and_then(|hint| hint.tile(square, label, theme)) {
        tile
    } else if let Some(label) = label {
        Tile::lettered(label, &inline, theme)
    } else if inline.is_empty() {
        bare.into()
    } else {
        Face { text: inline, ..bare }.into()
    };
    tile.with_notes(marks.iter().map(u8::to_string).collect())
}
