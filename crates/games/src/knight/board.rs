use std::fmt;
use std::str::FromStr;

/// The eight jumps as (rows down, columns right), clockwise from one o'clock.
pub(super) const JUMPS: [(i32, i32); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// The widest board whose columns can be named by one letter.
const LETTERS: u16 = 26;

/// A square, by row and column from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub(super) row: u16,
    pub(super) col: u16,
}

impl Square {
    /// The square in `row` and `col`.
    pub const fn new(row: u16, col: u16) -> Self {
        Self { row, col }
    }

    /// Its row, from 0 at the top.
    pub fn row(self) -> u16 {
        self.row
    }

    /// Its column, from 0 at the left.
    pub fn col(self) -> u16 {
        self.col
    }

    /// Whether it has the colour of the top left corner, which is called dark.
    pub fn is_dark(self) -> bool {
        self.row % 2 == self.col % 2
    }

    /// Whether a knight can move between the two squares.
    pub fn is_jump_from(self, other: Self) -> bool {
        matches!((self.row.abs_diff(other.row), self.col.abs_diff(other.col)), (1, 2) | (2, 1))
    }
}

/// Why a board or a square was not understood.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is not a size.
    #[error("a board is ROWSxCOLS or one number, such as 5x6 or 8")]
    NotABoard,
    /// A side is 0 or over the limit.
    #[error("a board has 1 to {} squares a side", Board::MAX_SIDE)]
    Side,
    /// The text is not a square.
    #[error("a square is ROW,COL from 1 at the top left, or a chess name such as e4")]
    NotASquare,
    /// The square lies outside this board.
    #[error("that square is not on the {0} board")]
    Outside(Board),
}

/// A rectangle of squares. It displays as "5×6", and parses from "5x6", "5 X 6", "5×6" or "8".
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    pub(super) rows: u16,
    pub(super) cols: u16,
}

impl Board {
    /// The longest side.
    pub const MAX_SIDE: u16 = 4096;

    /// The 8×8 board.
    pub const CHESS: Self = Self { rows: 8, cols: 8 };

    /// A board with sides of 1 to [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(rows: u16, cols: u16) -> Result<Self, BoardError> {
        let fits = |side| (1..=Self::MAX_SIDE).contains(&side);
        if fits(rows) && fits(cols) { Ok(Self { rows, cols }) } else { Err(BoardError::Side) }
    }

    /// Its height.
    pub fn rows(self) -> u16 {
        self.rows
    }

    /// Its width.
    pub fn cols(self) -> u16 {
        self.cols
    }

    /// How many squares it has.
    pub fn area(self) -> usize {
        usize::from(self.rows) * usize::from(self.cols)
    }

    /// Whether `square` is on it.
    pub fn contains(self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// Its squares, row by row.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Square { row, col }))
    }

    /// The place of one of its squares in [`squares`](Self::squares).
    pub fn index(self, square: Square) -> usize {
        usize::from(square.row) * usize::from(self.cols) + usize::from(square.col)
    }

    /// The squares a knight's move from `square`, clockwise from one o'clock.
    pub fn jumps(self, square: Square) -> impl Iterator<Item = Square> {
        JUMPS.into_iter().filter_map(move |(down, right)| {
            let row = square.row.checked_add_signed(down as i16)?;
            let col = square.col.checked_add_signed(right as i16)?;
            Some(Square { row, col }).filter(|&landing| self.contains(landing))
        })
    }

    /// Reads "ROW,COL", counted from 1 at the top left, or a chess name such as "e4", whose rank
    /// counts from the bottom.
    pub fn parse_square(self, text: &str) -> Result<Square, BoardError> {
        let text = text.trim().to_ascii_lowercase();
        let read = |digits| side(digits).ok_or(BoardError::NotASquare);
        let (row, col) = match (text.split_once(','), text.as_bytes().first()) {
            (Some((row, col)), _) => (read(row)?.checked_sub(1), read(col)?.checked_sub(1)),
            (None, Some(file @ b'a'..=b'z')) => {
                (self.rows.checked_sub(read(&text[1..])?), Some(u16::from(file - b'a')))
            }
            _ => return Err(BoardError::NotASquare),
        };
        match (row, col) {
            (Some(row), Some(col)) if self.contains(Square { row, col }) => Ok(Square { row, col }),
            _ => Err(BoardError::Outside(self)),
        }
    }

    /// The chess name of one of its squares, or "ROW,COL" on a board too wide for letters.
    pub fn name(self, square: Square) -> String {
        if self.cols <= LETTERS && self.contains(square) {
            format!("{}{}", char::from(b'a' + square.col as u8), self.rows - square.row)
        } else {
            format!("{},{}", u32::from(square.row) + 1, u32::from(square.col) + 1)
        }
    }

    pub(super) fn square_at(self, index: usize) -> Square {
        let cols = usize::from(self.cols);
        Square { row: (index / cols) as u16, col: (index % cols) as u16 }
    }
}

/// A number too large to hold is still a number, so that it is refused for its size.
fn side(text: &str) -> Option<u16> {
    let digits = text.trim();
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().unwrap_or(u16::MAX))
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let rows = side(rows).ok_or(BoardError::NotABoard)?;
        let cols = side(cols).ok_or(BoardError::NotABoard)?;
        Self::new(rows, cols)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.rows, self.cols)
    }
}
