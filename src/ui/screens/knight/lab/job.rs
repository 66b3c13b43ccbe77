//! The Lab's experiment, which runs on a worker.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

use arcade::knight::{Board, Census, Experiment, Knight, Strategy, Tour};

pub const LAB_KNIGHTS: [Strategy; 3] = [Strategy::Random, Strategy::Smart, Strategy::Warnsdorff];

/// The largest run whose lengths are listed one by one.
pub const LISTED_TOURS: u64 = 10_000;

/// It replies with [`KnightFigures`] each time that a knight has got further.
#[derive(Debug, Clone, PartialEq)]
pub struct CompareKnights {
    pub board: Board,
    pub tours: u64,
    pub seed: u64,
    pub threads: NonZeroUsize,
}

/// The figures so far of one knight.
#[derive(Debug, Clone)]
pub struct KnightFigures {
    /// Its place among the [`LAB_KNIGHTS`].
    pub knight: usize,
    pub tours: u64,
    pub average: f64,
    pub complete: u64,
    pub longest: Tour,
    pub census: Census,
    pub lengths: Vec<u32>,
}

impl CompareKnights {
    pub fn run(self, cancel: &AtomicBool, mut reply: impl FnMut(KnightFigures)) {
        let mut experiments = LAB_KNIGHTS.map(|strategy| {
            let knight = Knight::new(self.board, strategy, None).expect("these knights walk any board");
            Experiment::new(knight, self.seed, self.tours).with_threads(self.threads).with_census()
        });
        let mut lengths = LAB_KNIGHTS.map(|_| Vec::new());
        while !cancel.load(Ordering::Relaxed) {
            // The knight that is furthest behind goes next, so that all three fill in together.
            let knight = (0..LAB_KNIGHTS.len()).min_by_key(|&knight| experiments[knight].tours()).unwrap_or(0);
            let experiment = &mut experiments[knight];
            let Some(latest) = experiment.advance() else { return };
            if self.tours <= LISTED_TOURS {
                lengths[knight].extend(latest);
            }
            if let Some((longest, census)) = experiment.longest_tour().zip(experiment.census()) {
                reply(KnightFigures {
                    knight,
                    tours: experiment.tours(),
                    average: experiment.average(),
                    complete: experiment.complete(),
                    longest,
                    census,
                    lengths: lengths[knight].clone(),
                });
            }
        }
    }
}
