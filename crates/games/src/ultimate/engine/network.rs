//! The learned weights, and the arithmetic that turns them into a value.
//!
//! Each feature has a row of weights, and a position's rows are added up. Each sum is clipped to
//! between 0 and 1 and squared. One of several heads weighs the results into the odds of winning.

use std::sync::{Arc, LazyLock};

use super::features::{FEATURES, HEADS};
use super::row::{ROW_UNIT, Row, WIDTH, Weigh};

/// What stands for 1 in a head's weights. Each is under 2, so its product with a unit fits 16 bits.
pub const HEAD_UNIT: i16 = 64;

/// What stands for 1 in the logarithm of the odds, and so in a head's bias.
pub const ODDS_UNIT: i32 = 256;

/// The value of a game that is as good as won. Its negative is as good as lost, and 0 is even.
pub const SURE: i16 = 10_000;

/// One percentage point of winning chances, as a difference of values.
pub const POINT: i16 = 2 * SURE / 100;

pub struct Network {
    pub features: Vec<Row>,
    heads: Vec<Row>,
    biases: Vec<i16>,
}

impl Network {
    /// The weights built into the program, which are read when first asked for.
    pub fn shipped() -> Arc<Self> {
        static SHIPPED: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::from_bytes(include_bytes!("../../../assets/ultimate.weights"))));
        Arc::clone(&SHIPPED)
    }

    /// Reads little-endian 16-bit numbers: a row for each feature, a row for each head, and a bias
    /// for each head.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        assert_eq!(bytes.len(), 2 * ((FEATURES + HEADS) * WIDTH + HEADS), "the weights are for another network");
        let mut numbers = bytes.chunks_exact(2).map(|pair| i16::from_le_bytes([pair[0], pair[1]]));
        let mut next_row = || Row(std::array::from_fn(|_| numbers.next().expect("the length was checked")));
        let features = (0..FEATURES).map(|_| next_row()).collect();
        let heads = (0..HEADS).map(|_| next_row()).collect();
        Self { features, heads, biases: numbers.collect() }
    }

    /// The value, to the side to move, of the position whose rows add up to `most` plus `rest`.
    #[inline(always)]
    pub fn value(&self, most: &Row, rest: &Row, head: usize, weigh: impl Weigh) -> i16 {
        const SUM_PER_ODDS_STEP: i32 = ROW_UNIT as i32 * ROW_UNIT as i32 * HEAD_UNIT as i32 / ODDS_UNIT;
        let sum = weigh(most, rest, &self.heads[head]);
        value_of_odds(sum / SUM_PER_ODDS_STEP + i32::from(self.biases[head]))
    }
}

/// The logistic curve, stretched to run from `-SURE` to `SURE`.
#[inline(always)]
pub fn value_of_odds(log_odds: i32) -> i16 {
    let step = (log_odds.unsigned_abs() as usize).min(LOGISTIC.len() - 1);
    LOGISTIC[step] * log_odds.signum() as i16
}

/// [`value_of_odds`] from 0 up. It is worked out in whole numbers, so it is the same on every machine.
static LOGISTIC: [i16; 8 * ODDS_UNIT as usize] = {
    const ONE: i64 = 1 << 40;
    let mut table = [0; 8 * ODDS_UNIT as usize];
    let mut odds_against = ONE;
    let mut step = 0;
    while step < table.len() {
        table[step] = (SURE as i64 * (ONE - odds_against) / (ONE + odds_against)) as i16;
        // For a large n, (2n − 1) / (2n + 1) is very nearly e to the power −1/n.
        odds_against = odds_against * (2 * ODDS_UNIT as i64 - 1) / (2 * ODDS_UNIT as i64 + 1);
        step += 1;
    }
    table
};
