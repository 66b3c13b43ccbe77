//! A month of dailies, from which past ones can be opened.

use arcade::knight::Square;
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::scores::{DayState, PuzzleKey, PuzzleRecords};
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::grid::{Edges, Grid};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::context::Ctx;
use crate::ui::screens::knight::tiles::{self, Tile};
use crate::ui::screens::records::figure;
use crate::words::counted;
use crate::words::puzzle::{effort, kind};

const WEEKDAYS: [&str; 7] = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/// The month's name and the weekdays stand above the days.
const HEADING_ROWS: u16 = 2;

#[derive(Clone, Copy)]
pub enum CalendarAction {
    MoveCursor(Step),
    TurnMonth(isize),
    OpenChosen,
    OpenSquare(u16, u16),
    Close,
}

pub enum Outcome {
    Stay,
    Close,
    Open(PuzzleKey),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Day {
    OnTime,
    Late,
    Begun,
    Open,
    Ahead,
}

impl Day {
    fn of(date: Date, records: &PuzzleRecords, today: Date) -> Self {
        match records.state_of(date, today) {
            DayState::Solved(_) if records.days[&date].opened_on_time.is_some() => Self::OnTime,
            DayState::Solved(_) => Self::Late,
            DayState::Begun => Self::Begun,
            DayState::NotBegun if date > today => Self::Ahead,
            DayState::NotBegun => Self::Open,
        }
    }

    fn mark(self) -> &'static str {
        match self {
            Self::OnTime => "★",
            Self::Late => "+",
            Self::Begun => "…",
            Self::Open | Self::Ahead => "",
        }
    }

    fn style(self, theme: &Theme) -> Style {
        match self {
            Self::OnTime => theme.tone(Tone::Good),
            Self::Late | Self::Open => Style::new(),
            Self::Begun => theme.tone(Tone::Warning),
            Self::Ahead => theme.dim,
        }
    }

    fn tile(self, date: Date, square: Square, theme: &Theme) -> Tile {
        let paper = theme.square(square.row(), square.col());
        let colours = match self {
            Self::OnTime => theme.heat(0.75),
            Self::Late => theme.heat(0.3),
            Self::Begun => (theme.lit_square, theme.cursor),
            Self::Open => (paper, theme.ink),
            Self::Ahead => (paper, theme.faint_ink),
        };
        let tile = Tile::numbered(colours, date.day() as usize, self.mark());
        if matches!(self, Self::OnTime | Self::Late) { tile } else { tile.small() }
    }
}

/// The days of the month that `date` is in, each with its week and weekday as row and column.
fn month_of(date: Date) -> Vec<(Square, Date)> {
    let first = date.first_of_month();
    let places = first.weekday().to_monday_zero_offset() as u16..;
    let days = first.series(1.day()).take(date.days_in_month() as usize);
    places.zip(days).map(|(place, day)| (Square::new(place / 7, place % 7), day)).collect()
}

pub struct Calendar {
    chosen: Date,
}

impl Calendar {
    pub fn on(chosen: Date) -> Self {
        Self { chosen }
    }

    pub fn keys() -> Keymap<CalendarAction> {
        let mut keys = Keymap::new();
        keys.key(Input::Confirm, "open", CalendarAction::OpenChosen);
        keys.key(Input::Esc, "back", CalendarAction::Close);
        keys.minus_plus("month", CalendarAction::TurnMonth);
        keys.arrows("day", CalendarAction::MoveCursor);
        keys.unlisted(Input::PageUp, CalendarAction::TurnMonth(-1));
        keys.unlisted(Input::PageDown, CalendarAction::TurnMonth(1));
        keys.unlisted('c', CalendarAction::Close);
        keys.squares(CalendarAction::OpenSquare);
        keys
    }

    pub fn act(&mut self, action: CalendarAction, ctx: &mut Ctx<'_>) -> Outcome {
        match action {
            CalendarAction::MoveCursor(step) => {
                self.choose(self.chosen.checked_add((7 * step.down + step.right).days()).ok())
            }
            CalendarAction::TurnMonth(steps) => self.choose(self.chosen.checked_add((steps as i64).months()).ok()),
            CalendarAction::OpenSquare(row, col) => {
                let clicked = month_of(self.chosen).into_iter().find(|&(square, _)| square == Square::new(row, col));
                self.choose(clicked.map(|(_, date)| date));
                return self.open_chosen(ctx);
            }
            CalendarAction::OpenChosen => return self.open_chosen(ctx),
            CalendarAction::Close => return Outcome::Close,
        }
        Outcome::Stay
    }

    fn choose(&mut self, date: Option<Date>) {
        if let Some(date) = date.filter(|&date| PuzzleKey::daily(date).is_ok()) {
            self.chosen = date;
        }
    }

    fn key(&self) -> PuzzleKey {
        PuzzleKey::daily(self.chosen).expect("only a date with a daily is chosen")
    }

    fn open_chosen(&self, ctx: &mut Ctx<'_>) -> Outcome {
        let today = ctx.shared.local_time().date;
        if Day::of(self.chosen, &ctx.shared.profile_or_new().knight.puzzles, today) == Day::Ahead {
            ctx.refuse("That day has not come yet.");
            return Outcome::Stay;
        }
        Outcome::Open(self.key())
    }

