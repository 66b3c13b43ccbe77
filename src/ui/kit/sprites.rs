//! Pixel art from `assets`: `#` is a pixel, `o` a highlight and `.` a gap. A mine has `+` in shadow and `*` at its tips.

use ratatui::layout::Rect;
use ratatui::style::Color;

use super::canvas::{Canvas, centred};

/// Each file holds one picture in several sizes, smallest first, with blank lines between them.
pub const LOGO: &str = include_str!("../../../assets/logo.txt");
pub const KNIGHT: &str = include_str!("../../../assets/sprites/knight.txt");
pub const MINE: &str = include_str!("../../../assets/sprites/mine.txt");
const TROPHY: &str = include_str!("../../../assets/sprites/trophy.txt");
/// Three lines of quarter blocks, which are twice as fine as pixels, for squares that are too small for those.
pub const SMALL_KNIGHT: &str = include_str!("../../../assets/sprites/knight-small.txt");
const FONT: &str = include_str!("../../../assets/font.txt");

pub struct Sprite {
    rows: Vec<String>,
    scale: u16,
}

impl Sprite {
    /// The lines of text that a word in large letters takes.
    pub const WORD_ROWS: u16 = 3;

    /// The largest version that fits so many pixels, enlarged by a whole number if there is room.
    pub fn fitting(art: &str, width: u16, height: u16) -> Option<Self> {
        let versions =
            art.split("\n\n").map(|version| Self { rows: version.lines().map(String::from).collect(), scale: 1 });
        // A small version enlarged looks coarse, so detail comes before size.
        versions.filter_map(|version| version.enlarged(width, height)).last()
    }

    pub fn word(word: &str) -> Self {
        let glyph = |letter: char| FONT.split("\n\n").find_map(|glyph| glyph.strip_prefix(&format!("[{letter}]\n")));
        let glyphs: Vec<&str> = word.chars().filter_map(glyph).collect();
        let row = |row: usize| glyphs.iter().filter_map(|glyph| glyph.lines().nth(row)).collect::<Vec<_>>().join(".");
        Self { rows: (0..5).map(row).collect(), scale: 1 }
    }

    pub fn enlarged(self, width: u16, height: u16) -> Option<Self> {
        let scale = (width / self.width().max(1)).min(height / self.height());
        (scale > 0).then_some(Self { scale, ..self })
    }

    pub fn width(&self) -> u16 {
        self.rows[0].len() as u16 * self.scale
    }

    /// In pixels, of which a line of text has two.
    pub fn height(&self) -> u16 {
        self.rows.len() as u16 * self.scale
    }

    fn pixel(&self, x: u16, y: u16) -> u8 {
        let row = self.rows.get(usize::from(y / self.scale));
        row.and_then(|row| row.as_bytes().get(usize::from(x / self.scale))).copied().unwrap_or(b'.')
    }

    /// Whether it covers a pixel of a box of `width` by `height`, when it is centred in that.
    pub fn covers(&self, (x, y): (u16, u16), (width, height): (u16, u16)) -> bool {
        let left = (width - self.width()) / 2;
        let top = (height - self.height()) / 2;
        x >= left && y >= top && matches!(self.pixel(x - left, y - top), b'#' | b'+' | b'*')
    }

    /// Draws it in the middle of `area`. `colour` is told how far across each pixel is, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, colour: impl Fn(f64) -> Color) {
        let theme = canvas.theme();
        canvas.pixels(centred(area, self.width(), self.height().div_ceil(2)), |x, y| match self.pixel(x, y) {
            b'#' => Some(colour(f64::from(x) / f64::from(self.width()))),
            b'o' if theme.has_half_blocks() => Some(theme.highlight),
            _ => None,
        });
    }

    /// The same, as a shaded ball with red tips.
    pub fn draw_in_steel(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let theme = canvas.theme();
        let [shadow, body, glint] = theme.steel;
        canvas.pixels(centred(area, self.width(), self.height().div_ceil(2)), |x, y| match self.pixel(x, y) {
            b'#' => Some(body),
            b'+' => Some(shadow),
            b'*' => Some(theme.bad),
            b'o' if theme.has_half_blocks() => Some(glint),
            _ => None,
        });
    }
}

/// The largest that fits `area`, in gold.
pub fn draw_trophy(canvas: &mut Canvas<'_>, area: Rect) {
    let gold = canvas.theme().warning;
    if let Some(trophy) = Sprite::fitting(TROPHY, area.width, 2 * area.height) {
        trophy.draw(canvas, area, |_| gold);
    }
}
