//! What stands in one of the 81 squares.

use arcade::tictactoe::Mark;
use arcade::ultimate::{Move, SmallBoard};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::picture::Painter;
use crate::play::tictactoe::Outlook;
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::heatmap::mild;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::tictactoe::noughts::{flank, number_style};
use crate::ui::screens::tictactoe::shape;
use crate::words::tictactoe::outlook_word;

/// A square this wide has room for a word.
const WORD_WIDTH: u16 = 5;

impl Painter<'_> {
    pub fn draw_square(&self, canvas: &mut Canvas<'_>, place: Move) {
        if let Some(mark) = self.position.mark_at(place) {
            return self.draw_mark(canvas, place, mark);
        }
        let area = self.layout.square(place);
        canvas.restyle(area, self.paper(place));
        let notes = self.notes(place, area.width);
        // With room for one line, it is the last that matters most.
        let notes = &notes[notes.len().saturating_sub(area.height.into())..];
        for (row, note) in centred(area, area.width, notes.len() as u16).rows().zip(notes) {
            canvas.centre(row, note.clone());
        }
    }

    fn draw_mark(&self, canvas: &mut Canvas<'_>, place: Move, mark: Mark) {
        let area = self.layout.square(place);
        let is_full = self.position.small_board(place.board()) == SmallBoard::Full;
        let colour = if is_full && self.has_tiles { self.theme.faint_ink } else { self.colour(mark) };
        let style = Style::new().fg(colour);
        if area.height == 1 || self.theme.is_ascii {
            canvas.centre(centred(area, area.width, 1), Span::styled(mark.to_string(), style.bold()));
        } else if area.height == 2 {
            for (row, line) in area.rows().zip(shape::two_lines(mark)) {
                canvas.centre(row, Span::styled(line, style));
            }
        } else {
            // The top row keeps clear of the rim.
            self.draw_sprite(canvas, area, mark, colour, u16::from(place.square().row() == 0));
        }
    }

    fn outlook(&self, place: Move) -> Option<Outlook> {
        Some(self.picture.analysis?.of(place)?.outlook)
    }

    /// Whether the cursor is on a square that it can fill.
    fn is_lit(&self, place: Move) -> bool {
        self.has_tiles && self.picture.cursor == Some(place) && self.preview.is_some()
    }

    /// An estimate lies on a shade of heat, a proved win on the mover's colour, and other proofs on the board's.
    fn paper(&self, place: Move) -> Style {
        match self.outlook(place) {
            _ if !self.has_tiles => Style::new(),
            _ if self.is_lit(place) => Style::new().fg(self.theme.dark_ink).bg(self.theme.highlight),
            Some(Outlook::Estimate(percent)) => {
                let (shade, ink) = self.theme.heat(mild(f64::from(percent) / 100.0));
                Style::new().fg(ink).bg(shade)
            }
            Some(Outlook::Win(_)) => Style::new().fg(self.theme.dark_ink).bg(self.colour(self.position.turn())),
            Some(_) => Style::new().fg(self.theme.ink).bg(self.theme.squares[0]),
            None => Style::new().fg(self.theme.ink),
        }
    }

    /// The lines to write in an empty square.
    fn notes(&self, place: Move, width: u16) -> Vec<Span<'static>> {
        let mut notes = Vec::new();
        if self.picture.cursor.is_some() && self.focus() == Some(place.board()) {
            notes.push(Span::raw((self.number)(place.square()).to_string()));
        }
        if let Some(outlook) = self.outlook(place) {
            let mut word = outlook_word(outlook).to_uppercase();
            if outlook.is_proved() && width < WORD_WIDTH {
                word.truncate(1);
            }
            let style = match outlook {
                _ if self.is_lit(place) => Style::new(),
                Outlook::Win(_) if !self.has_tiles => self.theme.tone(Tone::Good),
                // In red it would pass for an X.
                Outlook::Loss(_) => number_style(self.theme),
                _ => Style::new(),
            };
            let is_best = self.picture.analysis.is_some_and(|analysis| analysis.hints.contains(&place));
            notes.push(Span::styled(word, if is_best { style.bold().underlined() } else { style }));
        } else if self.picture.better.contains(&place) {
            let word = if width < WORD_WIDTH { "★" } else { "best" };
            notes.push(Span::styled(word, self.theme.tone(Tone::Good)));
        }
        if notes.is_empty() && (self.layout.is_compact() || !self.has_tiles) {
            notes.push(Span::styled("·", number_style(self.theme)));
        }
        notes
    }

    /// If the move won its board, there is only that left to point at.
    pub fn mark_last(&self, canvas: &mut Canvas<'_>, place: Move) {
        let square = self.layout.square(place);
        let area = match self.position.small_board(place.board()) {
            SmallBoard::Won(..) => self.layout.inside(place.board()),
            // A mark on two lines fills its square.
            _ if square.height == 2 => widened(square),
            _ => square,
        };
        flank(canvas, area, area.y + (area.height - 1) / 2, ["›", "‹"], self.bright());
    }

    pub fn mark_cursor(&self, canvas: &mut Canvas<'_>, place: Move) {
        let mut area = self.layout.square(place);
        let mut ink = if self.is_lit(place) { self.theme.dark_ink } else { self.bright() };
        if self.outlook(place).is_some() && area.width <= WORD_WIDTH {
            // The outlook fills its square, so the brackets go on the lines beside it.
            area = widened(area);
            ink = self.bright();
        }
        if area.height == 1 {
            flank(canvas, area, area.y, ["[", "]"], ink);
        } else {
            flank(canvas, area, area.y, ["┏", "┓"], ink);
            flank(canvas, area, area.bottom() - 1, ["┗", "┛"], ink);
        }
    }
}

/// A square with the line on each side of it.
fn widened(square: Rect) -> Rect {
    Rect { x: square.x - 1, width: square.width + 2, ..square }
}
