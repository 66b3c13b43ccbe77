//! An arcade that cannot get the lock leaves its changes in a file of their own. Whichever arcade
//! saves next adds them to the scores.

use std::path::Path;
use std::{fs, io, process};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::disk::{self, Survives};
use super::format::VERSION;
use crate::scores::Change;

const PREFIX: &str = "scores.waiting-";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: i64,
    changes: Vec<DatedChange>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DatedChange {
    pub at: Timestamp,
    pub change: Change,
}

pub fn write(folder: &Path, changes: &[DatedChange]) -> io::Result<()> {
    let text = toml::to_string(&File { version: VERSION, changes: changes.to_vec() }).map_err(io::Error::other)?;
    // The names sort in order of writing.
    let name = format!("{PREFIX}{:020}-{}.toml", Timestamp::now().as_nanosecond(), process::id());
    disk::replace(folder, &name, &format!("waiting-{}.tmp", process::id()), text.as_bytes(), Survives::PowerCut)
}

/// The name and the changes of each, oldest first. One that cannot be read is left where it is.
pub fn read_all(folder: &Path) -> Vec<(String, Vec<DatedChange>)> {
    let read = |name: String| {
        let file: File = toml::from_slice(&fs::read(folder.join(&name)).ok()?).ok()?;
        (file.version <= VERSION).then_some((name, file.changes))
    };
    disk::names_from(folder, PREFIX).into_iter().filter_map(read).collect()
}
