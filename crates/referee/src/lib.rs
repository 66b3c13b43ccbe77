//! Judges other people's work: programs that play, and tours that were printed. It prints nothing.

pub mod bots;
mod interview;
pub mod knight;
pub mod not_my_number;
mod parallel;
pub mod prompts;
mod text;
pub mod tictactoe;
pub mod tours;
pub mod ultimate;

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};

pub use interview::Interview;
pub use text::decode;

use crate::bots::{LinePosition, Program, ProgramError};

pub type Checked<T> = Result<T, Box<ProgramError>>;

/// Hears how the work is going, from any thread.
pub trait Progress: Sync {
    fn add_work(&self, amount: usize);
    fn one_done(&self);
    /// For work whose amount is not known beforehand. `share` runs from 0 to 1.
    fn games_played(&self, games: usize, share: f64);
}

/// A program under test.
pub struct Candidate<'a> {
    program: &'a Program,
    progress: &'a dyn Progress,
    threads: NonZeroUsize,
    /// Copies that run at once may share a file, or starve each other of time. Once they seem to,
    /// this is set, and only one runs at a time.
    runs_alone: AtomicBool,
}

impl<'a> Candidate<'a> {
    pub fn new(program: &'a Program, threads: NonZeroUsize, progress: &'a dyn Progress) -> Self {
        Self { program, progress, threads, runs_alone: AtomicBool::new(threads.get() == 1) }
    }

    fn ask<P: LinePosition>(&self, position: &P) -> Checked<P::Move> {
        self.program.ask_patiently(position)
    }

    /// Does `work` for each item, on all the threads unless that fails: a program is blamed only
    /// for what it does alone.
    fn for_all<T: Sync, R: Send>(&self, items: &[T], work: impl Fn(&T) -> Checked<R> + Sync) -> Checked<Vec<R>> {
        if !self.runs_alone.load(Ordering::Relaxed) {
            self.progress.add_work(items.len());
            let counted = |item: &T| work(item).inspect(|_| self.progress.one_done());
            match parallel::try_map(items, self.threads, counted) {
                Ok(results) => return Ok(results),
                Err(_) => self.runs_alone.store(true, Ordering::Relaxed),
            }
        }
        self.one_by_one(items, work)
    }

    fn one_by_one<T, R>(&self, items: &[T], work: impl Fn(&T) -> Checked<R>) -> Checked<Vec<R>> {
        self.progress.add_work(items.len());
        items.iter().map(|item| work(item).inspect(|_| self.progress.one_done())).collect()
    }
}
