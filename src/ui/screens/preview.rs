//! A small picture of each game, for the home and settings screens.

use std::sync::LazyLock;

use arcade::knight::{Board, Knight, Square};
use arcade::tictactoe;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::grid::{Edges, Face, Grid};
use crate::ui::kit::heatmap::shade;
use crate::ui::kit::sprites::{MINE, Sprite};
use crate::ui::screens::knight::chart::Chart;
use crate::ui::screens::tictactoe::noughts::{self, Noughts};

/// The time between two moves of the touring knight, at normal speed.
pub const KNIGHT_MILLIS: u64 = 160;

/// A closed tour, so that the knight can go round for ever.
static ROUND_TRIP: LazyLock<Chart> = LazyLock::new(|| {
    Chart::new(Knight::closed(Board::CHESS, Some(Square::new(3, 4))).expect("8×8 has a closed tour").tour(0, 0))
});

pub fn tictactoe(canvas: &mut Canvas<'_>, area: Rect) {
    let squares = [5, 2, 1, 9, 7, 4].into_iter().filter_map(tictactoe::Square::new);
    let board = squares.fold(tictactoe::Board::new(), |board, square| board.play(square).unwrap_or(board));
    let size = noughts::size(area.as_size());
    let (number, style) = (noughts::numbering(canvas.shared.settings()), noughts::number_style(canvas.theme()));
    let picture = Noughts { board, last: None, cursor: None, stroke: 0.0 };
    picture.draw(canvas, centred(area, size.width, size.height), |square| {
        vec![Span::styled(number(square).to_string(), style)]
    });
}

/// The knight after `moves` moves, with its trail cooling behind it.
pub fn knight(canvas: &mut Canvas<'_>, area: Rect, moves: usize) {
    const TRAIL: usize = 16;
    let (theme, squares) = (canvas.theme(), Board::CHESS.area());
    let Some(grid) = Grid::fit(area.as_size(), 8, 8, 2, Edges::Flush) else { return };
    let grid = grid.at(centred(area, grid.size().width, grid.size().height));
    grid.draw(canvas, |row, col| {
        let step = ROUND_TRIP.first_visit(row..row + 1, col..col + 1, squares)?;
        Some(match (moves + squares - step) % squares {
            0 => Face::knight(theme),
            age @ ..TRAIL => {
                let heat = 1.0 - age as f64 / TRAIL as f64;
                Face::new(
                    theme.heat(heat),
                    if theme.has_colour { String::new() } else { shade(heat).repeat(grid.cell().width.into()) },
                )
            }
            _ => Face::unvisited(theme, row, col),
        })
    });
}

pub fn mine(canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    if let Some(mine) = Sprite::fitting(MINE, area.width, 2 * area.height) {
        mine.draw(canvas, area, |_| theme.bad);
    }
}
