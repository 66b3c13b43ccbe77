//! Judges other people's work: programs that play, and tours that were printed. It prints nothing.

mod interview;
pub mod not_my_number;
mod parallel;
pub mod tictactoe;
pub mod tours;
pub mod ultimate;

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;

pub use interview::Interview;

use crate::bots::{LinePosition, Program, ProgramError};

/// Hears how the work is going, from any thread.
pub trait Progress: Sync {
    fn add_work(&self, amount: usize);
    fn one_done(&self);
}

/// A program under test.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub program: &'a Program,
    pub threads: NonZeroUsize,
    pub progress: &'a dyn Progress,
}

impl Candidate<'_> {
    fn ask<P: LinePosition>(&self, position: &P) -> Result<P::Move, Box<ProgramError>> {
        self.program.ask(position, &AtomicBool::new(false))
    }

    /// Does `work` for each item on all the threads. The error is that of the earliest item to fail.
    fn for_all<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R, Box<ProgramError>> + Sync,
    ) -> Result<Vec<R>, Box<ProgramError>> {
        self.progress.add_work(items.len());
        parallel::try_map(items, self.threads, |item| work(item).inspect(|_| self.progress.one_done()))
    }
}
