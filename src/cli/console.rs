//! Asking, answering and saving in line mode.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use arcade::Starter;

use crate::scores::change::Change;
use crate::settings::{Choice, First};
use crate::store::ledger::Ledger;
use crate::words::either;

const MAX_LINE_BYTES: usize = 1000;

/// Why a game in line mode cannot go on.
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
pub fn until_quit(played: Result<(), Stop>) -> io::Result<()> {
    if let Err(Stop::Failed(error)) = played { Err(error) } else { Ok(()) }
}

/// What a player answered to "Play again?".
pub enum Next {
    Again,
    Review,
}

pub struct Console {
    ledger: Ledger,
    /// Whether a terminal shows the player's Enter, which ends the prompt's line.
    is_echoed: bool,
    has_warned: bool,
}

impl Console {
    pub fn new(ledger: Ledger) -> Self {
        let mut console =
            Self { ledger, is_echoed: io::stdin().is_terminal() && io::stdout().is_terminal(), has_warned: false };
        console.record([]);
        console
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Call this before showing a result, so that a result that was seen is on disk.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.ledger.record(changes);
        self.ledger.take_news().into_iter().for_each(warn);
        match (self.ledger.trouble(), self.has_warned) {
            (Some(trouble), false) => warn(format!("Scores are not being saved: {trouble}")),
            (None, true) => warn("Scores are being saved again."),
            _ => {}
        }
        self.has_warned = self.ledger.trouble().is_some();
    }

    pub fn say(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    pub fn say_all(&self, lines: impl IntoIterator<Item = impl Display>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// The next answer that is not blank, trimmed and in lower case.
    pub fn ask(&self, prompt: &str) -> Result<String, Stop> {
        loop {
            write!(io::stdout(), "{prompt}")?;
            io::stdout().flush()?;
            let mut line = Vec::new();
            io::stdin().lock().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)?;
            let is_ended = line.ends_with(b"\n");
            if !(self.is_echoed && is_ended) {
                self.say("")?;
            }
            if line.len() > MAX_LINE_BYTES && !is_ended {
                self.say(format!("That line is over {MAX_LINE_BYTES} bytes long."))?;
                io::stdin().lock().skip_until(b'\n')?;
                continue;
            }
            match &*String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_lowercase() {
                "" if !line.is_empty() => {}
                "" | "q" | "quit" => return Err(Stop::Quit),
                answer => return Ok(answer.to_owned()),
            }
        }
    }

    /// Asks until the answer begins exactly one of the options.
    fn choose<T: Copy>(&self, prompt: &str, options: &[(T, &str)]) -> Result<T, Stop> {
        loop {
            let answer = self.ask(prompt)?;
            let meant: Vec<_> = options.iter().filter(|(_, name)| name.starts_with(&answer)).collect();
            match meant[..] {
                [&(option, _)] => return Ok(option),
                [] => self.say(format!("Please answer {}.", either(options.iter().map(|(_, name)| name))))?,
                _ => self.say(format!("That could be {}.", either(meant.iter().map(|(_, name)| name))))?,
            }
        }
    }

    pub fn ask_choice<T: Copy>(&self, question: &str, options: &[(T, &str)]) -> Result<T, Stop> {
        let names: Vec<_> = options.iter().map(|&(_, name)| name).collect();
        self.choose(&format!("{question} [{}] ", names.join("/")), options)
    }

    pub fn ask_starter(&self, has_guest: bool) -> Result<Starter, Stop> {
        let second = if has_guest { "guest" } else { First::Opponent.name() };
        let options =
            [(First::Me, First::Me.name()), (First::Opponent, second), (First::Alternate, First::Alternate.name())];
        self.ask_choice("Who starts?", &options).map(First::starter)
    }

    pub fn confirm(&self, question: &str) -> Result<bool, Stop> {
        self.choose(&format!("{question} [y/n] "), &[(true, "yes"), (false, "no")])
    }

    pub fn ask_next(&self) -> Result<Next, Stop> {
        match self.choose("Play again? [y/n] ", &[('y', "yes"), ('n', "no"), ('r', "review"), ('r', "why")])? {
            'y' => Ok(Next::Again),
            'r' => Ok(Next::Review),
            _ => Err(Stop::Quit),
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        self.record([]);
        if self.ledger.has_unsaved() {
            warn("Some results could not be saved.");
        }
    }
}

pub fn warn(message: impl Display) {
    // There is nowhere left to report a closed standard error.
    let _ = writeln!(io::stderr(), "arcade: {message}");
}
