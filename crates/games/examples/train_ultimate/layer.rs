//! Rows of weights that descend a gradient with Adam's step sizes.

use crate::engine::network::HEAD_UNIT;
use crate::engine::row::{ROW_UNIT, WIDTH};

/// Keeps every weight within what the integer network can hold.
const LARGEST_WEIGHT: f32 = (i16::MAX / ROW_UNIT) as f32 / HEAD_UNIT as f32;

/// Keeps the running means of unused features off the tiny numbers that processors are slow at.
const TINY: f32 = 1e-12;

/// Makes rare features learn slowly, since they have little to go by.
const CAUTION: f32 = 0.02;

/// One number for each hidden unit.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Units(pub [f32; WIDTH]);

impl Units {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    /// The sum of the rows with these indices.
    #[inline(always)]
    pub fn sum(rows: &[Self], indices: &[usize]) -> Self {
        let mut sum = Self::ZERO;
        for &index in indices {
            let row = &rows[index];
            for unit in 0..WIDTH {
                sum.0[unit] += row.0[unit];
            }
        }
        sum
    }
}

pub struct Layer {
    pub weights: Vec<Units>,
    /// Running means of each weight's gradient, and of its square.
    means: Vec<Units>,
    squares: Vec<Units>,
}

impl Layer {
    pub fn new(weights: Vec<Units>) -> Self {
        Self { means: vec![Units::ZERO; weights.len()], squares: vec![Units::ZERO; weights.len()], weights }
    }

    /// The weights as whole numbers, of which `unit` stands for 1.
    pub fn rounded(&self, unit: f32) -> impl Iterator<Item = i16> {
        self.weights.iter().flat_map(move |row| row.0.map(|weight| (weight * unit).round() as i16))
    }

    #[inline(always)]
    pub fn descend(&mut self, row: usize, gradients: &Units, rate: f32) {
        let weights = &mut self.weights[row].0;
        let means = &mut self.means[row].0;
        let squares = &mut self.squares[row].0;
        for unit in 0..WIDTH {
            let gradient = gradients.0[unit] + TINY;
            means[unit] = 0.9 * means[unit] + 0.1 * gradient;
            squares[unit] = 0.995 * squares[unit] + 0.005 * gradient * gradient;
            let step = rate * means[unit] / (squares[unit].sqrt() + CAUTION);
            weights[unit] = (weights[unit] - step).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
