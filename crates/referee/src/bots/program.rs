//! A program that is ready to run, and asking it for a move.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, SystemTime};

use super::command::{is_command, is_missing_script};
use super::failure::{CannotStart, Cause, NotFound, ProgramError};
use super::output::{answer_line, is_prompt, last_whole_number, lines_of, printable};
use super::position::LinePosition;
use super::process::{Captured, Exit};
use super::sandbox::{Plan, Purpose, Sandbox};
use crate::text::decode;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_TIMEOUT_SECONDS: f64 = 3600.0;

/// A program that prints so many lines before its first move is a game, and not a function.
pub const LINES_OF_A_GAME: usize = 3;

/// A program that is ready to run.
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
        self.judged(position, &self.run(position, self.timeout, cancel)?)
    }

    /// The same, but one that times out gets a longer run to warm up in, and is then asked again.
    pub(crate) fn ask_patiently<P: LinePosition>(&self, position: &P) -> Result<P::Move, Box<ProgramError>> {
        let never = AtomicBool::new(false);
        let run = self.run(position, self.timeout, &never)?;
        let may_be_cold = matches!(run.exit, Exit::TimedOut) && lines_of(&run.stdout).len() < LINES_OF_A_GAME;
        if may_be_cold && matches!(self.run(position, 2 * self.timeout, &never)?.exit, Exit::ByItself(_)) {
            return self.ask(position, &never);
        }
        self.judged(position, &run)
    }

    fn run(
        &self,
        position: &impl LinePosition,
        time: Duration,
        cancel: &AtomicBool,
    ) -> Result<Captured, Box<ProgramError>> {
        let run = self.sandbox.run(&self.plan, Purpose::Run, &format!("{}\n", position.line()), time, cancel);
        run.map_err(|error| ProgramError::of(self.why_not_started(&error)))
    }

    fn judged<P: LinePosition>(&self, position: &P, run: &Captured) -> Result<P::Move, Box<ProgramError>> {
        self.answer(position, run)
            .map_err(|cause| ProgramError::of_run(cause, position.line(), run, self.shell_command()))
    }

    /// When a file last changed in its home or where it runs.
    pub(crate) fn last_write(&self) -> Option<SystemTime> {
        let folders = [self.sandbox.home(), &self.folder];
        let entries = folders.into_iter().flat_map(fs::read_dir).flatten().flatten().map(|entry| entry.path());
        let paths = entries.chain(folders.map(PathBuf::from));
        paths.filter_map(|path| path.symlink_metadata().ok()?.modified().ok()).max()
    }

    /// Whether it is compiled code that calls both `srand` and `time`.
    pub(crate) fn may_seed_by_clock(&self) -> bool {
        let code = fs::read(&self.words[0]).unwrap_or_default();
        let calls = |name: &[u8]| code.windows(name.len()).any(|bytes| bytes == name);
        calls(b"srand\0") && calls(b"time\0")
    }

    /// Finds, without running it, that it could not be started.
    pub fn look_for(&self) -> Result<(), Box<ProgramError>> {
        if !is_command(&self.words[0]) {
            let is_there = Path::new(&self.words[0]).exists();
            let kind = if is_there { ErrorKind::PermissionDenied } else { ErrorKind::NotFound };
            return Err(ProgramError::of(self.why_not_started(&kind.into())));
        }
        match self.words[1..].iter().find(|word| is_missing_script(word)) {
            Some(script) => Err(ProgramError::of(self.no_such_file(script))),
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
            _ if !status.success() => Err(self.missing_script(run).unwrap_or(Cause::Crashed(status))),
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
        Cause::NotFound(NotFound::File(self.missing_name(word)))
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
            ErrorKind::NotFound if path.is_file() => Cause::NotFound(NotFound::Interpreter(shown)),
            ErrorKind::NotFound => Cause::NotFound(NotFound::Command(self.missing_name(&self.words[0]))),
            ErrorKind::Unsupported if cfg!(windows) => Cause::NoTerminals,
            _ if is_system_short(error) => Cause::CannotStart(CannotStart::System(error.to_string())),
            _ if path.is_dir() => Cause::CannotStart(CannotStart::Folder(shown)),
            _ => Cause::CannotStart(CannotStart::NotExecutable(error.to_string())),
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

/// A time that is no number, or out of range.
#[derive(Debug, thiserror::Error)]
#[error("allowed: 0.01 to {MAX_TIMEOUT_SECONDS} seconds")]
pub struct BadTimeout;

/// Reads the value of `--timeout`.
pub fn parse_timeout(text: &str) -> Result<Duration, BadTimeout> {
    let seconds = text.trim().trim_end_matches('s').parse::<f64>().ok();
    let seconds = seconds.filter(|seconds| (0.01..=MAX_TIMEOUT_SECONDS).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or(BadTimeout)
}
