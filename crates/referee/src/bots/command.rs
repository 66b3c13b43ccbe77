//! From what was typed on the command line to the words that start a program.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

/// A word that ends like this names a file, and not a class or a module.
const SCRIPT_EXTENSIONS: [&str; 7] = ["py", "java", "jar", "sh", "js", "rb", "pl"];

/// `given` is a path, or else a command to split into words. `with` goes before it.
pub fn words(with: &[OsString], given: &OsStr) -> Vec<OsString> {
    let mut words = with.to_vec();
    let path = Path::new(given);
    let text = given.to_string_lossy();
    // Such a name would be looked for on the PATH, or taken for the interpreter's own flag.
    let is_bare = (with.is_empty() && !text.contains(std::path::is_separator)) || text.starts_with('-');
    if path.exists() && is_bare {
        words.push(Path::new(".").join(path).into());
    } else if path.exists() || is_name_of_copy(&text) {
        words.push(given.into());
    } else {
        // With an odd quote it can only be a path, such as "o'neil.py", and is then not found.
        words.extend(split(&text).ok().filter(|parts| !parts.is_empty()).unwrap_or_else(|| vec![given.into()]));
    }
    words
}

/// "bot (1)" and "bot - Copy" are names of files, and must not run "bot" in their place.
fn is_name_of_copy(text: &str) -> bool {
    let marks_copy = |word: &str| word.starts_with('(') || word.to_lowercase().split('.').next() == Some("copy");
    !text.contains(['\'', '"']) && text.rsplit_once(' ').is_some_and(|(_, last)| marks_copy(last))
}

pub fn split(command: &str) -> Result<Vec<OsString>, shell_words::ParseError> {
    split_for(command, std::path::MAIN_SEPARATOR)
}

/// Where a backslash parts folders, it escapes nothing.
fn split_for(command: &str, separator: char) -> Result<Vec<OsString>, shell_words::ParseError> {
    // No argument can hold a NUL, so it stands in while the words are split.
    let hidden = command.replace(separator, "\0");
    let words = shell_words::split(&hidden)?;
    Ok(words.iter().map(|word| word.replace('\0', &separator.to_string()).into()).collect())
}

/// Whether `word` is a file that can be run, by its path or on the PATH.
pub fn is_command(word: &OsStr) -> bool {
    let runs = |path: &Path| is_executable(path) || is_executable(&path.with_extension(env::consts::EXE_EXTENSION));
    if word.to_string_lossy().contains(std::path::is_separator) {
        return runs(Path::new(word));
    }
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| runs(&folder.join(word)))
}

pub fn is_missing_script(word: &OsStr) -> bool {
    let path = Path::new(word);
    let is_script = path.extension().is_some_and(|extension| SCRIPT_EXTENSIONS.iter().any(|&known| extension == known));
    is_script && !word.to_string_lossy().starts_with('-') && !path.exists()
}

#[cfg(unix)]
pub fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;

    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
pub fn is_executable(path: &Path) -> bool {
    path.is_file() && path.extension().is_none_or(|extension| extension != "py")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = split_for(r#"C:\Python312\python.exe "My files\bot.py" 'a\b'"#, '\\').unwrap();
        assert_eq!(words, [r"C:\Python312\python.exe", r"My files\bot.py", r"a\b"]);
        assert_eq!(split_for(r"./my\ bot", '/').unwrap(), ["./my bot"]);
    }
}
