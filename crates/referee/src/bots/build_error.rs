//! Why what was handed in did not become a program.

use std::io;

pub const MAX_MEGABYTES: u64 = 256;
pub const MAX_FILES: usize = 5000;
pub const MAX_NESTED_ZIPS: usize = 3;

/// The names and the quoted lines are safe for a terminal.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum BuildError {
    #[error("could not start: it has no C, C++, Java or Python file")]
    NoCode,
    #[error("could not start: {0} cannot be unpacked; hand in a zip")]
    OtherArchive(String),
    #[error("could not start: {file} cannot be unpacked: {reason}")]
    Broken { file: String, reason: String },
    #[error("could not start: its files take over {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("could not start: it has over {MAX_FILES} files")]
    TooManyFiles,
    #[error("could not start: its zips are nested over {MAX_NESTED_ZIPS} deep")]
    TooDeep,
    #[error("could not start: it has no main program")]
    NoStart,
    #[error("could not start: it could begin in any of {}", .0.join(", "))]
    SeveralStarts(Vec<String>),
    #[error("not found: it has no source file {named}, only {}", sources.join(", "))]
    NoSuchStart { named: String, sources: Vec<String> },
    #[error("not found: it needs the compiler {0}, which is not installed")]
    NoCompiler(String),
    #[error("could not start: {0} did not finish within its limits")]
    CompilerStopped(String),
    #[error("does not compile: {first}")]
    DoesNotCompile { first: String, rest: Vec<String> },
    #[error("does not compile: {0} has `void main`, and standard C++ needs `int main`")]
    VoidMain(String),
    #[error("does not compile: {0} has a `main` outside any class, which needs JDK 25 or later")]
    NeedsJava25(String),
    #[error("could not start: {0} is Python 2; Python 3 needs print(…) and input(…)")]
    Python2(String),
    #[error("could not start: the system runs no program from its temporary folder; set TMPDIR to another")]
    NoExec,
    #[error("could not start: {0}")]
    System(String),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::System(error.to_string())
    }
}
