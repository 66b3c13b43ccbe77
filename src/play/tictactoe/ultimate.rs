use std::sync::atomic::{AtomicBool, Ordering};

use arcade::Rng;
use arcade::tictactoe::{Mark, Memory, Outcome};
use arcade::ultimate::{self, Analysis, Board, Move, ParseMoveError, Reason, Search};

use super::Position;
use crate::play::bot::Question;
use crate::settings::{Level, Variant};

const HINT_NODES: u64 = 200_000;

/// `None` if `cancel` was set first.
fn finished(mut search: Search, nodes: u64, cancel: &AtomicBool) -> Option<Search> {
    while search.advance(nodes) {
        if cancel.load(Ordering::Relaxed) {
            return None;
        }
    }
    Some(search)
}

impl Position for Board {
    type Move = Move;
    type Reason = Reason;

    const VARIANT: Variant = Variant::Ultimate;

    fn number(chosen: Move) -> u16 {
        u16::from(10 * chosen.board().number() + chosen.square().number())
    }

    fn read_move(text: &str) -> Result<Move, String> {
        text.parse().map_err(|error: ParseMoveError| error.to_string())
    }

    fn mark_to_move(&self) -> Mark {
        self.turn()
    }

    fn result(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn after(&self, chosen: Move) -> Result<Self, String> {
        self.play(chosen).map_err(|refusal| refusal.to_string())
    }

    fn choose(&self, level: Level, _: &Memory, rng: &mut Rng, cancel: &AtomicBool) -> Option<(Move, Reason)> {
        let level = ultimate::Level::from(level);
        level.pick(&finished(Search::new(*self), level.nodes(), cancel)?, rng)
    }

    fn hints(&self) -> Vec<Move> {
        Analysis::new(*self, HINT_NODES).moves().iter().take(1).map(|best| best.candidate()).collect()
    }

    fn question(&self) -> Option<Question> {
        Some(Question::Ultimate(*self))
    }

    fn is_best(&self, _: Move) -> Option<bool> {
        None
    }
}
