use arcade::tictactoe::Board;

use super::{Sketch, small_board};

impl Sketch for Board {
    fn sketch(&self) -> String {
        small_board(|square| Some(self.mark_at(square)?.to_string()))
    }
}
