//! The best few picks, in one sentence, and how the pick under the cursor compares.

use arcade::Seat;
use arcade::not_my_number::Interval;
use ratatui::style::Style;

use super::Seating;
use crate::play::Player;
use crate::settings::Level;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::theme::Theme;
use crate::words::{either, not_my_number as words, percent};

/// Up to half of all picks are best, and so many would hide each other.
const MOST_NAMED: usize = 3;

/// The lines that [`advice`] takes in a terminal with no panels.
pub const LINES: u16 = 2;

/// Whether any pick is worse than another.
fn matters(open: Interval) -> bool {
    open.numbers().any(|number| !open.is_best(number))
}

/// The best picks that are nearest to `number`, from the lowest. There are none where all picks are equal.
pub fn best_few(open: Interval, number: u16) -> Vec<u16> {
    if !matters(open) {
        return Vec::new();
    }
    let mut best: Vec<u16> = open.best_picks().collect();
    best.sort_by_key(|pick| pick.abs_diff(number));
    best.truncate(MOST_NAMED);
    best.sort();
    best
}

pub fn advice(open: Interval, number: u16) -> String {
    let chance = percent(open.best_chance());
    match &best_few(open, number)[..] {
        _ if open.size() == 1 => "Only the mine is left.".into(),
        [] => format!("Every pick here wins {chance} of the time."),
        best => format!("{} wins {chance} of the time, and no pick does better.", either(best)),
    }
}

/// Such as "52 leaves 51 and 48, and wins 49.0%."
pub fn comparison(open: Interval, number: u16) -> String {
    let (below, above) = (number - open.low(), open.high() - number);
    let chance = percent(open.chance(number).unwrap_or_default());
    format!("{number} leaves {below} and {above}, and wins {chance}.")
}

pub fn panel(title: &str, open: Interval, number: u16, theme: &Theme) -> Panel {
    let panel = Panel::new(title).text(advice(open, number), Style::new().bold());
    if !matters(open) {
        return panel;
    }
    panel
        .text("A best pick leaves 1, 5, 9… numbers on one side of it.", theme.dim)
        .text(comparison(open, number), Style::new())
}

/// What master has noticed, if it is playing.
pub fn master_panel(seating: &Seating<'_>) -> Option<Panel> {
    let faces_master = |seat: &Seat| *seating.duel.player(seat.other()) == Player::Computer(Level::Master);
    let studied = Seat::BOTH.into_iter().find(faces_master)?;
    let noticed = words::noticed(seating.duel.game().habits(studied), &seating.names[studied.index()]);
    Some(Panel::new("Habits").text(noticed, Style::new()))
}
