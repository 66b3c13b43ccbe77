//! The first tab of Scores: a few large figures, the rating, the other players and the latest results.

use std::cmp::Reverse;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use super::history;
use crate::scores::{Duels, Game, Profile, Record};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::panel::{Panel, window};
use crate::ui::kit::shared::Shared;
use crate::ui::kit::stage;
use crate::ui::screens::curve;

const WIDEST: u16 = 120;
const NARROWEST_TILE: u16 = 19;

/// A panel's upper and lower edges.
const EDGE_ROWS: u16 = 2;

pub fn draw(profile: &Profile, chosen: usize, canvas: &mut Canvas<'_>, area: Rect) {
    let shared = canvas.shared;
    let mut rest = centred(area, (area.width - 2).min(WIDEST), area.height);
    if stage::has_side(canvas.buffer.area.as_size()) {
        let lines = area.height / 3 - 1;
        let rating = curve::panel(profile.duels(Game::Ultimate), lines);
        let players = leaderboard(profile, lines, shared);
        rest = draw_side_by_side(tiles(profile, rest.width, shared), canvas, rest);
        rest = draw_side_by_side(rating.into_iter().chain(players).collect(), canvas, rest);
    }
    let list = history::panel(profile, chosen, rest.height - EDGE_ROWS, rest.width, shared);
    draw_side_by_side(Vec::from_iter(list), canvas, rest);
}

/// Draws them at the top of `area`, and returns the rest of it.
fn draw_side_by_side(panels: Vec<Panel>, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
    let height = panels.iter().map(|panel| panel.height(area.width)).max().unwrap_or(0);
    let places = Layout::horizontal(vec![Constraint::Fill(1); panels.len()]).split(Rect { height, ..area });
    for (panel, place) in panels.iter().zip(places.iter()) {
        panel.draw(canvas, *place);
    }
    Rect { y: area.y + height, height: area.height - height, ..area }
}

fn total(profile: &Profile) -> Record {
    profile.duels.values().map(Duels::total).sum()
}

/// As many as fit of the figures that are not zero.
fn tiles(profile: &Profile, width: u16, shared: &Shared) -> Vec<Panel> {
    let puzzles = &profile.knight.puzzles;
    let mut figures = vec![
        ("Games played", total(profile).games()),
        ("Games won", total(profile).wins),
        ("Daily streak", puzzles.streak(shared.local_time()).into()),
        ("Puzzles solved", puzzles.solved()),
        ("Ladder levels", profile.knight.levels_solved() as u64),
        ("Titles", profile.titles),
    ];
    figures.retain(|&(_, figure)| figure > 0);
    figures.truncate((width / NARROWEST_TILE).into());
    let mut tiles = Vec::new();
    for (place, &(label, figure)) in figures.iter().enumerate() {
        tiles.push(Panel::new(label).banner(figure, shared.theme.glow(place as f64 / figures.len() as f64)));
    }
    tiles
}

/// The players with the most wins, in so many lines. One player alone has no rank.
fn leaderboard(viewed: &Profile, lines: u16, shared: &Shared) -> Option<Panel> {
    let mut everybody: Vec<_> = shared.scores.players().collect();
    everybody.sort_by_key(|member| Reverse(member.wins));
    let own_place = everybody.iter().position(|member| member.person == viewed.person).unwrap_or(0);
    let mut panel = Panel::new("Players").pair("", Span::styled("Games  Wins Titles", shared.theme.dim));
    for place in window(everybody.len(), own_place, usize::from(lines) - 1) {
        let member = everybody[place];
        let style = if member.person == viewed.person { shared.theme.player(0) } else { Style::new() };
        let figures = format!("{:>5} {:>5} {:>6}", member.games, member.wins, member.titles);
        panel = panel.pair(Span::styled(format!("{} {}", place + 1, member.person.name), style), figures);
    }
    (everybody.len() > 1).then_some(panel)
}
