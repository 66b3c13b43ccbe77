//! Which puzzle belongs to a date. Solved days are stored, so this is fixed for good.

use jiff::civil::Date;

use super::id::SEEDS;
use super::{Grade, PuzzleError, PuzzleId};
use crate::knight::Board;

const FIRST_MONDAY: Date = Date::constant(1, 1, 1);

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
        let date = Date::new(year, month, day).map_err(|_| PuzzleError::NoSuchDay)?;
        let days = date.duration_since(FIRST_MONDAY).as_hours() as u64 / 24;
        let (rows, cols, grade) = WEEK[days as usize % WEEK.len()];
        let seed = days * SEED_STRIDE % u64::from(SEEDS);
        Ok(Self { board: Board { rows, cols }, grade, seed: seed as u32 })
    }
}
