//! Skill beside wins and losses, in Scores.

use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::play::not_my_number::Trend;
use crate::scores::{Duels, Skill};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::theme::Theme;
use crate::words::{counted, grouped, not_my_number as words};

/// One round has too few picks to show anything, so each column of the chart takes in this many.
const SMOOTHED_ROUNDS: usize = 5;

/// A player's skill over all their rounds, with its trend over the latest.
pub fn lifetime_panel(duels: &Duels, theme: &Theme) -> Panel {
    let (panel, skill) = (Panel::new("Lifetime skill"), duels.skill);
    if skill.rated_games == 0 {
        let promise = "Luck decides most rounds. Play one unaided to see how many of your picks are best, \
            and how many wins they deserve.";
        return panel.text(promise, theme.dim);
    }
    let label = |text| Span::styled(text, theme.dim);
    let of_rounds = |wins: String| format!("{wins} of {}", grouped(skill.rated_games)).bold();
    let mut panel = panel
        .pair(label("Won"), of_rounds(grouped(skill.rated_wins)))
        .pair(label("Deserved"), of_rounds(words::deserved(skill)))
        .pair(label("Best picks"), words::best_share(skill).bold());
    panel = match Trend::of(&duels.trend) {
        Some(trend) => {
            let shares = smoothed_best_shares(&duels.trend);
            panel.pair(label("Trend"), words::trend(trend)).sparkline(shares, theme.good, 2)
        }
        None => panel.pair(label("Trend"), "too early to tell"),
    };
    let unrated = duels.total().games().saturating_sub(skill.rated_games);
    if unrated > 0 {
        let note = format!("Leaves out {} from before skill was kept.", counted(unrated, "round"));
        panel = panel.text(note, theme.dim);
    }
    panel
}

fn smoothed_best_shares(rounds: &[Skill]) -> Vec<f64> {
    let mut shares = Vec::new();
    for end in 1..=rounds.len() {
        let latest = &rounds[end.saturating_sub(SMOOTHED_ROUNDS)..end];
        shares.extend(Skill::total(latest).best_share());
    }
    shares
}
