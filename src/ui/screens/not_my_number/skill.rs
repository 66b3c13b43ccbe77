//! Skill beside wins and losses: in a series, in the standings and in Scores.

use std::cmp::Ordering;

use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::play::not_my_number::Trend;
use crate::scores::{Duels, Skill};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::{counted, grouped, not_my_number as words};

/// One round has too few picks to show anything, so each column of the chart takes in this many.
const SMOOTHED_ROUNDS: usize = 5;

/// One player's line in a table.
pub struct PlayerLine<'a> {
    pub name: Vec<Span<'static>>,
    /// One for each heading.
    pub results: Vec<String>,
    pub rounds: &'a [Skill],
}

/// Columns for the results, and after them for the share of best picks and the wins deserved.
pub fn table(mut panel: Panel, headings: &[&str], lines: Vec<PlayerLine<'_>>, theme: &Theme) -> Panel {
    let mut widths: Vec<usize> = headings.iter().map(|heading| heading.len()).collect();
    for line in &lines {
        for (width, result) in widths.iter_mut().zip(&line.results) {
            *width = result.len().max(*width);
        }
    }
    let header = format!("{}Best Deserved", in_columns(headings, &widths));
    panel = panel.pair("", Span::styled(header, theme.dim));
    for line in lines {
        let skill = Skill::total(line.rounds);
        let figures = vec![
            in_columns(&line.results, &widths).bold(),
            format!("{:>4}", words::best_share(skill)).into(),
            arrow(Trend::of(line.rounds), theme),
            format!("{:>8}", words::deserved(skill)).into(),
        ];
        panel = panel.pair(line.name, figures);
    }
    panel
}

fn in_columns(cells: &[impl AsRef<str>], widths: &[usize]) -> String {
    cells.iter().zip(widths).map(|(cell, &width)| format!("{:>width$} ", cell.as_ref())).collect()
}

fn arrow(trend: Option<Trend>, theme: &Theme) -> Span<'static> {
    match trend.map(Trend::direction) {
        Some(Ordering::Greater) => Span::styled("↑", theme.tone(Tone::Good)),
        Some(Ordering::Less) => Span::styled("↓", theme.tone(Tone::Bad)),
        Some(Ordering::Equal) | None => Span::raw(" "),
    }
}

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
