//! The first tab of Scores, on one page: the days played, the rating, each game's record and the games.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Span;

use super::calendar::Calendar;
use super::collage::{Collage, THREE_COLUMNS};
use super::history::History;
use super::standing;
use crate::scores::{Game, Profile};
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::panel::Panel;
use crate::ui::screens::curve;
use crate::words::date;

/// Two panels stand side by side from this width.
const TWO_COLUMNS: u16 = 76;

/// The calendar's height with one line for each weekday. No lower band is worth drawing a curve in.
const BAND_ROWS: u16 = 10;

/// The list keeps three results in view.
pub const LEAST_LIST_ROWS: u16 = 3 + Panel::EDGE_ROWS;

const PLAYERS_WIDTH: u16 = 38;

pub struct Overview<'a> {
    pub profile: &'a Profile,
    pub history: &'a History,
    /// The number of a result in `history`.
    pub chosen: usize,
}

impl Overview<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = area.inner(Margin::new(1, 0));
        if area.width < TWO_COLUMNS || area.height < standing::LEAST_ROWS + BAND_ROWS {
            return self.draw_in_one_column(canvas, area);
        }
        let lower_rows = (area.height / 3).max(standing::LEAST_ROWS);
        let [upper, mut lower] = Layout::vertical([Constraint::Fill(1), Constraint::Length(lower_rows)]).areas(area);
        if upper.height >= 2 * BAND_ROWS {
            let room = (upper.height - BAND_ROWS).min(upper.height * 3 / 5);
            let mut rest = self.draw_calendar_above(room, canvas, upper);
            self.draw_players_beside(if area.width >= THREE_COLUMNS { &mut lower } else { &mut rest }, canvas);
            self.rating(rest.height).draw(canvas, rest);
        } else {
            let [left, right] = Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).areas(upper);
            self.draw_calendar(canvas, left);
            // The players give way to a curve, but not to an empty chart.
            let is_unrated = self.profile.duels(Game::Ultimate).ratings.is_empty();
            let players = standing::leaderboard(self.profile, right.height, canvas.shared).filter(|_| is_unrated);
            players.unwrap_or_else(|| self.rating(right.height)).draw(canvas, right);
        }
        let [left, right] = Layout::horizontal([Constraint::Fill(1); 2]).areas(lower);
        standing::records(self.profile, left.as_size(), canvas.shared).draw(canvas, left);
        self.draw_list(canvas, right);
    }

    /// A game's tab that has rows to spare shows its days above its panels, and its games below.
    pub fn draw_around(&self, collage: &Collage, canvas: &mut Canvas<'_>, area: Rect) {
        let area = area.inner(Margin::new(1, 0));
        let spare = area.height.saturating_sub(collage.height() + LEAST_LIST_ROWS);
        let mut rest = area;
        if spare >= BAND_ROWS {
            let height = (area.height / 4).clamp(BAND_ROWS, spare);
            self.draw_calendar(canvas, Rect { height, ..area });
            rest = below(height, area);
        }
        collage.draw(canvas, rest, 0);
        self.draw_list(canvas, below(collage.height(), rest));
    }

    /// Each panel that fits, over the list.
    fn draw_in_one_column(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let room = (area.height - LEAST_LIST_ROWS).min(BAND_ROWS);
        let mut rest = self.draw_calendar_above(room, canvas, area);
        let records = standing::records(self.profile, Size::new(area.width, standing::LEAST_ROWS), canvas.shared);
        for panel in [records, self.rating(BAND_ROWS)] {
            let height = panel.height(area.width);
            if rest.height >= height + LEAST_LIST_ROWS {
                panel.draw(canvas, Rect { height, ..rest });
                rest = below(height, rest);
            }
        }
        self.draw_list(canvas, rest);
    }

    fn calendar(&self, room: Size, canvas: &Canvas<'_>) -> Option<Calendar<'_>> {
        Calendar::fit(&self.history.days, canvas.shared.local_time().date, room, canvas.theme())
    }

    /// Takes what it needs of so many rows, and returns the rest of `area`.
    fn draw_calendar_above(&self, rows: u16, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
        let Some(calendar) = self.calendar(Size::new(area.width, rows), canvas) else { return area };
        self.draw_calendar(canvas, Rect { height: calendar.height(), ..area });
        below(calendar.height(), area)
    }

    /// It follows the list into the past.
    fn draw_calendar(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let shared = canvas.shared;
        let chosen = self.history.result(self.chosen, shared).map_or(shared.now, |result| result.at);
        if let Some(calendar) = self.calendar(area.as_size(), canvas) {
            calendar.draw(&self.profile.person.name, shared.date_of(chosen), canvas, area);
        }
    }

    fn rating(&self, height: u16) -> Panel {
        curve::panel(self.profile.duels(Game::Ultimate), height - Panel::EDGE_ROWS)
    }

    /// Takes their room from the right of `area`, if there are several.
    fn draw_players_beside(&self, area: &mut Rect, canvas: &mut Canvas<'_>) {
        if let Some(players) = standing::leaderboard(self.profile, area.height, canvas.shared) {
            area.width -= PLAYERS_WIDTH;
            players.draw(canvas, Rect { x: area.right(), width: PLAYERS_WIDTH, ..*area });
        }
    }

    /// Its lower edge says what a star means, and when the chosen game was played.
    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let shared = canvas.shared;
        self.history.panel(self.chosen, area.as_size(), shared).draw(canvas, area);
        let edge = row_of(area, area.height - 1).inner(Margin::new(2, 0));
        if self.history.has_practice {
            canvas.left(edge, Span::styled(" * practice ", shared.theme.dim));
        }
        if let (Some(chosen), Some(zone)) = (self.history.result(self.chosen, shared), &shared.zone) {
            canvas.right(edge, Span::styled(format!(" {} ", date(chosen.at, zone)), shared.theme.dim));
        }
    }
}

fn below(rows: u16, area: Rect) -> Rect {
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
