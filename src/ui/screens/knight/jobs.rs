//! Work that is too slow for `update`. The runtime runs it on another thread.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use arcade::knight::{Board, Census, Experiment, Knight, Outlook, Puzzle, Strategy, Tour};

use crate::ui::screens::knight::chart::Chart;

pub const LAB_KNIGHTS: [Strategy; 3] = [Strategy::Random, Strategy::Smart, Strategy::Warnsdorff];

/// The largest run whose lengths are listed one by one.
pub const LISTED_TOURS: u64 = 10_000;

#[derive(Debug, Clone, PartialEq)]
pub enum Job {
    Tour { knight: Knight, seed: u64 },
    Outlook(Puzzle),
    Lab { board: Board, tours: u64, seed: u64, threads: NonZeroUsize },
}

#[derive(Debug, Clone)]
pub enum Reply {
    Tour(Arc<Chart>),
    Outlook(Outlook),
    /// The figures so far of one of the [`LAB_KNIGHTS`].
    Lab(usize, Box<Findings>),
}

#[derive(Debug, Clone)]
pub struct Findings {
    pub tours: u64,
    pub average: f64,
    pub complete: u64,
    pub longest: Tour,
    pub census: Census,
    pub lengths: Vec<u32>,
}

impl Job {
    /// Runs to the end, or until `send` says that the replies are no longer wanted.
    pub fn run(self, send: &mut dyn FnMut(Reply) -> ControlFlow<()>) -> ControlFlow<()> {
        match self {
            Self::Tour { knight, seed } => send(Reply::Tour(Arc::new(Chart::new(knight.tour(seed, 0))))),
            Self::Outlook(puzzle) => send(Reply::Outlook(puzzle.outlook())),
            Self::Lab { board, tours, seed, threads } => {
                let mut runs = LAB_KNIGHTS.map(|strategy| {
                    let knight = Knight::new(board, strategy, None).expect("these knights walk any board");
                    (Experiment::new(knight, seed, tours).with_threads(threads).with_census(), Vec::new())
                });
                // The knight that is furthest behind goes next, so that all three fill in together.
                while let Some((index, (experiment, lengths))) = runs
                    .iter_mut()
                    .enumerate()
                    .filter(|(_, run)| run.0.tours() < tours)
                    .min_by_key(|(_, run)| run.0.tours())
                {
                    lengths.extend(experiment.advance().filter(|_| tours <= LISTED_TOURS).unwrap_or_default());
                    if let Some((longest, census)) = experiment.longest_tour().zip(experiment.census()) {
                        let (tours, average, complete) =
                            (experiment.tours(), experiment.average(), experiment.complete());
                        send(Reply::Lab(
                            index,
                            Box::new(Findings { tours, average, complete, longest, census, lengths: lengths.clone() }),
                        ))?;
                    }
                }
                ControlFlow::Continue(())
            }
        }
    }
}
