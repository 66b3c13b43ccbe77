use arcade::tictactoe::three_marks::Game;

use super::{Sketch, small_board};

impl Sketch for Game {
    /// The mark that each side will lose next is in lower case.
    fn sketch(&self) -> String {
        let position = self.position();
        small_board(|square| {
            let mark = position.mark_at(square)?;
            let is_going = self.outcome().is_none() && position.next_to_vanish(mark) == Some(square);
            Some(if is_going { mark.to_string().to_lowercase() } else { mark.to_string() })
        })
    }
}
