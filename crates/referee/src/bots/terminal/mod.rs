//! A program on a terminal of its own, which waits for what is typed as it would for a person.

#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(not(unix), path = "no_pty.rs")]
mod pty;

use std::collections::HashSet;
use std::process::ExitStatus;
use std::time::{Duration, Instant};
use std::{io, thread};

use super::failure::ProgramError;
use super::output::{printable, without_colour};
use super::program::Program;
use super::sandbox::Purpose;
use crate::text::decode;
use pty::Pty;

/// More than this after one typed line is a loop that no longer reads.
const FLOOD_BYTES: usize = 256 << 10;

/// Where reading cannot be seen, a prompt that was met before is believed after this much silence.
const KNOWN_PROMPT_SILENCE: Duration = Duration::from_millis(30);

/// Longer than a program sleeps to seem to think.
const LONG_SLEEP: Duration = Duration::from_secs(4);

const SHORTEST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(10);

/// Why there is nothing more to wait for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// The system shows it blocked on its terminal, so it has certainly said all that it will.
    Reading,
    /// It has been quiet for long, and may be waiting.
    Silent,
    Exited(ExitStatus),
    Flooding,
    StillRunning,
}

/// What the system shows a program to be doing.
#[derive(PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux shows it"))]
enum Activity {
    Reading,
    Working,
    Asleep,
    Unknown,
}

/// How to tell that one program waits, as learned over all its runs.
#[derive(Default)]
pub struct Cues {
    is_seen_reading: bool,
    prompts: HashSet<String>,
}

pub struct Terminal {
    pty: Pty,
    timeout: Duration,
}

impl Terminal {
    pub fn start(program: &Program) -> Result<Self, Box<ProgramError>> {
        match Pty::start(program, Purpose::Run) {
            Ok(pty) => Ok(Self { pty, timeout: program.timeout }),
            Err(error) => Err(ProgramError::of(program.why_not_started(&error))),
        }
    }

    pub fn type_line(&mut self, line: &str) -> io::Result<()> {
        self.pty.write(format!("{line}\n").as_bytes())
    }

    /// What it prints until it pauses, as lines that are safe for a terminal.
    pub fn wait(&mut self, limit: Instant, cues: &mut Cues) -> io::Result<(String, Pause)> {
        let mut bytes = Vec::new();
        let mut last_sign_of_life = Instant::now();
        let mut nap = SHORTEST_NAP;
        let pause = loop {
            // Looking before reading means that nothing printed before the pause can be missed.
            let status = self.pty.status()?;
            let activity = self.pty.activity();
            let has_printed = self.pty.read(&mut bytes, FLOOD_BYTES);
            if has_printed || activity == Activity::Working {
                last_sign_of_life = Instant::now();
            }
            if let Some(status) = status {
                break Pause::Exited(status);
            } else if bytes.len() > FLOOD_BYTES {
                break Pause::Flooding;
            } else if activity == Activity::Reading {
                cues.is_seen_reading = true;
                break Pause::Reading;
            } else if self.is_long(last_sign_of_life.elapsed(), &activity, &bytes, cues) {
                cues.prompts.insert(prompt_of(&plain_text(&bytes)));
                break Pause::Silent;
            } else if Instant::now() > limit {
                break Pause::StillRunning;
            }
            thread::sleep(nap);
            nap = LONGEST_NAP.min(nap + nap / 4);
        };
        Ok((plain_text(&bytes), pause))
    }

    fn is_long(&self, silence: Duration, activity: &Activity, bytes: &[u8], cues: &Cues) -> bool {
        let patience = if *activity == Activity::Unknown { self.timeout } else { self.timeout.max(LONG_SLEEP) };
        let is_at_known_prompt = || !bytes.is_empty() && cues.prompts.contains(&prompt_of(&plain_text(bytes)));
        silence > patience || (!cues.is_seen_reading && silence > KNOWN_PROMPT_SILENCE && is_at_known_prompt())
    }
}

fn plain_text(bytes: &[u8]) -> String {
    // What follows a cleared screen begins a line.
    let text = decode(bytes).replace('\r', "").replace("\x1b[H", "\n").replace("\x1b[2J", "\n");
    without_colour(&text).split('\n').map(printable).collect::<Vec<_>>().join("\n")
}

/// What stays the same in a line from move to move: its letters, but for the marks.
pub fn wording(line: &str) -> String {
    line.to_lowercase().replace(|character: char| !character.is_alphabetic() || "xo".contains(character), "")
}

/// The wording of the last line.
pub fn prompt_of(text: &str) -> String {
    wording(text.trim_end().lines().last().unwrap_or_default())
}
