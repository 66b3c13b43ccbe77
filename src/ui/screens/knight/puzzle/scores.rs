//! The logic puzzles in Scores.

use ratatui::text::Span;

use super::days::streak_figures;
use crate::scores::Profile;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::words::puzzle::{clock, kind_on_screen, trend};

/// One box, or none if nothing is solved.
pub fn score_panels(profile: &Profile, shared: &Shared) -> Vec<Panel> {
    let records = &profile.knight.puzzles;
    if records.times.is_empty() {
        return Vec::new();
    }
    let heading = Span::styled(format!("solved {:>5} {:>10}", "best", "lately"), shared.theme.dim);
    let mut panel = streak_figures(Panel::new("Logic puzzles"), records, shared).pair("", heading);
    for (&(board, grade), times) in &records.times {
        let best = times.best_ms.map_or("-".into(), clock);
        panel = panel.pair(kind_on_screen(board, grade), format!("{} {best:>5} {:>10}", times.solved, trend(times)));
    }
    vec![panel]
}
