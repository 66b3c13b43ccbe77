//! Tactics on home and in Scores: what is due, and whether the player is improving.

use arcade::ultimate::Cause;
use ratatui::style::Stylize;
use ratatui::text::Span;
use strum::VariantArray;

use super::due;
use crate::scores::Profile;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::page::Page;
use crate::ui::screens::records::figure;
use crate::ui::screens::summary::{Item, Link};
use crate::words::tictactoe::cause;
use crate::words::{capitalised, grouped};

/// At most so many count as lately.
const LATEST_TACTICS: usize = 20;
const LATEST_GAMES: usize = 10;

pub fn item(profile: &Profile, shared: &Shared) -> Item {
    let note = match (due(profile, shared).len(), profile.tactics.solved) {
        (0, 0) => String::new(),
        (0, solved) => format!("{} solved", grouped(solved)),
        (due, _) => format!("{due} due"),
    };
    let pitch = "Five positions of Ultimate: find the win, and try your own mistakes again.";
    Item::new("Tactics", Some('t'), pitch, Link::To(Page::Tactics)).noting(note)
}

/// The earlier and the latest. A short history is halved, so that there is something to compare.
fn split<T>(history: &[T], most_lately: usize) -> [&[T]; 2] {
    history.split_at(history.len() - history.len().div_ceil(2).min(most_lately)).into()
}

fn mean<T>(items: &[T], value: impl Fn(&T) -> usize) -> Option<f64> {
    (!items.is_empty()).then(|| items.iter().map(value).sum::<usize>() as f64 / items.len() as f64)
}

fn row(panel: Panel, label: String, figures: [Option<String>; 2], tone: Tone, theme: &Theme) -> Panel {
    let [earlier, lately] = figures.map(|figure| format!("{:>7}", figure.unwrap_or("·".into())));
    panel.pair(label, vec![Span::styled(earlier, theme.dim), Span::styled(lately, theme.tone(tone)).bold()])
}

fn tone(is_better: bool) -> Tone {
    if is_better { Tone::Good } else { Tone::Plain }
}

/// `None` before the first tactic, and the first mistake with a cause.
pub fn score_panel(profile: &Profile, shared: &Shared) -> Option<Panel> {
    let (theme, records) = (&shared.theme, &profile.tactics);
    let has_mistakes = records.causes.iter().any(|game| !game.is_empty());
    if records.tried == 0 && !has_mistakes {
        return None;
    }
    let mut panel = Panel::new("Are you improving?").pair("", Span::styled("Earlier Lately", theme.dim));
    if records.tried > 0 {
        let shares = split(&records.latest, LATEST_TACTICS).map(|tries| mean(tries, |&is_solved| is_solved.into()));
        let is_better = shares[0].is_some() && shares[1] > shares[0];
        let figures = shares.map(|share| Some(format!("{:.0}%", 100.0 * share?)));
        panel = row(panel, "Tactics solved".into(), figures, tone(is_better), theme);
        panel = figure(panel, theme, "In all", format!("{} of {}", grouped(records.solved), grouped(records.tried)));
    }
    if has_mistakes {
        panel = panel.line(Span::styled("Mistakes in a game of Ultimate", theme.dim));
        for &kind in Cause::VARIANTS.iter().filter(|kind| records.causes.iter().any(|game| game.contains(kind))) {
            let count = |game: &Vec<Cause>| game.iter().filter(|&&made| made == kind).count();
            let rates = split(&records.causes, LATEST_GAMES).map(|games| mean(games, count));
            let figures = rates.map(|rate| Some(format!("{:.1}", rate?)));
            panel = row(panel, capitalised(cause(kind)), figures, tone(rates[1] < rates[0]), theme);
        }
    }
    Some(panel)
}
