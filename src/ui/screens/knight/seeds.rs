//! The seeds of Watch and the Lab.

use arcade::Rng;

use crate::words::SEEDS;

pub struct Seeds {
    pub current: u64,
    /// The launch's seed decides all that follow it.
    source: Rng,
}

impl Seeds {
    pub fn new(seed: u64) -> Self {
        Self { current: seed, source: Rng::new(seed) }
    }

    pub fn draw_next(&mut self) {
        self.current = self.source.below(SEEDS).into();
    }
}
