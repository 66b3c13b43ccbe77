//! Asking, answering and saving in plain text.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use super::interrupt;
use crate::runtime::warn;
use crate::scores::{Change, Scores, Slot};
use crate::settings::name::is_unprintable;
use crate::settings::{Choice, First, Opponent};
use crate::store::ledger::Ledger;
use crate::words::either;

const MAX_LINE_BYTES: usize = 1000;

/// Why a game in plain text cannot go on.
#[derive(Debug)]
pub enum Stop {
    /// The input ended, or the player typed `quit`.
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// Leaving is a normal way for a game to end.
pub fn until_quit(played: Result<(), Stop>) -> anyhow::Result<()> {
    match played {
        Err(Stop::Failed(error)) => Err(error.into()),
        Ok(()) | Err(Stop::Quit) => Ok(()),
    }
}

/// What a player answered to "Play again?".
#[derive(Clone, Copy)]
pub enum Next {
    Again,
    Review,
    Try,
}

pub struct Console<'a> {
    ledger: &'a mut Ledger,
    /// Whether a terminal shows what is typed. If not, each answer is printed after its prompt.
    is_echoed: bool,
    is_recording: bool,
}

impl<'a> Console<'a> {
    pub fn new(ledger: &'a mut Ledger) -> Self {
        let is_echoed = io::stdin().is_terminal() && io::stdout().is_terminal();
        let mut console = Self { ledger, is_echoed, is_recording: true };
        console.report();
        console
    }

    pub fn scores(&self) -> &Scores {
        self.ledger.scores()
    }

    /// The unfinished games that other arcades have changed. Call it after a wait for a line, before acting on that.
    pub fn catch_up(&mut self) -> Vec<Slot> {
        self.record([]);
        self.ledger.take_changed()
    }

    pub fn stop_recording(&mut self) {
        self.is_recording = false;
    }

    /// Call this before showing a result, so that a result that was seen is on disk.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        if self.is_recording {
            self.ledger.record(changes);
            self.report();
        }
    }

    fn report(&mut self) {
        if let Some(news) = self.ledger.take_news() {
            warn(news);
        }
    }

    pub fn say(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    pub fn say_all(&self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        for line in lines {
            self.say(line)?;
        }
        Ok(())
    }

    /// The next answer that is not blank, trimmed and in lower case.
    pub fn ask(&self, prompt: &str) -> Result<String, Stop> {
        loop {
            write!(io::stdout(), "{prompt}")?;
            io::stdout().flush()?;
            let line = interrupt::wait_for(read_line)?;
            let is_ended = line.ends_with(b"\n");
            if line.len() > MAX_LINE_BYTES && !is_ended {
                self.say(format!("\nThat line is over {MAX_LINE_BYTES} bytes long."))?;
                io::stdin().lock().skip_until(b'\n')?;
                continue;
            }
            let answer = arcade_referee::decode(&line).trim().to_lowercase();
            if !self.is_echoed {
                self.say(answer.replace(is_unprintable, "?"))?;
            } else if !is_ended {
                self.say("")?;
            }
            match &*answer {
                "" if !line.is_empty() => {}
                "" | "q" | "quit" => return Err(Stop::Quit),
                _ => return Ok(answer),
            }
        }
    }

    /// Asks until the answer begins exactly one of the options. A wrong answer is not told of the `unlisted` ones.
    fn choose<T: Copy>(&self, prompt: &str, options: &[(T, &str)], unlisted: &[(T, &str)]) -> Result<T, Stop> {
        loop {
            let answer = self.ask(prompt)?;
            let meant: Vec<_> = options.iter().chain(unlisted).filter(|(_, name)| name.starts_with(&answer)).collect();
            match meant[..] {
                [&(option, _)] => return Ok(option),
                [] => self.say(format!("Please answer {}.", either(options.iter().map(|(_, name)| name))))?,
                _ => self.say(format!("That could be {}.", either(meant.iter().map(|(_, name)| name))))?,
            }
        }
    }

    pub fn ask_choice<T: Copy>(&self, question: &str, options: &[(T, &str)]) -> Result<T, Stop> {
        let names: Vec<_> = options.iter().map(|&(_, name)| name).collect();
        self.choose(&format!("{question} [{}] ", names.join("/")), options, &[])
    }

    /// Asks who starts, unless a flag has `given` that.
    pub fn ask_first(&self, given: Option<First>, opponent: Opponent) -> Result<First, Stop> {
        if let Some(first) = given {
            return Ok(first);
        }
        let options: Vec<_> = First::all().map(|first| (first, first.name_against(opponent))).collect();
        self.ask_choice("Who starts?", &options)
    }

    pub fn confirm(&self, question: &str) -> Result<bool, Stop> {
        self.choose(&format!("{question} [y/n] "), &[(true, "yes"), (false, "no")], &[])
    }

    pub fn ask_next(&self) -> Result<Next, Stop> {
        let options =
            [(Some(Next::Again), "yes"), (None, "no"), (Some(Next::Review), "review"), (Some(Next::Review), "why")];
        self.choose("Play again? [y/n] ", &options, &[(Some(Next::Try), "try")])?.ok_or(Stop::Quit)
    }
}

/// It stops one byte past the limit.
fn read_line() -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
    Ok(line)
}
