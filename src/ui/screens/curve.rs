//! The curve of a player's rating at Ultimate.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::scores::Duels;
use crate::settings::{Choice, Level};
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::panel::Panel;
use crate::words::scores::rating;

/// Room for "medium" and a space.
const AXIS_WIDTH: u16 = 7;

/// The axis begins and ends on a multiple of this.
const ROUND: u16 = 100;

/// `None` before the first game that is rated.
pub fn panel(duels: &Duels, lines: u16) -> Option<Panel> {
    let ratings = match duels.ratings[..] {
        [] => return None,
        [only] => vec![duels.rating_before(), only],
        _ => duels.ratings.clone(),
    };
    let panel = Panel::new(format!("Ultimate rating: {}", rating(duels)));
    Some(panel.drawing(lines, move |canvas, area| draw(&ratings, canvas, area)))
}

fn draw(ratings: &[u16], canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let lowest = ratings.iter().min().map_or(0, |rating| rating.saturating_sub(1) / ROUND * ROUND);
    let highest = ratings.iter().max().map_or(0, |rating| rating / ROUND * ROUND).saturating_add(ROUND);
    let share_of = |rating: f64| (rating - f64::from(lowest)) / f64::from(highest - lowest);

    let mut labels = vec![String::new(); area.height.into()];
    labels[0] = highest.to_string();
    labels[usize::from(area.height) - 1] = lowest.to_string();
    for level in Level::all() {
        let rating = level.rating();
        if (lowest..=highest).contains(&rating) {
            let row = (1.0 - share_of(rating.into())) * f64::from(area.height - 1);
            labels[row.round() as usize] = level.name().into();
        }
    }
    for (row, label) in (0..).zip(labels) {
        canvas.right(Rect { width: AXIS_WIDTH - 1, ..row_of(area, row) }, Span::styled(label, theme.dim));
    }

    let plot = Rect { x: area.x + AXIS_WIDTH, width: area.width - AXIS_WIDTH, ..area };
    canvas.pixels(plot, |x, y| {
        let along = f64::from(x) / f64::from(plot.width - 1);
        let height = 1.0 - f64::from(y + 1) / f64::from(2 * plot.height);
        (height < share_of(rating_at(ratings, along))).then(|| theme.heat(0.25 + 0.75 * height).0)
    });
}

/// The rating at a point from 0 to 1 of the way through the games, on a straight line between two of them.
fn rating_at(ratings: &[u16], along: f64) -> f64 {
    let game = along * (ratings.len() - 1) as f64;
    let before = f64::from(ratings[game.floor() as usize]);
    let after = f64::from(ratings[game.ceil() as usize]);
    before + (after - before) * game.fract()
}
