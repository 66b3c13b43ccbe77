//! One number for each hidden unit, and the sum that the search spends most of its time on.

/// The number of hidden units.
pub const WIDTH: usize = 128;

/// What stands for 1 in a feature's row.
pub const ROW_UNIT: i16 = 255;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [i16; WIDTH]);

impl Row {
    pub const ZERO: Self = Self([0; WIDTH]);

    #[inline(always)]
    pub fn add(&mut self, other: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit].wrapping_add(other.0[unit]);
        }
    }

    #[inline(always)]
    pub fn subtract(&mut self, other: &Self) {
        for unit in 0..WIDTH {
            self.0[unit] = self.0[unit].wrapping_sub(other.0[unit]);
        }
    }
}

/// [`weigh`], or a faster function with the same results.
pub trait Weigh: Fn(&Row, &Row, &Row) -> i32 + Copy {}

impl<F: Fn(&Row, &Row, &Row) -> i32 + Copy> Weigh for F {}

/// Adds two rows, clips and squares each unit, and sums the units by their `weights`.
pub fn weigh(most: &Row, rest: &Row, weights: &Row) -> i32 {
    let mut sum = 0;
    for unit in 0..WIDTH {
        let clipped = most.0[unit].wrapping_add(rest.0[unit]).clamp(0, ROW_UNIT);
        sum += i32::from(clipped.wrapping_mul(weights.0[unit])) * i32::from(clipped);
    }
    sum
}

/// [`weigh`], sixteen units at a time.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
#[inline]
pub fn weigh_with_avx2(most: &Row, rest: &Row, weights: &Row) -> i32 {
    use std::arch::x86_64::*;

    let mut sums = _mm256_setzero_si256();
    for first in (0..WIDTH).step_by(16) {
        // SAFETY: the slice holds the 32 bytes that are read.
        let load = |row: &Row| unsafe { _mm256_loadu_si256(row.0[first..first + 16].as_ptr().cast()) };
        let units = _mm256_add_epi16(load(most), load(rest));
        let clipped = _mm256_min_epi16(_mm256_max_epi16(units, _mm256_setzero_si256()), _mm256_set1_epi16(ROW_UNIT));
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(_mm256_mullo_epi16(clipped, load(weights)), clipped));
    }
    let four = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256::<1>(sums));
    let two = _mm_add_epi32(four, _mm_srli_si128::<8>(four));
    _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_srli_si128::<4>(two)))
}
