use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::play::knight::{HandTour, TourAttempt};
use crate::scores::{Course, KnightRecords};
use crate::ui::kit::input::Input;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::knight::attempts::shown_time;
use crate::words::ladder as words;
use crate::words::stopwatch;

pub fn title(attempt: &TourAttempt) -> String {
    let name = words::title(attempt.key());
    if attempt.is_practice() { format!("{name}, practice") } else { name }
}

pub fn panels(attempt: &TourAttempt, shared: &Shared) -> Vec<Panel> {
    let records = &shared.profile_or_new().knight;
    let mut panels = vec![progress(attempt, records, shared)];
    if let Course::Level(level) = attempt.key() {
        panels.push(ladder(level, records, &shared.theme));
    }
    panels
}

fn progress(attempt: &TourAttempt, records: &KnightRecords, shared: &Shared) -> Panel {
    let (theme, tour) = (&shared.theme, attempt.tour());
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
        .pair(shown_time(attempt, shared).unwrap_or_default(), best)
}

fn standing(course: Course, records: &KnightRecords, theme: &Theme) -> (&'static str, Style) {
    match records.solves.get(&course) {
        Some(solves) if solves.solved > 0 => ("★", theme.tone(Tone::Good)),
        _ if records.kept_tour(course).is_some() => ("…", theme.tone(Tone::Warning)),
        Some(_) => ("○", Style::new()),
        None => (" ", theme.dim),
    }
}

fn ladder(current: u8, records: &KnightRecords, theme: &Theme) -> Panel {
    let rung = |level: u8| {
        let (mark, style) = standing(Course::Level(level), records, theme);
        let label = format!("{}{level:>2}{mark}", if level == current { "›" } else { " " });
        (Span::styled(label, if level == current { theme.accent } else { style }), Some(Input::Item(level.into())))
    };
    Panel::new(format!("Ladder: {} of {}", records.levels_solved(), HandTour::LEVELS))
        .chips((1..=HandTour::LEVELS).map(rung))
        .text("★ solved ○ helped … begun", theme.dim)
}
