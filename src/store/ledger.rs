//! Adding to the score file without ever losing a result.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;

pub use super::disk::SCORES;
use super::disk::{Stamp, Survives};
use super::format::{Contents, Found, encode};
use super::lock::Folder;
use super::recovery::{LAST_GOOD, Loaded, load};
use super::unfinished::UnfinishedFiles;
use super::waiting::{self, DatedChange};
use crate::scores::{Change, Scores};

/// The changes that wait in files and are not in `contents` yet. It notes them as merged.
fn take_waiting(folder: &Path, contents: &mut Contents) -> Vec<DatedChange> {
    let merged_before = std::mem::take(&mut contents.merged);
    let mut all = Vec::new();
    for (name, changes) in waiting::read_all(folder) {
        if !merged_before.contains(&name) {
            all.extend(changes);
        }
        contents.merged.push(name);
    }
    all
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Saving {
    Off,
    /// Waits this long for a lock that another arcade holds, and then not at all until it is free.
    On {
        patience: Duration,
    },
}

/// The scores as this arcade knows them: those on disk, and its own that are not there yet.
pub struct Ledger {
    folder: PathBuf,
    saving: Saving,
    scores: Scores,
    /// That of the score file, when `scores` last had all that is in it.
    stamp: Stamp,
    /// Whether the score file needs no repair, no upgrade and nothing added from waiting files.
    is_sound: bool,
    unfinished: UnfinishedFiles,
    /// With saving off they stay here, which is how the file is known to be out of date.
    unsaved: Vec<DatedChange>,
    is_locked_out: bool,
    trouble: Option<String>,
    news: Vec<String>,
}

impl Ledger {
    pub fn open(folder: &Path, saving: Saving) -> Self {
        let mut ledger = Self {
            folder: folder.to_owned(),
            saving,
            scores: Scores::default(),
            stamp: Stamp::default(),
            is_sound: false,
            unfinished: UnfinishedFiles::default(),
            unsaved: Vec::new(),
            is_locked_out: false,
            trouble: None,
            news: Vec::new(),
        };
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

    /// Adds to what the player is told once.
    pub fn tell(&mut self, news: String) {
        if !self.news.contains(&news) {
            self.news.push(news);
        }
    }

    pub fn take_news(&mut self) -> Option<String> {
        let news = std::mem::take(&mut self.news);
        if news.is_empty() { None } else { Some(news.join(" ")) }
    }

    /// Whether there are changes that quitting would lose.
    pub fn has_unsaved(&self) -> bool {
        self.saving != Saving::Off && !self.unsaved.is_empty()
    }

    /// Whether another try at saving is due.
    pub fn is_behind(&self) -> bool {
        self.has_unsaved() || self.is_locked_out
    }

    /// Saves `changes` in one write, or else keeps them for the next try.
    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        let now = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        for change in changes {
            if let Err(refusal) = self.scores.apply(&change, now) {
                self.tell(refusal);
                continue;
            }
            if let Change::KeepTournament(saved) = &change {
                self.unsaved
                    .retain(|earlier| !matches!(&earlier.change, Change::KeepTournament(old) if old.id == saved.id));
            }
            self.unsaved.push(DatedChange { at: now, change });
        }
        if self.is_behind() {
            self.save();
        }
    }

    /// Takes in what other arcades have saved, and returns whether there was any. It is cheap if not.
    pub fn catch_up(&mut self) -> bool {
        if self.is_locked_out || !self.unsaved.is_empty() {
            return false;
        }
        if self.stamp == Stamp::of(&self.folder.join(SCORES))
            && let Ok(has_changed) = self.unfinished.catch_up(&self.folder, &mut self.scores)
        {
            return has_changed;
        }
        self.refresh();
        true
    }

    /// Reads everything again, repairs a damaged file, and tries again to save.
    pub fn refresh(&mut self) {
        if self.is_behind() || !self.unsaved.is_empty() {
            return self.save();
        }
        let mut loaded = match self.load() {
            Ok(loaded) => loaded,
            Err(error) => {
                self.trouble = Some(error.to_string());
                return;
            }
        };
        let waiting = take_waiting(&self.folder, &mut loaded.contents);
        let is_outdated = loaded.contents.is_older_version || loaded.contents.has_unfinished;
        self.scores = loaded.contents.scores;
        self.is_sound = loaded.problem.is_none() && waiting.is_empty() && !is_outdated;
        self.trouble = None;
        for DatedChange { at, change } in &waiting {
            // A refusal is told when the change is saved.
            let _ = self.scores.apply(change, *at);
        }
        if let Some(problem) = loaded.problem {
            self.tell(problem);
            self.save();
        } else if !waiting.is_empty() || self.unfinished.has_damage() {
            self.save();
        }
    }

    /// The scores on disk, with the unfinished games.
    fn load(&mut self) -> io::Result<Loaded> {
        self.is_sound = false;
        self.stamp = Stamp::of(&self.folder.join(SCORES));
        self.unfinished = UnfinishedFiles::default();
        let mut loaded = load(&self.folder)?;
        self.unfinished.catch_up(&self.folder, &mut loaded.contents.scores)?;
        Ok(loaded)
    }

    fn save(&mut self) {
        let Saving::On { patience } = self.saving else { return };
        let patience = if self.is_locked_out { Duration::ZERO } else { patience };
        let locked = Folder::lock(&self.folder, patience);
        self.is_locked_out = locked.as_ref().is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
        self.trouble = locked.and_then(|folder| self.write(&folder)).err().map(|error| error.to_string());
        if self.is_locked_out && (self.unsaved.is_empty() || waiting::write(&self.folder, &self.unsaved).is_ok()) {
            self.unsaved.clear();
            self.is_sound = false;
            self.trouble = self.trouble.take().map(|trouble| format!("{trouble}; they will be added once it lets go"));
        }
    }

    fn write(&mut self, folder: &Folder) -> io::Result<()> {
        let has_news = self.unfinished.catch_up(&self.folder, &mut self.scores)?;
        let is_current = self.is_sound && self.stamp == Stamp::of(&self.folder.join(SCORES));
        let has_result = self.unsaved.iter().any(|dated| !dated.change.is_progress());
        if has_result || !is_current || self.unfinished.has_damage() {
            self.write_scores(folder)?;
        } else if has_news {
            for DatedChange { at, change } in &self.unsaved {
                // Progress is never refused.
                let _ = self.scores.apply(change, *at);
            }
        }
        self.unfinished.write(folder, &self.scores, Survives::Kill)?;
        self.unsaved.clear();
        Ok(())
    }

    fn write_scores(&mut self, folder: &Folder) -> io::Result<()> {
        let Loaded { mut contents, source, damaged, problem } = self.load()?;
        let mut news = self.unfinished.set_damaged_aside(folder)?;
        news.extend(problem);
        for (name, found) in damaged {
            let kept = match found {
                Found::TooLarge => folder.move_aside("damaged", name)?,
                _ => folder.keep_copy("damaged", name)?,
            };
            news.push(format!("It is kept as {kept}."));
        }
        if contents.is_older_version {
            folder.keep_copy("before-upgrade", source)?;
        }
        if contents.has_unfinished {
            self.unfinished.write(folder, &contents.scores, Survives::PowerCut)?;
        }
        let waiting = take_waiting(&self.folder, &mut contents);
        let Contents { mut scores, merged, .. } = contents;
        for DatedChange { at, change } in waiting.iter().chain(&self.unsaved) {
            news.extend(back_up_before(change, &scores, folder)?);
            news.extend(scores.apply(change, *at).err());
        }
        let text = encode(&scores.without_unfinished(), &merged)?;
        folder.replace(SCORES, text.as_bytes(), Survives::PowerCut)?;
        self.scores = scores;
        self.stamp = Stamp::of(&self.folder.join(SCORES));
        self.is_sound = true;
        self.unsaved.retain(|dated| dated.change.is_progress());
        if let Err(error) = folder.replace(LAST_GOOD, text.as_bytes(), Survives::PowerCut) {
            news.push(format!("Scores are saved, but their spare copy is not: {error}"));
        }
        #[cfg(unix)]
        super::disk::hide_copies(&self.folder);
        for name in merged {
            // One that stays behind is known by its name, and is not added twice.
            let _ = fs::remove_file(self.folder.join(name));
        }
        for sentence in news {
            self.tell(sentence);
        }
        Ok(())
    }
}

/// Keeps a copy of `scores` if `change` destroys something, and returns the sentence that says so.
fn back_up_before(change: &Change, scores: &Scores, folder: &Folder) -> io::Result<Option<String>> {
    let (kind, opening) = match change {
        Change::Reset => ("before-reset", "Scores reset. The old ones are"),
        Change::Discard(_) => ("before-repair", "The file as it was is"),
        _ => return Ok(None),
    };
    let name = folder.keep(kind, encode(scores, &[])?.as_bytes())?;
    Ok(Some(format!("{opening} kept as {name}.")))
}
