//! What was named on the command line: a program, a source file, or a folder that holds a class.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::command;
use super::failure::{Cause, ProgramError};
use super::output::printable;
use super::program::Program;
use super::sandbox::Sandbox;
use super::source::{Language, Sources, files_in, is_hidden, text_of};

const MAX_COPIED_MEGABYTES: u64 = 256;

pub struct Submission {
    /// A path, or else a command.
    given: OsString,
    with: Vec<OsString>,
    /// Whether it was found in a class's folder, and so runs in a copy of its own files.
    is_handed_in: bool,
    confine: bool,
}

/// What one argument holds.
pub struct Listing {
    pub submissions: Vec<Submission>,
    /// The names of the other files in a class's folder.
    pub passed_over: Vec<String>,
}

impl Submission {
    pub fn new(given: &OsStr, with: Option<&str>, confine: bool) -> Result<Self, String> {
        if given.to_string_lossy().trim().is_empty() {
            return Err("a program is a path or a command, and cannot be empty".into());
        }
        let with = command::split(with.unwrap_or_default());
        let with = with.map_err(|error| format!("--with cannot be split into words: {error}"))?;
        Ok(Self { given: given.into(), with, is_handed_in: false, confine })
    }

    /// Itself, or if it is a folder, each source file and subfolder in it.
    pub fn listing(self) -> Listing {
        let folder = Path::new(&self.given);
        let is_python_package = !self.with.is_empty() && folder.join("__main__.py").exists();
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| !is_hidden(path)).collect();
        paths.sort();
        let (programs, others): (Vec<_>, Vec<_>) =
            paths.into_iter().partition(|path| path.is_dir() || Language::of(path).is_some());
        if programs.is_empty() || is_python_package {
            return Listing { submissions: vec![self], passed_over: Vec::new() };
        }
        let handed_in =
            |path: PathBuf| Self { given: path.into(), with: self.with.clone(), is_handed_in: true, ..self };
        let file_name = |path: &PathBuf| printable(&path.file_name().unwrap_or_default().to_string_lossy());
        Listing {
            submissions: programs.into_iter().map(handed_in).collect(),
            passed_over: others.iter().map(file_name).collect(),
        }
    }

    /// As it was given, made safe for a terminal.
    pub fn name(&self) -> String {
        printable(&self.given.to_string_lossy())
    }

    /// What tells it from the others of its class.
    pub fn own_name(&self) -> String {
        match Path::new(&self.given).file_name() {
            Some(name) if self.is_handed_in => printable(&name.to_string_lossy()),
            _ => self.name(),
        }
    }

    /// Copies and compiles what needs it. `timeout` is for each move.
    pub fn program(&self, timeout: Option<Duration>) -> Result<Program, Box<ProgramError>> {
        self.prepare(timeout).map_err(ProgramError::of)
    }

    fn prepare(&self, timeout: Option<Duration>) -> Result<Program, Cause> {
        let path = Path::new(&self.given);
        let words = command::words(&self.with, &self.given);
        let mut sandbox = Sandbox::new(self.confine)?;
        let runs_itself = || command::is_executable(path) && (cfg!(windows) || text_of(path).starts_with("#!"));
        let named_language = Language::of(path).filter(|_| self.with.is_empty() && path.is_file() && !runs_itself());
        if !self.is_handed_in && named_language.is_none() {
            return Ok(Program::named(self.name(), words, sandbox, timeout)?);
        }

        let build = sandbox.home().join("build");
        fs::create_dir(&build)?;
        let beside = path.parent().unwrap_or(path);
        let folder = if self.is_handed_in { sandbox.home().join("files") } else { ".".into() };
        let files = if self.is_handed_in {
            sandbox.hide(beside);
            copy(path, &folder)?
        } else {
            sandbox.share(&folder);
            sandbox.share(beside);
            vec![path.into()]
        };
        let sources = sources(&folder, &files, &sandbox)?;
        let words = match self.with.is_empty() {
            true => sources.build(&build)?,
            false => [self.with.clone(), vec![sources.main_script()?.into()]].concat(),
        };
        match self.is_handed_in {
            true => Ok(Program::handed_in(self.name(), words, folder, sandbox, timeout)),
            false => Ok(Program::named(self.name(), words, sandbox, timeout)?),
        }
    }
}

/// The files of the foremost language: a C++ program may have parts in C, and any a helper in Python.
fn sources<'a>(folder: &'a Path, files: &[PathBuf], sandbox: &'a Sandbox) -> Result<Sources<'a>, Cause> {
    let language = files.iter().filter_map(|file| Language::of(file)).max();
    let language = language.ok_or_else(|| Cause::CannotStart("it has no C, C++, Java or Python file".into()))?;
    let belongs = |other| other == language || (language, other) == (Language::Cpp, Language::C);
    let not_a_flag = |file: &PathBuf| match file.to_string_lossy().starts_with(['-', '@']) {
        true => Path::new(".").join(file),
        false => file.clone(),
    };
    let files = files.iter().filter(|file| Language::of(file).is_some_and(belongs)).map(not_a_flag).collect();
    Ok(Sources { language, folder, files, sandbox })
}

/// Copies a file, or all that a folder holds, and lists the copies relative to `to`.
fn copy(from: &Path, to: &Path) -> Result<Vec<PathBuf>, Cause> {
    let (folder, files) = match (from.parent(), from.file_name()) {
        (Some(parent), Some(name)) if !from.is_dir() => (parent, vec![name.into()]),
        _ => (from, files_in(from)?),
    };
    let mut bytes = 0;
    for file in &files {
        bytes += folder.join(file).metadata()?.len();
        if bytes > MAX_COPIED_MEGABYTES << 20 {
            return Err(Cause::CannotStart(format!("its files take over {MAX_COPIED_MEGABYTES} MB")));
        }
        let copy = to.join(file);
        fs::create_dir_all(copy.parent().unwrap_or(to))?;
        fs::copy(folder.join(file), copy)?;
    }
    Ok(files)
}
