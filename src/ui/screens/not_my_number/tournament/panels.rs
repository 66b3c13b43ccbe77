//! The tables of a tournament: its standings and its matches.

use arcade::Seat;
use arcade::not_my_number::Match;
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::play::not_my_number::Tournament;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::{Panel, window};
use crate::ui::kit::theme::Theme;
use crate::words::not_my_number as words;

fn name(tournament: &Tournament, entrant: usize, theme: &Theme) -> Span<'static> {
    Span::styled(tournament.entrant_label(entrant), theme.player(entrant))
}

pub fn standings(tournament: &Tournament, theme: &Theme) -> Panel {
    let mut panel = Panel::new("Standings").pair("", Span::styled("W-L  Rounds", theme.dim));
    for (place, line) in (1..).zip(tournament.table().standings()) {
        let player = vec![Span::styled(format!("{place} "), theme.dim), name(tournament, line.entrant, theme)];
        let rounds = format!("{}-{}", line.rounds_won, line.rounds_lost);
        panel =
            panel.pair(player, vec![format!("{}-{}", line.wins, line.losses).bold(), format!("{rounds:>8}").into()]);
    }
    panel
}

pub fn match_title(tournament: &Tournament) -> String {
    format!("{}, best of {}", words::match_number(tournament), tournament.saved().best_of)
}

/// As many matches as `rows`, around the `chosen` one or else the current one.
pub fn matches(tournament: &Tournament, chosen: Option<usize>, rows: usize, theme: &Theme) -> Panel {
    let all = tournament.table().matches();
    let focus = chosen.unwrap_or(tournament.match_index());
    let shown = window(all.len(), focus, rows);
    let mut title = if tournament.is_over() { "Results" } else { "Matches" }.to_owned();
    if all.len() > rows {
        title += &format!(" {} to {} of {}", shown.start + 1, shown.end, all.len());
    }
    let has_marker = chosen.is_some() || !tournament.is_over();
    let mut panel = Panel::new(title);
    for index in shown {
        let (names, score) = match_line(tournament, all[index], theme);
        panel = panel.entry(names, score, has_marker && index == focus, Input::Item(index));
    }
    panel
}

fn match_line(tournament: &Tournament, played: Match, theme: &Theme) -> (Vec<Span<'static>>, String) {
    let left = played.winner().unwrap_or(Seat::One);
    let right = left.other();
    let verb = if played.winner().is_some() { " beats " } else { " v " };
    let entrant = |seat| name(tournament, played.entrant(seat), theme).not_bold();
    let score = match (played.rounds_won(left), played.rounds_won(right)) {
        (0, 0) => String::new(),
        (won, lost) => format!("{won}-{lost}"),
    };
    (vec![entrant(left), Span::styled(verb, theme.dim), entrant(right)], score)
}
