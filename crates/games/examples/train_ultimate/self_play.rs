//! Plays games, and notes what each position turned out to be worth.

use std::sync::Arc;

use arcade_games::Rng;

use crate::engine::network::{Network, SURE};
use crate::engine::node::Node;
use crate::engine::position::Position;
use crate::engine::tree::Tree;
use crate::symmetry;

/// How much of a position's worth comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.8;

/// A search must value bad moves too, so one move in this many is random.
const RANDOM_MOVE_ODDS: u32 = 16;
const MOST_RANDOM_OPENING_MOVES: u32 = 8;

#[derive(Clone, Copy)]
pub struct Example {
    pub position: Position,
    /// From −1 to 1, for the side to move.
    pub worth: f32,
}

impl Example {
    pub fn turned(&self, symmetry: usize) -> Self {
        Self { position: symmetry::turn(&self.position, symmetry), worth: self.worth }
    }
}

/// The examples from one game for each seed, in the order of the seeds.
pub fn play(network: &Arc<Network>, seeds: &[u64], nodes: u64, threads: usize) -> Vec<Example> {
    let play_share = |seeds: &[u64]| {
        let mut tree = Tree::new(Arc::clone(network), Position::START);
        seeds.iter().flat_map(|&seed| play_game(&mut tree, seed, nodes)).collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let shares = seeds.chunks(seeds.len().div_ceil(threads));
        let workers: Vec<_> = shares.map(|share| scope.spawn(move || play_share(share))).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("a game does not panic")).collect()
    })
}

fn play_game(tree: &mut Tree, seed: u64, nodes: u64) -> Vec<Example> {
    let mut rng = Rng::new(seed);
    let opening_moves = rng.below(MOST_RANDOM_OPENING_MOVES + 1);
    let mut position = Position::START;
    let mut turns = Vec::new();
    // A game must inherit nothing from the last, or the way games are shared out would matter.
    tree.start_afresh(position);
    while position.result().is_none() {
        tree.move_to(position);
        while tree.valued() < nodes && !tree.is_proved() {
            tree.grow();
        }
        let moves = tree.moves();
        let best = moves.iter().max_by_key(|node| node.merit()).expect("the game goes on");
        let mut played = best;
        if position.moves_played() < opening_moves || rng.below(RANDOM_MOVE_ODDS) == 0 {
            played = &moves[rng.below(moves.len() as u32) as usize];
        }
        turns.push(Turn { position, best: *best, played_best: played.cell == best.cell });
        position.play(played.cell);
    }
    with_hindsight(&turns)
}

struct Turn {
    position: Position,
    best: Node,
    played_best: bool,
}

/// Works back from the end of a game, mixing what each search found with what came of its move.
fn with_hindsight(turns: &[Turn]) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut next_worth = 0.0;
    for turn in turns.iter().rev() {
        let mut worth = (f32::from(turn.best.value) / f32::from(SURE)).clamp(-1.0, 1.0);
        if turn.played_best && !turn.best.is_proved() {
            // The next position's worth is for the other side.
            worth = (1.0 - HINDSIGHT) * worth - HINDSIGHT * next_worth;
        }
        next_worth = worth;
        // The search never asks the network about a win in one.
        if !turn.position.can_make_line() {
            examples.push(Example { position: turn.position, worth });
        }
    }
    examples
}
