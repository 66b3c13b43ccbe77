//! Loading the score file, or its spare copy if it is damaged or missing.

use std::io;
use std::path::Path;

use super::disk::{SCORES, check_folder};
use super::format::{self, Contents, Found};

pub const LAST_GOOD: &str = "scores.last-good.toml";

/// The best scores that the folder holds, and what is wrong with it.
#[derive(Default)]
pub struct Loaded {
    pub contents: Contents,
    /// The file that the contents came from.
    pub source: &'static str,
    pub damaged: Vec<(&'static str, Found)>,
    pub problem: Option<String>,
}

pub fn load(folder: &Path) -> io::Result<Loaded> {
    check_folder(folder)?;
    let path = folder.join(SCORES);
    let found = match format::read(&path)? {
        Found::Whole(contents) => return Ok(Loaded { contents, source: SCORES, ..Loaded::default() }),
        found => found,
    };
    let mut loaded = Loaded { source: LAST_GOOD, ..Loaded::default() };
    let mut state = "missing".to_owned();
    if let Some(cause) = found.damage() {
        state = format!("damaged ({}, {cause})", path.display());
        loaded.damaged.push((SCORES, found));
    }
    let outcome = match format::read(&folder.join(LAST_GOOD))? {
        Found::Missing if loaded.damaged.is_empty() => return Ok(loaded),
        Found::Whole(contents) => {
            loaded.contents = contents;
            "; the last good copy is loaded"
        }
        spare => {
            if spare.damage().is_some() {
                loaded.damaged.push((LAST_GOOD, spare));
            }
            " and has no good copy; scores start afresh"
        }
    };
    loaded.problem = Some(format!("The score file was {state}{outcome}."));
    Ok(loaded)
}
