//! Writing to the data folder so that neither a crash nor another user can get at a file.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// Puts the path into an error's message.
pub fn about(path: &Path, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

pub fn check_folder(path: &Path) -> io::Result<()> {
    if path.exists() && !path.is_dir() {
        return Err(about(path, io::Error::other("this is not a folder")));
    }
    Ok(())
}

pub fn make_folder(path: &Path) -> io::Result<()> {
    check_folder(path)?;
    fs::create_dir_all(path).map_err(|error| about(path, error))
}

/// What a write has to survive.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Survives {
    /// The system has the bytes, and writes them out when it likes. It costs no wait.
    Kill,
    PowerCut,
}

/// Replaces a file whole or not at all. `mode` is that of the scores, so that no copy is more open.
pub fn replace(path: &Path, bytes: &[u8], mode: Option<&Permissions>, survives: Survives) -> io::Result<()> {
    let temporary = path.with_extension(format!("{}.tmp", std::process::id()));
    let written = write(&temporary, bytes, mode, survives).and_then(|()| fs::rename(&temporary, path));
    if written.is_err() {
        // On a full disk it would take the room that is left.
        let _ = fs::remove_file(&temporary);
    } else if survives == Survives::PowerCut
        && let Some(folder) = path.parent()
    {
        // The file is in place, and some systems cannot sync a folder at all.
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
    written.map_err(|error| about(path, error))
}

fn write(path: &Path, bytes: &[u8], mode: Option<&Permissions>, survives: Survives) -> io::Result<()> {
    let mut file = File::create(path)?;
    set_access(&file, path, mode)?;
    file.write_all(bytes)?;
    match survives {
        Survives::Kill => Ok(()),
        Survives::PowerCut => if_supported(file.sync_all()),
    }
}

/// Call it while the file is still empty. It goes to the folder's owner, whom a look by root must not lock out.
pub fn set_access(file: &File, path: &Path, mode: Option<&Permissions>) -> io::Result<()> {
    #[cfg(not(unix))]
    let _ = path;
    #[cfg(unix)]
    if let Some(Ok(folder)) = path.parent().map(fs::metadata) {
        // Only root may give a file away.
        let _ = std::os::unix::fs::fchown(file, Some(folder.uid()), None);
    }
    match mode {
        Some(mode) => if_supported(file.set_permissions(mode.clone())),
        None => Ok(()),
    }
}

fn if_supported(outcome: io::Result<()>) -> io::Result<()> {
    match outcome {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// How network folders and memory sticks say that they have no sync, no modes or no locks.
pub fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(code) = error.raw_os_error() {
        return [libc::ENOTSUP, libc::EOPNOTSUPP, libc::ENOSYS, libc::EINVAL, libc::EPERM, libc::ENOLCK]
            .contains(&code);
    }
    error.kind() == io::ErrorKind::Unsupported
}

/// What is in `folder` under a name that begins so, in order.
pub fn paths_from(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(prefix) {
            paths.push(entry.path());
        }
    }
    paths.sort();
    paths
}

/// What every one of these files allows, and at least that their owner may write. `None` if none is there.
#[cfg(unix)]
pub fn strictest_mode(files: &[PathBuf]) -> Option<Permissions> {
    let found = files.iter().filter_map(|path| fs::metadata(path).ok()).filter(|file| file.is_file());
    let allowed = found.map(|file| file.permissions().mode()).reduce(|one, other| one & other)?;
    Some(Permissions::from_mode(allowed & 0o666 | 0o600))
}

#[cfg(not(unix))]
pub fn strictest_mode(_: &[PathBuf]) -> Option<Permissions> {
    None
}

/// In a folder that a class shares, those who may read a file and could replace it may also write it.
#[cfg(unix)]
pub fn shared_as(folder: &Path, mode: Permissions) -> Permissions {
    let folder_mode = fs::metadata(folder).map_or(0, |folder| folder.mode());
    let readers_write = (mode.mode() & 0o044) >> 1;
    if is_sticky(folder) { mode } else { Permissions::from_mode(mode.mode() | readers_write & folder_mode) }
}

/// Whether only a file's owner may replace it there.
#[cfg(unix)]
pub fn is_sticky(folder: &Path) -> bool {
    fs::metadata(folder).is_ok_and(|folder| folder.mode() & 0o1000 != 0)
}

#[cfg(not(unix))]
pub fn is_sticky(_: &Path) -> bool {
    false
}

#[cfg(not(unix))]
pub fn shared_as(_: &Path, mode: Permissions) -> Permissions {
    mode
}
