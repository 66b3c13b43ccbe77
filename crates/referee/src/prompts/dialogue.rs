//! Running a program, and typing each line when it waits for one.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use super::refusal::Refusal;
use super::transcript::Transcript;
use crate::bots::{Cues, Program, Terminal};

/// How long to wait where there is nothing to think about.
pub const NO_THOUGHT: Duration = Duration::from_secs(5);

/// Starts one program again and again, until the time is up. Only one copy ever runs.
pub struct Runner<'a> {
    program: &'a Program,
    cues: RefCell<Cues>,
    time: Duration,
    pub deadline: Instant,
    /// How long one move may take.
    pub patience: Duration,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, time: Duration) -> Self {
        Self { program, cues: RefCell::default(), time, deadline: Instant::now() + time, patience: time / 2 }
    }

    pub fn share_of_time(&self) -> f64 {
        1.0 - self.deadline.saturating_duration_since(Instant::now()).div_duration_f64(self.time)
    }

    /// Starts it, and gives the `answers` to its opening questions.
    pub fn open(&self, answers: &[String]) -> Result<Dialogue<'_>, Refusal> {
        let terminal = Terminal::start(self.program).map_err(Refusal::CannotRun)?;
        let mut dialogue = Dialogue { runner: self, terminal, transcript: Transcript::default() };
        dialogue.listen(None, self.patience)?;
        dialogue.say(answers, self.patience)?;
        Ok(dialogue)
    }
}

pub struct Dialogue<'a> {
    runner: &'a Runner<'a>,
    terminal: Terminal,
    pub transcript: Transcript,
}

impl Dialogue<'_> {
    /// Types each line when it is waited for, and returns all that is printed meanwhile.
    pub fn say(&mut self, lines: &[String], patience: Duration) -> Result<String, Refusal> {
        let start = self.transcript.exchanges();
        for line in lines {
            if self.transcript.is_waiting() {
                self.terminal.type_line(line)?;
                self.listen(Some(line.clone()), patience)?;
            }
        }
        Ok(self.transcript.printed_from(start))
    }

    fn listen(&mut self, typed: Option<String>, patience: Duration) -> Result<(), Refusal> {
        let limit = self.runner.deadline.min(Instant::now() + patience);
        let (printed, pause) = self.terminal.wait(limit, &mut self.runner.cues.borrow_mut())?;
        if Instant::now() > self.runner.deadline {
            return Err(Refusal::OutOfTime);
        }
        self.transcript.add(typed, printed, pause);
        Ok(())
    }
}
