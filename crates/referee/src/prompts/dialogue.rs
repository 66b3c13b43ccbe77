//! Running a program, and typing each line when it waits for one.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use super::refusal::Refusal;
use super::transcript::Transcript;
use crate::bots::{Cause, Cues, Pause, Program, ProgramError, Purpose, Terminal};
use crate::{Candidate, parallel};

/// How long to wait where there is nothing to think about.
pub const NO_THOUGHT: Duration = Duration::from_secs(5);

/// The same, after a game, once a program is known to run on there.
const KNOWN_TO_RUN_ON: Duration = Duration::from_millis(300);

/// How long more output is awaited from a program that may be reading.
const LONGEST_SILENT_THOUGHT: Duration = Duration::from_secs(8);

/// With no time given, play ends after the first, or goes on to the second to finish what a pass needs.
const USUAL_TIME: Duration = Duration::from_secs(20);
const LONGEST_TIME: Duration = Duration::from_secs(180);

/// The time for one move, if no time is given.
const USUAL_PATIENCE: Duration = Duration::from_secs(45);

/// So much of the start of a flood is kept.
const FLOOD_LINES: usize = 40;

/// The most copies that run at once.
const MAX_LANES: usize = 32;

/// What the runs so far have taken, each counted by itself.
#[derive(Default, Clone, Copy)]
pub struct Effort {
    pub runs: u32,
    pub time: Duration,
    idle: Duration,
}

/// Starts one program again and again, until the time is up.
pub struct Runner<'a> {
    program: &'a Program,
    cores: NonZeroUsize,
    cues: Cues,
    skips_sleeps: AtomicBool,
    runs_on: AtomicBool,
    effort: Mutex<Effort>,
    /// When its files had last changed, after its first run.
    first_files: OnceLock<Option<SystemTime>>,
    pub began: Instant,
    /// After this, only what a pass needs is begun.
    pub usual_end: Instant,
    pub deadline: Instant,
    /// How long one move may take.
    pub patience: Duration,
}

impl<'a> Runner<'a> {
    pub fn new(candidate: &Candidate<'a>, time: Option<Duration>) -> Self {
        let began = Instant::now();
        Self {
            program: candidate.program,
            cores: candidate.threads,
            cues: Cues::default(),
            skips_sleeps: AtomicBool::new(candidate.program.is_confined()),
            runs_on: AtomicBool::new(false),
            effort: Mutex::default(),
            first_files: OnceLock::new(),
            began,
            usual_end: began + time.unwrap_or(USUAL_TIME),
            deadline: began + time.unwrap_or(LONGEST_TIME),
            patience: time.map_or(USUAL_PATIENCE, |time| time / 2),
        }
    }

    /// Starts it, and gives the `answers` to its opening questions.
    pub fn open(&self, answers: &[String]) -> Result<Dialogue<'_>, Refusal> {
        let skips_sleeps = self.skips_sleeps.load(Ordering::Relaxed);
        let purpose = if skips_sleeps { Purpose::RunWithoutSleep } else { Purpose::Run };
        let terminal = Terminal::start(self.program, purpose).map_err(Refusal::CannotRun)?;
        let transcript = Transcript::default();
        let mut dialogue = Dialogue { runner: self, terminal, began: Instant::now(), skips_sleeps, transcript };
        let (printed, pause) = dialogue.listen(self.patience, &|_| false)?;
        dialogue.transcript.add(None, printed, pause);
        dialogue.say(answers, self.patience)?;
        self.first_files.get_or_init(|| self.program.last_write());
        Ok(dialogue)
    }

    /// All that it prints up to the end of `answers`.
    pub fn look(&self, answers: &[String]) -> Result<Transcript, Refusal> {
        Ok(self.open(answers)?.transcript.clone())
    }

    /// The same, but with its sleeps if it loops without them.
    pub fn look_faithfully(&self, answers: &[String]) -> Result<Transcript, Refusal> {
        let dialogue = self.open(answers)?;
        if dialogue.is_faithful() {
            return Ok(dialogue.transcript.clone());
        }
        drop(dialogue);
        self.look(answers)
    }

    pub fn patience_after_game(&self) -> Duration {
        if self.runs_on.load(Ordering::Relaxed) { KNOWN_TO_RUN_ON } else { NO_THOUGHT }
    }

    pub fn effort(&self) -> MutexGuard<'_, Effort> {
        self.effort.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How many copies to run at once: enough to keep the cores busy, but one if they would share a file.
    pub fn lanes(&self) -> usize {
        if self.first_files.get() != Some(&self.program.last_write()) {
            return 1;
        }
        let effort = *self.effort();
        let per_core = effort.time.div_duration_f64(effort.time.saturating_sub(effort.idle));
        ((self.cores.get() as f64 * per_core) as usize).max(self.cores.get()).min(MAX_LANES)
    }

    /// Does `work` for each item, in all the lanes.
    pub fn together<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> Result<R, Refusal> + Sync,
    ) -> Result<Vec<R>, Refusal> {
        let lanes = NonZeroUsize::new(self.lanes()).expect("there is at least one lane");
        parallel::try_map(items, lanes, work)
    }
}

