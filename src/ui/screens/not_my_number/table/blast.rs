//! A ring of fire that spreads from the mine and cools behind its front.

use crate::ui::kit::geometry::Face;
use crate::ui::kit::heatmap::shade;
use crate::ui::kit::theme::Theme;

pub const FRAMES: u8 = 14;

/// In squares.
const RING_WIDTH: f64 = 3.0;

/// The look of a square that is `distance` from the mine, if it is on fire.
pub fn face(frames_left: u8, distance: f64, square_width: u16, theme: &Theme) -> Option<Face> {
    let front = f64::from(FRAMES - frames_left) + 1.0;
    let behind_front = front - distance;
    if frames_left == 0 || distance == 0.0 || !(0.0..RING_WIDTH).contains(&behind_front) {
        return None;
    }
    let fire = [theme.highlight, theme.warning, theme.bad][behind_front as usize];
    let heat = 1.0 - behind_front / RING_WIDTH;
    let text = if theme.has_colour { String::new() } else { shade(heat).repeat(square_width.into()) };
    Some(Face::new((fire, theme.dark_ink), text))
}
