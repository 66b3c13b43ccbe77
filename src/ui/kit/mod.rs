//! What screens are built from: the canvas, the theme, keys, dialogs and widgets.
//! It knows no screen and no game.

pub mod ascii;
pub mod canvas;
pub mod confetti;
pub mod dialog;
pub mod geometry;
pub mod heatmap;
pub mod help;
pub mod input;
pub mod keys;
mod palette;
pub mod panel;
pub mod pixels;
pub mod shared;
pub mod sprites;
pub mod stage;
pub mod theme;
