//! What Watch says in words: the side panels and the status line.

use arcade::knight::{Square, Strategy};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::{Origin, State, Watch};
use crate::settings::{Choice, KnightName};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::theme::Tone;
use crate::ui::screens::knight::chart::Chart;
use crate::words::{capitalised, counted, grouped};

const LISTED_MOVES: usize = 100;

/// Where the knight can go from the move shown, with the count that it goes by.
pub fn candidates(watch: &Watch, chart: &Chart, shared: &Shared) -> Vec<(Square, Option<u8>)> {
    let at = chart.tour.squares()[watch.shown];
    let visited = chart.visited_near(at, watch.shown);
    // A printed tour's rule is not known, but the ways out say most about any choice.
    let strategy = if watch.is_printed() { Strategy::Warnsdorff } else { watch.strategy(shared) };
    strategy.candidates(chart.tour.board(), at, |square| !visited.contains(&square))
}

/// The figure on the square that so many moves lead to. The start is 1.
fn number_on(moves: usize) -> String {
    grouped(moves as u64 + 1)
}

pub fn rule_of(strategy: Strategy) -> &'static str {
    match strategy {
        Strategy::Random => "Takes any free square, at random.",
        Strategy::Smart => "Takes the square with the fewest moves on the empty board.",
        Strategy::Warnsdorff => "Takes the square with the fewest ways out.",
        _ => "Follows a tour joined from small solved blocks.",
    }
}

pub fn panels(watch: &Watch, chart: &Chart, shared: &Shared) -> Vec<Panel> {
    let theme = &shared.theme;
    let tour = &chart.tour;
    let strategy = watch.strategy(shared);
    let board = tour.board();
    let share = (watch.shown + 1) as f64 / tour.board().area() as f64;
    let progress = format!("Square {} of {}", number_on(watch.shown), grouped(board.area() as u64));
    let knight = capitalised(KnightName::of(strategy).name());
    let (title, about) = match &watch.origin {
        Origin::Options => (format!("{knight} knight"), rule_of(strategy)),
        Origin::Lab(_) => (format!("{knight} knight, replay"), rule_of(strategy)),
        Origin::Printed { source, .. } => ("Printed tour".into(), source.as_str()),
    };
    let main = Panel::new(title).line(progress.bold()).gauge(share, theme.heat(0.3 + 0.7 * share).0).blank();
    let main = match watch.fault() {
        _ if watch.shown < tour.moves() => main.text(about, Style::new()),
        Some(fault) if fault.is_illegal => main.banner("ERROR", theme.bad),
        Some(_) => main.banner("EARLY", theme.warning),
        None if tour.is_closed() => main.banner("CLOSED", theme.good),
        None if tour.is_complete() => main.banner("DONE!", theme.good),
        None => main.banner("STUCK", theme.bad),
    };

    vec![main.at_least(6), moves_panel(watch, chart, shared)]
}

fn moves_panel(watch: &Watch, chart: &Chart, shared: &Shared) -> Panel {
    let name = |step: usize| chart.tour.board().name(chart.tour.squares()[step]);
    let mut lines = Vec::new();
    for step in watch.shown.saturating_sub(LISTED_MOVES)..watch.shown {
        let number = Span::styled(number_on(step + 1), shared.theme.dim);
        lines.push((format!("{} → {}", name(step), name(step + 1)).into(), number.into()));
    }
    let title = match watch.origin {
        Origin::Options => format!("Moves, seed {}", watch.seeds.current),
        Origin::Lab(_) | Origin::Printed { .. } => "Moves".into(),
    };
    Panel::new(title).list(lines, "None yet.")
}

pub fn status(watch: &Watch, shared: &Shared) -> Note {
    let Some(chart) = watch.chart() else {
        let is_refused = matches!(watch.state, State::Impossible(_));
        return Tone::Warning.note(if is_refused { "No such tour. Try another board or start." } else { "" });
    };
    if let Some(fault) = watch.fault() {
        return Tone::Bad.note(&fault.explanation);
    }
    let (tour, board) = (&chart.tour, chart.tour.board());
    let moves = counted(tour.moves() as u64, "move");
    let left = counted((board.area() - tour.squares().len()) as u64, "square");
    let Some(&next) = tour.squares().get(watch.shown + 1) else {
        return match (tour.is_closed(), tour.is_complete()) {
            (true, _) => Tone::Event.note(format!("Complete and closed in {moves}!")),
            (_, true) => Tone::Event.note(format!("Complete in {moves}!")),
            _ => Tone::Bad.note(format!("Stuck after {moves}, with {left} left.")),
        };
    };
    if !watch.shows_why {
        let pause = if watch.is_playing { "" } else { ", paused" };
        let name = board.name(tour.squares()[watch.shown]);
        return Tone::Dim.note(format!("Square {} is {name}{pause}", number_on(watch.shown)));
    }
    let (candidates, name) = (candidates(watch, chart, shared), board.name(next));
    let count = candidates.iter().find(|&&(square, _)| square == next).and_then(|&(_, count)| count);
    let tie = match candidates.iter().filter(|&&(_, other)| other == count).count() {
        1 => String::new(),
        tied => format!(", drawn from {tied} that tie"),
    };
    Tone::Plain.note(match (watch.strategy(shared), count) {
        _ if candidates.len() == 1 => format!("{name} is the only move."),
        (_, Some(count)) if watch.is_printed() => format!("It goes on to {name}. Ways out of there: {count}."),
        (Strategy::Smart, Some(count)) => format!("{name} has the fewest moves on the empty board ({count}){tie}."),
        (_, Some(count)) => format!("{name} has the fewest ways out ({count}){tie}."),
        (Strategy::Random, _) => format!("{name} is a random pick among {}.", candidates.len()),
        _ => format!("{name} is next in the planned tour."),
    })
}
