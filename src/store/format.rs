//! Reading a score file of any version, and writing the newest.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use super::disk::about;
use super::v1;
use crate::scores::Scores;
use crate::settings::line_at;
use crate::settings::name::is_unprintable;

/// It only adds to version 2, so the same types read both.
pub const VERSION: i64 = 3;

/// Reading TOML takes many times its size in memory. Version 1.1.0 calls a larger file damaged, where it has to find it newer.
const MAX_BYTES: u64 = 8_000_000;
const TOO_LARGE: &str = "a score file may be 8 MB at most";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: i64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    merged: Vec<String>,
    scores: Scores,
    end: End,
}

/// A file cut short is often still valid TOML, so a whole one is known by its last table.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {
    whole: bool,
}

#[derive(Default)]
pub struct Contents {
    pub scores: Scores,
    /// The waiting files whose changes are in these scores.
    pub merged: Vec<String>,
    pub is_older_version: bool,
    /// An older file has them, and so has a backup that was restored.
    pub has_unfinished: bool,
}

impl Contents {
    fn new(scores: Scores, merged: Vec<String>, version: i64) -> Self {
        Self { is_older_version: version < VERSION, has_unfinished: !scores.unfinished().is_empty(), scores, merged }
    }
}

pub enum Found {
    Whole(Contents),
    Missing,
    /// With what is wrong.
    Damaged(String),
    TooLarge,
}

impl Found {
    pub fn damage(&self) -> Option<&str> {
        match self {
            Self::Damaged(cause) => Some(cause),
            Self::TooLarge => Some(TOO_LARGE),
            Self::Whole(_) | Self::Missing => None,
        }
    }
}

/// Fails if the file cannot be read or is from a newer arcade. Neither may be overwritten.
pub fn read(path: &Path) -> io::Result<Found> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.len() > MAX_BYTES => return Ok(Found::TooLarge),
        Ok(metadata) if !metadata.is_file() => return Err(about(path, io::Error::other("this is not a file"))),
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Found::Missing),
        _ => {}
    }
    match fs::read_to_string(path) {
        Ok(text) => decode(&text).map_err(|error| about(path, error)),
        Err(error) if error.kind() == ErrorKind::InvalidData => Ok(Found::Damaged("it is not UTF-8 text".into())),
        Err(error) => Err(about(path, error)),
    }
}

pub fn decode(text: &str) -> io::Result<Found> {
    let table = match DeTable::parse(text) {
        Ok(table) => table,
        Err(error) => return Ok(damaged(&explain(text, &error))),
    };
    let contents = match version_of(&table)? {
        Some(1) => v1::File::deserialize(Deserializer::from(table))
            .map_err(|error| explain(text, &error))
            .and_then(v1::File::migrate)
            .map(|scores| Contents::new(scores, Vec::new(), 1)),
        Some(version @ 2..=VERSION) => File::deserialize(Deserializer::from(table))
            .map_err(|error| explain(text, &error))
            .map(|File { scores, merged, .. }| Contents::new(scores, merged, version)),
        _ => Err("it gives no version".into()),
    };
    Ok(contents.map_or_else(|cause| damaged(&cause), Found::Whole))
}

/// Fails if the file is from a newer arcade.
pub fn version_of(table: &Spanned<DeTable<'_>>) -> io::Result<Option<i64>> {
    let written = table.get_ref().get("version").and_then(|version| version.get_ref().as_integer());
    match written.and_then(|version| version.as_str().parse().ok()) {
        Some(version) if version > VERSION => Err(io::Error::other("the score file is from a newer version of arcade")),
        version => Ok(version),
    }
}

fn explain(text: &str, error: &toml::de::Error) -> String {
    let line = line_at(text, error.span().map_or(0, |span| span.start));
    // The list of the keys that would do is long, and the line shows where to look.
    let cause = error.message().split(", expected one of").next().unwrap_or_default();
    format!("line {line}: {cause}")
}

/// The cause may quote the file, which anybody can have written.
fn damaged(cause: &str) -> Found {
    let short: String = cause.chars().take(120).collect();
    Found::Damaged(short.replace(is_unprintable, "?"))
}

pub fn encode(scores: &Scores, merged: &[String]) -> io::Result<String> {
    let file = File { version: VERSION, merged: merged.to_vec(), scores: scores.clone(), end: End { whole: true } };
    let text = toml::to_string(&file).map_err(io::Error::other)?;
    if text.len() as u64 > MAX_BYTES {
        return Err(io::Error::other(TOO_LARGE));
    }
    Ok(text)
}
