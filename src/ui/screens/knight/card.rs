//! The knight on home and in Scores.

use std::sync::LazyLock;

use arcade::knight::{Board, Knight, Puzzle, Square};
use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::chart::Chart;
use crate::scores::{Course, Game, Profile, Solves};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::grid::{Edges, Face, Grid};
use crate::ui::kit::heatmap::shade;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::page::MenuEntry;
use crate::ui::screens::records;
use crate::ui::screens::summary::{PanelLines, Progress, Summary};
use crate::words::{counted, grouped, stopwatch};

/// How many squares behind the knight are still warm.
const TRAIL: usize = 16;

/// A closed tour, so that the knight can go round for ever.
static ROUND_TRIP: LazyLock<Chart> = LazyLock::new(|| {
    Chart::new(Knight::closed(Board::CHESS, Some(Square::new(3, 4))).expect("8×8 has a closed tour").tour(0, 0))
});

pub struct Card;

impl Summary for Card {
    fn entry(&self) -> MenuEntry {
        MenuEntry::Knight
    }

    fn pitch(&self) -> &'static str {
        "Watch a knight visit every square, or try it yourself."
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, moves: usize) {
        let (theme, squares) = (canvas.theme(), Board::CHESS.area());
        let Some(grid) = Grid::fit(area.as_size(), 8, 8, 2, Edges::Flush) else { return };
        let grid = grid.at(centred(area, grid.size().width, grid.size().height));
        grid.draw(canvas, |row, col| {
            let step = ROUND_TRIP.first_visit(row..row + 1, col..col + 1, squares)?;
            Some(match (moves + squares - step) % squares {
                0 => Face::knight(theme),
                age @ ..TRAIL => {
                    let heat = 1.0 - age as f64 / TRAIL as f64;
                    let shading = if theme.has_colour { "" } else { shade(heat) };
                    Face::new(theme.heat(heat), shading.repeat(grid.cell().width.into()))
                }
                _ => Face::unvisited(theme, row, col),
            })
        });
    }

    fn has_moving_picture(&self) -> bool {
        true
    }

    fn card(&self, profile: &Profile, shared: &Shared) -> [String; 2] {
        let watched = shared.scores.walks.values().map(|walks| walks.tours).sum();
        let solved = profile.knight.levels_solved();
        [format!("Ladder {solved} of {}", Puzzle::LEVELS), format!("{} watched", counted(watched, "tour"))]
    }

    fn progress(&self, profile: &Profile, _: &Shared) -> Vec<Progress> {
        let solved = profile.knight.levels_solved();
        let share = solved as f64 / f64::from(Puzzle::LEVELS);
        vec![Progress { label: "Knight's ladder", value: format!("{solved} of {}", Puzzle::LEVELS), share }]
    }

    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> PanelLines {
        vec![
            vec![ladder(profile, &shared.theme)],
            vec![watched(shared), free_play(profile, &shared.theme)],
            vec![records::own_recent(&[Game::Knight], profile, shared, width)],
        ]
    }
}

fn best_time(solves: Option<&Solves>, theme: &Theme) -> (String, Style) {
    match solves.map(|solves| solves.best_ms) {
        Some(Some(millis)) => (stopwatch(millis), theme.tone(Tone::Good)),
        Some(None) => ("practice".into(), Style::new()),
        None => ("·".into(), theme.dim),
    }
}

fn ladder(profile: &Profile, theme: &Theme) -> Panel {
    let rungs = (1..=Puzzle::LEVELS).map(|level| {
        let (text, style) = best_time(profile.knight.solves.get(&Course::Level(level)), theme);
        (Span::styled(format!("{level:>2} {text:<9}"), style), None)
    });
    let title = format!("Ladder: {} of {}, with best times", profile.knight.levels_solved(), Puzzle::LEVELS);
    Panel::new(title).chips(rungs)
}

fn watched(shared: &Shared) -> Panel {
    let dim = shared.theme.dim;
    let mut panel = Panel::new("Tours watched");
    for ((knight, board), walks) in &shared.scores.walks {
        panel = panel.pair(format!("{knight} on {board}").bold(), counted(walks.tours, "tour")).pair(
            Span::styled(format!("  average {:.1}", walks.average()), dim),
            Span::styled(format!("longest {}", grouped(walks.longest)), dim),
        );
    }
    if shared.scores.walks.is_empty() { panel.text("Watch a tour to its end.", dim) } else { panel }
}

fn free_play(profile: &Profile, theme: &Theme) -> Panel {
    let mut panel = Panel::new("Free play, best times");
    let mut is_empty = true;
    for (course, solves) in &profile.knight.solves {
        if let Course::Free(board) = course {
            let (text, style) = best_time(Some(solves), theme);
            panel = panel.pair(board.to_string(), Span::styled(text, style));
            is_empty = false;
        }
    }
    if is_empty { panel.text("Solve a whole board on the Play tab.", theme.dim) } else { panel }
}
