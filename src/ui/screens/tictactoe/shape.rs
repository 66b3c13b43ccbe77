//! The shapes of X and O. They are computed, so that they grow with the board.

use arcade::tictactoe::Mark;

/// Whether a mark covers the pixel that lies `across` and `down` from its middle. It spans `reach` pixels each way.
pub fn covers(mark: Mark, reach: u16, across: u16, down: u16) -> bool {
    let radius = f64::from(reach) + 0.5;
    let thickness = (radius * 0.42).max(1.0);
    match mark {
        Mark::X => across.max(down) <= reach && across.abs_diff(down) <= reach / 4,
        Mark::O => (radius - thickness..radius).contains(&f64::from(across).hypot(down.into())),
    }
}