    pub fn status(&self, shared: &Shared) -> Note {
        let today = shared.local_time().date;
        let state = match shared.profile_or_new().knight.puzzles.state_of(self.chosen, today) {
            DayState::Solved(taken) => format!("solved in {}", effort(taken)),
            DayState::Begun => "begun".into(),
            DayState::NotBegun if self.chosen > today => "still to come".into(),
            DayState::NotBegun if self.chosen == today => "today's puzzle".into(),
            DayState::NotBegun => "past, so not for the streak".into(),
        };
        Tone::Plain.note(format!("{}, {}: {state}.", self.chosen.strftime("%a %-d %b"), kind(self.key().id)))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (shared, theme, stage) = (canvas.shared, canvas.theme(), Stage::new(canvas, area));
        let (profile, today) = (shared.profile_or_new(), shared.local_time().date);
        let month = month_of(self.chosen);
        let room = Size { height: stage.room().height - HEADING_ROWS, ..stage.room() };
        // Six weeks are allowed for, so that the days keep their size from month to month.
        let Some(grid) = Grid::fit(room, 6, 7, 5, Edges::of(theme)) else { return };
        let size = Size { height: grid.size().height + HEADING_ROWS, ..grid.size() };
        let place = stage.place(canvas, size, || self.panels(shared));
        let grid = grid.at(Rect { y: place.y + HEADING_ROWS, ..place });

        canvas.centre(place, self.chosen.strftime("%B %Y").to_string().bold());
        for (col, weekday) in (0..).zip(WEEKDAYS) {
            let column = grid.text_line(0, col);
            canvas.centre(
                Rect { x: column.x + 1, width: column.width - 1, ..row_of(place, 1) },
                Span::styled(weekday, theme.dim),
            );
        }
        let tile = |square, date| Day::of(date, &profile.knight.puzzles, today).tile(date, square, theme);
        let tiles: Vec<_> = month.iter().map(|&(square, date)| (square, tile(square, date))).collect();
        let cursor = month.iter().find(|&&(_, date)| date == self.chosen).map(|&(square, _)| square);
        tiles::draw(grid, canvas, &tiles, cursor);
    }

    fn panels(&self, shared: &Shared) -> Vec<Panel> {
        let theme = &shared.theme;
        let mut legend = Panel::new("Marks");
        for (day, meaning) in
            [(Day::OnTime, "solved on its day"), (Day::Late, "solved on another"), (Day::Begun, "begun")]
        {
            legend = legend.line(vec![Span::styled(day.mark(), day.style(theme)), Span::raw(format!(" {meaning}"))]);
        }
        let profile = shared.profile_or_new();
        let mut solved = Vec::new();
        for (_, date) in month_of(self.chosen) {
            if let Some(day) = profile.knight.puzzles.days.get(&date) {
                solved.push((
                    date.strftime("%a %e").to_string().into(),
                    Span::styled(effort(day.effort), theme.dim).into(),
                ));
            }
        }
        let month = Panel::new(self.chosen.strftime("Solved in %B")).list(solved, "None.");
        vec![streak_panel(shared), legend, month, week_plan(self.chosen, theme)]
    }
}

pub fn brief(shared: &Shared) -> String {
    let streak = shared.profile_or_new().knight.puzzles.streak(shared.local_time());
    format!("Streak {streak} · ★ on time + late … begun")
}

fn streak_panel(shared: &Shared) -> Panel {
    let profile = shared.profile_or_new();
    streak_figures(Panel::new("Daily puzzles"), &profile.knight.puzzles, shared)
}

pub fn streak_figures(panel: Panel, records: &PuzzleRecords, shared: &Shared) -> Panel {
    let theme = &shared.theme;
    let panel = figure(panel, theme, "Streak", counted(records.streak(shared.local_time()).into(), "day"));
    let panel = figure(panel, theme, "Best streak", counted(records.best_streak().into(), "day"));
    figure(panel, theme, "Days solved", records.days.len())
}

fn week_of(date: Date) -> impl Iterator<Item = Date> {
    let monday = date.saturating_sub(i64::from(date.weekday().to_monday_zero_offset()).days());
    monday.series(1.day()).take(WEEKDAYS.len())
}

fn week_plan(date: Date, theme: &Theme) -> Panel {
    let mut panel = Panel::new("Each week");
    for day in week_of(date) {
        if let Ok(key) = PuzzleKey::daily(day) {
            panel = panel.pair(Span::styled(day.strftime("%A").to_string(), theme.dim), kind(key.id));
        }
    }
    panel
}

fn day_label(date: Date, records: &PuzzleRecords, shared: &Shared) -> Span<'static> {
    let today = shared.local_time().date;
    let day = Day::of(date, records, today);
    let style = if date == today { day.style(&shared.theme).reversed() } else { day.style(&shared.theme) };
    Span::styled(format!("{:>3}{:<1}", date.day(), day.mark()), style)
}

fn weekday_labels(theme: &Theme) -> Vec<Span<'static>> {
    WEEKDAYS.iter().map(|weekday| Span::styled(format!(" {weekday} "), theme.dim)).collect()
}

/// This month in small.
pub fn month_panel(records: &PuzzleRecords, shared: &Shared) -> Panel {
    let today = shared.local_time().date;
    let mut panel = Panel::new(today.strftime("%B")).line(weekday_labels(&shared.theme));
    for week in month_of(today).chunk_by(|(one, _), (other, _)| one.row() == other.row()) {
        let mut labels = vec![Span::raw("    ".repeat(week[0].0.col().into()))];
        labels.extend(week.iter().map(|&(_, date)| day_label(date, records, shared)));
        panel = panel.line(labels);
    }
    panel
}

pub fn week_panel(records: &PuzzleRecords, shared: &Shared) -> Panel {
    let days: Vec<_> = week_of(shared.local_time().date).map(|date| day_label(date, records, shared)).collect();
    Panel::new("This week").line(weekday_labels(&shared.theme)).line(days)
}
