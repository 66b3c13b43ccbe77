//! Learns the weights of the Ultimate evaluator from nothing, by self-play.
//!
//!     cargo run --release --example train_ultimate -- assets/ultimate.weights
//!
//! Each round plays games with the weights so far, and then fits the weights to what the searches
//! in recent games found. The result is the same on any machine and any number of threads: each game
//! has its own seed, and the fitting uses only arithmetic that IEEE 754 defines exactly.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../../src/games/ultimate/engine/mod.rs"]
mod engine;
mod layer;
mod learner;
mod self_play;
mod symmetry;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use arcade::Rng;

use engine::network::Network;
use learner::{BATCH, Learner};

const SEED: u64 = 1;
const ROUNDS: u64 = 500;
const GAMES_PER_ROUND: u64 = 500;
const BATCHES_PER_ROUND: usize = 130;

/// Only this many of the latest examples are learned from.
const MEMORY: usize = 3_000_000;

const HIGHEST_RATE: f32 = 0.0007;

/// The rate rises over this many batches. Full steps at the start switch hidden units off for good.
const WARM_UP_BATCHES: f32 = 300.0;

fn main() -> anyhow::Result<()> {
    let mut args = std::env::args().skip(1);
    let path = args.next().context("usage: train_ultimate FILE [ROUNDS]")?;
    let rounds = args.next().map_or(Ok(ROUNDS), |text| text.parse()).context("ROUNDS must be a whole number")?;
    let threads = std::thread::available_parallelism()?.get();

    let began = Instant::now();
    let mut rng = Rng::new(SEED);
    let mut learner = Learner::new(&mut rng);
    let mut examples = VecDeque::new();
    let mut batches = 0.0_f32;
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let network = Arc::new(Network::from_bytes(&learner.to_bytes()));
        let seeds: Vec<u64> = (0..GAMES_PER_ROUND).map(|_| u64::from(rng.below(u32::MAX))).collect();
        // Deep searches are wasted on weights that know little.
        let nodes = 30 + (400.0 * progress) as u64;
        examples.extend(self_play::play(&network, &seeds, nodes, threads));
        let remembered = MEMORY.min(50_000 + 8_000 * round as usize);
        examples.drain(..examples.len().saturating_sub(remembered));

        let mut error = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            let mut draw = || examples[rng.below(examples.len() as u32) as usize].turned(rng.below(8) as usize);
            let batch: Vec<_> = (0..BATCH).map(|_| draw()).collect();
            batches += 1.0;
            let rate = HIGHEST_RATE * (batches / WARM_UP_BATCHES).min(1.0 - progress);
            error += learner.learn(&batch, rate) / BATCHES_PER_ROUND as f32;
        }
        println!("round {} of {rounds}: squared error {error:.4}, {} s", round + 1, began.elapsed().as_secs());
    }
    std::fs::write(&path, learner.to_bytes()).with_context(|| format!("cannot write {path}"))
}
