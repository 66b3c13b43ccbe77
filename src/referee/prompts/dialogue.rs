//! One run of a program: what was typed, and what it printed.

use std::cell::RefCell;
use std::time::{Duration, Instant};

use super::refusal::Refusal;
use crate::bots::{Cues, Pause, Program, Terminal, start_of};

/// How long to wait where there is nothing to think about.
pub const NO_THOUGHT: Duration = Duration::from_secs(5);

/// Of a longer reply, a transcript has half as many lines from each end.
const QUOTED_LINES: usize = 30;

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
        let start = self.transcript.0.len();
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
        self.transcript.0.push(Exchange { typed, printed, pause });
        Ok(())
    }
}

#[derive(Clone)]
struct Exchange {
    typed: Option<String>,
    printed: String,
    pause: Pause,
}

/// It begins with what the program printed unasked.
#[derive(Clone, Default)]
pub struct Transcript(Vec<Exchange>);

impl Transcript {
    fn last(&self) -> &Exchange {
        self.0.last().expect("a run begins by listening")
    }

    pub fn printed_from(&self, exchange: usize) -> String {
        self.0[exchange..].iter().map(|exchange| exchange.printed.as_str()).collect::<Vec<_>>().join("\n")
    }

    pub fn last_printed(&self) -> &str {
        &self.last().printed
    }

    pub fn pause(&self) -> Pause {
        self.last().pause
    }

    pub fn is_waiting(&self) -> bool {
        matches!(self.pause(), Pause::Reading | Pause::Silent)
    }

    /// A failing exit code is not enough, since `void main` leaves any.
    pub fn has_crashed(&self) -> bool {
        let Pause::Exited(status) = self.pause() else { return false };
        let has_trace = ["Traceback (", "Exception in thread"].iter().any(|sign| self.last_printed().contains(sign));
        status.code().is_none() || (has_trace && !status.success())
    }

    /// As a terminal would show it, with «these marks» around what was typed.
    pub fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for exchange in &self.0 {
            if let (Some(typed), Some(prompt)) = (&exchange.typed, lines.last_mut()) {
                *prompt += &format!("«{typed}»");
            }
            let mut printed: Vec<String> = exchange.printed.split('\n').map(start_of).collect();
            if exchange.pause == Pause::Flooding {
                printed.truncate(QUOTED_LINES / 3);
            } else if printed.len() > QUOTED_LINES {
                printed.splice(QUOTED_LINES / 2..printed.len() - QUOTED_LINES / 2, ["[...]".to_owned()]);
            }
            lines.extend(printed);
        }
        match self.0.last().map(|exchange| exchange.pause) {
            Some(Pause::Flooding) => lines.push("[and so on, without end]".into()),
            Some(Pause::StillRunning) => lines.push("[still running]".into()),
            Some(Pause::Exited(status)) if self.has_crashed() => lines.push(format!("[{status}]")),
            _ => {}
        }
        lines.dedup_by(|line, above| line.trim().is_empty() && above.trim().is_empty());
        lines.pop_if(|line| line.trim().is_empty());
        lines.iter().map(|line| format!("  {line}")).collect()
    }
}
