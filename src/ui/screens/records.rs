//! The parts of Scores and of home's cards that several games use.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Bar;

use super::Message;
use super::summary::{Offer, Progress};
use crate::scores::{Duels, Ending, Game, HeadToHead, Played, Profile, Recent, Record, Run, SideId};
use crate::settings::{Choice, Level};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::scores::{kind_title, results, run_result};
use crate::words::{date, percent};

/// A narrower sheet has one column of panels.
pub const TWO_COLUMNS_WIDE: u16 = 74;

const LISTED_RUNS: usize = 12;

/// Bars show shares, in thousandths.
pub const FULL_BAR: u64 = 1000;

pub fn figure(panel: Panel, theme: &Theme, label: &'static str, value: impl ToString) -> Panel {
    panel.pair(Span::styled(label, theme.dim), value.to_string().bold())
}

pub fn bar(label: String, part: u64, whole: u64, style: Style) -> Bar<'static> {
    Bar::with_label(label, part.saturating_mul(FULL_BAR) / whole.max(1)).text_value("").style(style)
}

fn tone_of(ending: Ending) -> Tone {
    match ending {
        Ending::Win => Tone::Good,
        Ending::Loss => Tone::Bad,
        Ending::Draw => Tone::Dim,
    }
}

fn form(duels: &Duels, theme: &Theme) -> Line<'static> {
    duels.form.0.iter().map(|&ending| Span::styled(ending.letter().to_string(), theme.tone(tone_of(ending)))).collect()
}

pub fn total(games: &[Game], profile: &Profile) -> Record {
    games.iter().map(|&game| profile.duels(game).total()).sum()
}

/// The player's wins, losses and draws over these games.
pub fn duel_record(games: &[Game], profile: &Profile) -> String {
    let total = total(games, profile);
    let has_practised = games.iter().any(|&game| profile.duels(game).practice.games() > 0);
    match total.games() {
        0 if has_practised => "Practice only".into(),
        0 => "No games yet".into(),
        _ => results(games[0], total),
    }
}

/// Whether the player has beaten `level`, or a stronger one.
pub fn has_beaten(level: Level, game: Game, profile: &Profile) -> bool {
    let mut stronger = Level::all().filter(|&other| other >= level);
    stronger.any(|other| profile.duels(game).against(&SideId::Computer(other)).record.wins > 0)
}

/// The player's kept game of this kind, which `message` opens.
pub fn kept_duel(game: Game, message: Message, profile: &Profile, shared: &Shared) -> Option<Offer> {
    let kept = shared.scores.kept_by(&profile.person).find(|kept| kept.game == game)?;
    let opponent = shared.scores.current_side(&kept.sides[1]);
    Some(Offer { text: format!("{} against {}", kind_title(game), opponent.name()), message })
}

pub fn duel_progress(game: Game, profile: &Profile) -> Progress {
    let total = profile.duels(game).total();
    let share = total.wins as f64 / total.games().max(1) as f64;
    Progress { label: kind_title(game), value: results(game, total), share }
}

/// The columns inside a panel that shares its line, on a sheet so wide.
fn inner_width(sheet: u16) -> usize {
    usize::from(if sheet >= TWO_COLUMNS_WIDE { sheet / 2 } else { sheet }) - 4
}

/// Wins, draws and losses as parts of one bar, each in a shade of its own.
fn shares(record: Record, width: usize, theme: &Theme) -> Vec<Span<'static>> {
    let cells = |games: u64| (games as f64 / record.games() as f64 * width as f64).round() as usize;
    let (won, not_lost) = (cells(record.wins), cells(record.wins + record.draws));
    vec![
        Span::styled("█".repeat(won), Style::new().fg(theme.good)),
        Span::styled("▒".repeat(not_lost - won), theme.dim),
        Span::styled("░".repeat(width - not_lost), Style::new().fg(theme.bad)),
    ]
}

