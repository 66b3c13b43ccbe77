//! Learns the weights of the Ultimate evaluator from nothing, by self-play.
//!
//!     cargo run --release --example train_ultimate -- crates/games/assets/ultimate.weights
//!
//! Each round plays games with the weights so far, and then fits the weights to what the searches
//! in recent games found. The result is the same on any machine and any number of threads: each game
//! has its own seed, and the fitting uses only arithmetic that IEEE 754 defines exactly.

#[allow(dead_code, reason = "the library uses the rest")]
#[path = "../../src/ultimate/engine/mod.rs"]
mod engine;
mod layer;
mod learner;
mod self_play;
mod symmetry;

use std::collections::VecDeque;
use std::fs::{self, File};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Context;
use arcade_games::Rng;
use clap::Parser;

use engine::network::Network;
use learner::{BATCH, Learner};
use self_play::Example;

const SEED: u64 = 1;
const GAMES_PER_ROUND: usize = 500;
const BATCHES_PER_ROUND: usize = 130;

/// The nodes for a move grow from round to round. Deep searches are wasted on weights that know little.
const FIRST_NODES: u64 = 30;
const ADDED_NODES: f32 = 400.0;

/// Only the latest examples are learned from. Their number grows, since early ones are soon outdated.
const FIRST_MEMORY: usize = 50_000;
const MEMORY_PER_ROUND: usize = 8_000;
const LARGEST_MEMORY: usize = 3_000_000;

const HIGHEST_RATE: f32 = 0.0007;

/// The rate rises over this many batches. Full steps at the start switch hidden units off for good.
const WARM_UP_BATCHES: f32 = 300.0;

/// Learns the weights of the Ultimate evaluator by self-play
#[derive(Parser)]
#[command(name = "train_ultimate")]
struct Args {
    /// Where to write the weights, once the last round is over
    file: PathBuf,
    /// How many rounds to play and learn from
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
}

fn main() -> anyhow::Result<()> {
    let Args { file, rounds } = Args::parse();
    let cannot_write = || format!("cannot write {}", file.display());
    // A bad path should fail now, not after the training.
    File::options().create(true).append(true).open(&file).with_context(cannot_write)?;
    let threads = std::thread::available_parallelism()?.get();
    fs::write(&file, train(rounds, threads)).with_context(cannot_write)
}

fn train(rounds: u32, threads: usize) -> Vec<u8> {
    let began = Instant::now();
    let mut rng = Rng::new(SEED);
    let mut learner = Learner::new(&mut rng);
    let mut examples = VecDeque::new();
    let mut batches = 0;
    for round in 0..rounds {
        let progress = round as f32 / rounds as f32;
        let network = Arc::new(Network::from_bytes(&learner.to_bytes()));
        let seeds: Vec<u64> = (0..GAMES_PER_ROUND).map(|_| u64::from(rng.below(u32::MAX))).collect();
        let nodes = FIRST_NODES + (ADDED_NODES * progress) as u64;
        examples.extend(self_play::play(&network, &seeds, nodes, threads));

        let memory = LARGEST_MEMORY.min(FIRST_MEMORY + MEMORY_PER_ROUND * round as usize);
        while examples.len() > memory {
            examples.pop_front();
        }

        let mut error = 0.0;
        for _ in 0..BATCHES_PER_ROUND {
            batches += 1;
            let warming_up = batches as f32 / WARM_UP_BATCHES;
            let cooling_down = 1.0 - progress;
            let rate = HIGHEST_RATE * warming_up.min(cooling_down);
            error += learner.learn(&draw_batch(&examples, &mut rng), rate) / BATCHES_PER_ROUND as f32;
        }
        println!("round {} of {rounds}: squared error {error:.4}, {} s", round + 1, began.elapsed().as_secs());
    }
    learner.to_bytes()
}

/// Random examples, each turned or mirrored at random.
fn draw_batch(examples: &VecDeque<Example>, rng: &mut Rng) -> Vec<Example> {
    let mut batch = Vec::with_capacity(BATCH);
    for _ in 0..BATCH {
        let index = rng.below(examples.len() as u32) as usize;
        let symmetry = rng.below(symmetry::COUNT as u32) as usize;
        batch.push(examples[index].turned(symmetry));
    }
    batch
}
