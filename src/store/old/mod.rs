//! The TOML files of versions 1 to 3. They are only read, and then put away.

mod v1;
mod v3;

use std::fs::{self, File, Permissions, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::database::VERSION;
use super::disk::{self, Survives, about};
use super::error::{News, StoreError, StoreResult};
use crate::scores::Scores;
use crate::settings::line_at;

pub const SCORES: &str = "scores.toml";
const LAST_GOOD: &str = "scores.last-good.toml";
const UNFINISHED: &str = "scores.unfinished-";
const WAITING: &str = "scores.waiting-";

/// It stands in place of the old score file, which an older arcade then finds newer and leaves alone.
const MARKER: &str = "version = 4\n# The scores are in scores.db.\n";

/// Reading TOML takes many times its size in memory. No version wrote more than 8 MB.
const MAX_BYTES: u64 = 32_000_000;

#[derive(Deserialize)]
struct Versioned {
    version: i64,
}

/// The version that the first line of the score file gives. The rest may be megabytes.
fn stated_version(folder: &Path) -> Option<i64> {
    let mut start = Vec::new();
    File::open(folder.join(SCORES)).ok()?.take(100).read_to_end(&mut start).ok()?;
    let first_line = start.split(|&byte| byte == b'\n').next()?.trim_ascii();
    Some(toml::from_slice::<Versioned>(first_line).ok()?.version)
}

pub fn is_newer(folder: &Path) -> bool {
    stated_version(folder).is_some_and(|version| version > VERSION)
}

/// Whether there is an old score file, whole or not.
pub fn has_scores(folder: &Path) -> bool {
    folder.join(SCORES).exists() && stated_version(folder) != Some(VERSION)
}

/// Whether an older arcade has saved here, and could again.
pub fn is_in_use(folder: &Path) -> bool {
    stated_version(folder) != Some(VERSION) && !files(folder).is_empty()
}

fn numbered(folder: &Path, prefix: &str) -> Vec<PathBuf> {
    let mut paths = disk::paths_from(folder, prefix);
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "toml"));
    paths
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let mut files = vec![folder.join(SCORES), folder.join(LAST_GOOD)];
    files.retain(|path| path.exists());
    files.extend(numbered(folder, UNFINISHED));
    files.extend(numbered(folder, WAITING));
    files
}

/// Keeps an older arcade that is still open from saving, until the file is dropped.
pub fn lock(folder: &Path) -> StoreResult<Option<File>> {
    let Ok(file) = File::open(folder.join("lock")) else { return Ok(None) };
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked),
        _ => Ok(Some(file)),
    }
}

/// In a folder like `/tmp`, another user's files cannot be replaced. A database made beside them would lock that user out.
pub fn check_can_be_retired(folder: &Path) -> io::Result<()> {
    let path = folder.join(SCORES);
    if has_scores(folder) && disk::is_sticky(folder) {
        File::options().append(true).open(&path).map_err(|error| about(&path, error))?;
    }
    Ok(())
}

/// Moves the old files into the new folder `copies`.
pub fn retire(folder: &Path, copies: &Path, mode: Option<&Permissions>) -> io::Result<()> {
    let files = files(folder);
    let copy_and_mark = || {
        disk::make_folder(copies)?;
        for path in &files {
            let bytes = fs::read(path).map_err(|error| about(path, error))?;
            disk::replace(&copies.join(path.file_name().unwrap_or_default()), &bytes, mode, Survives::PowerCut)?;
        }
        mark_as_upgraded(folder, mode)
    };
    if let Err(error) = copy_and_mark() {
        // Every retry would leave another.
        let _ = fs::remove_dir_all(copies);
        return Err(error);
    }
    for path in files.iter().filter(|path| !path.ends_with(SCORES)) {
        fs::remove_file(path).map_err(|error| about(path, error))?;
    }
    Ok(())
}

pub fn mark_as_upgraded(folder: &Path, mode: Option<&Permissions>) -> io::Result<()> {
    disk::replace(&folder.join(SCORES), MARKER.as_bytes(), mode, Survives::PowerCut)
}

/// The score file or else its last good copy, with every unfinished and waiting file.
pub fn read_folder(folder: &Path, news: &mut Vec<News>) -> StoreResult<Scores> {
    let mut contents = unless_damaged(&folder.join(SCORES), read_scores, news)?;
    if contents.is_none() {
        contents = unless_damaged(&folder.join(LAST_GOOD), read_scores, news)?;
        if !news.is_empty() {
            news.push(if contents.is_some() { News::OldCopyOpened } else { News::Afresh });
        }
    }
    with_the_rest(contents.unwrap_or_default(), folder, news)
}

/// One score file, or a folder of them. A damaged one is an error, since it would replace whole scores.
pub fn read_backup(path: &Path, news: &mut Vec<News>) -> StoreResult<Scores> {
    let path = if path.is_dir() { &path.join(SCORES) } else { path };
    let contents = read_scores(path)?;
    match path.parent() {
        Some(folder) if path.ends_with(SCORES) || path.ends_with(LAST_GOOD) => {
            with_the_rest(contents, &Path::new(".").join(folder), news)
        }
        _ => Ok(contents.scores),
    }
}

fn with_the_rest(mut contents: v3::Contents, folder: &Path, news: &mut Vec<News>) -> StoreResult<Scores> {
    for path in numbered(folder, UNFINISHED) {
        if let Some(file) = unless_damaged(&path, |path| parse(&read_text(path)?), news)? {
            contents.add_unfinished(file);
        }
    }
    for path in numbered(folder, WAITING) {
        if !contents.merged.iter().any(|name| path.ends_with(name))
            && let Some(file) = unless_damaged(&path, |path| parse(&read_text(path)?), news)?
        {
            contents.add_waiting(file);
        }
    }
    Ok(contents.scores)
}

/// `None` if the file is missing or damaged.
fn unless_damaged<T>(path: &Path, read: fn(&Path) -> StoreResult<T>, news: &mut Vec<News>) -> StoreResult<Option<T>> {
    match read(path) {
        Err(StoreError::File(error)) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(StoreError::Damaged(cause)) => {
            news.push(News::OldFileDamaged { path: path.to_owned(), cause });
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

fn read_text(path: &Path) -> StoreResult<String> {
    if fs::metadata(path).map_err(|error| about(path, error))?.len() > MAX_BYTES {
        return Err(StoreError::damaged("it is over 32 MB"));
    }
    Ok(arcade_referee::decode(&fs::read(path).map_err(|error| about(path, error))?).into_owned())
}

fn read_scores(path: &Path) -> StoreResult<v3::Contents> {
    scores_in(&read_text(path)?)
}

fn scores_in(text: &str) -> StoreResult<v3::Contents> {
    match parse::<Versioned>(text)?.version {
        1 => Ok(parse::<v1::File>(text)?.migrate()?.into()),
        2 | 3 => Ok(parse::<v3::File>(text)?.migrate()),
        version if version > VERSION => Err(StoreError::Newer),
        _ => Err(StoreError::damaged("it holds no scores; those of today are in scores.db")),
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> StoreResult<T> {
    toml::from_str(text).map_err(|error| {
        let line = line_at(text, error.span().map_or(0, |span| span.start));
        // The list of the keys that would do is long, and the line shows where to look.
        let cause = error.message().split(", expected one of").next().unwrap_or_default();
        StoreError::damaged(format_args!("line {line}: {cause}"))
    })
}

#[cfg(test)]
pub fn scores_of(text: &str) -> StoreResult<Scores> {
    Ok(scores_in(text)?.scores)
}
