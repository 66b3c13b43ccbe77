//! Skill beside wins and losses, in Scores.

use crate::play::not_my_number::Trend;
use crate::scores::{Duels, Skill};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::records::figure;
use crate::words::{counted, grouped, not_my_number as words};

/// One round has too few picks to show anything, so each column of the chart takes in this many.
const SMOOTHED_ROUNDS: usize = 5;

/// A player's skill over all their rounds, with its trend over the latest.
pub fn lifetime_panel(duels: &Duels, theme: &Theme) -> Option<Panel> {
    let skill = duels.skill;
    if skill.rated_games == 0 {
        return None;
    }
    let rounds = grouped(skill.rated_games);
    let mut panel = figure(Panel::new("Skill"), theme, "Won", format!("{} of {rounds}", grouped(skill.rated_wins)));
    panel = figure(panel, theme, "Deserved", format!("{} of {rounds}", words::deserved(skill)));
    panel = figure(panel, theme, "Best picks", words::best_share(skill));
    if let Some(trend) = Trend::of(&duels.trend) {
        panel = figure(panel, theme, "Trend", words::trend(trend));
        panel = panel.sparkline(smoothed_best_shares(&duels.trend), theme.good, 2);
    }
    let unrated = duels.total().games().saturating_sub(skill.rated_games);
    if unrated > 0 {
        let note = format!("Leaves out {} from before skill was kept.", counted(unrated, "round"));
        panel = panel.text(note, theme.dim);
    }
    Some(panel)
}

fn smoothed_best_shares(rounds: &[Skill]) -> Vec<f64> {
    let mut shares = Vec::new();
    for end in 1..=rounds.len() {
        let latest = &rounds[end.saturating_sub(SMOOTHED_ROUNDS)..end];
        shares.extend(Skill::total(latest).best_share());
    }
    shares
}
