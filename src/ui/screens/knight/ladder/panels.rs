use arcade::knight::Board;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::play::knight::{HandTour, TourAttempt};
use crate::scores::{Course, KnightRecords};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::knight::route::route;
use crate::words::ladder as words;
use crate::words::puzzle::clock;
use crate::words::stopwatch;

/// From this size of terminal the ladder has room for its best times.
const COLUMNS_FOR_TIMES: u16 = 110;
const ROWS_FOR_TIMES: u16 = 36;

pub fn title(attempt: &TourAttempt) -> String {
    let name = words::title(attempt.key());
    if attempt.is_practice() { format!("{name}, practice") } else { name }
}

/// The most needed come first.
pub fn panels(attempt: &TourAttempt, shared: &Shared) -> Vec<Panel> {
    let (theme, profile) = (&shared.theme, shared.profile_or_new());
    let records = &profile.knight;
    let mut panels = vec![progress(attempt, records, theme)];
    if let Course::Level(level) = attempt.key() {
        let has_times = shared.size.width >= COLUMNS_FOR_TIMES && shared.size.height >= ROWS_FOR_TIMES;
        panels.push(ladder(level, records, has_times, theme));
    }
    let tour = attempt.tour();
    panels.push(route(tour.board(), tour.path(), tour.size(), theme));
    if let Course::Free(_) = attempt.key() {
        panels.push(free_boards(records, theme));
    }
    panels.push(Panel::new("A good rule").text(words::GOOD_RULE, theme.dim));
    panels
}

fn progress(attempt: &TourAttempt, records: &KnightRecords, theme: &Theme) -> Panel {
    let tour = attempt.tour();
    let best = records.best_ms(attempt.key()).map(|millis| format!("best {}", stopwatch(millis)));
    let best = Span::styled(best.unwrap_or_default(), theme.dim);
    let panel = Panel::new(title(attempt));
    if tour.is_complete() {
        return panel.banner("SOLVED", theme.good).pair(format!("Time {}", stopwatch(attempt.millis())), best);
    }
    let share = tour.path().len() as f64 / tour.size() as f64;
    panel
        .line(format!("{} of {} squares", tour.path().len(), tour.size()).bold())
        .gauge(share, theme.heat(0.3 + 0.7 * share).0)
        .pair(format!("Time {}", clock(attempt.millis())), best)
}

fn standing(course: Course, records: &KnightRecords, theme: &Theme) -> (&'static str, Style) {
    match records.solves.get(&course) {
        Some(solves) if solves.solved > 0 => ("★", theme.tone(Tone::Good)),
        _ if records.kept_tour(course).is_some() => ("…", theme.tone(Tone::Warning)),
        Some(_) => ("○", Style::new()),
        None => (" ", theme.dim),
    }
}

fn ladder(current: u8, records: &KnightRecords, has_times: bool, theme: &Theme) -> Panel {
    let rung = |level: u8| {
        let (mark, style) = standing(Course::Level(level), records, theme);
        let mut label = format!("{}{level:>2}{mark}", if level == current { "›" } else { " " });
        if has_times {
            label += &format!(" {:<7}", records.best_ms(Course::Level(level)).map_or("·".into(), stopwatch));
        }
        (Span::styled(label, if level == current { theme.accent } else { style }), Some(Input::Item(level.into())))
    };
    Panel::new(format!("Ladder: {} of {}", records.levels_solved(), HandTour::LEVELS))
        .chips((1..=HandTour::LEVELS).map(rung))
        .text("★ solved ○ helped … begun", theme.dim)
}

/// The best times on the square boards.
fn free_boards(records: &KnightRecords, theme: &Theme) -> Panel {
    let mut panel = Panel::new("Best times");
    for board in (HandTour::MIN_SIDE..=HandTour::MAX_SIDE).filter_map(|side| Board::new(side, side).ok()) {
        let (mark, style) = standing(Course::Free(board), records, theme);
        let best = records.best_ms(Course::Free(board)).map_or("·".into(), stopwatch);
        panel = panel.pair(Span::styled(format!("{board} {mark}"), style), Span::styled(best, style));
    }
    panel
}
