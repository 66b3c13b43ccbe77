use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

/// A seeded source of chance that gives the same numbers on every machine and in every release.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// A uniform number in `0..bound`, or 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // rand does not promise to keep its range sampling. The bias here is under 2^-32.
        ((u128::from(self.word()) * u128::from(bound)) >> 64) as u32
    }

    /// One of many independent generators for `seed`, so that work can be split in any way.
    #[inline]
    pub(crate) fn stream(seed: u64, index: u64) -> Self {
        // Unrelated odd multipliers keep neighbouring seeds and indices far apart.
        let seed = seed.wrapping_mul(0xd134_2543_de82_ef95);
        let index = index.wrapping_mul(0xda94_2042_e4dd_58b5);
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.wrapping_add(index)))
    }

    /// A generator whose numbers do not depend on how this one is used afterwards.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.word())
    }

    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(crate) fn choose<T: Copy>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items: Vec<T> = items.into_iter().collect();
        items.get(self.below(items.len() as u32) as usize).copied()
    }
}
