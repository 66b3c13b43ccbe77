//! Pixels that are set one by one, in any order, and then painted together.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::canvas::Canvas;

pub struct Pixels {
    area: Rect,
    /// Two rows for each line of `area`.
    rows: Vec<Vec<Option<Color>>>,
}

impl Pixels {
    pub fn new(area: Rect) -> Self {
        Self { area, rows: vec![vec![None; area.width.into()]; 2 * usize::from(area.height)] }
    }

    /// `x` and `y` are its upper left corner, in pixels from that of the picture.
    pub fn square(&mut self, x: u16, y: u16, side: u16, colour: Color) {
        for row in self.rows.iter_mut().skip(y.into()).take(side.into()) {
            for pixel in row.iter_mut().skip(x.into()).take(side.into()) {
                *pixel = Some(colour);
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.pixels(self.area, |x, y| self.rows[usize::from(y)][usize::from(x)]);
    }
}
