//! How each day's puzzle stands, and the panel that shows a week of them.

use arcade::knight::Square;
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::scores::{DayState, PuzzleRecords};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::records::figure;
use crate::words::counted;

pub const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// With more hints than this, a solve was mostly led.
pub const FEW_HINTS: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Day {
    Unaided,
    FewHints,
    ManyHints,
    Begun,
    Open,
    Ahead,
}

impl Day {
    pub fn of(date: Date, records: &PuzzleRecords, today: Date) -> Self {
        match records.state_of(date, today) {
            DayState::Solved(effort) if effort.hints == 0 => Self::Unaided,
            DayState::Solved(effort) if effort.hints <= FEW_HINTS => Self::FewHints,
            DayState::Solved(_) => Self::ManyHints,
            DayState::Begun => Self::Begun,
            DayState::NotBegun if date > today => Self::Ahead,
            DayState::NotBegun => Self::Open,
        }
    }

    pub fn mark(self) -> &'static str {
        match self {
            Self::Unaided => "★",
            Self::FewHints => "+",
            Self::ManyHints => "○",
            Self::Begun => "…",
            Self::Open | Self::Ahead => "",
        }
    }

    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Self::Unaided => theme.tone(Tone::Good),
            Self::FewHints | Self::ManyHints | Self::Open => Style::new(),
            Self::Begun => theme.tone(Tone::Warning),
            Self::Ahead => theme.dim,
        }
    }

    pub fn colours(self, square: Square, theme: &Theme) -> (Color, Color) {
        // Two shades in turn keep solved days from running together.
        let shade = if square.is_dark() { 0.0 } else { 0.09 };
        let paper = theme.square(square.row(), square.col());
        match self {
            Self::Unaided => theme.heat(0.82 + shade),
            Self::FewHints => theme.heat(0.45 + shade),
            Self::ManyHints => theme.heat(0.12 + shade),
            Self::Begun => (theme.lit_square, theme.cursor),
            Self::Open => (paper, theme.ink),
            Self::Ahead => (paper, theme.faint_ink),
        }
    }
}

/// The days of the month that `date` is in, each with its week and weekday as row and column.
pub fn month_of(date: Date) -> Vec<(Square, Date)> {
    let first = date.first_of_month();
    let places = first.weekday().to_monday_zero_offset() as u16..;
    let days = first.series(1.day()).take(date.days_in_month() as usize);
    places.zip(days).map(|(place, day)| (Square::new(place / 7, place % 7), day)).collect()
}

/// Nothing is added before the first streak.
pub fn streak_figures(panel: Panel, records: &PuzzleRecords, shared: &Shared) -> Panel {
    let streak = counted(records.streak(shared.local_time()).into(), "day");
    match records.best_streak(shared.local_time()) {
        0 => panel,
        best => figure(panel, &shared.theme, "Streak", format!("{streak}, best {best}")),
    }
}

pub fn week_panel(records: &PuzzleRecords, shared: &Shared) -> Panel {
    let today = shared.local_time().date;
    let monday = today.saturating_sub(i64::from(today.weekday().to_monday_zero_offset()).days());
    let mut names = Vec::new();
    let mut labels = Vec::new();
    for (name, date) in WEEKDAYS.into_iter().zip(monday.series(1.day())) {
        let day = Day::of(date, records, today);
        names.push(Span::styled(
            format!(" {name} "),
            if date == today { shared.theme.accent } else { shared.theme.dim },
        ));
        labels.push(Span::styled(format!("{:>3}{:<1}", date.day(), day.mark()), day.style(&shared.theme)));
    }
    streak_figures(Panel::new("This week").line(names).line(labels), records, shared)
}
