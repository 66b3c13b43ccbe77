mod boards;
mod layout;
mod picture;
mod squares;

use arcade::tictactoe::{Mark, MoveError, Square};
use arcade::ultimate::{Board, Destination, Move};
use ratatui::layout::{Rect, Size};

use super::kind::{Epilogue, Kind, Picture, Place, feat};
use crate::play::Duel;
use crate::play::tictactoe::TicTacToe;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::stage::Stage;
use crate::ui::screens;
use crate::ui::screens::tictactoe::Job;
use crate::words::counted;
use crate::words::tictactoe::{Numbering, Wording};
use layout::Layout;

impl Place for Move {
    const CENTRE: (i16, i16) = (4, 4);

    fn at(row: i16, col: i16) -> Option<Self> {
        Some(Self::new(Square::at(row / 3, col / 3)?, Square::at(row % 3, col % 3)?))
    }

    fn row_and_col(self) -> (i16, i16) {
        let (board_row, board_col) = self.board().row_and_col();
        let (row, col) = self.square().row_and_col();
        (3 * board_row + row, 3 * board_col + col)
    }
}

fn distance((row, col): (i16, i16), (other_row, other_col): (i16, i16)) -> i16 {
    (row - other_row).abs() + (col - other_col).abs()
}

impl Kind for Board {
    const HELP: &'static [&'static str] = &[
        Self::RULES,
        "One digit plays in the board that you were sent to. In a free move, type the board and then its square. The cursor marks the board that it would send the other side to.",
        "Rival plays at your rating, which every counted game against the computer moves. Easy is 400 on that scale, medium 1000, hard 1700 and master 2300.",
        "Why lights the best move and gives your chances, with a draw as half a win; W, D and L are proved. A game with why, a hint or undo is practice, and sets no record. The review after a game is free.",
    ];
    const GIST: &'static str = "Win three boards in a line. The square you play names the next board.";
    const JOB: fn(Job<Self>) -> screens::Job = screens::Job::Ultimate;

    fn stage(canvas: &Canvas<'_>, area: Rect) -> Stage {
        Stage::at_full_height(canvas, area)
    }

    fn size(room: Size) -> Size {
        Layout::fitting(Rect::new(0, 0, room.width, room.height)).size()
    }

    fn draw(picture: &Picture<'_, Self>, canvas: &mut Canvas<'_>, area: Rect) {
        picture::draw(picture, canvas, area);
    }

    fn typed(&self, first_digit: Option<Square>, digit: Square) -> Result<Option<Move>, MoveError> {
        match self.forced_board().or(first_digit) {
            Some(board) => Ok(Some(Move::new(board, digit))),
            None if self.can_play_in(digit) => Ok(None),
            None => Err(MoveError::Closed(digit)),
        }
    }

    fn epilogue(duel: &Duel<TicTacToe<Self>>, _: &Shared) -> Option<Epilogue> {
        feat(duel, "with no help")
    }

    /// In a free move the cursor has to be able to cross a closed board.
    fn can_point_at(&self, place: Move) -> bool {
        self.forced_board().is_none_or(|board| board == place.board())
    }

    /// It stays if it can, and else goes to the middle of the nearest board that can be played in.
    fn starting_cursor(&self, cursor: Move, first_digit: Option<Square>) -> Move {
        let allowed = self.legal_moves().filter(|place| first_digit.is_none_or(|board| board == place.board()));
        let remoteness = |place: &Move| {
            let from_cursor = distance(place.board().row_and_col(), cursor.board().row_and_col());
            let from_middle = distance(place.square().row_and_col(), Square::CENTRE);
            (*place != cursor, from_cursor, from_middle)
        };
        allowed.min_by_key(remoteness).unwrap_or(cursor)
    }

    fn preview(&self, chosen: Move, number: Numbering) -> Option<String> {
        let (other, square) = (self.turn().other(), number(chosen.square()));
        Some(match self.destination(chosen)? {
            Destination::Board(board) if board != chosen.square() => {
                format!("Square {square} leaves {other} only board {}: the rest are closed.", number(board))
            }
            Destination::Board(_) => format!("Square {square} sends {other} to board {square}."),
            Destination::Anywhere => format!("Square {square} gives a free move."),
            Destination::GameOver => format!("Square {square} ends the game."),
        })
    }

    fn prompt(&self, first_digit: Option<Square>, number: Numbering) -> Option<String> {
        match first_digit {
            Some(board) => Some(format!("Board {}: now its square.", number(board))),
            None => self.remark(number),
        }
    }

    fn lesson(&self, last: Option<Move>, number: Numbering) -> Option<String> {
        let (mover, other) = (self.turn(), self.turn().other());
        let Some(sent_to) = last.map(Move::square) else {
            return Some("Type a board's number, then a square's.".into());
        };
        let board = number(sent_to);
        Some(match self.forced_board() {
            Some(forced) if forced == sent_to => {
                format!("{other} took square {board}, so {mover} plays board {board}.")
            }
            _ => format!("Board {board} is closed, so {mover} may play in any open board."),
        })
    }

    fn explain_name(chosen: Move, number: Numbering) -> Option<String> {
        let [board, square] = [chosen.board(), chosen.square()].map(number);
        Some(format!("{board}{square} is board {board}, square {square}."))
    }

    fn gains(&self, mark: Mark) -> Option<String> {
        Some(counted(self.boards_won(mark).into(), "board"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_open_board_is_not_said_to_follow_from_the_square() {
        let mut captions = Vec::new();
        for stride in 1..30 {
            let mut position = Board::new();
            while position.outcome().is_none() {
                let chosen = position.legal_moves().nth(stride % position.legal_moves().count()).unwrap();
                let caption = position.preview(chosen, Square::number).unwrap();
                position = position.play(chosen).unwrap();
                if let Some(board) = position.forced_board().filter(|&board| board != chosen.square()) {
                    captions.push((caption, format!("only board {}: the rest are closed.", board.number())));
                }
            }
        }
        assert!(!captions.is_empty() && captions.iter().all(|(caption, end)| caption.ends_with(end)), "{captions:?}");
    }
}
