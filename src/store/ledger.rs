//! The score file: reading it, repairing it, and adding to it without ever losing a result.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::scores::change::Change;
use crate::scores::records::Scores;
use crate::store::disk::Folder;

pub const FILE: &str = "scores.toml";
const LAST_GOOD: &str = "scores.last-good.toml";
const VERSION: i64 = 1;

/// A file cut short is often still valid TOML, so a whole one is known by its last table.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile {
    version: i64,
    scores: Scores,
    end: End,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {
    whole: bool,
}

enum Found {
    Whole(Scores),
    Missing,
    Damaged(Vec<u8>),
}

/// Fails if the file cannot be read or is from a newer arcade. Neither may be overwritten.
fn read(path: &Path) -> io::Result<Found> {
    #[derive(Deserialize)]
    struct Versioned {
        version: i64,
    }

    let bytes = match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(Found::Missing);
        }
        other => other?,
    };
    match toml::from_slice(&bytes) {
        Ok(ScoreFile { version: VERSION, scores, .. }) => Ok(Found::Whole(scores)),
        _ if toml::from_slice(&bytes).is_ok_and(|file: Versioned| file.version > VERSION) => {
            Err(io::Error::other("the score file is from a newer version of arcade"))
        }
        _ => Ok(Found::Damaged(bytes)),
    }
}

fn encode(scores: &Scores) -> io::Result<Vec<u8>> {
    let file = ScoreFile { version: VERSION, scores: scores.clone(), end: End { whole: true } };
    toml::to_string(&file).map(String::into_bytes).map_err(io::Error::other)
}

/// The best scores that the folder holds, and what is wrong with it.
#[derive(Default)]
struct Loaded {
    scores: Scores,
    damaged: Vec<Vec<u8>>,
    problem: Option<&'static str>,
}

fn load(folder: &Path) -> io::Result<Loaded> {
    let mut damaged = match read(&folder.join(FILE))? {
        Found::Whole(scores) => return Ok(Loaded { scores, ..Loaded::default() }),
        Found::Missing => Vec::new(),
        Found::Damaged(bytes) => vec![bytes],
    };
    let (scores, problem) = match read(&folder.join(LAST_GOOD))? {
        Found::Missing if damaged.is_empty() => return Ok(Loaded::default()),
        Found::Whole(scores) if damaged.is_empty() => {
            (scores, "The score file was missing; the last good copy is loaded.")
        }
        Found::Whole(scores) => (scores, "The score file was damaged; the last good copy is loaded."),
        spare => {
            damaged.extend(if let Found::Damaged(bytes) = spare { Some(bytes) } else { None });
            (Scores::default(), "The score file was damaged and has no good copy; scores start afresh.")
        }
    };
    Ok(Loaded { scores, damaged, problem: Some(problem) })
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Off,
    /// Waits its turn for as long as that takes.
    Patient,
    /// Soon gives up on a lock that another arcade holds, to try again later.
    Prompt,
}

/// The scores as this arcade knows them: those on disk, and its own that are not there yet.
pub struct Ledger {
    folder: PathBuf,
    saving: Saving,
    scores: Scores,
    unsaved: Vec<(Timestamp, Change)>,
    trouble: Option<String>,
    news: Option<String>,
}

impl Ledger {
    pub fn open(folder: &Path, saving: Saving) -> Self {
        let (scores, unsaved, trouble, news) = Default::default();
        let mut ledger = Self { folder: folder.to_owned(), saving, scores, unsaved, trouble, news };
        ledger.refresh();
        ledger
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Why the score file cannot be read or written, for as long as it cannot.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    /// Something to tell the player once.
    pub fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Saves `changes` in one write, or else keeps them for the next try.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        let now = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        for change in changes {
            self.scores.apply(&change, now);
            if matches!(change, Change::Cup(_)) {
                self.unsaved.retain(|(_, earlier)| !matches!(earlier, Change::Cup(_)));
            }
            self.unsaved.extend((self.saving != Saving::Off).then_some((now, change)));
        }
        if self.has_unsaved() {
            self.save();
        }
    }

    /// Takes in what other arcades have saved, and repairs a damaged file.
    pub fn refresh(&mut self) {
        if self.has_unsaved() {
            return self.save();
        }
        if self.saving == Saving::Off && self.scores != Scores::default() {
            return;
        }
        match load(&self.folder) {
            Ok(loaded) => {
                (self.scores, self.trouble) = (loaded.scores, None);
                self.news = loaded.problem.map(str::to_owned).or(self.news.take());
                if loaded.problem.is_some() && self.saving != Saving::Off {
                    self.save();
                }
            }
            Err(error) => self.trouble = Some(error.to_string()),
        }
    }

    fn save(&mut self) {
        self.trouble = self.write().err().map(|error| error.to_string());
    }

    fn write(&mut self) -> io::Result<()> {
        let folder =
            if self.saving == Saving::Prompt { Folder::try_lock(&self.folder) } else { Folder::lock(&self.folder) }?;
        let Loaded { mut scores, damaged, problem } = load(&self.folder)?;
        let mut news: Vec<String> = problem.map(str::to_owned).into_iter().collect();
        for bytes in damaged {
            news.push(format!("It is kept as {}.", folder.keep("damaged", &bytes)?));
        }
        for (at, change) in &self.unsaved {
            if *change == Change::Reset {
                news.push(format!(
                    "Scores reset. The old ones are kept as {}.",
                    folder.keep("before-reset", &encode(&scores)?)?
                ));
            }
            scores.apply(change, *at);
        }
        let bytes = encode(&scores)?;
        folder.replace(FILE, &bytes)?;
        self.scores = scores;
        self.unsaved.clear();
        if let Err(error) = folder.replace(LAST_GOOD, &bytes) {
            news.push(format!("Scores are saved, but their spare copy is not: {error}"));
        }
        self.news = (!news.is_empty()).then(|| news.join(" ")).or(self.news.take());
        Ok(())
    }
}

#[cfg(test)]
mod tests;
