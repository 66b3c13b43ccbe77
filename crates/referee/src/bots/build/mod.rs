//! From source files to the words that start their program.

mod java;
mod native;
mod project;
mod python;
mod source;

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::build_error::BuildError;
use super::failure::start_of;
use super::output::lines_of;
use super::process::Exit;
use super::sandbox::Sandbox;
pub use project::{MAX_CODE_BYTES, Project, Reach, is_among, names};
pub use source::{Language, Source};

const COMPILER_TIME: Duration = Duration::from_secs(120);
const QUOTED_COMPLAINT_LINES: usize = 6;

pub struct Builder<'a> {
    pub project: &'a Project,
    /// The folder that the project's paths start from.
    pub root: &'a Path,
    pub sandbox: &'a Sandbox,
}

impl Builder<'_> {
    /// The words that start the program, and the names of the files that it is made of.
    pub fn build(&self, start: &Source) -> Result<(Vec<OsString>, Vec<String>), BuildError> {
        fs::create_dir_all(self.output())?;
        #[cfg(unix)]
        self.supply_windows_commands()?;
        let files = self.project.needs(start, Reach::Names);
        match start.language {
            Language::Python => Ok((self.python(&files)?, names(&files))),
            Language::Java => Ok((self.java(&files)?, names(&files))),
            _ => self.native(files),
        }
    }

    fn output(&self) -> PathBuf {
        self.sandbox.home().join("build")
    }

    /// Each only ends the line. Java would throw an exception if one were missing.
    #[cfg(unix)]
    fn supply_windows_commands(&self) -> std::io::Result<()> {
        use std::os::unix::fs::PermissionsExt;

        let folder = self.sandbox.home().join("bin");
        fs::create_dir_all(&folder)?;
        for name in ["cls", "CLS", "pause", "PAUSE", "cmd"] {
            fs::write(folder.join(name), "#!/bin/sh\necho\n")?;
            fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755))?;
        }
        Ok(())
    }

    fn compile(&self, command: &Command) -> Result<(), BuildError> {
        let compiler = command.get_program().to_string_lossy().into_owned();
        let compiled = match self.sandbox.compile(command, COMPILER_TIME) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Err(BuildError::NoCompiler(compiler)),
            other => other?,
        };
        match compiled.exit {
            Exit::ByItself(status) if status.success() => Ok(()),
            Exit::ByItself(_) => Err(self.complaint(&lines_of(&compiled.stderr))),
            _ => Err(BuildError::CompilerStopped(compiler)),
        }
    }

    /// From the compiler's first error on.
    fn complaint(&self, lines: &[String]) -> BuildError {
        let signs = ["error", "undefined", "multiple definition"];
        let start = lines.iter().position(|line| signs.iter().any(|sign| line.contains(sign))).unwrap_or(0);
        let quoted = lines[start..].iter().take(QUOTED_COMPLAINT_LINES);
        let mut quoted = quoted.map(|line| start_of(&self.without_scratch(line)));
        BuildError::DoesNotCompile { first: quoted.next().unwrap_or_default(), rest: quoted.collect() }
    }

    /// Of each path in the scratch folder, only the file's name means anything to the student.
    fn without_scratch(&self, line: &str) -> String {
        let home = self.sandbox.home().to_string_lossy();
        let mut pieces = line.split(&*home);
        let mut kept = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let path = piece.split([':', ' ']).next().unwrap_or_default();
            kept += &piece[path.rfind(std::path::is_separator).map_or(0, |slash| slash + 1)..];
        }
        kept
    }
}
