//! Which puzzle belongs to a date. Solved days are stored, so this is fixed for good.

use super::id::SEEDS;
use super::{Grade, PuzzleError, PuzzleId};
use crate::knight::Board;

/// Rows, columns and grade, from Monday to Sunday.
const WEEK: [(u16, u16, Grade); 7] = [
    (5, 5, Grade::Easy),
    (6, 6, Grade::Easy),
    (6, 6, Grade::Medium),
    (6, 7, Grade::Medium),
    (7, 7, Grade::Medium),
    (7, 7, Grade::Hard),
    (7, 7, Grade::Hard),
];

/// How far the seed moves on each day. It shares no factor with `SEEDS`, so no ID comes twice.
const SEED_STRIDE: u64 = 17_693_789;

impl PuzzleId {
    /// The puzzle for a date in the years 1 to 9999, with the month and the day counted from 1.
    /// The week grows from an easy 5×5 on Monday to a hard 7×7 on Saturday and Sunday.
    pub fn daily(year: i16, month: i8, day: i8) -> Result<Self, PuzzleError> {
        if !(1..=9999).contains(&year) {
            return Err(PuzzleError::Year);
        }
        if !(1..=12).contains(&month) || !(1..=days_in_month(year, month)).contains(&day) {
            return Err(PuzzleError::NoSuchDay);
        }
        let days = days_before(year, month, day);
        let (rows, cols, grade) = WEEK[days as usize % WEEK.len()];
        let seed = days * SEED_STRIDE % u64::from(SEEDS);
        Ok(Self { board: Board { rows, cols }, grade, seed: seed as u32 })
    }
}

/// The days since 1 January of the year 1, which was a Monday.
fn days_before(year: i16, month: i8, day: i8) -> u64 {
    let years = year as u64 - 1;
    let leap_days = years / 4 - years / 100 + years / 400;
    let in_earlier_months: u64 = (1..month).map(|earlier| days_in_month(year, earlier) as u64).sum();
    years * 365 + leap_days + in_earlier_months + day as u64 - 1
}

fn days_in_month(year: i16, month: i8) -> i8 {
    let is_leap_year = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    match month {
        2 if is_leap_year => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}
