use arcade::Rng;
use ratatui::layout::{Position, Rect};

use super::canvas::Canvas;

pub const FRAMES: u16 = 36;
const CELLS_PER_PIECE: u32 = 22;

/// Pieces fall through `area`, passing behind text. The same frame always looks the same.
pub fn draw(canvas: &mut Canvas<'_>, area: Rect, frame: u16) {
    let (theme, mut rng) = (canvas.theme(), Rng::new(0));
    let height = u32::from(area.height);
    for piece in 0..(area.area() / CELLS_PER_PIECE) as usize {
        let x = rng.below(area.width.into());
        let head_start = rng.below(height);
        let whole_fall = 2 * height + rng.below(2 * height);
        let fallen = whole_fall * u32::from(frame) / u32::from(FRAMES);
        if fallen < head_start || fallen >= head_start + height {
            continue;
        }
        let y = fallen - head_start;
        let at = Position::new(area.x + x as u16, area.y + y as u16);
        // A blank beside text may be a space in a sentence, or the second half of a wide letter.
        let is_blank = |x: u16| canvas.buffer.cell((x, at.y)).is_none_or(|cell| cell.symbol() == " ");
        if [at.x.saturating_sub(1), at.x, at.x + 1].into_iter().all(is_blank) {
            canvas.buffer[at].set_char(['◆', '•', '■', '★'][piece % 4]).set_fg(theme.players[piece % 7]);
        }
    }
}
