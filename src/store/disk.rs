//! Writing to the data folder so that neither a crash nor another arcade can spoil a file.

use std::collections::BTreeSet;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

pub const SCORES: &str = "scores.toml";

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

/// Replaces a file whole or not at all, by way of a file called `temporary` beside it.
///
/// A symbolic link stays, and what it points to is replaced. Every file is as private as the scores.
pub fn replace(folder: &Path, name: &str, temporary: &str, bytes: &[u8], survives: Survives) -> io::Result<()> {
    let mut path = folder.join(name);
    let mut temporary_path = folder.join(temporary);
    if let Ok(target) = fs::read_link(&path) {
        path = fs::canonicalize(&path).unwrap_or(folder.join(target));
        temporary_path = path.with_extension(temporary);
    }
    let mode = mode_of(&folder.join(SCORES)).or_else(|| mode_of(&path));
    write(&temporary_path, mode, bytes, survives).map_err(|error| about(&temporary_path, error))?;
    fs::rename(&temporary_path, &path).map_err(|error| about(&path, error))?;
    // The file is in place, so an error now must not make the caller write it twice. Some
    // systems cannot sync a folder at all.
    if survives == Survives::PowerCut {
        let _ = File::open(path.parent().unwrap_or(folder)).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

fn mode_of(path: &Path) -> Option<Permissions> {
    Some(fs::metadata(path).ok()?.permissions())
}

fn write(path: &Path, mode: Option<Permissions>, bytes: &[u8], survives: Survives) -> io::Result<()> {
    let mut file = File::create(path)?;
    // The mode is set while the file is still empty.
    if let Some(mode) = mode
        && file.metadata()?.is_file()
    {
        if_supported(file.set_permissions(mode))?;
    }
    file.write_all(bytes)?;
    match survives {
        Survives::Kill => Ok(()),
        Survives::PowerCut => if_supported(file.sync_all()),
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

/// The files in `folder` whose names begin so, in order.
pub fn names_from(folder: &Path, prefix: &str) -> BTreeSet<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
    names.filter(|name| name.starts_with(prefix) && name.ends_with(".toml")).collect()
}

/// Takes from the copies whatever the score file's mode does not allow.
#[cfg(unix)]
pub fn hide_copies(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let Some(allowed) = mode_of(&folder.join(SCORES)) else { return };
    for name in names_from(folder, "scores.") {
        let path = folder.join(name);
        if let Some(own) = mode_of(&path).filter(|own| own.mode() & !allowed.mode() != 0) {
            // The scores are saved, and a copy may be another user's.
            let _ = fs::set_permissions(&path, Permissions::from_mode(own.mode() & allowed.mode()));
        }
    }
}

/// Tells that a file has changed, without reading it. The default is that of a missing file.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Stamp(Option<(u64, Option<SystemTime>, Option<SystemTime>)>);

impl Stamp {
    pub fn of(path: &Path) -> Self {
        Self(fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok(), file.created().ok())))
    }
}
