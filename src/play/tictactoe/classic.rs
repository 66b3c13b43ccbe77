use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{self, Board, Mark, Memory, Outcome, Reason, Square, Verdict};
use arcade::{Rng, Seat};

use super::{Analysis, Appraisal, Outlook, Playable, TicTacToe, read_square};
use crate::play::bot::Question;
use crate::scores::{Change, Person};
use crate::settings::{Level, Variant};

impl Playable for Board {
    type Move = Square;
    type Reason = Reason;

    const VARIANT: Variant = Variant::Classic;
    const IS_SOLVED: bool = true;

    fn number(square: Square) -> u16 {
        square.number().into()
    }

    fn read_move(text: &str) -> Result<Square, String> {
        read_square(text)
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

    fn analyse(&self, _: &AtomicBool) -> Option<Analysis<Self>> {
        let mut moves = Vec::new();
        for chosen in self.legal_moves() {
            let outlook = match self.verdict(chosen)? {
                Verdict::Win(moves) => Outlook::Win(Some(moves)),
                Verdict::Draw(moves) => Outlook::Draw(Some(moves)),
                Verdict::Loss(moves) => Outlook::Loss(Some(moves)),
            };
            let line = self.forced_line(chosen);
            moves.push(Appraisal { chosen, outlook, line, reason: None });
        }
        Some(Analysis { position: *self, moves, hints: self.trickiest_moves().collect() })
    }

    fn is_best(&self, square: Square) -> Option<bool> {
        (self.legal_moves().count() > 1).then(|| self.best_moves().any(|best| best == square))
    }

    fn question(&self) -> Option<Question> {
        Some(Question::Classic(*self))
    }

    fn learn(game: &mut TicTacToe<Self>, person: &Person) -> Option<Change> {
        let replies: Vec<_> = game.history_of(Seat::One).map(|(&before, square)| (before, square)).collect();
        for &(before, square) in &replies {
            game.habits.remember(before, square);
        }
        Some(Change::Replies(person.clone(), replies))
    }
}

impl From<Level> for tictactoe::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Master => Self::Master,
        }
    }
}
