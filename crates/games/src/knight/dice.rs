use crate::Rng;

/// Small uniform draws, several to a word of the generator.
///
/// The general walk and the fast ones roll these in the same order, so a seed gives the same tour
/// on all of them.
pub(super) struct Dice {
    rng: Rng,
    fraction: u64,
}

impl Dice {
    /// Each roll of up to eight faces spends three bits, which leaves 40 to keep the last one fair.
    pub(super) const ROLLS_PER_SHAKE: usize = 8;

    #[inline]
    pub(super) fn new(rng: Rng) -> Self {
        Self { rng, fraction: 0 }
    }

    #[inline]
    pub(super) fn shake(&mut self) {
        self.fraction = self.rng.word();
    }

    /// A number below `faces`, or 0 if there are none.
    #[inline]
    pub(super) fn roll(&mut self, faces: u8) -> usize {
        let product = u128::from(self.fraction) * u128::from(faces);
        self.fraction = product as u64;
        (product >> 64) as usize
    }
}
