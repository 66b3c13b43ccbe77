//! What each view of the tab shows.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::hall::Hall;
use super::{TournamentTab, View, panels};
use crate::play::not_my_number::Tournament;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::theme::Tone;
use crate::words::not_my_number as words;

const FEWEST_MATCHES_LISTED: u16 = 3;

pub fn draw(tab: &TournamentTab, canvas: &mut Canvas<'_>, area: Rect) {
    match (&tab.tournament, tab.view) {
        (None, _) | (_, View::Entry) => {
            let hall = Hall::new(canvas, area);
            hall.draw_podium(canvas);
            hall.draw_tables(tab.form.panels(canvas.shared), canvas);
        }
        (Some(tournament), View::Match) => tab.table.draw(&tab.seating(tournament), canvas, area),
        (Some(tournament), View::Standings | View::Results) => draw_standings(tab, tournament, canvas, area),
    }
}

fn draw_standings(tab: &TournamentTab, tournament: &Tournament, canvas: &mut Canvas<'_>, area: Rect) {
    let theme = canvas.theme();
    let mut hall = Hall::new(canvas, area);
    let (width, height) = (hall.tables.width, hall.tables.height);
    let matches_within = |rows: u16| {
        let lines = rows.saturating_sub(Panel::EDGE_ROWS).max(1);
        panels::matches(tournament, tab.chosen_match, lines.into(), theme)
    };
    if tab.view == View::Results && !hall.has_podium() {
        return hall.draw_tables(vec![matches_within(height)], canvas);
    }

    let mut standings = panels::standings(tournament, theme);
    if tournament.has_tie() {
        let explained = panels::standings(tournament, theme).text(words::TIE_BREAK, theme.dim);
        if explained.height(width) <= height {
            standings = explained;
        }
    }
    let spare = height.saturating_sub(standings.height(width));
    let mut tables = vec![standings];
    let all_matches = matches_within(u16::MAX);
    if all_matches.height(width) <= spare {
        tables.push(all_matches);
    } else if hall.has_podium() || (!tournament.is_over() && spare >= FEWEST_MATCHES_LISTED + Panel::EDGE_ROWS) {
        tables.push(matches_within(spare));
    }

    match tournament.table().champion() {
        Some(champion) => {
            let name = Span::styled(format!("★ {} ★", tournament.entrant_label(champion)), theme.player(champion));
            hall.draw_champion(name, tables.iter().map(|table| table.height(width)).sum(), canvas);
        }
        None => hall.draw_podium(canvas),
    }
    hall.draw_tables(tables, canvas);
}

pub fn status(tab: &TournamentTab) -> Note {
    match (&tab.tournament, tab.view) {
        (Some(tournament), View::Match) => tab.table.status(&tab.seating(tournament)),
        (Some(tournament), View::Standings | View::Results) => what_is_next(tournament),
        _ if tab.unfinished().is_some() => Tone::Warning.note("Starting drops the unfinished tournament."),
        _ => Tone::Plain.note("Choose who plays, then press Enter."),
    }
}

fn what_is_next(tournament: &Tournament) -> Note {
    let Some(champion) = tournament.table().champion() else {
        let fixture = words::fixture(tournament, tournament.table().current_match());
        return Tone::Plain.note(format!("Next: {fixture}. {}.", words::match_number(tournament)));
    };
    let practice = if tournament.saved().is_practice { " (practice)" } else { "" };
    Tone::Event.note(format!("{} is the champion{practice}!", tournament.entrant_label(champion)))
}

pub fn brief(tab: &TournamentTab, shared: &Shared) -> String {
    let settings = shared.settings();
    match (&tab.tournament, tab.view) {
        (None, _) | (_, View::Entry) => format!("best of {} · {}", settings.best_of.0, settings.range),
        (Some(tournament), View::Match) => tab.table.brief(&tab.seating(tournament), &shared.theme),
        (Some(_), _) => String::new(),
    }
}
