//! A month of dailies, from which past ones can be opened.

use arcade::knight::Square;
use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::days::{Day, FEW_HINTS, WEEKDAYS, month_of, streak_figures};
use crate::scores::{DayState, PuzzleKey};
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::geometry::{Edges, Geometry};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage::Stage;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::context::Ctx;
use crate::ui::screens::knight::tiles::{self, Tile};
use crate::words::puzzle::{effort, kind_on_screen};

/// The month's name and the weekdays stand above the days.
const HEADING_ROWS: u16 = 2;

#[derive(Clone, Copy)]
pub enum CalendarAction {
    MoveCursor(Step),
    TurnMonth(isize),
    OpenChosen,
    OpenSquare(u16, u16),
}

pub struct Calendar {
    pub chosen: Date,
}

impl Calendar {
    pub fn keys() -> Keymap<CalendarAction> {
        let mut keys = Keymap::new();
        keys.key(Input::Confirm, "open", CalendarAction::OpenChosen);
        keys.minus_plus("month", CalendarAction::TurnMonth);
        keys.arrows("day", CalendarAction::MoveCursor).only_in_help();
        keys.unlisted(Input::PageUp, CalendarAction::TurnMonth(-1));
        keys.unlisted(Input::PageDown, CalendarAction::TurnMonth(1));
        keys.squares(CalendarAction::OpenSquare);
        keys
    }

    /// Returns the puzzle to open, if one was chosen.
    pub fn act(&mut self, action: CalendarAction, ctx: &mut Ctx<'_>) -> Option<PuzzleKey> {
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
        }
        None
    }

    fn choose(&mut self, date: Option<Date>) {
        if let Some(date) = date.filter(|&date| PuzzleKey::daily(date).is_ok()) {
            self.chosen = date;
        }
    }

    fn key(&self) -> PuzzleKey {
        PuzzleKey::daily(self.chosen).expect("only a date with a daily is chosen")
    }

    fn open_chosen(&self, ctx: &mut Ctx<'_>) -> Option<PuzzleKey> {
        let today = ctx.shared.local_time().date;
        if Day::of(self.chosen, &ctx.shared.profile_or_new().knight.puzzles, today) == Day::Ahead {
            ctx.refuse("That day has not come yet.");
            return None;
        }
        Some(self.key())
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
        let id = self.key().id;
        let kind = kind_on_screen(id.board(), id.grade());
        Tone::Plain.note(format!("{}, {kind}: {state}.", self.chosen.strftime("%a %-d %b")))
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let shared = canvas.shared;
        let theme = canvas.theme();
        let stage = Stage::new(canvas, area);
        let month = month_of(self.chosen);
        let room = Size { height: stage.room().height - HEADING_ROWS, ..stage.room() };
        // Six weeks are allowed for, so that the days keep their size from month to month.
        let Some(geometry) = Geometry::fit(room, 6, 7, 5, Edges::of(theme)) else { return };
        let size = Size { height: geometry.size().height + HEADING_ROWS, ..geometry.size() };
        let place = stage.place(canvas, size, || Self::panels(shared));
        let geometry = geometry.at(Rect { y: place.y + HEADING_ROWS, height: place.height - HEADING_ROWS, ..place });

        canvas.centre(place, self.chosen.strftime("%B %Y").to_string().bold());
        for (col, weekday) in (0..).zip(WEEKDAYS) {
            let column = geometry.text_line(0, col);
            canvas.centre(
                Rect { x: column.x + 1, width: column.width - 1, ..row_of(place, 1) },
                Span::styled(weekday, theme.dim),
            );
        }
        let tiles: Vec<_> = month.iter().map(|&(square, date)| (square, tile(date, square, shared))).collect();
        let cursor = month.iter().find(|&&(_, date)| date == self.chosen).map(|&(square, _)| square);
        tiles::draw(geometry, canvas, &tiles, cursor);
    }

    fn panels(shared: &Shared) -> Vec<Panel> {
        let theme = &shared.theme;
        let mut dailies = streak_figures(Panel::new("Daily puzzles"), &shared.profile_or_new().knight.puzzles, shared);
        let few = format!("up to {FEW_HINTS} hints");
        for (day, meaning) in
            [(Day::Unaided, "no hints"), (Day::FewHints, &few), (Day::ManyHints, "more hints"), (Day::Begun, "begun")]
        {
            dailies = dailies.line(vec![Span::styled(day.mark(), day.style(theme)), Span::raw(format!(" {meaning}"))]);
        }
        dailies = dailies.line(vec!["Underlined".underlined(), Span::raw(": on its own day")]);
        let others = "Type an ID or a date. Or press n for a new puzzle of any size and grade.";
        vec![dailies, Panel::new("Other puzzles").text(others, theme.dim)]
    }
}

pub fn brief(shared: &Shared) -> String {
    let streak = shared.profile_or_new().knight.puzzles.streak(shared.local_time());
    format!("Streak {streak} · ★ no hints + few ○ more")
}

fn tile(date: Date, square: Square, shared: &Shared) -> Tile {
    let records = &shared.profile_or_new().knight.puzzles;
    let day = Day::of(date, records, shared.local_time().date);
    let tile = Tile::numbered(day.colours(square, &shared.theme), date.day() as usize, day.mark()).small();
    match records.days.get(&date) {
        Some(solved) if solved.opened_on_time.is_some() => tile.bold().underlined(),
        _ => tile,
    }
}
