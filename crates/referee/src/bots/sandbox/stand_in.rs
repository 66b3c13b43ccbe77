//! A stand-in for the present folder, in which a program finds the same files and can write.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::access::Readable;
use super::kernel::link;
use crate::bots::command::is_executable;

/// Past so many entries, or this size, things are linked and not copied, and so cannot be written.
const COPIED_ENTRIES: usize = 200;
const COPIED_BYTES: u64 = 256 << 10;

/// Code is always linked, so that a program that is mended during a game runs as mended.
const CODE_EXTENSIONS: [&str; 7] = ["py", "class", "jar", "sh", "js", "rb", "pl"];

/// `named` are the files and folders of the command.
pub fn make(stand_in: &Path, readable: &Readable, named: &[PathBuf]) -> io::Result<()> {
    let mut folders = VecDeque::from([(env::current_dir()?, stand_in.to_owned())]);
    let mut count = 0;
    while let Some((folder, copy)) = folders.pop_front() {
        if count > COPIED_ENTRIES {
            link(&folder, &copy)?;
            continue;
        }
        fs::create_dir(&copy)?;
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten() {
            count += 1;
            let (from, to) = (entry.path(), copy.join(entry.file_name()));
            let Ok(kind) = entry.metadata() else { continue };
            let is_code =
                is_executable(&from) || CODE_EXTENSIONS.iter().any(|&code| from.extension() == Some(code.as_ref()));
            let may_copy = count <= COPIED_ENTRIES && readable.has(&from) && !named.contains(&from);
            if may_copy && kind.is_dir() {
                folders.push_back((from, to));
            } else if may_copy && kind.is_file() && kind.len() <= COPIED_BYTES && !is_code {
                fs::copy(&from, &to).map(drop).or_else(|_| link(&from, &to))?;
            } else {
                link(&from, &to)?;
            }
        }
    }
    Ok(())
}
