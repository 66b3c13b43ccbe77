//! What compilers and interpreters need in order to work as they do outside.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::bots::command::is_executable;
use crate::text::decode;

/// A script may start any of these.
const USUAL_TOOLS: [&str; 5] = ["python3", "java", "cc", "c++", "node"];

/// Java sizes its heap by the machine, and would pass the memory limit with garbage alone. The rest
/// makes a short run cheaper.
const JAVA_FLAGS: &str = "-XX:+UseSerialGC -Xms96m -Xmn64m -Xmx1500m -XX:-UsePerfData -XX:TieredStopAtLevel=1";

/// A version manager's wrapper needs the user's home, and takes longer than most programs.
static PYTHON_BEHIND_WRAPPER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let wrapper =
        find("python3".as_ref()).filter(|path| path.parent().is_some_and(|folder| folder.ends_with("shims")))?;
    let asked = Command::new(wrapper).args(["-I", "-c", "import sys; print(sys.executable)"]).output().ok()?;
    Some(PathBuf::from(decode(&asked.stdout).trim())).filter(|path| path.is_file())
});

fn search_path() -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).filter(|folder| folder.is_absolute()).collect()
}

fn find(tool: &OsStr) -> Option<PathBuf> {
    search_path().into_iter().map(|folder| folder.join(tool)).find(|path| is_executable(path))
}

fn users_packages() -> PathBuf {
    env::home_dir().unwrap_or_default().join(".local")
}

pub fn adapted(words: &[OsString], home: &Path) -> Vec<OsString> {
    let mut words = words.to_vec();
    if words[0] == "python3"
        && let Some(python) = &*PYTHON_BEHIND_WRAPPER
    {
        words[0] = python.into();
    }
    let prefix = match Path::new(&words[0]).file_name().and_then(OsStr::to_str) {
        Some("java") => "",
        Some("javac") => "-J",
        _ => return words,
    };
    // Java heeds neither HOME nor TMPDIR.
    let mut flags = ["user.home", "java.io.tmpdir"].map(|name| format!("-D{name}={}", home.display())).to_vec();
    if !words.iter().any(|word| word.to_string_lossy().starts_with("-X")) {
        flags.extend(JAVA_FLAGS.split(' ').map(String::from));
    }
    words.splice(1..1, flags.iter().map(|flag| format!("{prefix}{flag}").into()));
    words
}

/// The folders on the PATH, arcade itself, and the installations that `command` and the usual tools belong to.
pub fn folders(command: &OsStr) -> Vec<PathBuf> {
    let mut folders = search_path();
    folders.extend(env::current_exe());
    folders.push(users_packages().join("lib"));
    let tools = USUAL_TOOLS.iter().map(OsStr::new).chain([command]).filter_map(find);
    for tool in tools.flat_map(|tool| [tool.canonicalize().unwrap_or_default(), tool]) {
        let Some(root) = tool.parent().filter(|folder| folder.ends_with("bin") || folder.ends_with("shims")) else {
            continue;
        };
        // `/`, `~/.cargo` and `~/.local` have a `bin` too, and secrets beside it.
        let root = root.with_file_name("");
        let is_common = root == users_packages() || root == Path::new("/");
        if !is_common && ["lib", "libexec"].iter().any(|part| root.join(part).is_dir()) {
            folders.push(root);
        }
    }
    folders
}

pub fn environment(home: &Path) -> [(&'static str, OsString); 5] {
    let arcade = env::current_exe().map(|arcade| arcade.with_file_name(""));
    let path = [home.join("bin")].into_iter().chain(search_path()).chain(arcade);
    [
        ("PATH", env::join_paths(path).unwrap_or_default()),
        ("HOME", home.into()),
        ("TMPDIR", home.into()),
        ("LANG", "C.UTF-8".into()),
        ("PYTHONUSERBASE", users_packages().into()),
    ]
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_root_folder_is_no_toolchain() {
        let folders = folders("/bin/sh".as_ref());
        assert!(folders.contains(&env::current_exe().unwrap()) && !folders.contains(&"/".into()));
    }
}
