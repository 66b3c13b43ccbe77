use std::sync::atomic::AtomicBool;

use arcade::Rng;
use arcade::tictactoe::three_marks::{self, Game, Reason, Verdict};
use arcade::tictactoe::{Mark, Memory, Outcome, Square};

use super::{Analysis, Appraisal, Outlook, Playable, read_square};
use crate::settings::{Level, Variant};

/// A position here is the whole game so far, because a repetition draws.
impl Playable for Game {
    type Move = Square;
    type Reason = Reason;

    const VARIANT: Variant = Variant::ThreeMarks;
    const IS_SOLVED: bool = true;

    fn number(square: Square) -> u16 {
        square.number().into()
    }

    fn read_move(text: &str) -> Result<Square, String> {
        read_square(text)
    }

    fn mark_to_move(&self) -> Mark {
        self.position().turn()
    }

    fn result(&self) -> Option<Outcome> {
        Some(match self.outcome()? {
            three_marks::Outcome::Win(mark) => Outcome::Win(mark),
            three_marks::Outcome::Repetition => Outcome::Cat,
        })
    }

    fn after(&self, square: Square) -> Result<Self, String> {
        let mut game = self.clone();
        game.play(square).map_err(|refusal| refusal.to_string())?;
        Ok(game)
    }

    fn choose(&self, level: Level, _: &Memory, rng: &mut Rng, _: &AtomicBool) -> Option<(Square, Reason)> {
        three_marks::Level::from(level).choose(self, rng)
    }

    fn analyse(&self, _: &AtomicBool) -> Option<Analysis<Self>> {
        let mut moves = Vec::new();
        for chosen in self.legal_moves() {
            let outlook = match self.verdict(chosen)? {
                Verdict::Win(moves) => Outlook::Win(Some(moves)),
                Verdict::Draw => Outlook::Draw(None),
                Verdict::Loss(moves) => Outlook::Loss(Some(moves)),
            };
            let line = self.forced_line(chosen);
            moves.push(Appraisal { chosen, outlook, line, reason: None });
        }
        Some(Analysis { position: self.clone(), moves, hints: self.strongest_moves().collect() })
    }

    fn is_best(&self, square: Square) -> Option<bool> {
        Some(self.best_moves().any(|best| best == square))
    }
}

impl From<Level> for three_marks::Level {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Medium => Self::Medium,
            Level::Hard => Self::Hard,
            Level::Master => Self::Master,
        }
    }
}