/// One run.
pub struct Dialogue<'a> {
    runner: &'a Runner<'a>,
    terminal: Terminal<'a>,
    began: Instant,
    skips_sleeps: bool,
    pub transcript: Transcript,
}

impl Dialogue<'_> {
    /// Types each line when it is waited for, and returns all that is printed meanwhile.
    pub fn say(&mut self, lines: &[String], patience: Duration) -> Result<String, Refusal> {
        self.say_until(lines, patience, &|_| false)
    }

    /// The same, with less patience once what is printed `shows_end` of the game.
    pub fn say_until(
        &mut self,
        lines: &[String],
        patience: Duration,
        shows_end: &dyn Fn(&str) -> bool,
    ) -> Result<String, Refusal> {
        let start = self.transcript.exchanges();
        for line in lines {
            if self.transcript.is_waiting() {
                self.terminal.type_line(line)?;
                let (printed, pause) = self.listen(patience, shows_end)?;
                self.transcript.add(Some(line.clone()), printed, pause);
            }
        }
        Ok(self.transcript.printed_from(start))
    }

    /// What a program that only fell silent goes on to print, if anything.
    pub fn hear_more(&mut self) -> Result<Option<String>, Refusal> {
        let patience = self.runner.patience.min(LONGEST_SILENT_THOUGHT);
        let limit = Instant::now() + patience;
        while self.transcript.pause() == Pause::Silent && Instant::now() < limit {
            let (more, pause) = self.listen(patience, &|_| false)?;
            if !more.is_empty() || pause != Pause::Silent {
                self.transcript.add_more(&more, pause);
                return Ok(Some(more));
            }
        }
        Ok(None)
    }

    /// Whether this run shows what the program really does. A loop that sleeps seems to spin or
    /// flood when its sleeps are skipped, so after such a run none is skipped.
    pub fn is_faithful(&self) -> bool {
        let is_looping = matches!(self.transcript.pause(), Pause::StillRunning | Pause::Flooding);
        if is_looping && self.skips_sleeps {
            self.runner.skips_sleeps.store(false, Ordering::Relaxed);
            *self.runner.effort() = Effort::default();
            return false;
        }
        true
    }

    /// To be called when a game is over. Once a program has run on there, later games need not wait as long.
    pub fn note_end(&self) {
        if self.transcript.pause() == Pause::StillRunning {
            self.runner.runs_on.store(true, Ordering::Relaxed);
        }
    }

    fn listen(&mut self, patience: Duration, shows_end: &dyn Fn(&str) -> bool) -> Result<(String, Pause), Refusal> {
        let runner = self.runner;
        let limit = runner.deadline.min(Instant::now() + patience);
        let sooner = |printed: &str| shows_end(printed).then(|| Instant::now() + runner.patience_after_game());
        match self.terminal.wait_at_most(limit, &runner.cues, &sooner)? {
            (_, Pause::OverLimit(limit)) => Err(Refusal::CannotRun(ProgramError::of(Cause::OverLimit(limit)))),
            _ if Instant::now() > runner.deadline => Err(Refusal::OutOfTime),
            (flood, Pause::Flooding) => Ok((flood.split_inclusive('\n').take(FLOOD_LINES).collect(), Pause::Flooding)),
            heard => Ok(heard),
        }
    }
}

impl Drop for Dialogue<'_> {
    fn drop(&mut self) {
        if self.skips_sleeps != self.runner.skips_sleeps.load(Ordering::Relaxed) {
            return;
        }
        let mut effort = self.runner.effort();
        effort.runs += 1;
        effort.time += self.began.elapsed();
        effort.idle += self.terminal.idle;
    }
}
