//! The three tabs of the knight's tour.

pub mod chart;
pub mod jobs;
pub mod lab;
pub mod play;
pub mod watch;

use crate::ui::kit::dialog::{Dialog, Field};

/// Fresh seeds stay short enough to read out and type in.
pub const SEEDS: u32 = 1_000_000;

fn seed_dialog() -> Dialog {
    Dialog::new(Field::Seed, "Seed", "The same seed gives the same tours on any machine.")
}
