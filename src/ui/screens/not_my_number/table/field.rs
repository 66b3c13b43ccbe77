//! The field of numbers, a hundred at a time.

use arcade::not_my_number::{Interval, Pick};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Span;

use super::{PAGE, Seating, Table, blast, why};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::geometry::{Edges, Face, Geometry};
use crate::ui::kit::sprites::MINE;
use crate::ui::kit::theme::Theme;
use crate::words::percent;

/// Three digits, and a space before them.
const NARROWEST_SQUARE: u16 = 4;

/// Three large figures and their margin. On narrower squares, large numbers would run together.
const WIDTH_FOR_LARGE: u16 = 14;

/// On a square of more lines than this a number looks lost.
const TALLEST_SQUARE: u16 = 7;

/// With more numbers open than this the chances are all but equal, and writing each is only clutter.
const MOST_CHANCES_WRITTEN: u16 = 10;

/// A tiny field is one number line. A short one in rows of ten would be a thin strip.
pub fn columns(field: Interval) -> u16 {
    match field.size() {
        size @ ..=7 => size,
        8 => 4,
        9 => 3,
        ..=30 => 5,
        _ => 10,
    }
}

fn rows(field: Interval) -> u16 {
    field.size().min(PAGE).div_ceil(columns(field))
}

/// The number in a row and column of the page that holds `focus`.
pub fn number_at(field: Interval, focus: u16, row: u16, col: u16) -> u16 {
    let before_page = (focus - 1) / PAGE * PAGE;
    before_page + row * columns(field) + col + 1
}

pub fn geometry(room: Size, field: Interval, theme: &Theme) -> Option<Geometry> {
    // The one line more is for the lower edge.
    let room = Size::new(room.width, room.height.min(rows(field) * TALLEST_SQUARE + 1));
    Geometry::fit(room, rows(field), columns(field), NARROWEST_SQUARE, Edges::of(theme))
}

/// The field as it stood at one moment: now, or at the pick under review.
pub struct Field<'a> {
    seating: &'a Seating<'a>,
    geometry: Geometry,
    open: Interval,
    picks: &'a [Pick],
    /// The number whose page is in view.
    focus: u16,
    has_cursor: bool,
    shows_odds: bool,
    /// The picks that why names.
    best_few: Vec<u16>,
    mine: Option<u16>,
    blast_frames_left: u8,
}

