//! The programs of one call, whatever the game.

use std::cell::OnceCell;
use std::time::Duration;

use arcade_referee::bots::{self, Program, Submission};
use arcade_referee::{Candidate, Checked};

use super::args::ProgramArgs;
use super::hints::Hints;
use super::progress::Bar;
use crate::cli::start::all_cores;
use crate::cli::usage::Usage;
use crate::runtime::warn;
use crate::words::counted;

const PASSED_OVER_NAMED: usize = 5;

pub struct Class {
    pub submissions: Vec<Submission>,
    /// Each is compiled when its turn comes.
    programs: Vec<OnceCell<Checked<Program>>>,
    hints: Vec<Hints>,
    timeout: Option<Duration>,
    pub bar: Bar,
}

impl Class {
    /// `unit` is what the progress bar counts.
    pub fn new(args: &ProgramArgs, unit: &'static str) -> anyhow::Result<Self> {
        let mut submissions = Vec::new();
        let mut passed_over = Vec::new();
        for given in &args.programs {
            let listing = Submission::new(given, args.with.as_deref(), !args.no_sandbox).map_err(Usage)?.listing();
            submissions.extend(listing.submissions);
            passed_over.extend(listing.passed_over);
        }
        if !passed_over.is_empty() {
            let files = counted(passed_over.len() as u64, "file");
            let more = if passed_over.len() > PASSED_OVER_NAMED { ", ..." } else { "" };
            passed_over.truncate(PASSED_OVER_NAMED);
            warn(format!("passed over {files} with no C, C++, Java or Python: {}{more}", passed_over.join(", ")));
        }
        bots::end_all_on_signal()?;
        let programs = submissions.iter().map(|_| OnceCell::new()).collect();
        let hints = vec![Hints::default(); submissions.len()];
        Ok(Self { submissions, programs, hints, timeout: args.timeout, bar: Bar::new(unit) })
    }

    pub fn size(&self) -> usize {
        self.submissions.len()
    }

    /// What was said of this student alone.
    pub fn hints(&self, index: usize) -> &Hints {
        &self.hints[index]
    }

    /// The programs take turns, and each has all the cores.
    pub fn examine<T>(&self, index: usize, check: impl FnOnce(&Candidate) -> Checked<T>) -> Checked<T> {
        let submission = &self.submissions[index];
        self.bar.restart(format!("{} of {}: {}", index + 1, self.size(), submission.name()));
        match self.programs[index].get_or_init(|| submission.program(self.timeout)) {
            Ok(program) => check(&Candidate::new(program, all_cores(), &self.bar)),
            Err(error) => Err(error.clone()),
        }
    }
}
