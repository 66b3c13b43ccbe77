use std::sync::atomic::{AtomicBool, Ordering};

use arcade::Rng;
use arcade::tictactoe::{Mark, Memory, Outcome};
use arcade::ultimate::{self, Assessment, Board, Move, ParseMoveError, Prospect, Reason, Rival, Search};

use super::{Analysis, Appraisal, Outlook, Playable};
use crate::play::bot::Question;
use crate::settings::{Level, Variant};

/// Why, hints and reviews all search this far, so that they give a move the same figure.
const ANALYSIS_NODES: u64 = 200_000;

/// `None` if `cancel` was set first.
fn finished(mut search: Search, nodes: u64, cancel: &AtomicBool) -> Option<Search> {
    while search.advance(nodes) {
        if cancel.load(Ordering::Relaxed) {
            return None;
        }
    }
    Some(search)
}

fn appraise(found: &Assessment) -> Appraisal<Board> {
    let outlook = match found.prospect() {
        Prospect::Win => Outlook::Win(None),
        Prospect::Draw => Outlook::Draw(None),
        Prospect::Loss => Outlook::Loss(None),
        Prospect::Estimate(percent) => Outlook::Estimate(percent),
    };
    let line = found.line().to_vec();
    Appraisal { chosen: found.candidate(), outlook, line, reason: Some(found.reason()) }
}

impl Playable for Board {
    type Move = Move;
    type Reason = Reason;

    const VARIANT: Variant = Variant::Ultimate;
    const IS_SOLVED: bool = false;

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

    fn choose_as_rival(&self, rival: Rival, rng: &mut Rng, cancel: &AtomicBool) -> Option<(Move, Reason)> {
        rival.pick(&finished(Search::new(*self), rival.nodes(), cancel)?, rng)
    }

    fn analyse(&self, cancel: &AtomicBool) -> Option<Analysis<Self>> {
        let found = finished(Search::of_every_move(*self), ANALYSIS_NODES, cancel)?.analysis();
        let moves: Vec<_> = found.moves().iter().map(appraise).collect();
        Some(Analysis { position: *self, hints: vec![moves.first()?.chosen], moves })
    }

    fn is_best(&self, _: Move) -> Option<bool> {
        None
    }

    fn question(&self) -> Option<Question> {
        Some(Question::Ultimate(*self))
    }
}