impl<'a> Field<'a> {
    pub fn new(table: &Table, seating: &'a Seating<'a>, geometry: Geometry) -> Self {
        let round = seating.round();
        let explained = table.explained(round);
        let present = (round.interval(), round.mine().unwrap_or(table.cursor(round.interval())));
        let (open, focus) = explained.unwrap_or(present);
        Self {
            seating,
            geometry,
            open,
            picks: &round.picks()[..table.review.unwrap_or(round.picks().len())],
            focus,
            has_cursor: explained.is_some() || (round.turn().is_some() && seating.has_people()),
            shows_odds: explained.is_some(),
            best_few: explained.map(|(open, number)| why::best_few(open, number)).unwrap_or_default(),
            mine: if table.is_in_review() { None } else { round.mine() },
            blast_frames_left: table.blast_frames_left,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        let (theme, field) = (canvas.theme(), self.seating.round().field());
        self.geometry.draw(canvas, |row, col| {
            let number = number_at(field, self.focus, row, col);
            let face = (number <= field.high()).then(|| self.face(number, theme))?;
            Some(if self.has_large_figures() { face.large() } else { face })
        });
        if self.shows_odds && self.geometry.cell().height >= 3 && self.open.size() <= MOST_CHANCES_WRITTEN {
            self.draw_chances(canvas);
        }
        if self.has_cursor {
            self.draw_cursor(canvas);
        }
    }

    /// They leave no room for the stars and chances of why.
    fn has_large_figures(&self) -> bool {
        !self.shows_odds && self.geometry.cell().width >= WIDTH_FOR_LARGE
    }

    fn place(&self, number: u16) -> (u16, u16) {
        let (on_page, columns) = ((number - 1) % PAGE, columns(self.seating.round().field()));
        (on_page / columns, on_page % columns)
    }

    fn label(&self, number: u16) -> String {
        if number == 1000 && self.geometry.cell().width == NARROWEST_SQUARE { "1k".into() } else { number.to_string() }
    }

    fn face(&self, number: u16, theme: &Theme) -> Face {
        let label = self.label(number);
        if let Some(fire) = self.fire(number, theme) {
            return fire;
        }
        if self.has_cursor && number == self.focus {
            return Face::new((theme.highlight, theme.dark_ink), label).bold();
        }
        if self.mine == Some(number) {
            return Face::new((theme.bad, theme.tone_ink), format!("*{label}")).with_sprite(MINE);
        }
        if let Some(pick) = self.picks.iter().find(|pick| pick.number() == number) {
            let text = if theme.has_colour { label } else { "×".into() };
            let colour = self.seating.colour(pick.seat(), theme);
            // In why, only the best picks may stand out.
            let colours = if self.shows_odds { (theme.squares[0], colour) } else { (colour, theme.dark_ink) };
            return Face::new(colours, text).bold();
        }
        match self.open.chance(number) {
            Some(_) if self.best_few.contains(&number) => self.best_face(number, theme),
            Some(_) => self.open_face(number, theme),
            None if theme.has_shades => Face::new((theme.squares[0], theme.lit_square), label),
            None => Face::new((theme.squares[0], theme.lit_square), "·"),
        }
    }

    fn fire(&self, number: u16, theme: &Theme) -> Option<Face> {
        let (mine_row, mine_col) = self.place(self.mine?);
        let (row, col) = self.place(number);
        let distance = f64::from(row.abs_diff(mine_row)).hypot(col.abs_diff(mine_col).into());
        blast::face(self.blast_frames_left, distance, self.geometry.cell().width, theme)
    }

    fn open_face(&self, number: u16, theme: &Theme) -> Face {
        let (row, col) = self.place(number);
        let chequer = if row % 2 == col % 2 { 0.2 } else { 0.26 };
        Face::new(theme.heat(if theme.has_shades { chequer } else { 0.0 }), self.label(number))
    }

    /// It is underlined where a star would not fit.
    fn best_face(&self, number: u16, theme: &Theme) -> Face {
        let (colours, label) = ((theme.good, theme.tone_ink), self.label(number));
        if label.len() + 1 < self.geometry.cell().width.into() {
            Face::new(colours, format!("{label}*")).bold()
        } else {
            Face::new(colours, label).bold().underlined()
        }
    }

    /// Writes each chance under its number.
    fn draw_chances(&self, canvas: &mut Canvas<'_>) {
        let page = |number: u16| (number - 1) / PAGE;
        for number in self.open.numbers().filter(|&number| page(number) == page(self.focus)) {
            let (row, col) = self.place(number);
            let line = self.geometry.text_line(row, col);
            let chance = percent(self.open.chance(number).unwrap_or_default());
            let x = line.x + line.width.saturating_sub(chance.len() as u16).div_ceil(2);
            let ink = self.face(number, canvas.theme()).ink;
            canvas.put(x, line.y + 1, Span::styled(chance, Style::new().fg(ink)));
        }
    }

    /// A number with no room for brackets gets a pointer, which covers nothing of its neighbours.
    fn draw_cursor(&self, canvas: &mut Canvas<'_>) {
        let theme = canvas.theme();
        let (row, col) = self.place(self.focus);
        let line = self.geometry.text_line(row, col);
        let label = self.label(self.focus);
        if self.has_large_figures() && self.geometry.figures(&label, theme).is_some() {
            return self.geometry.draw_cursor(canvas, row, col, line.width - 2, theme.dark_ink);
        }
        let has_room = label.len() + 2 <= line.width.into();
        let text = if has_room { format!("[{label}]") } else { format!("›{label}") };
        let cursor = Span::styled(text, Style::new().fg(theme.dark_ink).bg(theme.highlight));
        canvas.put(line.x + (line.width - cursor.width() as u16).div_ceil(2), line.y, cursor);
    }
}
