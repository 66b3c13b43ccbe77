//! One program to check: a command, a source file that was named, or what a student handed in.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::build::{Builder, Language, Project, Source, names};
use super::build_error::BuildError;
use super::command;
use super::failure::ProgramError;
use super::files::{self, Entry, Unpacker, is_other_archive, shown};
use super::program::Program;
use super::sandbox::Sandbox;
use crate::text::decode;

/// How a script begins, and a compiled program for Linux, macOS and Windows.
const RUNNABLE_STARTS: [&[u8]; 4] = [b"#!/", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"MZ"];

#[derive(Debug, thiserror::Error)]
pub enum BadArgument {
    #[error("a program is a path or a command, and cannot be empty")]
    Empty,
    #[error("--with cannot be split into words: {0}")]
    With(#[from] shell_words::ParseError),
}

pub struct Submission {
    /// A path, or else a command.
    given: PathBuf,
    with: Vec<OsString>,
    /// Such a program runs in a copy of its own files.
    hand_in: Option<HandIn>,
}

pub(super) struct HandIn {
    pub path: PathBuf,
    pub student: String,
    /// A longer name, which no other in its class has.
    pub owner: String,
    /// Whether Canvas or Moodle named it.
    pub is_upload: bool,
    pub files: Result<Vec<Entry>, BuildError>,
}

/// How to make a program of a submission.
#[derive(Default)]
pub struct BuildOptions<'a> {
    /// For each move.
    pub timeout: Option<Duration>,
    /// The file in which it begins, where that cannot be worked out.
    pub main: Option<&'a Path>,
    pub no_sandbox: bool,
    /// Other people's work, which it must not read.
    pub private: &'a [PathBuf],
}

pub struct Built {
    pub program: Program,
    /// The names of the source files that it is made of, with the one that has `main` first.
    pub sources: Vec<String>,
}

impl Submission {
    pub fn new(given: &OsStr, with: Option<&str>) -> Result<Self, BadArgument> {
        if given.to_string_lossy().trim().is_empty() {
            return Err(BadArgument::Empty);
        }
        Ok(Self { given: given.into(), with: command::split(with.unwrap_or_default())?, hand_in: None })
    }

    /// The argument that it came from.
    pub fn path(&self) -> &Path {
        &self.given
    }

    pub(super) fn holding(&self, hand_in: HandIn) -> Self {
        Self { given: self.given.clone(), with: self.with.clone(), hand_in: Some(hand_in) }
    }

    /// This folder or zip as the work of one student.
    pub(super) fn whole(&self, files: Result<Vec<Entry>, BuildError>) -> Self {
        self.holding(HandIn {
            path: self.given.clone(),
            student: self.student(),
            owner: self.name(),
            is_upload: false,
            files,
        })
    }

    pub fn is_handed_in(&self) -> bool {
        self.hand_in.is_some()
    }

    pub fn is_upload(&self) -> bool {
        self.hand_in.as_ref().is_some_and(|hand_in| hand_in.is_upload)
    }

    /// As it was given or found, made safe for a terminal.
    pub fn name(&self) -> String {
        shown(self.hand_in.as_ref().map_or(&self.given, |hand_in| &hand_in.path))
    }

    /// Whose it is, from the shortest name to the one that is surest to be its alone.
    pub fn student_names(&self) -> [String; 3] {
        let owner = self.hand_in.as_ref().map_or_else(|| self.name(), |hand_in| hand_in.owner.clone());
        [self.student(), owner, self.name()]
    }

    fn student(&self) -> String {
        let short = if self.given.is_file() { self.given.file_stem() } else { self.given.file_name() };
        match (&self.hand_in, short) {
            (Some(hand_in), _) => hand_in.student.clone(),
            (None, Some(short)) if self.given.exists() => shown(Path::new(short)),
            (None, _) => self.name(),
        }
    }

    /// Copies and compiles what needs it.
    pub fn build(&self, options: &BuildOptions) -> Result<Built, Box<ProgramError>> {
        let built = || {
            let mut sandbox = Sandbox::new(!options.no_sandbox)?;
            let hidden = self.hidden(options);
            for path in &hidden {
                sandbox.hide(path);
            }
            match &self.hand_in {
                Some(hand_in) => self.build_copy(hand_in, sandbox, options),
                None => self.build_in_place(sandbox, &hidden, options),
            }
        };
        built().map_err(|error| ProgramError::of(error.into()))
    }

    /// A program that runs in place has to read its own file, and so the folders that hold it.
    fn hidden(&self, options: &BuildOptions) -> Vec<PathBuf> {
        let own = self.given.canonicalize().or_else(|_| std::env::current_dir()).unwrap_or_default();
        let private = options.private.iter().filter_map(|path| path.canonicalize().ok());
        private.filter(|path| self.is_handed_in() || !own.starts_with(path)).collect()
    }

