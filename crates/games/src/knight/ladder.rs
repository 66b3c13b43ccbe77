//! The ladder of shaped boards, read from the drawings in `assets/ladder.txt`.

use super::{Board, HandTour};

const DRAWINGS: &str = include_str!("../../assets/ladder.txt");
const HOLE: char = '.';
const KNIGHT: char = 'N';

impl HandTour {
    /// How many levels the ladder has.
    pub const LEVELS: u8 = 30;

    /// A level of the ladder, from 1 to [`LEVELS`](Self::LEVELS), with the knight on a start that
    /// has a tour. It is the same for everybody.
    pub fn level(level: u8) -> Option<Self> {
        let heading = format!("Level {level}");
        let below_heading = DRAWINGS.lines().skip_while(|&line| line != heading).skip(1);
        let rows: Vec<&str> = below_heading.take_while(|line| !line.is_empty()).collect();
        let board = Board { rows: rows.len() as u16, cols: rows.first()?.len() as u16 };

        let symbols = rows.concat();
        let is_hole = symbols.chars().map(|symbol| symbol == HOLE).collect();
        let start = board.square_at(symbols.find(KNIGHT)?);
        Some(Self::shaped(board, is_hole, Some(start)))
    }
}
