//! The days played, as a heatmap with a column for each week.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::history::Days;
use crate::settings::Name;
use crate::ui::kit::canvas::{Canvas, centred, row_of};
use crate::ui::kit::heatmap::shade;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::pixels::Pixels;
use crate::ui::kit::theme::Theme;
use crate::words::counted;

/// The sizes of a day with its gap, largest first: columns, and pixels of half a line.
const DAY_SIZES: [(u16, u16); 6] = [(5, 5), (4, 4), (3, 3), (2, 2), (1, 2), (1, 1)];

/// The pixels of a day that is one line high, and so is written as a symbol.
const LINE: u16 = 2;

/// The least number of results for each shade, and how the legend says it.
const SHADES: [(u32, &str); 4] = [(1, "1"), (2, "2"), (4, "4"), (8, "8+")];

/// Room for a weekday's letter and a space.
const LABEL_WIDTH: u16 = 2;

pub struct Calendar<'a> {
    days: &'a Days,
    today: Date,
    day_width: u16,
    day_pixels: u16,
    weeks_in_band: u16,
    /// The weeks wrap like text, with the latest in the lowest band.
    bands: u16,
}

impl<'a> Calendar<'a> {
    /// With the largest days at which all of them fit in `room`, or else the most that do. `None` if it is too low.
    pub fn fit(days: &'a Days, today: Date, room: Size, theme: &Theme) -> Option<Self> {
        let first = days.keys().next().map_or(today, |&first| first.min(today));
        let weeks = weeks_between(first, today) + 1;
        let width = room.width - 2 * Panel::EDGE_COLUMNS - LABEL_WIDTH;
        let mut choices = Vec::new();
        for (day_width, day_pixels) in DAY_SIZES {
            let weeks_in_band = width / day_width;
            let most_bands = room.height.saturating_sub(Panel::EDGE_ROWS) / band_rows(day_pixels);
            let bands = (weeks as u32).div_ceil(weeks_in_band.into()).min(most_bands.into()) as u16;
            // On an unknown background an empty day is a dot, and dots are evenly spaced only on whole lines.
            let can_paint = theme.has_fine_pixels() && (theme.knows_background || day_pixels.is_multiple_of(LINE));
            if bands > 0 && (day_pixels == LINE || can_paint) {
                choices.push(Self { days, today, day_width, day_pixels, weeks_in_band, bands });
            }
        }
        choices.into_iter().min_by_key(|choice| (weeks - choice.weeks()).max(0))
    }

    fn weeks(&self) -> i64 {
        i64::from(self.weeks_in_band) * i64::from(self.bands)
    }

    pub fn height(&self) -> u16 {
        self.bands * band_rows(self.day_pixels) + Panel::EDGE_ROWS
    }

    /// If not all the days fit, it turns back by whole pages to `chosen`.
    pub fn draw(&self, name: &Name, chosen: Date, canvas: &mut Canvas<'_>, area: Rect) {
        let title = format!("{name} played on {}", counted(self.days.len() as u64, "day"));
        let inside = Panel::new(title).draw(canvas, area);
        draw_legend(canvas, row_of(area, area.height - 1).inner(Margin::new(2, 0)));

        let pages = weeks_between(chosen, self.today).max(0) / self.weeks() + 1;
        if pages > 1 {
            canvas.right(row_of(area, 0).inner(Margin::new(2, 0)), format!(" {} ", chosen.year()));
        }
        let mut monday = monday_of(self.today).saturating_sub((pages * self.weeks() - 1).weeks());
        let rows = band_rows(self.day_pixels);
        let whole = centred(inside, LABEL_WIDTH + self.weeks_in_band * self.day_width, self.bands * rows);
        for band in 0..self.bands {
            self.draw_band(monday, canvas, Rect { y: whole.y + band * rows, height: rows, ..whole });
            monday = monday.saturating_add(i64::from(self.weeks_in_band).weeks());
        }
    }

    fn draw_band(&self, monday: Date, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme();
        let grid = Rect::new(area.x + LABEL_WIDTH, area.y + 1, area.width - LABEL_WIDTH, area.height - 1);
        self.draw_months(monday, canvas, Rect { y: area.y, height: 1, ..grid });
        for (weekday, letter) in [(0, "M"), (2, "W"), (4, "F"), (6, "S")] {
            canvas.put(area.x, grid.y + weekday * self.day_pixels / LINE, Span::styled(letter, theme.dim));
        }
        let mut picture = Pixels::new(grid);
        let dates = monday.series(1.day()).take_while(|&date| date <= self.today);
        for (day, date) in (0..7 * self.weeks_in_band).zip(dates) {
            let (x, y) = (day / 7 * self.day_width, day % 7 * self.day_pixels);
            let results = self.days.get(&date).copied().unwrap_or(0);
            if self.day_pixels == LINE {
                canvas.put(grid.x + x, grid.y + y / LINE, symbol(results, theme));
            } else if results > 0 || theme.knows_background {
                // The smallest day has no room for a gap.
                picture.square(x, y, (self.day_pixels - 1).max(1), colour(results, theme));
            } else {
                // A dark square would look like the busiest day on a light terminal.
                canvas.put(grid.x + x + 1, grid.y + y / LINE, symbol(0, theme));
            }
        }
        picture.draw(canvas);
    }

    /// January is called by its year. Narrow weeks leave room only for every other month.
    fn draw_months(&self, monday: Date, canvas: &mut Canvas<'_>, row: Rect) {
        for (week, date) in (0..self.weeks_in_band).zip(monday.series(1.week())) {
            let label = date.strftime(if date.month() == 1 { "%Y" } else { "%b" }).to_string();
            let x = row.x + week * self.day_width;
            let has_room = x + label.len() as u16 <= row.right() && (self.day_width > 1 || date.month() % 2 == 1);
            if date.day() <= 7 && has_room {
                canvas.put(x, row.y, Span::styled(label, canvas.theme().dim));
            }
        }
    }
}

/// A line for the months, and seven days.
fn band_rows(day_pixels: u16) -> u16 {
    1 + (7 * day_pixels).div_ceil(LINE)
}

fn monday_of(date: Date) -> Date {
    date.saturating_sub(i64::from(date.weekday().to_monday_zero_offset()).days())
}

fn weeks_between(earlier: Date, later: Date) -> i64 {
    monday_of(later).duration_since(monday_of(earlier)).as_hours() / (7 * 24)
}

/// From 0 to 1, and `None` for a day without play.
fn heat(results: u32) -> Option<f64> {
    let shade = SHADES.iter().rposition(|&(least, _)| results >= least)?;
    Some(shade as f64 / (SHADES.len() - 1) as f64)
}

fn colour(results: u32, theme: &Theme) -> Color {
    // The cold end of the ramp is too like an empty day.
    heat(results).map_or(theme.squares[0], |heat| theme.heat(0.35 + 0.65 * heat).0)
}

fn symbol(results: u32, theme: &Theme) -> Span<'static> {
    let style = Style::new().fg(colour(results, theme));
    match heat(results) {
        None if !theme.has_fine_pixels() || !theme.knows_background => Span::styled("·", theme.frame),
        Some(heat) if !theme.has_fine_pixels() => Span::styled(shade(heat), style),
        _ => Span::styled("■", style),
    }
}

fn draw_legend(canvas: &mut Canvas<'_>, row: Rect) {
    let theme = canvas.theme();
    let mut spans = vec![Span::styled(" games a day ", theme.dim)];
    for (least, label) in SHADES {
        spans.push(symbol(least, theme));
        spans.push(Span::styled(format!(" {label} "), theme.dim));
    }
    canvas.right(row, spans);
}
