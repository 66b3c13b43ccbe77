//! A program that is ready to run, and asking it for a move.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::command::{is_command, is_missing_script};
use super::failure::{Cause, ProgramError};
use super::output::{answer_line, is_prompt, last_whole_number, printable};
use super::position::LinePosition;
use super::process::{Captured, Exit};
use super::sandbox::{Plan, Purpose, Sandbox};
use crate::text::decode;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

#[derive(Debug)]
pub struct Program {
    name: String,
    short_name: String,
    /// The command and its arguments. There is at least one.
    words: Vec<OsString>,
    /// Where it runs.
    folder: PathBuf,
    pub(super) sandbox: Sandbox,
    pub(super) plan: Plan,
    pub(super) timeout: Duration,
}

impl Program {
    /// One that runs in `folder`, which is in the sandbox's home.
    pub(super) fn handed_in(
        name: String,
        words: Vec<OsString>,
        folder: PathBuf,
        sandbox: Sandbox,
        timeout: Option<Duration>,
    ) -> Self {
        let short_name = match Path::new(&name).is_file() {
            true => short_name(&[name.as_str().into()]),
            false => short_name(&words),
        };
        let plan = sandbox.plan(&words, &folder);
        Self { name, short_name, words, folder, sandbox, plan, timeout: timeout.unwrap_or(DEFAULT_TIMEOUT) }
    }

    /// One that was named on the command line, and so reads the present folder.
    pub(super) fn named(
        name: String,
        words: Vec<OsString>,
        mut sandbox: Sandbox,
        timeout: Option<Duration>,
    ) -> io::Result<Self> {
        let folder = sandbox.admit(&words)?;
        Ok(Self::handed_in(name, words, folder, sandbox, timeout))
    }

    /// The name of its file.
    pub fn short_name(&self) -> &str {
        &self.short_name
    }

    /// Whether it runs in a sandbox that the system enforces.
    pub fn is_confined(&self) -> bool {
        self.sandbox.is_confined()
    }

    /// A shell's line for it, unless it lies in the scratch folder, which will not last.
    fn shell_command(&self) -> Option<String> {
        let is_temporary = self.words.iter().any(|word| Path::new(word).starts_with(self.sandbox.home()));
        let command = printable(&shell_words::join(self.words.iter().map(|word| word.to_string_lossy())));
        (!is_temporary).then_some(command)
    }

    /// Runs it once. Setting `cancel` from another thread ends the run at once.
    pub fn ask<P: LinePosition>(&self, position: &P, cancel: &AtomicBool) -> Result<P::Move, Box<ProgramError>> {
        let line = position.line();
        let run = self.sandbox.run(&self.plan, Purpose::Run, &format!("{line}\n"), self.timeout, cancel);
        let run = run.map_err(|error| ProgramError::of(self.why_not_started(&error)))?;
        self.answer(position, &run).map_err(|cause| ProgramError::of_run(cause, line, &run, self.shell_command()))
    }

    /// Finds, without running it, that it could not be started.
    pub fn look_for(&self) -> Result<(), Cause> {
        if !is_command(&self.words[0]) {
            let is_there = Path::new(&self.words[0]).exists();
            let kind = if is_there { ErrorKind::PermissionDenied } else { ErrorKind::NotFound };
            return Err(self.why_not_started(&kind.into()));
        }
        match self.words[1..].iter().find(|word| is_missing_script(word)) {
            Some(script) => Err(self.no_such_file(script)),
            None => Ok(()),
        }
    }

    fn answer<P: LinePosition>(&self, position: &P, run: &Captured) -> Result<P::Move, Cause> {
        let status = match run.exit {
            Exit::ByItself(status) => status,
            Exit::TimedOut => return Err(Cause::TimedOut(self.timeout)),
            Exit::TooMuchOutput => return Err(Cause::TooMuchOutput),
            Exit::OverLimit(limit) => return Err(Cause::OverLimit(limit)),
            Exit::Cancelled => return Err(Cause::Cancelled),
        };
        let last_output = answer_line(&run.stdout);
        let number = last_output.as_deref().filter(|line| !is_prompt(line)).and_then(last_whole_number);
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
        let errors = decode(&run.stderr);
        let complaint = errors.lines().find(|line| line.contains("No such file"))?;
        let is_missing = |word: &&OsString| {
            let text = word.to_string_lossy();
            let is_flag = text.starts_with('-');
            !is_flag && complaint.contains(&*text) && !self.folder.join(word).exists()
        };
        let script = self.words[1..].iter().find(is_missing)?;
        Some(self.no_such_file(script))
    }

    fn no_such_file(&self, word: &OsStr) -> Cause {
        Cause::NotFound(format!("there is no file {}", self.missing_name(word)))
    }

    /// A path with a space in it that is not there was split like a command, so both are named.
    fn missing_name(&self, word: &OsStr) -> String {
        let word = printable(&word.to_string_lossy());
        if self.name.starts_with(&format!("{word} ")) { format!("{word}, nor a file {}", self.name) } else { word }
    }

    pub(super) fn why_not_started(&self, error: &io::Error) -> Cause {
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
            _ if path.is_dir() => Cause::CannotStart(format!("{shown} is a folder with no program to run")),
            _ => Cause::CannotStart(format!(
                "{error}. Compile it, make it executable, or name its interpreter as in --with python3"
            )),
        }
    }
}

/// Whether the system lacks files, memory, processes or terminals, which is no fault of the program's.
fn is_system_short(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::EMFILE | libc::ENFILE)) {
        return true;
    }
    matches!(error.kind(), ErrorKind::OutOfMemory | ErrorKind::WouldBlock | ErrorKind::Unsupported)
}

/// The "bot.py" of `python3 homework/bot.py --fast`: the last word that is a file, or else the first.
fn short_name(words: &[OsString]) -> String {
    let word = words.iter().rfind(|word| Path::new(word).is_file()).unwrap_or(&words[0]);
    let file_name = Path::new(word).file_name().unwrap_or(word);
    printable(&file_name.to_string_lossy())
}

/// Reads the value of `--timeout`.
pub fn parse_timeout(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().trim_end_matches('s').parse::<f64>().ok();
    let seconds = seconds.filter(|seconds| (0.01..=MAX_TIMEOUT_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("allowed: 0.01 to {MAX_TIMEOUT_SECONDS} seconds"))
}
