//! Going through a counted game for the mistakes that are to come back.

use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{Mark, Position};
use arcade::ultimate::{Board, Mistake, Move};

use crate::scores::{CountedGame, OwnMistake, TacticsChange};

/// It searches as a review does, and so finds the same causes. `None` if another thread set `cancel`.
pub fn find_mistakes(game: &CountedGame, cancel: &AtomicBool) -> Option<TacticsChange> {
    let mark = if game.is_as_x { Mark::X } else { Mark::O };
    let mut found = Vec::new();
    let mut position = Board::new();
    let mut last = None;
    for played in game.moves.iter().map_while(|number| number.to_string().parse::<Move>().ok()) {
        let Ok(after) = position.play(played) else { break };
        if position.turn() == mark {
            let analysis = position.analyse(cancel)?;
            let made = analysis.of(played).expect("every legal move is appraised");
            if analysis.is_mistake(made)
                && let Some(mistake) = Mistake::find(&analysis, made)
            {
                let cause = mistake.into();
                found.push(OwnMistake { position, last, played, cause, since: game.at, tries: 0, was_found: false });
            }
        }
        position = after;
        last = Some(played);
    }
    Some(TacticsChange::Searched(game.id, found))
}
