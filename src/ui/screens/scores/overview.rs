//! The first tab of Scores.

use std::cmp::Reverse;

use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::scores::{Duels, Profile, Record};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::games::GAMES;
use crate::ui::screens::records;
use crate::ui::screens::summary::{Headline, PanelLines};

pub fn headlines(profile: &Profile, shared: &Shared) -> Vec<Headline> {
    let mut headlines = vec![Headline { label: "Games played", figure: total(profile).games() }];
    for game in GAMES {
        headlines.extend(game.headlines(profile, shared).into_iter().next());
    }
    headlines
}

fn total(profile: &Profile) -> Record {
    profile.duels.values().map(Duels::total).sum()
}

pub fn panels(profile: &Profile, shared: &Shared, width: u16) -> PanelLines {
    let mut own = Panel::new(&profile.person.name);
    for progress in GAMES.iter().flat_map(|game| game.progress(profile, shared)) {
        own = own.pair(progress.label, progress.value.bold()).gauge(progress.share, shared.theme.good);
    }
    let mut goals = Panel::new("Next goals");
    for game in GAMES {
        goals = goals.line(Span::styled(game.entry().title(), shared.theme.dim)).text(game.goal(profile), Style::new());
    }
    vec![vec![own, players(profile, shared), goals], vec![records::recent(shared, width, |_| true)]]
}

fn players(viewed: &Profile, shared: &Shared) -> Panel {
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
