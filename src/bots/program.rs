//! A program named on the command line, and asking it for a move.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::failure::{Cause, ProgramError};
use super::output::{answer_line, is_prompt, last_errors, last_whole_number, printable};
use super::position::LinePosition;
use super::process::{self, Captured, Exit};
use crate::settings::name::MAX_CHARACTERS;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Program {
    name: String,
    short_name: String,
    /// The command and its arguments. There is at least one.
    words: Vec<OsString>,
    timeout: Duration,
}

impl Program {
    /// `given` is a path, or else a command to split into words. `with` goes before it, and
    /// `timeout` is for each move.
    pub fn new(given: &OsStr, with: Option<&str>, timeout: Option<Duration>) -> Result<Self, String> {
        let mut words =
            split(with.unwrap_or_default()).map_err(|error| format!("--with cannot be split into words: {error}"))?;
        let path = Path::new(given);
        let text = given.to_string_lossy();
        // Such a name would be looked for on the PATH, or taken for the interpreter's own flag.
        let is_bare = (words.is_empty() && !text.contains(std::path::is_separator)) || text.starts_with('-');
        if path.exists() && is_bare {
            words.push(Path::new(".").join(path).into());
        } else if path.exists() {
            words.push(given.into());
        } else {
            // With an odd quote it can only be a path, such as "o'neil.py", and is then not found.
            words.extend(split(&text).unwrap_or_else(|_| vec![given.into()]));
        }
        if words.is_empty() || text.trim().is_empty() {
            return Err("a program is a path or a command, and cannot be empty".into());
        }
        let timeout = timeout.unwrap_or(DEFAULT_TIMEOUT);
        Ok(Self { name: printable(&text), short_name: short_name(&words), words, timeout })
    }

    /// As it was given, made safe for a terminal.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn short_name(&self) -> &str {
        &self.short_name
    }

    /// Runs it once. Setting `cancel` from another thread ends the run at once.
    pub fn ask<P: LinePosition>(&self, position: &P, cancel: &AtomicBool) -> Result<P::Move, Box<ProgramError>> {
        let line = position.line();
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let run = match process::run(command, &format!("{line}\n"), self.timeout, cancel) {
            Ok(run) => run,
            Err(error) => return Err(self.failure(self.why_not_started(&error), line)),
        };
        let last_output = answer_line(&run.stdout);
        self.answer(position, &run, last_output.as_deref()).map_err(|cause| {
            let mut failure = self.failure(cause, line);
            failure.last_output = last_output;
            failure.last_errors = last_errors(&run.stderr);
            failure
        })
    }

    fn failure(&self, cause: Cause, line: String) -> Box<ProgramError> {
        let command = printable(&shell_words::join(self.words.iter().map(|word| word.to_string_lossy())));
        Box::new(ProgramError { cause, line, last_output: None, last_errors: Vec::new(), command })
    }

    fn answer<P: LinePosition>(
        &self,
        position: &P,
        run: &Captured,
        last_output: Option<&str>,
    ) -> Result<P::Move, Cause> {
        let status = match run.exit {
            Exit::ByItself(status) => status,
            Exit::TimedOut => return Err(Cause::TimedOut(self.timeout)),
            Exit::TooMuchOutput => return Err(Cause::TooMuchOutput),
            Exit::Cancelled => return Err(Cause::Cancelled),
        };
        let number = last_output.filter(|line| !is_prompt(line)).and_then(last_whole_number);
        match number.map(|number| position.read_move(number)) {
            Some(Ok(answer)) => Ok(answer),
            // An exit code of 1 beside a wrong move is common in C, and the move is the news.
            Some(Err(reason)) if status.success() || (status.code().is_some() && run.stderr.is_empty()) => {
                Err(Cause::IllegalMove(reason))
            }
            _ if !status.success() => Err(self.missing_script(run).unwrap_or(Cause::Crashed(status.to_string()))),
            _ if last_output.is_none() => Err(Cause::Silent),
            _ => Err(Cause::NoNumber),
        }
    }

    /// An interpreter starts well enough without its script, and then says that it cannot open it.
    fn missing_script(&self, run: &Captured) -> Option<Cause> {
        let errors = String::from_utf8_lossy(&run.stderr);
        let complaint = errors.lines().find(|line| line.contains("No such file"))?;
        let is_missing = |word: &&OsString| {
            let text = word.to_string_lossy();
            let is_flag = text.starts_with('-');
            !is_flag && complaint.contains(&*text) && !Path::new(word).exists()
        };
        let script = self.words[1..].iter().find(is_missing)?;
        Some(Cause::NotFound(format!("there is no file {}", self.missing_name(script))))
    }

    /// A path with a space in it that is not there was split like a command, so both are named.
    fn missing_name(&self, word: &OsStr) -> String {
        let word = printable(&word.to_string_lossy());
        if self.name.starts_with(&format!("{word} ")) { format!("{word}, nor a file {}", self.name) } else { word }
    }

    fn why_not_started(&self, error: &io::Error) -> Cause {
        let path = Path::new(&self.words[0]);
        let shown = printable(&path.to_string_lossy());
        match error.kind() {
            ErrorKind::NotFound if path.is_file() => Cause::NotFound(format!(
                "the interpreter on the #! line of {shown} is missing, or that line ends in CRLF; try --with"
            )),
            ErrorKind::NotFound => {
                Cause::NotFound(format!("there is no file or command {}", self.missing_name(&self.words[0])))
            }
            _ if is_system_short(error) => Cause::CannotStart(error.to_string()),
            _ if path.is_dir() => Cause::CannotStart(format!("{shown} is a folder; name the programs in it")),
            _ => Cause::CannotStart(format!(
                "{error}. Compile it, make it executable, or name its interpreter as in --with python3"
            )),
        }
    }
}

/// Whether the system has run out of files, memory or processes, which is no fault of the program's.
fn is_system_short(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE)) {
        return true;
    }
    matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::WouldBlock)
}

fn split(command: &str) -> Result<Vec<OsString>, shell_words::ParseError> {
    Ok(shell_words::split(command)?.into_iter().map(OsString::from).collect())
}

/// The "bot.py" of `python3 homework/bot.py --fast`: the last word that is a file, or else the first.
fn short_name(words: &[OsString]) -> String {
    let word = words.iter().rfind(|word| Path::new(word).is_file()).unwrap_or(&words[0]);
    let file_name = Path::new(word).file_name().unwrap_or(word);
    printable(&file_name.to_string_lossy()).chars().take(MAX_CHARACTERS).collect()
}

/// Reads the value of `--timeout`.
pub fn parse_timeout(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().trim_end_matches('s').parse::<f64>().ok();
    let seconds = seconds.filter(|seconds| (0.01..=MAX_TIMEOUT_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("allowed: 0.01 to {MAX_TIMEOUT_SECONDS} seconds"))
}
