//! What stands in one of the 81 squares.

use arcade::tictactoe::{Mark, Verdict};
use arcade::ultimate::{Move, SmallBoard};
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

use super::picture::Painter;
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::screens::tictactoe::noughts::{flank, number_style};
use crate::ui::screens::tictactoe::shape;
use crate::words::tictactoe as words;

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
        if self.picture.mistake == Some(place) || self.threat.as_ref().is_some_and(|threat| threat.completes(place)) {
            canvas.restyle(area, self.bright_paper(colour));
            canvas.centre(centred(area, area.width, 1), mark.to_string());
            return;
        }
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

    /// Why gives a figure only to the best few moves, and to the one under the cursor.
    fn verdict(&self, place: Move) -> Option<Verdict> {
        let analysis = self.picture.analysis?;
        let is_shown = self.picture.cursor == Some(place) || analysis.best_few().iter().any(|few| few.chosen == place);
        analysis.of(place).filter(|_| is_shown).map(|appraisal| appraisal.verdict)
    }

    /// Whether the square shows a move's chances, or its name in a review.
    pub fn has_figure(&self, place: Move) -> bool {
        self.verdict(place).is_some() || self.picture.mistake == Some(place) || self.picture.better.contains(&place)
    }

    fn is_best(&self, place: Move) -> bool {
        self.picture.analysis.is_some_and(|analysis| analysis.best().chosen == place)
    }

    /// Whether the cursor is on a square that it can fill. With why, the light is the best move's.
    fn is_lit(&self, place: Move) -> bool {
        self.has_blocks
            && self.picture.cursor == Some(place)
            && self.preview.is_some()
            && self.picture.analysis.is_none()
    }

    fn bright_paper(&self, colour: Color) -> Style {
        let ink = if colour == self.theme.highlight { self.theme.dark_ink } else { self.theme.tone_ink };
        if self.has_blocks { Style::new().fg(ink).bg(colour).bold() } else { Style::new().reversed() }
    }

    /// The side whose reply in this square punishes a mistake.
    fn punisher(&self, place: Move) -> Option<Mark> {
        let threat = self.threat.as_ref()?;
        Some(threat.mark).filter(|&mark| threat.place == place && mark != self.position.turn())
    }

    fn paper(&self, place: Move) -> Style {
        if self.is_lit(place) || self.is_best(place) {
            self.bright_paper(self.theme.highlight)
        } else if self.picture.better.contains(&place) {
            self.bright_paper(self.theme.good)
        } else if let Some(mark) = self.punisher(place) {
            self.bright_paper(self.colour(mark))
        } else if self.picture.mistake == Some(place) && self.has_blocks {
            self.bright_paper(self.theme.bad)
        } else if !self.has_tiles {
            Style::new()
        } else if self.verdict(place).is_some() {
            Style::new().fg(self.theme.ink).bg(self.theme.squares[0]).bold()
        } else {
            Style::new().fg(self.theme.ink)
        }
    }

    /// The lines to write in an empty square.
    fn notes(&self, place: Move, width: u16) -> Vec<Span<'static>> {
        let name = words::name(place, self.number);
        if self.picture.mistake == Some(place) {
            return vec![Span::raw(format!("{name}?"))];
        } else if self.picture.better.contains(&place) {
            return vec![Span::raw(format!("{name}!"))];
        } else if let Some(mark) = self.punisher(place).filter(|_| self.verdict(place).is_none()) {
            return vec![Span::raw(format!("{mark}!"))];
        }
        let mut notes = Vec::new();
        // A first game shows the squares' numbers in a free move too.
        let pointed_at = self.picture.cursor.filter(|_| self.picture.is_lesson).map(Move::board);
        if self.picture.cursor.is_some() && self.focus().or(pointed_at) == Some(place.board()) {
            let is_beside_figures = self.picture.analysis.is_some() && !self.is_best(place);
            let style = if is_beside_figures { number_style(self.theme).not_bold() } else { Style::new() };
            notes.push(Span::styled((self.number)(place.square()).to_string(), style));
        }
        if let Some(verdict) = self.verdict(place) {
            let mut word = verdict.word().to_uppercase();
            if verdict.is_proved() && width < WORD_WIDTH {
                word.truncate(1);
            }
            notes.push(Span::raw(word));
        }
        if notes.is_empty() && (self.layout.is_compact() || !self.has_blocks) {
            notes.push(Span::styled("·", number_style(self.theme)));
        }
        notes
    }

    /// If the move won its board, there is only that left to point at.
    pub fn mark_last(&self, canvas: &mut Canvas<'_>, place: Move) {
        let area = match self.position.small_board(place.board()) {
            SmallBoard::Won(..) => self.layout.inside(place.board()),
            _ => self.layout.square(place),
        };
        if area.height == 1 || self.theme.is_ascii {
            return flank(canvas, area, area.y + (area.height - 1) / 2, ["›", "‹"], self.bright());
        }
        // Beside a large mark, small signs would be lost.
        for y in area.y + (area.height - 1) / 2..=area.y + area.height / 2 {
            flank(canvas, area, y, ["▌", "▐"], self.bright());
        }
    }

    pub fn mark_cursor(&self, canvas: &mut Canvas<'_>, place: Move) {
        let mut area = self.layout.square(place);
        let mut ink = if self.is_lit(place) { self.theme.dark_ink } else { self.bright() };
        if self.verdict(place).is_some() && area.width <= WORD_WIDTH {
            // The verdict fills its square, so the brackets go on the lines beside it.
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
