use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{self, Board, Mark, Memory, Outcome, Reason, Square};
use arcade::{Rng, Seat};

use super::{Position, TicTacToe};
use crate::play::rules::Options;
use crate::scores::{Change, Game, Person};
use crate::settings::{Level, Setting, Settings};

impl Position for Board {
    type Move = Square;
    type Reason = Reason;

    const GAME: Game = Game::Classic;

    fn options(settings: &Settings) -> Options {
        Options {
            opponent: settings.tictactoe_opponent,
            first: settings.tictactoe_first,
            with_opponent: Setting::TicTacToeOpponent,
            with_first: Setting::TicTacToeFirst,
        }
    }

    fn number(square: Square) -> u16 {
        square.number().into()
    }

    fn read_move(text: &str) -> Result<Square, String> {
        text.parse().ok().and_then(Square::new).ok_or("A move is a number from 1 to 9.".into())
    }

    fn mark_to_move(&self) -> Mark {
        self.turn()
    }

    fn result(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn after(&self, square: Square) -> Result<Self, String> {
        self.play(square).map_err(|refusal| refusal.to_string())
    }

    fn choose(&self, level: Level, habits: &Memory, rng: &mut Rng, _: &AtomicBool) -> Option<(Square, Reason)> {
        match level {
            Level::Master => habits.choose(*self, rng),
            _ => tictactoe::Level::from(level).choose(*self, rng),
        }
    }

    fn hints(&self) -> Vec<Square> {
        self.trickiest_moves().collect()
    }

    fn is_best(&self, square: Square) -> Option<bool> {
        (self.legal_moves().count() > 1).then(|| self.best_moves().any(|best| best == square))
    }

    fn learn(game: &mut TicTacToe<Self>, person: &Person) -> Option<Change> {
        let replies: Vec<_> = game.history_of(Seat::One).map(|(&before, square)| (before, square)).collect();
        for &(before, square) in &replies {
            game.habits.remember(before, square);
        }
        Some(Change::Replies(person.clone(), replies))
    }
}
