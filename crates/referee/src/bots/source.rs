//! From source files to the words that start their program.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::failure::Cause;
use super::output::{lines_of, printable};
use super::process::Exit;
use super::sandbox::Sandbox;

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
const COMPILER_TIME: Duration = Duration::from_secs(120);
const QUOTED_COMPLAINT_LINES: usize = 6;

/// How `main(String[])` is written in a compiled Java class.
const JAVA_MAIN: [&str; 2] = ["\0\x04main", "([Ljava/lang/String;)V"];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Python,
    C,
    Cpp,
    Java,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }
}

/// The files of one program.
pub struct Sources<'a> {
    pub language: Language,
    /// The compiler and the program run here, and `files` are relative to it.
    pub folder: &'a Path,
    pub files: Vec<PathBuf>,
    pub sandbox: &'a Sandbox,
}

impl Sources<'_> {
    /// Compiles them, if need be, into the empty folder `build`.
    pub fn build(&self, build: &Path) -> Result<Vec<OsString>, Cause> {
        match self.language {
            Language::Python => Ok(vec![PYTHON.into(), self.main_script()?.into()]),
            Language::C => self.build_native("cc", build),
            Language::Cpp => self.build_native("c++", build),
            Language::Java => self.build_java(build),
        }
    }

    /// The one that no other imports, or else `main.py`. Unit tests are passed over, since they import the game.
    pub fn main_script(&self) -> Result<&Path, Cause> {
        if let [only] = &self.files[..] {
            return Ok(only);
        }
        let mut files = Vec::new();
        let mut code = String::new();
        for file in &self.files {
            let text = text_of(&self.folder.join(file));
            if !text.contains("import unittest") {
                files.push(file.as_path());
                code += &(text + "\n");
            }
        }
        let imports =
            code.lines().map(str::trim).filter(|line| line.starts_with("import ") || line.starts_with("from "));
        let imported: Vec<&str> = imports.flat_map(|line| line.split([' ', ',', '.'])).collect();
        let is_imported = |file: &Path| imported.iter().any(|&module| file.file_stem().unwrap_or_default() == module);
        let scripts: Vec<&Path> = files.into_iter().filter(|file| !is_imported(file)).collect();
        the_one(scripts, |file| file.ends_with("main.py"))
    }

    /// Nothing is optimised, since that changes what a program with undefined behaviour does.
    fn build_native(&self, compiler: &str, build: &Path) -> Result<Vec<OsString>, Cause> {
        let program = build.join("program").with_extension(std::env::consts::EXE_EXTENSION);
        let mut command = Command::new(compiler);
        // Some include their own headers in angle brackets.
        command.args(["-w", "-I."]).args(&self.files).arg("-lm").arg("-o").arg(&program);
        self.compile(command)?;
        Ok(vec![program.into()])
    }

    fn build_java(&self, build: &Path) -> Result<Vec<OsString>, Cause> {
        let mut command = Command::new("javac");
        command.args(["-nowarn", "-encoding", "UTF-8", "-d"]).arg(build);
        let mut named_class = None;
        if let [file] = &self.files[..] {
            // Handing in often renames a file, and javac wants it named after its public class.
            let code = text_of(&self.folder.join(file));
            let class = public_class(&code).map_or(file.file_stem().unwrap_or_default().into(), OsString::from);
            let renamed = build.join(&class).with_extension("java");
            fs::write(&renamed, code.trim_start_matches('\u{feff}'))?;
            command.arg("-sourcepath").arg(Path::new(".").join(file).with_file_name("")).arg(renamed);
            named_class = Some(class);
        } else {
            command.args(&self.files);
        }
        self.compile(command)?;

        let has_main = |class: &PathBuf| JAVA_MAIN.iter().all(|sign| text_of(&build.join(class)).contains(sign));
        let classes: Vec<PathBuf> = files_in(build)?.into_iter().filter(has_main).collect();
        let main = named_class.unwrap_or("Main".into());
        let class = the_one(classes, |class| class.file_stem() == Some(&main))?.with_extension("");
        let name = class.to_string_lossy().replace(std::path::is_separator, ".");
        Ok(vec!["java".into(), "-cp".into(), build.into(), name.into()])
    }

    fn compile(&self, mut command: Command) -> Result<(), Cause> {
        let compiler = command.get_program().to_string_lossy().into_owned();
        command.current_dir(self.folder);
        let compiled = match self.sandbox.compile(&command, COMPILER_TIME) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(Cause::NotFound(format!("it needs the compiler {compiler}, which is not installed")));
            }
            other => other?,
        };
        match compiled.exit {
            Exit::ByItself(status) if status.success() => Ok(()),
            Exit::ByItself(_) => Err(complaint(lines_of(&compiled.stderr))),
            _ => Err(Cause::CannotStart(format!("{compiler} did not finish"))),
        }
    }
}

/// From the compiler's first error on.
fn complaint(lines: Vec<String>) -> Cause {
    let is_error = |line: &String| ["error", "undefined", "multiple definition"].iter().any(|sign| line.contains(sign));
    let start = lines.iter().position(is_error).unwrap_or(0);
    let mut quoted = lines.into_iter().skip(start).take(QUOTED_COMPLAINT_LINES);
    Cause::DoesNotCompile { first: quoted.next().unwrap_or_default(), rest: quoted.collect() }
}

/// The only one of `starts`, or else the one with the usual name.
fn the_one<P: AsRef<Path>>(mut starts: Vec<P>, is_usual: impl Fn(&Path) -> bool) -> Result<P, Cause> {
    let names: Vec<String> = starts.iter().map(|path| printable(&path.as_ref().to_string_lossy())).collect();
    if starts.len() > 1 {
        starts.retain(|path| is_usual(path.as_ref()));
    }
    match starts.pop() {
        Some(start) if starts.is_empty() => Ok(start),
        _ if names.is_empty() => Err(Cause::CannotStart("it has no main program".into())),
        _ => Err(Cause::CannotStart(format!("it could begin in any of {}; name that source file", names.join(", ")))),
    }
}

fn public_class(code: &str) -> Option<&str> {
    let declared = code.lines().find_map(|line| line.strip_prefix("public")?.split_once(" class "))?.1;
    declared.trim_start().split(|character: char| !character.is_alphanumeric() && character != '_').next()
}

/// A file that cannot be read is empty here; whatever runs it then says why.
pub fn text_of(path: &Path) -> String {
    String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
}

/// The files under `folder`, relative to it and in order. Hidden ones and links are left out.
pub fn files_in(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = PathBuf::from(entry.file_name());
        if is_hidden(&name) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            files.extend(files_in(&entry.path())?.iter().map(|file| name.join(file)));
        } else if entry.file_type()?.is_file() {
            files.push(name);
        }
    }
    files.sort();
    Ok(files)
}

/// What tools leave among people's files.
pub fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || ["__MACOSX", "__pycache__", "venv", "CMakeFiles"].contains(&&*name)
}
