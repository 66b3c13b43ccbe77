//! The shapes of X and O. They are computed, so that they grow with the board.

use arcade::tictactoe::Mark;

/// Whether a mark covers the pixel that lies `across` and `down` from its middle. It spans `reach` pixels each way.
pub fn covers(mark: Mark, reach: u16, across: u16, down: u16) -> bool {
    match mark {
        Mark::X => {
            let half_stroke = if reach < 3 { 0 } else { (reach / 4).max(1) };
            across.max(down) <= reach && across.abs_diff(down) <= half_stroke
        }
        Mark::O => {
            let outer = f64::from(reach) + 0.5;
            // A ring of whole pixels has a round hole.
            let inner = outer - (outer * 0.43).round().max(1.0);
            (inner..outer).contains(&f64::from(across).hypot(down.into()))
        }
    }
}

/// A mark on two lines. It is as narrow as a letter: a wider X has no room for its slant.
pub fn two_lines(mark: Mark) -> [&'static str; 2] {
    match mark {
        Mark::X => ["▜▄▛", "▟▀▙"],
        Mark::O => ["▟▀▙", "▜▄▛"],
    }
}
