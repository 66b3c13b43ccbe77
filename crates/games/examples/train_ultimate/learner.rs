//! The network in floating point, fitted to examples by gradient descent.

use arcade_games::Rng;

use crate::engine::features::{self, FEATURES, HEADS};
use crate::engine::network::{self, HEAD_UNIT, ODDS_UNIT, SURE};
use crate::engine::position::Position;
use crate::engine::row::{ROW_UNIT, WIDTH};
use crate::layer::{Layer, Units};
use crate::self_play::Example;

/// The number of examples in one step.
pub const BATCH: usize = 1024;

pub struct Learner {
    features: Layer,
    heads: Layer,
    /// One row, with a number for each head.
    biases: Layer,
    head_gradients: Vec<Units>,
    bias_gradients: Units,
    /// For each feature, the examples of this batch that have it.
    examples_with: Vec<Vec<usize>>,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        Self {
            features: Layer::new((0..FEATURES).map(|_| random_row(rng, 0.002, 0.02)).collect()),
            // The heads start alike, so that they agree on what each hidden unit is for.
            heads: Layer::new(vec![random_row(rng, 0.0, 0.3); HEADS]),
            biases: Layer::new(vec![Units::ZERO]),
            head_gradients: vec![Units::ZERO; HEADS],
            bias_gradients: Units::ZERO,
            examples_with: vec![Vec::new(); FEATURES],
        }
    }

    /// The weights as the library reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let features = self.features.rounded(f32::from(ROW_UNIT));
        let heads = self.heads.rounded(f32::from(HEAD_UNIT));
        let biases = self.biases.rounded(ODDS_UNIT as f32).take(HEADS);
        features.chain(heads).chain(biases).flat_map(i16::to_le_bytes).collect()
    }

    /// Takes one step towards the examples, and returns their mean squared error before it.
    pub fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            // SAFETY: the processor has the features that the function is compiled for.
            return unsafe { self.step_with_avx2(batch, rate) };
        }
        self.step(batch, rate)
    }

    /// Rust never reorders floating-point sums, so wider instructions give the same result.
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    fn step_with_avx2(&mut self, batch: &[Example], rate: f32) -> f32 {
        self.step(batch, rate)
    }

    #[inline(always)]
    fn step(&mut self, batch: &[Example], rate: f32) -> f32 {
        let mut squared_error = 0.0;
        let mut slopes = Vec::with_capacity(batch.len());
        let mut active = Vec::new();
        for (index, example) in batch.iter().enumerate() {
            list_features(&example.position, &mut active);
            for &feature in &active {
                self.examples_with[feature].push(index);
            }
            let (error, slope) = self.judge(&Units::sum(&self.features.weights, &active), example);
            squared_error += error * error;
            slopes.push(slope);
        }
        for (feature, examples) in self.examples_with.iter_mut().enumerate() {
            self.features.descend(feature, &Units::sum(&slopes, examples), rate);
            examples.clear();
        }
        for head in 0..HEADS {
            self.heads.descend(head, &self.head_gradients[head], rate);
            self.head_gradients[head] = Units::ZERO;
        }
        self.biases.descend(0, &self.bias_gradients, rate);
        self.bias_gradients = Units::ZERO;
        squared_error / batch.len() as f32
    }

    /// Returns the error on an example whose rows add up to `sums`, and how the cross-entropy
    /// changes with each sum. Adds to the gradients of its head.
    #[inline(always)]
    fn judge(&mut self, sums: &Units, example: &Example) -> (f32, Units) {
        let head = features::head(&example.position);
        let weights = &self.heads.weights[head].0;
        let mut log_odds = self.biases.weights[0].0[head];
        let mut clipped = sums.0;
        for unit in &mut clipped {
            *unit = unit.clamp(0.0, 1.0);
        }
        for unit in 0..WIDTH {
            log_odds += weights[unit] * clipped[unit] * clipped[unit];
        }
        let value = network::value_of_odds((log_odds * ODDS_UNIT as f32) as i32);
        let error = f32::from(value) / f32::from(SURE) - example.worth;

        self.bias_gradients.0[head] += error;
        let head_gradients = &mut self.head_gradients[head].0;
        let mut slope = Units::ZERO;
        for unit in 0..WIDTH {
            head_gradients[unit] += error * clipped[unit] * clipped[unit];
            let steepness = if clipped[unit] < 1.0 { 2.0 * clipped[unit] } else { 0.0 };
            slope.0[unit] = error * weights[unit] * steepness;
        }
        (error, slope)
    }
}

/// Numbers that lie evenly within `spread` of `mean`.
fn random_row(rng: &mut Rng, mean: f32, spread: f32) -> Units {
    let mut row = Units::ZERO;
    for weight in &mut row.0 {
        let minus_one_to_one = rng.below(2001) as f32 / 1000.0 - 1.0;
        *weight = mean + spread * minus_one_to_one;
    }
    row
}

#[inline(always)]
fn list_features(position: &Position, active: &mut Vec<usize>) {
    active.clear();
    let mut report = |feature| active.push(feature);
    let mover = position.mover();
    let waiter = position.waiter();
    for board in 0..9 {
        features::of_small_board(board, position.marks[mover][board], position.marks[waiter][board], &mut report);
    }
    features::of_big_board(position.won[mover], position.won[waiter], position.open, &mut report);
}
