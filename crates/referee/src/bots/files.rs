//! The files of a folder or a zip, and copying them within limits. No link is followed.

use std::collections::VecDeque;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use zip::ZipArchive;

use super::build_error::{BuildError, MAX_FILES, MAX_MEGABYTES, MAX_NESTED_ZIPS};
use super::output::printable;

#[derive(Clone)]
pub struct Entry {
    /// Relative, and made of plain names only.
    pub path: PathBuf,
    pub size: u64,
    origin: Origin,
}

#[derive(Clone)]
enum Origin {
    Disk(PathBuf),
    Zip(Arc<Mutex<ZipArchive<BufReader<File>>>>, usize),
    /// It is listed so that a student who handed in nothing else is not missed.
    FolderOrLink,
}

impl Entry {
    pub fn is_file(&self) -> bool {
        !matches!(self.origin, Origin::FolderOrLink)
    }

    /// It copies no more than `size`, since a zip can lie about that.
    pub fn copy_to(&self, out: &mut impl Write) -> io::Result<()> {
        let copied = match &self.origin {
            Origin::Disk(path) => io::copy(&mut File::open(path)?.take(self.size + 1), out)?,
            Origin::Zip(archive, index) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                io::copy(&mut archive.by_index(*index)?.take(self.size + 1), out)?
            }
            Origin::FolderOrLink => 0,
        };
        if copied > self.size { Err(io::Error::other("it is larger than it says")) } else { Ok(()) }
    }
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension)))
}

pub fn is_zip(path: &Path) -> bool {
    has_extension(path, &["zip"])
}

pub fn is_other_archive(path: &Path) -> bool {
    has_extension(path, &["rar", "7z", "tar", "gz", "tgz", "bz2", "xz"])
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// What tools leave among people's files. A `..` counts too.
fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "__pycache__", "venv", "CMakeFiles"].contains(&name)
}

/// What lies in `root`/`folder` itself, in order.
pub fn children(root: &Path, folder: &Path) -> Vec<Entry> {
    let mut entries = Vec::new();
    for child in fs::read_dir(root.join(folder)).into_iter().flatten().flatten() {
        if is_hidden(&child.file_name().to_string_lossy()) {
            continue;
        }
        let (size, origin) = match child.metadata() {
            Ok(file) if file.is_file() => (file.len(), Origin::Disk(child.path())),
            _ => (0, Origin::FolderOrLink),
        };
        entries.push(Entry { path: folder.join(child.file_name()), size, origin });
    }
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    entries
}

/// `entries` of `root` and all that lies under them, the nearest first. It stops once it is past the limit.
pub fn with_descendants(root: &Path, entries: Vec<Entry>) -> Vec<Entry> {
    let mut waiting = VecDeque::from(entries);
    let mut found = Vec::new();
    while let Some(entry) = waiting.pop_front().filter(|_| found.len() <= MAX_FILES) {
        if root.join(&entry.path).symlink_metadata().is_ok_and(|file| file.is_dir()) {
            waiting.extend(children(root, &entry.path));
        }
        found.push(entry);
    }
    found
}

pub fn in_folder(root: &Path) -> Vec<Entry> {
    with_descendants(root, children(root, Path::new("")))
}

pub fn in_zip(path: &Path) -> Result<Vec<Entry>, BuildError> {
    let list = || -> zip::result::ZipResult<Vec<Entry>> {
        let shared = Arc::new(Mutex::new(ZipArchive::new(BufReader::new(File::open(path)?))?));
        let archive = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let mut entries = Vec::new();
        for index in 0..archive.len() {
            let file = archive.by_index_data(index)?;
            // On Windows a colon would name a drive.
            let name = file.name()?.replace(':', "_");
            let names: Vec<&str> = name.split(['/', '\\']).filter(|name| !matches!(*name, "" | ".")).collect();
            let path: PathBuf = names.iter().take_while(|name| !is_hidden(name)).collect();
            if path.iter().count() == names.len() && !file.is_dir() && !file.is_symlink() {
                entries.push(Entry { path, size: file.size(), origin: Origin::Zip(shared.clone(), index) });
            } else {
                entries.push(Entry { path, size: 0, origin: Origin::FolderOrLink });
            }
        }
        entries.retain(|entry| entry.path.file_name().is_some());
        Ok(entries)
    };
    list().map_err(|error| broken(path, error))
}

fn broken(path: &Path, reason: impl Display) -> BuildError {
    let file = shown(Path::new(path.file_name().unwrap_or_default()));
    BuildError::Broken { file, reason: printable(&reason.to_string()) }
}

/// Copies one student's files. A zip among them becomes a folder of its name.
#[derive(Default)]
pub struct Unpacker {
    bytes: u64,
    files: usize,
    depth: usize,
}

impl Unpacker {
    pub fn unpack(&mut self, entries: &[Entry], to: &Path) -> Result<(), BuildError> {
        let files: Vec<&Entry> = entries.iter().filter(|entry| entry.is_file()).collect();
        // Folders count too, but not the many hidden files that one of them can stand for.
        self.files += entries.chunk_by(|one, next| one.path == next.path && !next.is_file()).count();
        self.bytes = files.iter().fold(self.bytes, |sum, file| sum.saturating_add(file.size));
        if self.files > MAX_FILES {
            return Err(BuildError::TooManyFiles);
        }
        if self.bytes > MAX_MEGABYTES << 20 {
            return Err(BuildError::TooLarge);
        }
        for file in files {
            let copy = to.join(&file.path);
            let write = || {
                fs::create_dir_all(copy.parent().unwrap_or(to))?;
                file.copy_to(&mut File::create(&copy)?)
            };
            write().map_err(|error| broken(&copy, error))?;
            if is_zip(&copy) {
                self.unzip(&copy)?;
            }
        }
        Ok(())
    }

    fn unzip(&mut self, zip: &Path) -> Result<(), BuildError> {
        if self.depth == MAX_NESTED_ZIPS {
            return Err(BuildError::TooDeep);
        }
        // The zip of game.c is often game.c.zip, and may lie beside it.
        let folder = zip.with_extension("");
        let folder = if folder.is_file() { zip.with_extension("unzipped") } else { folder };
        self.depth += 1;
        self.unpack(&in_zip(zip)?, &folder)?;
        self.depth -= 1;
        Ok(())
    }
}
