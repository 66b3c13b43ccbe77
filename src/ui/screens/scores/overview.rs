//! The first tab of Scores.

use std::cmp::Reverse;

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::scores::{Duels, Profile, Record};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::games::GAMES;
use crate::ui::screens::records;
use crate::ui::screens::summary::PanelLines;

pub fn panels(profile: &Profile, shared: &Shared, width: u16) -> PanelLines {
    let mut own = Panel::new(&profile.person.name);
    for progress in GAMES.iter().flat_map(|game| game.progress(profile, shared)) {
        own = own.pair(progress.label, progress.value.bold()).gauge(progress.share, shared.theme.good);
    }
    vec![vec![own, players(profile, shared)], vec![records::recent(shared, width, |_| true)]]
}

fn players(viewed: &Profile, shared: &Shared) -> Panel {
    let total = |profile: &Profile| profile.duels.values().map(Duels::total).sum::<Record>();
    let mut everybody: Vec<_> = shared.scores.players().collect();
    everybody.sort_by_key(|profile| Reverse(total(profile).wins));
    let mut panel = Panel::new("Players").pair("", Span::styled("Games  Wins Titles", shared.theme.dim));
    for profile in everybody {
        let style = if profile.person == viewed.person { shared.theme.player(0) } else { Style::new() };
        let record = total(profile);
        let figures = format!("{:>5} {:>5} {:>6}", record.games(), record.wins, profile.titles);
        panel = panel.pair(Span::styled(profile.person.name.to_string(), style), figures);
    }
    panel
}
