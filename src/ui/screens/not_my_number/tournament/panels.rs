//! The tables of a tournament: its standings, its matches and the match in hand.

use arcade::Seat;
use arcade::not_my_number::{Match, Standing};
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::Bar;

use crate::play::not_my_number::Tournament;
use crate::scores::Skill;
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::not_my_number::skill::{self, PlayerLine};
use crate::words::not_my_number as words;

fn name(tournament: &Tournament, entrant: usize, theme: &Theme) -> Span<'static> {
    Span::styled(tournament.entrant_label(entrant), theme.player(entrant))
}

pub fn standings(tournament: &Tournament, theme: &Theme) -> Panel {
    let mut lines = Vec::new();
    for (place, line) in (1..).zip(tournament.table().standings()) {
        let mut player = player_line(tournament, line, theme);
        player.name.insert(0, Span::styled(format!("{place} "), theme.dim));
        player.results.push(format!("{}-{}", line.rounds_won, line.rounds_lost));
        lines.push(player);
    }
    skill::table(Panel::new("Standings"), &["W-L", "Rounds"], lines, theme)
}

/// The standings without places or rounds, for beside the field.
pub fn narrow_standings(tournament: &Tournament, theme: &Theme) -> Panel {
    let lines = tournament.table().standings().into_iter().map(|line| player_line(tournament, line, theme));
    skill::table(Panel::new("Standings"), &["W-L"], lines.collect(), theme)
}

fn player_line<'a>(tournament: &'a Tournament, line: Standing, theme: &Theme) -> PlayerLine<'a> {
    PlayerLine {
        name: vec![name(tournament, line.entrant, theme)],
        results: vec![format!("{}-{}", line.wins, line.losses)],
        rounds: tournament.skill_by_round(line.entrant),
    }
}

pub fn current_match(tournament: &Tournament, theme: &Theme) -> Panel {
    let current = tournament.table().current_match();
    let mut panel = Panel::new(format!("{}, best of {}", words::match_number(tournament), tournament.saved().best_of));
    for seat in Seat::BOTH {
        panel = panel.pair(name(tournament, current.entrant(seat), theme), current.rounds_won(seat).to_string().bold());
    }
    panel
}

/// As many matches as `rows`, around the `chosen` one or else the current one.
pub fn matches(tournament: &Tournament, chosen: Option<usize>, rows: usize, theme: &Theme) -> Panel {
    let all = tournament.table().matches();
    let focus = chosen.unwrap_or(tournament.match_index());
    let first = focus.saturating_sub(rows / 2).min(all.len().saturating_sub(rows));
    let mut title = if tournament.is_over() { "Results" } else { "Matches" }.to_owned();
    if all.len() > rows {
        title += &format!(" {} to {} of {}", first + 1, first + rows, all.len());
    }
    let has_marker = chosen.is_some() || !tournament.is_over();
    let mut panel = Panel::new(title);
    for (index, &played) in all.iter().enumerate().skip(first).take(rows) {
        let (names, score) = match_line(tournament, played, theme);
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

/// A bar for each entrant's share of best picks, once anybody has one.
pub fn best_picks(tournament: &Tournament, theme: &Theme) -> Option<Panel> {
    const FULL: f64 = 1000.0;
    let mut bars = Vec::new();
    for line in tournament.table().standings() {
        let Some(share) = Skill::total(tournament.skill_by_round(line.entrant)).best_share() else { continue };
        let bar = Bar::with_label(tournament.entrant_label(line.entrant), (share * FULL) as u64);
        bars.push(bar.text_value("").style(theme.player(line.entrant).not_bold()));
    }
    (!bars.is_empty()).then(|| Panel::new("Share of best picks").bars(bars, FULL as u64))
}
