//! The parts of Scores and of home's cards that several games use.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::Message;
use super::summary::{Link, Offer};
use crate::scores::{Duels, Ending, Game, HeadToHead, Profile, Record};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::scores::{kind_title, new_rating_on_screen, results};
use crate::words::{counted, grouped, percent};

pub fn figure(panel: Panel, theme: &Theme, label: &'static str, value: impl ToString) -> Panel {
    panel.pair(Span::styled(label, theme.dim), value.to_string().bold())
}

pub fn tone_of(ending: Ending) -> Tone {
    match ending {
        Ending::Win => Tone::Good,
        Ending::Loss => Tone::Bad,
        Ending::Draw => Tone::Dim,
    }
}

fn form(duels: &Duels, theme: &Theme) -> Line<'static> {
    duels.form.0.iter().map(|&ending| Span::styled(ending.letter().to_string(), theme.tone(tone_of(ending)))).collect()
}

/// For the player, after a rated game.
pub fn rating_change(game: Game, shared: &Shared) -> String {
    new_rating_on_screen(shared.profile_or_new().duels(game))
}

/// Such as "6 wins", and empty before the first.
pub fn wins_note(game: Game, profile: &Profile) -> String {
    match profile.duels(game).total().wins {
        0 => String::new(),
        wins => counted(wins, "win"),
    }
}

/// The player's kept game of this kind, which `message` opens.
pub fn kept_duel(game: Game, message: Message, profile: &Profile, shared: &Shared) -> Option<Offer> {
    let kept = shared.scores.kept_by(&profile.person).find(|kept| kept.game == game)?;
    let opponent = shared.scores.current_side(&kept.sides[1]);
    Some(Offer::new(format!("{} against {}", kind_title(game), opponent.name()), Link::With(message)))
}

/// Wins, draws and losses as parts of one bar. Without colour each has a shade of its own.
pub fn shares(record: Record, width: usize, theme: &Theme) -> Vec<Span<'static>> {
    let cells = |games: u64| (games as f64 / record.games() as f64 * width as f64).round() as usize;
    let (won, not_lost) = (cells(record.wins), cells(record.wins + record.draws));
    let [win, draw, loss] = if theme.has_fine_pixels() { ["■"; 3] } else { ["█", "▒", "░"] };
    vec![
        Span::styled(win.repeat(won), Style::new().fg(theme.good)),
        Span::styled(draw.repeat(not_lost - won), theme.frame),
        Span::styled(loss.repeat(width - not_lost), Style::new().fg(theme.bad)),
    ]
}

/// The width of a column for any part of `record`, with a gap before it.
pub fn column_width(record: Record) -> usize {
    let most = record.wins.max(record.losses).max(record.draws);
    most.to_string().len().max(3) + 1
}

fn figures_against(game: Game, games: HeadToHead, column: usize) -> String {
    let HeadToHead { record, streak } = games;
    let decided = format!("{:>column$}{:>column$}", record.wins, record.losses);
    // Not My Number has no draws, and its streaks are mostly luck.
    if !game.has_draws() {
        return decided;
    }
    // Wins from a version 1 file come with no streak.
    let streak = if streak.best > 0 { format!("{}/{}", streak.current, streak.best) } else { "·".into() };
    format!("{decided}{:>column$} {streak:>6}", record.draws)
}

/// A line for each opponent who was met, and then the totals. `None` if the game was not played.
pub fn duel_panel(game: Game, profile: &Profile, shared: &Shared, width: u16) -> Option<Panel> {
    let theme = &shared.theme;
    let duels = profile.duels.get(&game)?;
    let column = column_width(duels.total());
    let draws = if game.has_draws() { format!("{:>column$} Streak", "D") } else { String::new() };
    let header = format!("{:>column$}{:>column$}{draws}", "W", "L");
    // The names get a third of the panel, with its edges.
    let bar_width = usize::from(width * 2 / 3).saturating_sub(header.len() + 1);
    let opponents: Vec<_> = duels.opponents().filter(|(_, games)| games.record.games() > 0).collect();

    let mut panel = Panel::new(kind_title(game));
    if !opponents.is_empty() {
        panel = panel.pair(Span::styled("Against", theme.dim), Span::styled(header, theme.dim));
    }
    for (opponent, games) in &opponents {
        let mut figures = shares(games.record, bar_width, theme);
        figures.push(figures_against(game, *games, column).into());
        panel = panel.pair(shared.scores.side_name(opponent).to_owned().bold(), figures);
    }
    if opponents.len() > 1 {
        let all = HeadToHead { record: duels.total(), streak: duels.streak };
        panel = panel.pair(Span::styled("All", theme.dim), figures_against(game, all, column).bold());
    }
    if !duels.form.0.is_empty() {
        panel = panel.pair(Span::styled("Form", theme.dim), form(duels, theme));
    }
    if let Some(share) = duels.skill.best_share() {
        let label = if game == Game::NotMyNumber { "Best picks" } else { "Best moves" };
        panel = figure(panel, theme, label, format!("{} of all {}", percent(share), grouped(duels.skill.moves)));
    }
    if duels.practice.games() > 0 {
        panel = figure(panel, theme, "Practice", results(game, duels.practice));
    }
    Some(panel)
}
