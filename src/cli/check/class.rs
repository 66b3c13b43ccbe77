//! Runs the programs of one call, whatever the game.

use super::Findings;
use super::args::{Format, ProgramArgs};
use super::layout::{self, Layout};
use super::progress::Bar;
use crate::bots::{self, Program};
use crate::cli::start::all_cores;
use crate::cli::usage::Usage;
use crate::referee::{Candidate, Checked, Interview, Solved};

pub struct Class {
    programs: Vec<Program>,
    format: Format,
    bar: Bar,
}

impl Class {
    /// `unit` is what the progress bar counts.
    pub fn new(args: &ProgramArgs, unit: &str) -> anyhow::Result<Self> {
        let mut programs = Vec::new();
        for given in &args.programs {
            programs.push(Program::new(given, args.with.as_deref(), args.timeout).map_err(Usage)?);
        }
        bots::end_all_on_signal()?;
        Ok(Self { programs, format: args.format, bar: Bar::new(unit) })
    }

    /// The programs take turns, and each has all the cores.
    pub fn check_each<T>(&self, check: impl Fn(&Candidate) -> Checked<T>) -> Vec<Checked<T>> {
        (0..self.programs.len()).map(|index| check(&self.candidate(index))).collect()
    }

    pub fn interview_each<P: Solved>(&self, start: P) -> Vec<Checked<Interview<P>>> {
        // Asking again waits for the clock's next second, so the whole class waits together.
        let interviews = self.check_each(|candidate| Interview::hold(candidate, start)).into_iter().enumerate();
        interviews.map(|(index, interview)| interview?.ask_again(&self.candidate(index))).collect()
    }

    fn candidate(&self, index: usize) -> Candidate<'_> {
        let program = &self.programs[index];
        self.bar.restart(format!("{} of {}: {}", index + 1, self.programs.len(), program.name()));
        Candidate::new(program, all_cores(), &self.bar)
    }

    pub fn findings<L: Layout>(self, layout: &L, reports: Vec<Checked<L::Report>>) -> anyhow::Result<Findings> {
        layout::findings(layout, self.format, self.programs, reports)
    }
}
