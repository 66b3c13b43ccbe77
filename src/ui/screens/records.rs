//! The parts of Scores and of home's cards that several games use.

use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Bar;

use super::summary::Progress;
use crate::scores::{Duels, Ending, Game, Played, Profile, Recent, Rival};
use crate::settings::{Choice, Level};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::scores::{game_title, recent_result, results};
use crate::words::{date, percent};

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
    duels.form.iter().map(|&ending| Span::styled(ending.letter().to_string(), theme.tone(tone_of(ending)))).collect()
}

pub fn duel_card(game: Game, profile: &Profile) -> [String; 2] {
    let duels = profile.duels(game);
    match (duels.total().games(), duels.practice.games()) {
        (0, 0) => ["No games yet".into(), "Come and play".into()],
        (0, _) => ["Practice only".into(), "Play one unaided".into()],
        _ => [results(game, duels.total()), format!("Best streak {}", duels.streak.best)],
    }
}

pub fn duel_progress(game: Game, profile: &Profile) -> Progress {
    let total = profile.duels(game).total();
    let share = total.wins as f64 / total.games().max(1) as f64;
    Progress { label: game_title(game), value: results(game, total), share }
}

pub fn against_levels(game: Game, profile: &Profile, theme: &Theme) -> Panel {
    let mut panel = Panel::new("Against the computer");
    for level in Level::all() {
        let record = profile.duels(game).against(&Rival::Computer(level)).record;
        let mut bars = Vec::new();
        for (label, count, tone) in
            [("won", record.wins, Tone::Good), ("drawn", record.draws, Tone::Dim), ("lost", record.losses, Tone::Bad)]
        {
            if count > 0 {
                bars.push(bar(format!("  {label:<5}"), count, record.games(), theme.tone(tone).not_bold()));
            }
        }
        let total =
            if record.games() > 0 { results(game, record).into() } else { Span::styled("not played", theme.dim) };
        panel = panel.pair(level.name().bold(), total).bars(bars, FULL_BAR);
    }
    panel
}

pub fn own_figures(game: Game, profile: &Profile, theme: &Theme) -> Panel {
    let duels = profile.duels(game);
    let mut panel = figure(Panel::new(&profile.person.name), theme, "All games", results(game, duels.total()));
    panel = figure(panel, theme, "Streak", duels.streak.current);
    panel = figure(panel, theme, "Best streak", duels.streak.best);
    panel = panel.pair(Span::styled("Form", theme.dim), form(duels, theme));
    panel = figure(panel, theme, "Best moves", duels.skill.best_share().map_or("-".into(), percent));
    panel = panel.gauge(duels.skill.best_share().unwrap_or(0.0), theme.good);
    figure(panel, theme, "Practice", results(game, duels.practice))
}

pub fn head_to_head(game: Game, profile: &Profile, shared: &Shared) -> Panel {
    let mut panel = Panel::new("Head to head");
    let mut has_met_anybody = false;
    for (rival, rivalry) in &profile.duels(game).rivals {
        if let Rival::Person(id) = rival {
            panel = panel.pair(shared.scores.name_of(id).to_owned(), results(game, rivalry.record));
            has_met_anybody = true;
        }
    }
    if has_met_anybody { panel } else { panel.text("Choose a human opponent to start a rivalry.", shared.theme.dim) }
}

/// The latest results of one player in these games.
pub fn own_recent(games: &[Game], profile: &Profile, shared: &Shared, width: u16) -> Panel {
    recent(shared, width, |recent| games.contains(&recent.played.game()) && recent.involves(&profile.person.id))
}

pub fn recent(shared: &Shared, width: u16, is_listed: impl Fn(&Recent) -> bool) -> Panel {
    let (theme, scores) = (&shared.theme, &shared.scores);
    let mut panel = Panel::new("Recent games");
    let listed: Vec<_> = scores.recent.iter().filter(|game| is_listed(game)).collect();
    if listed.is_empty() {
        return panel.text("None yet.", theme.dim);
    }
    for game in listed {
        let tone = match game.played {
            _ if game.is_practice => Tone::Dim,
            Played::Duel { ending: Ending::Loss, .. } => Tone::Bad,
            Played::Duel { ending: Ending::Draw, .. } => Tone::Plain,
            _ => Tone::Good,
        };
        let day = shared.zone.as_ref().map(|zone| date(game.at, zone)).unwrap_or_default();
        let when = Span::styled(format!("{day}  {:<13}", game_title(game.played.game())), theme.dim);
        let who = Span::raw(format!("  {} ", scores.name_of(&game.player)));
        let what = Span::styled(recent_result(game, scores), theme.tone(tone).not_bold());
        panel = if width >= 74 { panel.line(vec![when, who, what]) } else { panel.line(when).line(vec![who, what]) };
    }
    panel
}
