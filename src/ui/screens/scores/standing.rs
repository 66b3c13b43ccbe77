//! How a player stands: in each game, and among the other players.

use std::cmp::Reverse;

use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::play::knight::HandTour;
use crate::scores::{Game, Profile};
use crate::ui::kit::panel::{Panel, window};
use crate::ui::kit::shared::Shared;
use crate::ui::screens::records::{column_width, shares};
use crate::words::grouped;
use crate::words::scores::kind_title;

/// That of "Not My Number", and a space.
const NAME_WIDTH: u16 = 14;

/// A heading, the four games for two, and three other records.
pub const LEAST_ROWS: u16 = 8 + Panel::EDGE_ROWS;

/// A line for each game. A tall panel has a blank line between them.
pub fn records(profile: &Profile, size: Size, shared: &Shared) -> Panel {
    let theme = &shared.theme;
    let totals = Game::DUELS.map(|game| (game, profile.duels(game).total()));
    let column = totals.iter().map(|&(_, record)| column_width(record)).max().unwrap_or(0);
    let bar_width = usize::from(size.width - 2 * Panel::EDGE_COLUMNS - NAME_WIDTH).saturating_sub(3 * column);

    let mut lines = Vec::new();
    for (game, record) in totals {
        let mut figures = Vec::new();
        if record.games() > 0 {
            let draws = if game.has_draws() { record.draws.to_string() } else { String::new() };
            figures = shares(record, bar_width, theme);
            figures.push(format!("{:>column$}{:>column$}{draws:>column$}", record.wins, record.losses).bold());
        } else if profile.duels(game).practice.games() > 0 {
            figures.push(Span::styled("only practice", theme.dim));
        }
        lines.push((kind_title(game), figures));
    }
    for (name, figure) in other_records(profile, shared) {
        lines.push((name, Vec::from_iter(figure.map(Stylize::bold))));
    }

    let is_tall = size.height >= LEAST_ROWS + lines.len() as u16 - 1;
    let heading = format!("{:>column$}{:>column$}{:>column$}", "W", "L", "D");
    let mut panel = Panel::new("Records").pair("", Span::styled(heading, theme.dim));
    for (name, figures) in lines {
        if figures.is_empty() {
            panel = panel.pair(Span::styled(name, theme.dim), Span::styled("none yet", theme.dim));
        } else {
            panel = panel.pair(name, figures);
        }
        if is_tall {
            panel = panel.blank();
        }
    }
    panel
}

fn other_records(profile: &Profile, shared: &Shared) -> [(&'static str, Option<String>); 3] {
    let puzzles = &profile.knight.puzzles;
    let solved = match (puzzles.solved(), puzzles.streak(shared.local_time())) {
        (0, _) => None,
        (solved, 0) => Some(format!("{} solved", grouped(solved))),
        (solved, streak) => Some(format!("{} solved, streak {streak}", grouped(solved))),
    };
    let levels = profile.knight.levels_solved();
    let titles = format!("{} of {} won", profile.titles, profile.tournaments);
    [
        ("Tournaments", (profile.tournaments > 0).then_some(titles)),
        ("Puzzles", solved),
        ("Ladder", (levels > 0).then(|| format!("{levels} of {} levels", HandTour::LEVELS))),
    ]
}

/// The players with the most wins, in a panel so high. One player alone has no rank.
pub fn leaderboard(viewed: &Profile, height: u16, shared: &Shared) -> Option<Panel> {
    let mut everybody: Vec<_> = shared.scores.players().collect();
    everybody.sort_by_key(|member| Reverse(member.wins));
    let own_place = everybody.iter().position(|member| member.person == viewed.person).unwrap_or(0);
    let mut panel = Panel::new("Players").pair("", Span::styled("Games  Wins", shared.theme.dim));
    for place in window(everybody.len(), own_place, usize::from(height - Panel::EDGE_ROWS) - 1) {
        let member = everybody[place];
        let style = if member.person == viewed.person { shared.theme.player(0) } else { Style::new() };
        let figures = format!("{:>5} {:>5}", member.games, member.wins);
        panel = panel.pair(Span::styled(format!("{} {}", place + 1, member.person.name), style), figures);
    }
    (everybody.len() > 1).then_some(panel)
}
