//! Compiles C and C++ as leniently as the compilers that students write them for.

use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use super::{Builder, Language, Reach, Source, is_among, names};
use crate::bots::build_error::BuildError;
use crate::bots::files::shown;

/// The usual one first. Later ones take words such as `bool` and `byte` for themselves, and earlier ones lack them.
const C_STANDARDS: [&str; 2] = ["-std=gnu17", "-std=gnu2x"];
const CPP_STANDARDS: [&str; 3] = ["-std=gnu++17", "-std=gnu++11", "-std=gnu++2a"];

/// What GCC 12 let pass stays legal under GCC 14 and Clang. Nothing is optimised, since that changes
/// what a program with undefined behaviour does.
const LENIENT: [&str; 4] = ["-w", "-fpermissive", "-Wno-everything", "-fcommon"];

/// Since GCC 13, a C++ function that lacks its `return` crashes without this. Older ones refuse the flag.
const NO_TRAPS: &str = "-fno-unreachable-traps";

const WINDOWS_HEADERS: [(&str, &str); 2] =
    [("conio.h", include_str!("windows/conio.h")), ("windows.h", include_str!("windows/windows.h"))];
const WINDOWS_FUNCTIONS: &str = include_str!("windows/functions.c");
const KEY_READERS: [&str; 4] = ["getch", "_getch", "getche", "_getche"];

impl Builder<'_> {
    /// `all` has every file that might be needed. The fewest that make a program are taken.
    pub(super) fn native(&self, all: Vec<&Source>) -> Result<(Vec<OsString>, Vec<String>), BuildError> {
        let start = all[0];
        if start.language == Language::Cpp && start.has(&["void", "main", "("]) && !cfg!(windows) {
            return Err(BuildError::VoidMain(shown(&start.path)));
        }
        self.supply_headers(&all)?;
        let program = self.output().join("program").with_extension(std::env::consts::EXE_EXTENSION);
        let fewest = self.project.needs(start, Reach::Headers);
        let mut built = self.link_under_any_standard(&fewest, &program).map(|()| fewest.clone());
        if matches!(built, Err(BuildError::DoesNotCompile { .. })) && all.len() > fewest.len() {
            built = self.link_under_any_standard(&all, &program).map(|()| all);
        }
        let files = match built {
            Err(BuildError::DoesNotCompile { first, .. }) if first.contains("undefined reference to `main'") => {
                return Err(BuildError::NoStart);
            }
            other => other?,
        };
        #[cfg(unix)]
        rustix::fs::access(&program, rustix::fs::Access::EXEC_OK).map_err(|_| BuildError::NoExec)?;
        Ok((vec![program.into()], names(&files)))
    }

    /// The error is the one under the usual standard.
    fn link_under_any_standard(&self, files: &[&Source], program: &Path) -> Result<(), BuildError> {
        let is_cpp = files.iter().any(|file| file.language == Language::Cpp);
        let (compiler, standards) = if is_cpp { ("c++", &CPP_STANDARDS[..]) } else { ("cc", &C_STANDARDS[..]) };
        let mut inputs = self.inputs(files, is_cpp)?;
        if is_cpp && self.compile(self.command(compiler)?.args([NO_TRAPS, "-E", "-xc++", "-"])).is_ok() {
            inputs.push(NO_TRAPS.into());
        }
        let link = |standard| {
            self.compile(self.command(compiler)?.arg(standard).args(&inputs).args(["-lm", "-o"]).arg(program))
        };
        match link(standards[0]) {
            Err(BuildError::DoesNotCompile { .. }) if standards[1..].iter().any(|standard| link(standard).is_ok()) => {
                Ok(())
            }
            linked => linked,
        }
    }

    /// The files to link. One that another includes is compiled as part of that.
    fn inputs(&self, files: &[&Source], is_cpp: bool) -> Result<Vec<OsString>, BuildError> {
        let included: Vec<&Source> = files.iter().flat_map(|file| self.project.included_by(file)).collect();
        // Without `extern "C"`, its author compiled the C parts as C++.
        let keeps_c_apart = is_cpp && files.iter().any(|file| file.has(&["extern", "\""]));
        let mut inputs = Vec::new();
        for (index, file) in files.iter().enumerate() {
            if index > 0 && (file.language == Language::Header || is_among(file, &included)) {
                continue;
            }
            let is_flag = file.path.to_string_lossy().starts_with(['-', '@']);
            let path = if is_flag { Path::new(".").join(&file.path) } else { file.path.clone() };
            if keeps_c_apart && file.language == Language::C {
                inputs.push(self.object(&path, &format!("{index}.o"), &[])?);
            } else {
                // The compiler knows its extensions only in lower case.
                inputs.extend([if is_cpp { "-xc++" } else { "-xc" }.into(), path.into(), "-xnone".into()]);
            }
        }
        let is_used = |name: &str| files.iter().any(|file| file.uses.contains(name));
        let includes_stand_in = |file: &&Source| file.includes().into_iter().any(|name| stand_in(name).is_some());
        if !cfg!(windows)
            && (files.iter().any(includes_stand_in) || ["Sleep", "getch", "system"].into_iter().any(is_used))
        {
            let functions = self.output().join("windows.c");
            fs::write(&functions, WINDOWS_FUNCTIONS)?;
            let flags: &[&str] = if files.iter().any(|file| reads_keys(file)) { &["-DREADS_KEYS"] } else { &[] };
            inputs.push(self.object(&functions, "windows.o", flags)?);
        }
        Ok(inputs)
    }

    fn object(&self, source: &Path, name: &str, flags: &[&str]) -> Result<OsString, BuildError> {
        let object = self.output().join(name);
        self.compile(self.command("cc")?.args([C_STANDARDS[0], "-c"]).args(flags).arg(source).arg("-o").arg(&object))?;
        Ok(object.into())
    }

    fn command(&self, compiler: &str) -> Result<Command, BuildError> {
        let mut command = Command::new(compiler);
        command.current_dir(std::path::absolute(self.root)?).args(LENIENT);
        // Some include their own headers in angle brackets.
        command.args(["-I.", "-idirafter"]).arg(self.headers());
        if !cfg!(windows) {
            command.arg("-Dscanf_s=scanf");
        }
        Ok(command)
    }

    /// The compiler looks here last.
    fn headers(&self) -> PathBuf {
        self.output().join("include")
    }

    /// Under each included name, leads to the project's header wherever it lies, or to a stand-in for Windows's.
    fn supply_headers(&self, files: &[&Source]) -> Result<(), BuildError> {
        for file in files {
            for name in file.includes() {
                let text = match (self.project.find_include(file, name), stand_in(name)) {
                    (Some(own), _) => {
                        format!("#include \"{}\"\n", std::path::absolute(self.root.join(&own.path))?.display())
                    }
                    (None, Some(text)) => text.to_owned(),
                    (None, None) => continue,
                };
                let header = self.headers().join(name);
                if Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) {
                    fs::create_dir_all(header.parent().expect("it lies under the headers"))?;
                    fs::write(header, text)?;
                }
            }
        }
        Ok(())
    }
}

fn stand_in(name: &str) -> Option<&'static str> {
    let (_, text) = WINDOWS_HEADERS.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
    Some(text)
}

/// Whether it uses what `getch` returns. If not, that is only a pause.
fn reads_keys(file: &Source) -> bool {
    let is_value =
        |pair: &[String]| KEY_READERS.contains(&&*pair[1]) && ![";", "{", "}", ")", ":", "else"].contains(&&*pair[0]);
    file.tokens.windows(2).any(is_value)
}
