//! How each game is put to a program, and which answers are moves.

use arcade_games::not_my_number::Interval;
use arcade_games::tictactoe::MoveError;
use arcade_games::{tictactoe, ultimate};

/// Why a program's number is no move.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    #[error("square {0} is taken")]
    Taken(i64),
    /// A program that counts from 0 often hits a taken square before it ever says 0.
    #[error("square {0} is taken. If that is an index, add 1: squares count from 1")]
    TakenBeforeFree(i64),
    #[error("there is no square 0. Squares count from 1, so add 1 to an index")]
    SquareZero,
    #[error("there is no square {0}; they run from 1 to 9")]
    NoSquare(i64),
    #[error("{0} is not a board and then a square, as in 57. Both count from 1")]
    NoBoardAndSquare(i64),
    #[error("{0} is not listed. {1}")]
    NotListed(i64, MoveError),
    #[error("0 is outside {0}. Numbers count from 1")]
    NumberZero(Interval),
    #[error("{0} is outside {1}")]
    Outside(i64, Interval),
}

/// A position that can be put to a program as one line.
pub trait LinePosition {
    /// What a legal answer stands for.
    type Move;

    /// The line that the program reads.
    fn line(&self) -> String;

    /// The move with this number, or why there is none.
    fn read_move(&self, number: i64) -> Result<Self::Move, IllegalMove>;
}

impl LinePosition for tictactoe::Board {
    type Move = tictactoe::Square;

    fn line(&self) -> String {
        self.to_string()
    }

    fn read_move(&self, number: i64) -> Result<Self::Move, IllegalMove> {
        match square(number) {
            Some(square) if self.mark_at(square).is_none() => Ok(square),
            Some(_) if square(number + 1).is_some_and(|next| self.mark_at(next).is_none()) => {
                Err(IllegalMove::TakenBeforeFree(number))
            }
            Some(_) => Err(IllegalMove::Taken(number)),
            None if number == 0 => Err(IllegalMove::SquareZero),
            None => Err(IllegalMove::NoSquare(number)),
        }
    }
}

impl LinePosition for ultimate::Board {
    type Move = ultimate::Move;

    fn line(&self) -> String {
        self.to_string()
    }

    fn read_move(&self, number: i64) -> Result<Self::Move, IllegalMove> {
        let (Some(board), Some(square)) = (square(number / 10), square(number % 10)) else {
            return Err(IllegalMove::NoBoardAndSquare(number));
        };
        let chosen = ultimate::Move::new(board, square);
        match self.play(chosen) {
            Ok(_) => Ok(chosen),
            Err(error) => Err(IllegalMove::NotListed(number, error)),
        }
    }
}

impl LinePosition for Interval {
    type Move = u16;

    fn line(&self) -> String {
        format!("{} {}", self.low(), self.high())
    }

    fn read_move(&self, number: i64) -> Result<u16, IllegalMove> {
        let pick = u16::try_from(number).ok().filter(|pick| self.numbers().contains(pick));
        pick.ok_or(if number == 0 { IllegalMove::NumberZero(*self) } else { IllegalMove::Outside(number, *self) })
    }
}

fn square(number: i64) -> Option<tictactoe::Square> {
    u8::try_from(number).ok().and_then(tictactoe::Square::new)
}
