use std::fmt;
use std::str::FromStr;

use super::{Grade, ID_LENGTH, MAX_SIDE, MIN_SIDE, PuzzleError};
use crate::Rng;
use crate::knight::Board;

/// The digits of a seed. I, L, O, S and U are left out, as they are easily taken for others.
const DIGITS: &str = "0123456789ABCDEFGHJKMNPQRTVWXYZ";

/// A prime, so that the check digit notices any one wrong character and any two that are swapped.
const BASE: u32 = DIGITS.len() as u32;
const SEED_DIGITS: u32 = 5;

/// How many puzzles there are of each size and grade.
pub(super) const SEEDS: u32 = BASE.pow(SEED_DIGITS);

/// The name of a puzzle, such as `66M-4K7-Q25`: rows, columns, the grade's letter, five digits of
/// seed and a check digit.
///
/// It parses whatever the letter case, spaces and dashes, and reads I and L as 1, O as 0, S as 5
/// and U as V.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PuzzleId {
    pub(super) board: Board,
    pub(super) grade: Grade,
    pub(super) seed: u32,
}

impl PuzzleId {
    /// Draws a puzzle of this size and grade. The same `seed` draws the same one.
    pub fn draw(board: Board, grade: Grade, seed: u64) -> Result<Self, PuzzleError> {
        if !is_side(board.rows.into()) || !is_side(board.cols.into()) {
            return Err(PuzzleError::Size(board));
        }
        Ok(Self { board, grade, seed: Rng::new(seed).below(SEEDS) })
    }

    /// The puzzle's board.
    pub fn board(self) -> Board {
        self.board
    }

    /// The puzzle's grade.
    pub fn grade(self) -> Grade {
        self.grade
    }

    /// A number that no other ID has.
    pub(super) fn as_number(self) -> u64 {
        self.digits().into_iter().fold(0, |number, digit| number * u64::from(BASE) + u64::from(digit))
    }

    /// The value of each character but the check digit.
    fn digits(self) -> Vec<u32> {
        let grade = value_of(self.grade.letter()).expect("a grade's letter is a digit");
        let mut digits = vec![self.board.rows.into(), self.board.cols.into(), grade];
        for place in (0..SEED_DIGITS).rev() {
            digits.push(self.seed / BASE.pow(place) % BASE);
        }
        digits
    }
}

fn is_side(side: u32) -> bool {
    (u32::from(MIN_SIDE)..=u32::from(MAX_SIDE)).contains(&side)
}

fn check_digit(digits: &[u32]) -> u32 {
    let weighted_sum: u32 = (1..).zip(digits).map(|(weight, digit)| weight * digit).sum();
    weighted_sum % BASE
}

fn value_of(character: char) -> Result<u32, PuzzleError> {
    let meant = match character.to_ascii_uppercase() {
        'I' | 'L' => '1',
        'O' => '0',
        'S' => '5',
        'U' => 'V',
        other => other,
    };
    let value = DIGITS.find(meant).ok_or(PuzzleError::IdCharacter(character))?;
    Ok(value as u32)
}

/// Chat programs and word processors turn a hyphen into other dashes.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

impl FromStr for PuzzleId {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        let mut digits = Vec::new();
        for character in text.chars().filter(|&character| !is_separator(character)) {
            digits.push(value_of(character)?);
        }
        if digits.len() != ID_LENGTH {
            return Err(PuzzleError::IdLength(digits.len()));
        }
        let (rows, cols) = (digits[0], digits[1]);
        if !is_side(rows) || !is_side(cols) {
            return Err(PuzzleError::IdSize);
        }
        let grade = Grade::ALL.iter().find(|grade| value_of(grade.letter()) == Ok(digits[2]));
        let grade = *grade.ok_or(PuzzleError::IdGrade)?;
        if digits.pop() != Some(check_digit(&digits)) {
            return Err(PuzzleError::IdMistyped);
        }
        let seed = digits[3..].iter().fold(0, |seed, digit| seed * BASE + digit);
        Ok(Self { board: Board { rows: rows as u16, cols: cols as u16 }, grade, seed })
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = self.digits();
        digits.push(check_digit(&digits));
        let text: String = digits.iter().map(|&digit| char::from(DIGITS.as_bytes()[digit as usize])).collect();
        f.pad(&format!("{}-{}-{}", &text[..3], &text[3..6], &text[6..]))
    }
}
