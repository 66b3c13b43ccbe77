//! The network in floating point, fitted by gradient descent with Adam's step sizes.

use arcade::Rng;

use crate::engine::features::{self, FEATURES, HEADS};
use crate::engine::network::{self, HEAD_UNIT, ODDS_UNIT, ROW_UNIT, SURE, WIDTH};
use crate::engine::position::Position;
use crate::self_play::Example;

/// The number of examples in one step.
pub const BATCH: usize = 1024;

/// The weights lie in one list, in the order of the file.
const FIRST_HEAD: usize = FEATURES * WIDTH;
const FIRST_BIAS: usize = FIRST_HEAD + HEADS * WIDTH;
const WEIGHTS: usize = FIRST_BIAS + HEADS;

/// Keeps every weight within what the integer network can hold.
const LARGEST_WEIGHT: f32 = (i16::MAX / ROW_UNIT) as f32 / HEAD_UNIT as f32;

pub struct Learner {
    weights: Vec<f32>,
    gradients: Vec<f32>,
    /// Running means of each weight's gradient, and of its square.
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Learner {
    pub fn new(rng: &mut Rng) -> Self {
        let mut random = |size: f32| size * (rng.below(2001) as f32 / 1000.0 - 1.0);
        let mut weights: Vec<f32> = (0..FIRST_HEAD).map(|_| 0.002 + random(0.02)).collect();
        // The heads start alike, so that they agree on what each hidden unit is for.
        let head: Vec<f32> = (0..WIDTH).map(|_| random(0.3)).collect();
        weights.extend(head.repeat(HEADS));
        weights.resize(WEIGHTS, 0.0);
        Self { weights, gradients: vec![0.0; WEIGHTS], means: vec![0.0; WEIGHTS], squares: vec![0.0; WEIGHTS] }
    }

    /// The weights as the library reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (index, weight) in self.weights.iter().enumerate() {
            let unit = match index {
                ..FIRST_HEAD => f32::from(ROW_UNIT),
                FIRST_HEAD..FIRST_BIAS => f32::from(HEAD_UNIT),
                _ => ODDS_UNIT as f32,
            };
            bytes.extend(((weight * unit).round() as i16).to_le_bytes());
        }
        bytes
    }

    /// Takes one step towards the examples, and returns their mean squared error before it.
    pub fn learn(&mut self, batch: &[Example], rate: f32) -> f32 {
        let mut squared_error = 0.0;
        let mut active = Vec::new();
        for example in batch {
            list_features(&example.position, &mut active);
            let error = self.add_gradient(&active, features::head(&example.position), example.worth);
            squared_error += error * error;
        }
        self.descend(rate);
        squared_error / batch.len() as f32
    }

    /// Adds one example's gradient of the cross-entropy, and returns its error.
    fn add_gradient(&mut self, active: &[usize], head: usize, worth: f32) -> f32 {
        let mut sums = [0.0; WIDTH];
        for feature in active {
            add(&mut sums, &self.weights[feature * WIDTH..][..WIDTH]);
        }
        let clipped = sums.map(|sum| sum.clamp(0.0, 1.0));
        let head_start = FIRST_HEAD + head * WIDTH;
        let head_weights = &self.weights[head_start..][..WIDTH];
        let mut log_odds = self.weights[FIRST_BIAS + head];
        for unit in 0..WIDTH {
            log_odds += head_weights[unit] * clipped[unit] * clipped[unit];
        }
        let value = network::value_of_odds((log_odds * ODDS_UNIT as f32) as i32);
        let error = f32::from(value) / f32::from(SURE) - worth;

        self.gradients[FIRST_BIAS + head] += error;
        add(&mut self.gradients[head_start..][..WIDTH], &clipped.map(|unit| error * unit * unit));
        let mut row_gradient = [0.0; WIDTH];
        for unit in 0..WIDTH {
            let slope = if clipped[unit] < 1.0 { 2.0 * clipped[unit] } else { 0.0 };
            row_gradient[unit] = error * head_weights[unit] * slope;
        }
        for feature in active {
            add(&mut self.gradients[feature * WIDTH..][..WIDTH], &row_gradient);
        }
        error
    }

    fn descend(&mut self, rate: f32) {
        // Keeps the running means of unused features off the tiny numbers that processors are slow at.
        const TINY: f32 = 1e-12;
        let weights = &mut self.weights[..WEIGHTS];
        let gradients = &mut self.gradients[..WEIGHTS];
        let means = &mut self.means[..WEIGHTS];
        let squares = &mut self.squares[..WEIGHTS];
        for index in 0..WEIGHTS {
            let gradient = gradients[index] + TINY;
            gradients[index] = 0.0;
            means[index] = 0.9 * means[index] + 0.1 * gradient;
            squares[index] = 0.995 * squares[index] + 0.005 * gradient * gradient;
            // The constant in the divisor makes rare features learn slowly, since they have little to go by.
            let step = rate * means[index] / (squares[index].sqrt() + 0.02);
            weights[index] = (weights[index] - step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}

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

fn add(sums: &mut [f32], row: &[f32]) {
    for (sum, number) in sums.iter_mut().zip(row) {
        *sum += number;
    }
}
