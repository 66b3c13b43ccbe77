//! What screens are built from: the canvas, the theme, keys, dialogs and widgets.
//! It knows no screen and no game.

pub mod ascii;
pub mod canvas;
pub mod confetti;
pub mod dialog;
pub mod grid;
pub mod heatmap;
pub mod help;
pub mod input;
pub mod keys;
mod palette;
pub mod panel;
pub mod picture;
pub mod shared;
pub mod sprites;
pub mod stage;
pub mod theme;
