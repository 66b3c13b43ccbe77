//! Each kind's board as text.

use arcade::tictactoe::{self, Mark, Square, three_marks};
use arcade::ultimate::{Board, Move, SmallBoard};

use crate::words::tictactoe::Wording;

const BIG_X: [&str; 3] = [r"\   /", r"  X  ", r"/   \"];
const BIG_O: [&str; 3] = [r"/ - \", r"| O |", r"\ - /"];

pub trait Sketch: Wording {
    const COMMANDS: &str = "Type a square's number, or why, hint, undo or quit.";

    fn sketch(&self) -> String;
}

impl Sketch for tictactoe::Board {
    fn sketch(&self) -> String {
        nine_squares(|square| Some(self.mark_at(square)?.to_string()))
    }
}

impl Sketch for three_marks::Game {
    /// The mark that each side will lose next is in lower case.
    fn sketch(&self) -> String {
        nine_squares(|square| {
            let mark = self.board().mark_at(square)?;
            let is_going = self.outcome().is_none() && self.board().next_to_vanish(mark) == Some(square);
            Some(if is_going { mark.to_string().to_lowercase() } else { mark.to_string() })
        })
    }
}

/// An empty square shows its number.
fn nine_squares(letter_at: impl Fn(Square) -> Option<String>) -> String {
    let cells: Vec<_> = Square::all().map(|square| letter_at(square).unwrap_or(square.number().to_string())).collect();
    let rows: Vec<_> = cells.chunks(3).map(|row| row.join(" | ")).collect();
    rows.join("\n--+---+--\n")
}

impl Sketch for Board {
    const COMMANDS: &str = "Type a board and a square, such as 57, or why, hint, undo or quit.";

    fn sketch(&self) -> String {
        let boards: Vec<Square> = Square::all().collect();
        let mut lines = Vec::new();
        for band in boards.chunks(3) {
            let titles: Vec<_> = band.iter().map(|board| format!("-- {} --", board.number())).collect();
            lines.push(format!("+{}+", titles.join("+")));
            for row in 0..3 {
                let parts: Vec<_> = band.iter().map(|&board| row_of(*self, board, row)).collect();
                lines.push(format!("| {} |", parts.join(" | ")));
            }
        }
        lines.push("+-------+-------+-------+".into());
        lines.join("\n")
    }
}

/// One row of a small board. The board that has to be played in shows the numbers of its empty squares.
fn row_of(position: Board, board: Square, row: u8) -> String {
    match position.small_board(board) {
        SmallBoard::Won(Mark::X, _) => return BIG_X[usize::from(row)].into(),
        SmallBoard::Won(Mark::O, _) => return BIG_O[usize::from(row)].into(),
        SmallBoard::Open | SmallBoard::Full => {}
    }
    let shown = |square: Square| match position.mark_at(Move::new(board, square)) {
        Some(mark) => mark.to_string(),
        None if position.forced_board() == Some(board) => square.number().to_string(),
        None => ".".into(),
    };
    let cells: Vec<_> = Square::all().filter(|square| square.row() == row).map(shown).collect();
    cells.join(" ")
}
