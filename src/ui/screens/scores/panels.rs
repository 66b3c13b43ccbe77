//! What each tab of the scores shows, as lines of one or two panels.

use arcade::knight::Puzzle;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::Bar;

use crate::scores::records::{Duels, Ending, Game, Player, Recent, Solves};
use crate::settings::{Choice, KnightName};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::screen::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::words::{counted, date, game_title, grouped, percent, recent_result, results, stopwatch};

/// Bars show shares, in thousandths.
const FULL_BAR: u64 = 1000;

fn figure(panel: Panel, theme: &Theme, label: &'static str, value: impl ToString) -> Panel {
    panel.pair(Span::styled(label, theme.dim), value.to_string().bold())
}

fn bar(label: String, part: u64, whole: u64, style: Style) -> Bar<'static> {
    Bar::with_label(label, part.saturating_mul(FULL_BAR) / whole.max(1)).text_value("").style(style)
}

fn form(duels: &Duels, theme: &Theme) -> Line<'static> {
    let tone = |letter| match letter {
        'W' => Tone::Good,
        'L' => Tone::Bad,
        _ => Tone::Dim,
    };
    duels.form.chars().map(|letter| Span::styled(letter.to_string(), theme.tone(tone(letter)))).collect()
}

pub fn overview(player: &Player, shared: &Shared, width: u16) -> Vec<Vec<Panel>> {
    let theme = &shared.theme;
    let mut own = Panel::new(&player.name);
    for game in [Game::TicTacToe, Game::NotMyNumber] {
        let total = player.duels(game).total();
        own = own
            .pair(game_title(game), results(game, total).bold())
            .gauge(total.wins as f64 / total.games().max(1) as f64, theme.good);
    }
    let climbed = player.levels_solved();
    own = own
        .pair("Knight's ladder", format!("{climbed} of {}", Puzzle::LEVELS).bold())
        .gauge(climbed as f64 / f64::from(Puzzle::LEVELS), theme.good);

    let mut everybody: Vec<_> = shared
        .scores
        .players
        .iter()
        .map(|player| (player, [&player.tictactoe, &player.not_my_number].map(Duels::total)))
        .collect();
    everybody.sort_by_key(|(_, [a, b])| std::cmp::Reverse(a.wins + b.wins));
    let header = Panel::new("Players").pair("", Span::styled("Games  Wins Titles", theme.dim));
    let players = everybody.into_iter().fold(header, |panel, (each, [a, b])| {
        let style = if each.name == player.name { theme.player(0) } else { Style::new() };
        panel.pair(
            Span::styled(each.name.to_string(), style),
            format!("{:>5} {:>5} {:>6}", a.games() + b.games(), a.wins + b.wins, each.titles),
        )
    });
    vec![vec![own, players], vec![recent(shared, width, |_| true)]]
}

fn recent(shared: &Shared, width: u16, is_listed: impl Fn(&Recent) -> bool) -> Panel {
    let theme = &shared.theme;
    let mut games = shared.scores.recent.iter().filter(|game| is_listed(game)).peekable();
    let panel = Panel::new("Recent games");
    if games.peek().is_none() {
        return panel.text("None yet.", theme.dim);
    }
    games.fold(panel, |panel, game| {
        let tone = match game.result {
            _ if game.practice => Tone::Dim,
            Ending::Loss => Tone::Bad,
            Ending::Draw => Tone::Plain,
            _ => Tone::Good,
        };
        let when = Span::styled(format!("{}  {:<13}", date(game.at, &shared.zone), game_title(game.game)), theme.dim);
        let what =
            vec![format!("  {} ", game.player).into(), Span::styled(recent_result(game), theme.tone(tone).not_bold())];
        if width >= 74 { panel.line([vec![when], what].concat()) } else { panel.line(when).line(what) }
    })
}

