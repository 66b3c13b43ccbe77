use arcade::tictactoe::{Mark, Square};
use arcade::ultimate::{Board, Move, SmallBoard};

use super::Sketch;
use crate::play::tictactoe::Playable;

const BIG_X: [&str; 3] = [r"\   /", r"  X  ", r"/   \"];
const BIG_O: [&str; 3] = [r"/ - \", r"| O |", r"\ - /"];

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

    /// In a forced board, the square is enough.
    fn read_typed(&self, text: &str) -> Result<Move, String> {
        let square = text.parse().ok().and_then(Square::new).filter(|_| text.len() == 1);
        match (self.forced_board(), square) {
            (Some(board), Some(square)) => Ok(Move::new(board, square)),
            _ => Self::read_move(text),
        }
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