fn figures_against(game: Game, games: HeadToHead) -> String {
    let HeadToHead { record, streak } = games;
    let draws = if game.has_draws() { format!(" {:>3}", record.draws) } else { String::new() };
    // Wins from a version 1 file come with no streak.
    let streak = if streak.best > 0 { format!("{}/{}", streak.current, streak.best) } else { "·".into() };
    format!(" {:>3} {:>3}{draws} {streak:>6}", record.wins, record.losses)
}

/// A line for each level and for each person who was met, and then the totals.
pub fn duel_panel(game: Game, profile: &Profile, shared: &Shared, sheet_width: u16) -> Panel {
    let (theme, duels) = (&shared.theme, profile.duels(game));
    let header = format!("   W   L{} Streak", if game.has_draws() { "   D" } else { "" });
    let name_width = inner_width(sheet_width) / 4;
    let bar_width = inner_width(sheet_width).saturating_sub(name_width + header.len() + 1);
    let mut panel =
        Panel::new(kind_title(game)).pair(Span::styled("Against", theme.dim), Span::styled(header, theme.dim));

    let people = duels.people.keys().cloned().map(SideId::Person);
    for opponent in Level::all().map(SideId::Computer).chain(people) {
        let name = shared.scores.side_name(&opponent).to_owned();
        let games = duels.against(&opponent);
        if games.record.games() == 0 {
            panel = panel.pair(Span::styled(name, theme.dim), Span::styled("not played", theme.dim));
            continue;
        }
        let mut figures = shares(games.record, bar_width, theme);
        figures.push(figures_against(game, games).into());
        panel = panel.pair(name.bold(), figures);
    }
    if duels.total().games() > 0 {
        panel = figure(panel.blank(), theme, "All games", results(game, duels.total()));
        panel = figure(panel, theme, "Streak", format!("{}, best {}", duels.streak.current, duels.streak.best));
        panel = panel.pair(Span::styled("Form", theme.dim), form(duels, theme));
    }
    // A game of chance has a panel for its skill.
    if let Some(share) = duels.skill.best_share().filter(|_| duels.skill.rated_games == 0) {
        panel = figure(panel, theme, "Best moves", percent(share));
    }
    if duels.practice.games() > 0 {
        panel = figure(panel, theme, "Practice", results(game, duels.practice));
    }
    panel
}

/// The latest results of one player in these games.
pub fn own_recent(games: &[Game], profile: &Profile, shared: &Shared, width: u16) -> Panel {
    recent(shared, width, |recent| games.contains(&recent.played.game()) && recent.involves(&profile.person.id))
}

pub fn recent(shared: &Shared, sheet_width: u16, is_listed: impl Fn(&Recent) -> bool) -> Panel {
    let (theme, scores) = (&shared.theme, &shared.scores);
    let mut panel = Panel::new("Recent games");
    let runs = Run::group(scores.recent.iter().filter(|game| is_listed(game)));
    if runs.is_empty() {
        return panel.text("None yet.", theme.dim);
    }
    for run in runs.iter().take(LISTED_RUNS) {
        let latest = run.latest;
        let tone = match latest.played {
            _ if latest.is_practice => Tone::Dim,
            Played::Duel { .. } if run.record.wins < run.record.losses => Tone::Bad,
            Played::Duel { .. } if run.record.wins == run.record.losses => Tone::Plain,
            _ => Tone::Good,
        };
        let day = shared.zone.as_ref().map(|zone| date(latest.at, zone)).unwrap_or_default();
        let when = Span::styled(format!("{day}  {:<13}", kind_title(latest.played.game())), theme.dim);
        let who = Span::raw(format!("  {} ", scores.name_of(&latest.player)));
        let what = Span::styled(run_result(run, scores), theme.tone(tone).not_bold());
        panel = if sheet_width >= TWO_COLUMNS_WIDE {
            panel.line(vec![when, who, what])
        } else {
            panel.line(when).line(vec![who, what])
        };
    }
    panel
}