pub fn duels(game: Game, player: &Player, shared: &Shared, width: u16) -> Vec<Vec<Panel>> {
    let (theme, duels) = (&shared.theme, player.duels(game));
    let levels: Vec<_> = match game {
        Game::TicTacToe => crate::settings::Level::all().map(Choice::name).collect(),
        _ => crate::settings::Level::all().map(Choice::name).collect(),
    };
    let against = levels.into_iter().fold(Panel::new("Against the computer"), |panel, level| {
        let record = duels.levels.get(level).copied().unwrap_or_default();
        let parts =
            [("won", record.wins, Tone::Good), ("drawn", record.draws, Tone::Dim), ("lost", record.losses, Tone::Bad)];
        let parts = parts.into_iter().filter(|&(_, count, _)| count > 0);
        let bars = parts.map(|(label, count, tone)| {
            bar(format!("  {label:<5}"), count, record.games(), theme.tone(tone).not_bold())
        });
        let total =
            if record.games() > 0 { results(game, record).into() } else { Span::styled("not played", theme.dim) };
        panel.pair(level.bold(), total).bars(bars, FULL_BAR)
    });

    let mut own = figure(Panel::new(&player.name), theme, "All games", results(game, duels.total()));
    own = figure(own, theme, "Streak", duels.streak);
    own = figure(own, theme, "Best streak", duels.best_streak);
    own = own.pair(Span::styled("Form", theme.dim), form(duels, theme));
    own = figure(own, theme, "Best moves", duels.best_share().map_or("-".into(), percent))
        .gauge(duels.best_share().unwrap_or(0.0), theme.good);
    own = figure(own, theme, "Practice", results(game, duels.practice));

    let mut people = Panel::new("Head to head");
    if duels.people.is_empty() {
        people = people.text("Choose a human opponent to start a rivalry.", theme.dim);
    }
    let people =
        duels.people.iter().fold(people, |panel, (name, &record)| panel.pair(name.to_string(), results(game, record)));

    let tally = shared.scores.tictactoe;
    let last = if game == Game::TicTacToe {
        let counts = [
            ("X", tally.x_wins, Style::new().fg(theme.marks[0])),
            ("O", tally.o_wins, Style::new().fg(theme.marks[1])),
            ("cat", tally.cat_games, theme.dim),
        ];
        let most = counts.iter().map(|&(_, count, _)| count).max().unwrap_or(0);
        let width = grouped(most).len();
        Panel::new("Everybody's games").bars(
            counts
                .map(|(label, count, style)| bar(format!("{label:<3} {:>width$}", grouped(count)), count, most, style)),
            FULL_BAR,
        )
    } else {
        let stars = Span::styled("★ ".repeat(player.titles.min(12) as usize), theme.tone(Tone::Warning));
        figure(figure(Panel::new("Tournaments"), theme, "Played", player.tournaments), theme, "Titles", player.titles)
            .line(stars)
    };
    let is_listed = |recent: &Recent| recent.game == game && recent.involves(&player.name);
    vec![vec![against, own], vec![people, last], vec![recent(shared, width, is_listed)]]
}

pub fn knight(player: &Player, shared: &Shared, width: u16) -> Vec<Vec<Panel>> {
    let theme = &shared.theme;
    let time = |solves: Option<&Solves>| match solves.map(|solves| solves.best_ms) {
        Some(Some(millis)) => (stopwatch(millis), theme.tone(Tone::Good)),
        Some(None) => ("practice".into(), Style::new()),
        None => ("·".into(), theme.dim),
    };
    let rungs = (1..=Puzzle::LEVELS).map(|level| {
        let (text, style) = time(player.ladder.get(&level));
        (Span::styled(format!("{level:>2} {text:<9}"), style), None)
    });
    let ladder =
        Panel::new(format!("Ladder: {} of {}, with best times", player.levels_solved(), Puzzle::LEVELS)).chips(rungs);

    let mut watched = Panel::new("Tours watched");
    for knight in KnightName::all() {
        for (_, board, walks) in shared.scores.walks().filter(|&(name, ..)| name == knight.name()) {
            watched = watched
                .pair(format!("{} on {}", knight.name(), board.replace('x', "×")).bold(), counted(walks.tours, "tour"));
            watched = watched.pair(
                Span::styled(format!("  average {:.1}", walks.average()), theme.dim),
                Span::styled(format!("longest {}", grouped(walks.longest)), theme.dim),
            );
        }
    }
    if shared.scores.knights.is_empty() {
        watched = watched.text("Watch a tour to its end.", theme.dim);
    }

    let mut free = Panel::new("Free play, best times");
    if player.free_play.is_empty() {
        free = free.text("Solve a whole board on the Play tab.", theme.dim);
    }
    let free = player.free_play.iter().fold(free, |panel, (board, solves)| {
        let (text, style) = time(Some(solves));
        panel.pair(board.replace('x', "×"), Span::styled(text, style))
    });
    let is_listed = |recent: &Recent| recent.game == Game::Knight && recent.player == player.name;
    vec![vec![ladder], vec![watched, free], vec![recent(shared, width, is_listed)]]
}
