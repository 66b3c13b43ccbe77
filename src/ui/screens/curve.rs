//! The curve of a player's rating at Ultimate, with a point for each game.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::scores::{Duels, FIRST_RATING};
use crate::settings::{Choice, Level};
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::pixels::Pixels;
use crate::words::scores::rating;

/// Room for "medium" and a space.
const AXIS_WIDTH: u16 = 7;

/// The axis begins and ends on a multiple of this.
const ROUND: u16 = 100;

/// Before the first rated game it shows the levels that there are to climb.
pub fn panel(duels: &Duels, lines: u16) -> Panel {
    if duels.ratings.is_empty() {
        return Panel::new("Ultimate rating").drawing(lines, draw_invitation);
    }
    let mut ratings = duels.ratings.clone();
    // Older versions kept only the latest ratings.
    let games: u64 = duels.levels.values().chain([&duels.rival]).map(|each| each.record.games()).sum();
    if ratings.len() as u64 >= games || ratings.len() == 1 {
        ratings.insert(0, FIRST_RATING);
    }
    let panel = Panel::new(format!("Ultimate rating: {}", rating(duels)));
    panel.drawing(lines, move |canvas, area| draw_curve(&ratings, canvas, area))
}

struct Axis {
    lowest: u16,
    highest: u16,
}

impl Axis {
    fn around(ratings: &[u16]) -> Self {
        let lowest = ratings.iter().min().map_or(0, |rating| rating.saturating_sub(1) / ROUND * ROUND);
        let highest = ratings.iter().max().map_or(0, |rating| rating / ROUND * ROUND).saturating_add(ROUND);
        Self { lowest, highest }
    }

    /// Which of so many steps from the top a rating is on.
    fn step(&self, rating: f64, steps: u16) -> u16 {
        let share = (f64::from(self.highest) - rating) / f64::from(self.highest - self.lowest);
        (share * f64::from(steps - 1)).round() as u16
    }

    /// Rules a line for each level, and returns the room for the curve.
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let theme = canvas.theme();
        let plot = Rect { x: area.x + AXIS_WIDTH, width: area.width - AXIS_WIDTH, ..area };
        for level in Level::all().filter(|level| (self.lowest..=self.highest).contains(&level.rating())) {
            let row = self.step(level.rating().into(), 2 * area.height) / 2;
            draw_label(canvas, row_of(area, row), level.name());
            canvas.left(row_of(plot, row), Span::styled("╌".repeat(plot.width.into()), theme.frame));
        }
        plot
    }
}

fn draw_label(canvas: &mut Canvas<'_>, row: Rect, label: &str) {
    let width = usize::from(AXIS_WIDTH) - 1;
    canvas.left(row, Span::styled(format!("{label:>width$}"), canvas.theme().dim));
}

fn draw_invitation(canvas: &mut Canvas<'_>, area: Rect) {
    let levels: Vec<u16> = Level::all().map(Level::rating).collect();
    let plot = Axis::around(&levels).draw(canvas, area);
    canvas.centre(centred(plot, plot.width, 1), " No rated game yet ");
}

fn draw_curve(ratings: &[u16], canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let axis = Axis::around(ratings);
    let plot = axis.draw(canvas, area);
    draw_label(canvas, row_of(area, 0), &axis.highest.to_string());
    draw_label(canvas, row_of(area, area.height - 1), &axis.lowest.to_string());
    let (last_column, last_game) = (f64::from(plot.width - 1), (ratings.len() - 1) as f64);
    let pixels = 2 * plot.height;
    let is_painted = theme.has_fine_pixels();
    let mut picture = Pixels::new(plot);

    for x in 0..plot.width {
        let top = axis.step(rating_at(ratings, f64::from(x) / last_column * last_game), pixels);
        if is_painted {
            for y in top..pixels {
                let height = 1.0 - f64::from(y) / f64::from(pixels);
                picture.square(x, y, 1, theme.heat(0.45 * height).0);
            }
        } else {
            canvas.put(plot.x + x, plot.y + top / 2, "·");
        }
    }
    for (game, &rating) in ratings.iter().enumerate() {
        let x = (game as f64 / last_game * last_column).round() as u16;
        let y = axis.step(rating.into(), pixels);
        if is_painted {
            picture.square(x, y, 1, theme.heat(1.0).0);
        } else {
            canvas.put(plot.x + x, plot.y + y / 2, Span::styled("•", Style::new().fg(theme.good).not_dim()));
        }
    }
    picture.draw(canvas);
}

/// The rating on a straight line between two games.
fn rating_at(ratings: &[u16], game: f64) -> f64 {
    let before = f64::from(ratings[game.floor() as usize]);
    let after = f64::from(ratings[game.ceil() as usize]);
    before + (after - before) * game.fract()
}
