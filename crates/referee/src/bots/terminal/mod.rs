//! A program on a terminal of its own, which waits for what is typed as it would for a person.

#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(not(unix), path = "no_pty.rs")]
mod pty;

use std::collections::HashMap;
use std::io;
use std::process::ExitStatus;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::failure::ProgramError;
use super::output::{printable, without_colour};
use super::program::Program;
use super::sandbox::{Limit, Purpose};
use crate::text::decode;
use pty::Pty;

/// More than this after one typed line is a loop that no longer reads.
const FLOOD_BYTES: usize = 256 << 10;

/// Where reading cannot be seen, a prompt that was met before is believed after this much silence.
const KNOWN_PROMPT_SILENCE: Duration = Duration::from_millis(30);

/// After this much silence, what has been printed is worth a look.
const LULL: Duration = Duration::from_millis(100);

const SHORTEST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(40);

/// Why there is nothing more to wait for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// The system shows it blocked on its terminal, so it has certainly said all that it will.
    Reading,
    /// It has been quiet for long, and may be waiting.
    Silent,
    Exited(ExitStatus),
    Flooding,
    OverLimit(Limit),
    /// The time ran out while it was at work.
    StillRunning,
    /// The time ran out while it slept.
    Asleep,
}

/// What the system shows a program to be doing. Of several threads, the last here counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux shows it"))]
enum Activity {
    Asleep,
    Unknown,
    Working,
    Reading,
}

/// Where reading cannot be seen: what each wording of a last line has meant, over all of one program's runs.
#[derive(Default)]
pub struct Cues(Mutex<HashMap<String, Cue>>);

#[derive(Default, Clone, Copy)]
struct Cue {
    is_prompt: bool,
    /// The longest after which it went on by itself. "O to move" may come before a pause, and before a read.
    pause: Duration,
}

impl Cues {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, Cue>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub struct Terminal<'a> {
    program: &'a Program,
    pty: Pty,
    /// The wording of its last line and when that came, if it is out of sight and has not been answered.
    last_words: Option<(String, Instant)>,
    /// How much of all the waiting it has left the processor to others.
    pub idle: Duration,
}

impl<'a> Terminal<'a> {
    pub fn start(program: &'a Program, purpose: Purpose) -> Result<Self, Box<ProgramError>> {
        match Pty::start(program, purpose) {
            Ok(pty) => Ok(Self { program, pty, last_words: None, idle: Duration::ZERO }),
            Err(error) => Err(ProgramError::of(program.why_not_started(&error))),
        }
    }

    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.last_words = None;
        self.pty.write(format!("{line}\n").as_bytes())
    }

    /// What it prints until it pauses, as lines that are safe for a terminal.
    pub fn wait(&mut self, limit: Instant, cues: &Cues) -> io::Result<(String, Pause)> {
        self.wait_at_most(limit, cues, &|_| None)
    }

    /// The same, but in each lull `sooner` sees what has been printed, and may bring the limit forward.
    pub fn wait_at_most(
        &mut self,
        mut limit: Instant,
        cues: &Cues,
        sooner: &dyn Fn(&str) -> Option<Instant>,
    ) -> io::Result<(String, Pause)> {
        let mut bytes = Vec::new();
        let mut bytes_looked_at = 0;
        let mut last_output = Instant::now();
        let mut silence = Duration::ZERO;
        let mut asleep = Duration::ZERO;
        let mut last_look = Instant::now();
        let pause = loop {
            // Looking before reading means that nothing printed before the pause can be missed.
            let status = self.pty.status()?;
            let activity = self.pty.activity();
            let interval = std::mem::replace(&mut last_look, Instant::now()).elapsed();
            silence = if activity == Activity::Working { Duration::ZERO } else { silence + interval };
            match activity {
                Activity::Asleep => {
                    asleep += interval;
                    self.idle += interval;
                }
                // It may just as well be thinking.
                Activity::Unknown => self.idle += interval * 3 / 4,
                Activity::Working | Activity::Reading => {}
            }
            if self.pty.read(&mut bytes, FLOOD_BYTES) {
                (last_output, silence, asleep) = (Instant::now(), Duration::ZERO, Duration::ZERO);
                if let Some((words, since)) = self.last_words.take() {
                    let mut cues = cues.lock();
                    let cue = cues.entry(words).or_default();
                    cue.pause = cue.pause.max(since.elapsed());
                }
            } else if activity == Activity::Unknown && self.last_words.is_none() && !bytes.is_empty() {
                self.last_words = Some((prompt_of(&self.plain_text(&bytes)), last_output));
            } else if last_output.elapsed() > LULL && bytes.len() > bytes_looked_at {
                bytes_looked_at = bytes.len();
                limit = sooner(&self.plain_text(&bytes)).map_or(limit, |sooner| sooner.min(limit));
            }
            if let Some(passed) = self.pty.passed_limit(self.program, status.is_some_and(|status| !status.success())) {
                break Pause::OverLimit(passed);
            } else if bytes.len() > FLOOD_BYTES {
                break Pause::Flooding;
            } else if let Some(status) = status {
                break Pause::Exited(status);
            } else if activity == Activity::Reading {
                break Pause::Reading;
            } else if activity == Activity::Unknown && self.is_long(silence, cues) {
                if let Some((words, _)) = &self.last_words {
                    cues.lock().entry(words.clone()).or_default().is_prompt = true;
                }
                break Pause::Silent;
            } else if Instant::now() > limit {
                break if asleep > last_output.elapsed() / 2 { Pause::Asleep } else { Pause::StillRunning };
            }
            self.pty.nap((last_output.elapsed() / 4).clamp(SHORTEST_NAP, LONGEST_NAP));
        };
        Ok((self.plain_text(&bytes), pause))
    }

    fn is_long(&self, silence: Duration, cues: &Cues) -> bool {
        let cue = self.last_words.as_ref().and_then(|(words, _)| cues.lock().get(words).copied()).unwrap_or_default();
        silence > 2 * cue.pause + if cue.is_prompt { KNOWN_PROMPT_SILENCE } else { self.program.timeout }
    }

    fn plain_text(&self, bytes: &[u8]) -> String {
        // What follows a cleared screen begins a line.
        let text = decode(bytes).replace('\r', "").replace("\x1b[H", "\n").replace("\x1b[2J", "\n");
        let text = self.program.sandbox.without_home(&without_colour(&text));
        text.split('\n').map(without_shell_noise).map(printable).collect::<Vec<_>>().join("\n")
    }
}

/// Homework from Windows calls `cls` and `pause`, and the shell says "sh: 1: cls: not found".
fn without_shell_noise(line: &str) -> &str {
    match line.split_once("sh: ") {
        Some((before, _)) if line.ends_with("not found") && !before.ends_with('.') => before.trim_end_matches("/bin/"),
        _ => line,
    }
}

/// What stays the same in a line from move to move: its letters, but for the marks.
pub fn wording(line: &str) -> String {
    line.to_lowercase().replace(|character: char| !character.is_alphabetic() || "xo".contains(character), "")
}

/// The wording of the last line.
pub fn prompt_of(text: &str) -> String {
    wording(text.trim_end().lines().last().unwrap_or_default())
}