    fn build_copy(&self, hand_in: &HandIn, sandbox: Sandbox, options: &BuildOptions) -> Result<Built, BuildError> {
        let root = sandbox.home().join("files");
        Unpacker::default().unpack(hand_in.files.as_ref().map_err(Clone::clone)?, &root)?;
        let entries = files::in_folder(&root);
        let project = Project::read(&entries);
        let start = match options.main {
            Some(main) => project.start_named(main),
            None => project.start(),
        };
        let start = match (start, entries.iter().find(|entry| is_other_archive(&entry.path))) {
            (Err(BuildError::NoCode), Some(archive)) => return Err(BuildError::OtherArchive(shown(&archive.path))),
            (start, _) => start?,
        };
        let (words, sources) = if self.with.is_empty() {
            Builder { project: &project, root: &root, sandbox: &sandbox }.build(start)?
        } else {
            ([self.with.clone(), vec![root.join(&start.path).into()]].concat(), names(&[start]))
        };
        let folder = root.join(working_folder(start));
        let program = Program::handed_in(self.name(), words, folder, sandbox, options.timeout);
        Ok(Built { program, sources })
    }

    fn build_in_place(
        &self,
        mut sandbox: Sandbox,
        hidden: &[PathBuf],
        options: &BuildOptions,
    ) -> Result<Built, BuildError> {
        let is_source = self.with.is_empty() && self.given.is_file() && Language::is_program(&self.given);
        if !is_source || runs_itself(&first_line(&self.given), command::is_executable(&self.given), cfg!(windows)) {
            let words = command::words(&self.with, self.given.as_os_str());
            return Ok(Built {
                program: Program::named(self.name(), words, sandbox, options.timeout)?,
                sources: Vec::new(),
            });
        }
        let folder = self.given.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        sandbox.share(folder);
        let (root, project) = surroundings(&self.given, folder, hidden, &mut sandbox)?;
        let (words, sources) =
            Builder { project: &project, root: &root, sandbox: &sandbox }.build(&project.sources[0])?;
        Ok(Built { program: Program::named(self.name(), words, sandbox, options.timeout)?, sources })
    }
}

/// Whether `path` is source, a folder or a zip, or a file that the system can run.
pub fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    // Reading a pipe would take the start of a printed tour.
    let is_read =
        command::is_executable(path) && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok();
    let can_run = is_read && RUNNABLE_STARTS.iter().any(|sign| start.starts_with(sign));
    can_run || path.is_dir() || Language::is_program(path) || files::is_zip(path)
}

/// A named source file, first, with those that it could need, and the folder that their paths start from.
fn surroundings(
    file: &Path,
    folder: &Path,
    hidden: &[PathBuf],
    sandbox: &mut Sandbox,
) -> Result<(PathBuf, Project), BuildError> {
    let language = Language::of(file).expect("it is a source file");
    let text = decode(&fs::read(file)?).into_owned();
    let mut start = Source::new(file.file_name().unwrap_or_default().into(), language, text);
    let mut root = folder.to_owned();
    let mut entries = Vec::new();
    let whole_folder = folder.canonicalize()?;
    let package: PathBuf = start.java_package().into_iter().collect();
    if language == Language::Java && whole_folder.ends_with(&package) {
        root = whole_folder.ancestors().nth(package.iter().count()).unwrap_or(folder).into();
        start.path = package.join(&start.path);
    } else if language.is_native() && whole_folder.ends_with("src") && folder.join("../include").is_dir() {
        sandbox.share(&folder.join("../include"));
        entries = files::with_descendants(folder, files::children(folder, Path::new("../include")));
    }
    entries.extend(files::in_folder(&root));
    let is_alike = |other: Language| other == language || (other.is_native() && language.is_native());
    entries.retain(|entry| entry.path != start.path && Language::of(&entry.path).is_some_and(is_alike));
    let whole_root = root.canonicalize()?;
    entries.retain(|entry| !hidden.iter().any(|path| whole_root.join(&entry.path).starts_with(path)));
    let mut project = Project::read(&entries);
    project.sources.insert(0, start);
    Ok((root, project))
}

/// Where its author ran it: beside the file with `main`, or above `src`.
fn working_folder(start: &Source) -> PathBuf {
    start.path.parent().into_iter().flatten().take_while(|name| *name != "src").collect()
}

fn first_line(path: &Path) -> String {
    let line = File::open(path).ok().and_then(|file| BufReader::new(file).split(b'\n').next()?.ok());
    // The system does not skip a byte order mark, so neither does this.
    line.filter(|line| line.starts_with(b"#!")).map(|line| decode(&line).into_owned()).unwrap_or_default()
}

/// Whether a source file names an interpreter that is there. On Windows and its drives in WSL every
/// file seems executable, and a line that ends in CRLF names none.
fn runs_itself(first_line: &str, is_executable: bool, is_windows: bool) -> bool {
    let words = first_line.strip_prefix("#!").unwrap_or_default().split(' ');
    let mut commands = words.filter(|word| !word.is_empty() && !word.starts_with('-') && !word.ends_with("/env"));
    is_executable && !is_windows && commands.next().is_some_and(|interpreter| command::is_command(interpreter.as_ref()))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_source_file_runs_itself_only_if_its_first_line_can_work() {
        assert!(runs_itself("#!/bin/sh", true, false) && runs_itself("#! /usr/bin/env sh", true, false));
        for line in ["", "#!/usr/bin/env sh\r", "#!/no/such/python"] {
            assert!(!runs_itself(line, true, false), "{line}");
        }
        assert!(!runs_itself("#!/bin/sh", false, false));
        assert!(!runs_itself("#!/bin/sh", true, true));
    }
}
