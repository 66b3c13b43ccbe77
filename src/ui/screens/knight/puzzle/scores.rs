//! The logic puzzles in Scores.

use arcade::knight::Board;
use arcade::knight::logic::Grade;

use super::days::{month_panel, streak_figures};
use crate::scores::{Profile, Times};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::records::figure;
use crate::words::puzzle::{clock, kind_on_screen, trend};

pub fn score_panels(profile: &Profile, shared: &Shared) -> Vec<Panel> {
    let (theme, records) = (&shared.theme, &profile.knight.puzzles);
    let mut totals = streak_figures(Panel::new("Logic puzzles"), records, shared);
    totals = figure(totals, theme, "Puzzles solved", records.solved());
    totals = figure(totals, theme, "Hints taken", records.times.values().map(|times| times.hints).sum::<u64>());

    let mut panels = vec![totals, month_panel(records, shared)];
    for (&(board, grade), times) in &records.times {
        panels.push(times_of_kind(board, grade, times, theme));
    }
    panels
}

/// The columns are the latest times, so a falling line is good.
pub fn times_of_kind(board: Board, grade: Grade, times: &Times, theme: &Theme) -> Panel {
    let mut panel = Panel::new(format!("{}: {} solved", kind_on_screen(board, grade), times.solved));
    panel = figure(panel, theme, "Best with no hint", times.best_ms.map_or("-".into(), clock));
    let mean = clock(times.mean_ms());
    let lately = if times.trend().is_some() { format!("{mean}, {}", trend(times)) } else { mean };
    panel = figure(panel, theme, "Lately", lately);
    if times.latest.len() < 2 {
        return panel;
    }
    let slowest = times.latest.iter().map(|(_, effort)| effort.millis).fold(1, u64::max);
    panel.sparkline(times.latest.iter().map(|(_, effort)| effort.millis as f64 / slowest as f64), theme.heat(0.6).0, 2)
}
