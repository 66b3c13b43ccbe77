//! How each game is put to a program, and which answers are moves.

use arcade_games::not_my_number::Interval;
use arcade_games::{tictactoe, ultimate};

pub trait LinePosition {
    type Move;

    /// The line that the program reads.
    fn line(&self) -> String;

    /// The move with this number, or why there is none.
    fn read_move(&self, number: i64) -> Result<Self::Move, String>;
}

impl LinePosition for tictactoe::Board {
    type Move = tictactoe::Square;

    fn line(&self) -> String {
        self.to_string()
    }

    fn read_move(&self, number: i64) -> Result<Self::Move, String> {
        match square(number) {
            Some(square) if self.mark_at(square).is_none() => Ok(square),
            // A program that counts from 0 often hits a taken square before it ever says 0.
            Some(_) if square(number + 1).is_some_and(|next| self.mark_at(next).is_none()) => {
                Err(format!("square {number} is taken. If that is an index, add 1: squares count from 1"))
            }
            Some(_) => Err(format!("square {number} is taken")),
            None if number == 0 => Err("there is no square 0. Squares count from 1, so add 1 to an index".into()),
            None => Err(format!("there is no square {number}; they run from 1 to 9")),
        }
    }
}

impl LinePosition for ultimate::Board {
    type Move = ultimate::Move;

    fn line(&self) -> String {
        self.to_string()
    }

    fn read_move(&self, number: i64) -> Result<Self::Move, String> {
        let (Some(board), Some(square)) = (square(number / 10), square(number % 10)) else {
            return Err(format!("{number} is not a board and then a square, as in 57. Both count from 1"));
        };
        let chosen = ultimate::Move::new(board, square);
        match self.play(chosen) {
            Ok(_) => Ok(chosen),
            Err(error) => Err(format!("{number} is not listed. {}", error.to_string().trim_end_matches('.'))),
        }
    }
}

impl LinePosition for Interval {
    type Move = u16;

    fn line(&self) -> String {
        format!("{} {}", self.low(), self.high())
    }

    fn read_move(&self, number: i64) -> Result<u16, String> {
        let advice = if number == 0 { ". Numbers count from 1" } else { "" };
        let pick = u16::try_from(number).ok().filter(|pick| self.numbers().contains(pick));
        pick.ok_or_else(|| format!("{number} is outside {self}{advice}"))
    }
}

fn square(number: i64) -> Option<tictactoe::Square> {
    u8::try_from(number).ok().and_then(tictactoe::Square::new)
}
