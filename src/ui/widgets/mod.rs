//! Pieces of drawing that more than one screen uses.

pub mod chart;
pub mod confetti;
pub mod grid;
pub mod heatmap;
pub mod help;
pub mod noughts;
pub mod panel;
pub mod preview;
pub mod sprites;
pub mod stage;
