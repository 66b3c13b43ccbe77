//! The files of unfinished games: a small one for each player, so that a move rewrites only that.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};
use toml::de::{DeTable, Deserializer};

use super::disk::{Stamp, Survives, about, names_from};
use super::format::{VERSION, version_of};
use super::lock::Folder;
use crate::scores::{PlayerId, Scores, Unfinished};

const PREFIX: &str = "scores.unfinished-";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    version: i64,
    unfinished: Unfinished,
}

/// A file as it was last read or written.
struct Known {
    stamp: Stamp,
    /// `None` if it is damaged.
    unfinished: Option<Unfinished>,
}

/// By name.
#[derive(Default)]
pub struct UnfinishedFiles(BTreeMap<String, Known>);

fn owner_id(unfinished: &Unfinished) -> Option<&PlayerId> {
    unfinished.owner.as_ref().map(|owner| &owner.id)
}

/// `None` if it is damaged.
fn read(path: &Path) -> io::Result<Option<Unfinished>> {
    let bytes = fs::read(path)?;
    let Ok(table) = DeTable::parse(str::from_utf8(&bytes).unwrap_or_default()) else { return Ok(None) };
    version_of(&table)?;
    Ok(File::deserialize(Deserializer::from(table)).ok().map(|file| file.unfinished))
}

impl UnfinishedFiles {
    /// Brings `scores` into line with each file that has changed, and returns whether any had.
    pub fn catch_up(&mut self, folder: &Path, scores: &mut Scores) -> io::Result<bool> {
        let mut has_changed = false;
        for (name, known) in std::mem::take(&mut self.0) {
            if known.stamp == Stamp::of(&folder.join(&name)) {
                self.0.insert(name, known);
            } else if let Some(outdated) = known.unfinished {
                scores.set_unfinished(&Unfinished::nothing_of(outdated.owner));
                has_changed = true;
            }
        }
        for name in names_from(folder, PREFIX) {
            if self.0.contains_key(&name) {
                continue;
            }
            let path = folder.join(&name);
            let stamp = Stamp::of(&path);
            let unfinished = match read(&path) {
                // Another arcade has just finished the last game in it.
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                outcome => outcome.map_err(|error| about(&path, error))?,
            };
            if let Some(unfinished) = &unfinished {
                scores.set_unfinished(unfinished);
            }
            self.0.insert(name, Known { stamp, unfinished });
            has_changed = true;
        }
        Ok(has_changed)
    }

    pub fn has_damage(&self) -> bool {
        self.0.values().any(|known| known.unfinished.is_none())
    }

    /// Returns a sentence for each.
    pub fn set_damaged_aside(&mut self, folder: &Folder) -> io::Result<Vec<String>> {
        let mut news = Vec::new();
        for (name, _) in self.0.iter().filter(|(_, known)| known.unfinished.is_none()) {
            let kept = folder.move_aside("damaged", name)?;
            news.push(format!("A file of unfinished games was damaged, and is kept as {kept}. The scores are whole."));
        }
        self.0.retain(|_, known| known.unfinished.is_some());
        Ok(news)
    }

    /// Brings the files into line with `scores`, and touches none that already is.
    pub fn write(&mut self, folder: &Folder, scores: &Scores, survives: Survives) -> io::Result<()> {
        let mut in_use = Vec::new();
        for unfinished in scores.unfinished() {
            let name = self.name_for(&unfinished);
            if self.0.get(&name).and_then(|known| known.unfinished.as_ref()) != Some(&unfinished) {
                let file = File { version: VERSION, unfinished };
                folder.replace(&name, toml::to_string(&file).map_err(io::Error::other)?.as_bytes(), survives)?;
                let stamp = Stamp::of(&folder.path.join(&name));
                self.0.insert(name.clone(), Known { stamp, unfinished: Some(file.unfinished) });
            }
            in_use.push(name);
        }
        for name in self.0.keys().filter(|name| !in_use.contains(name)) {
            let path = folder.path.join(name);
            fs::remove_file(&path).map_err(|error| about(&path, error))?;
        }
        self.0.retain(|name, _| in_use.contains(name));
        Ok(())
    }

    /// Files are numbered, since not every player's name can be a file's.
    fn name_for(&self, unfinished: &Unfinished) -> String {
        for (name, known) in &self.0 {
            if known.unfinished.as_ref().is_some_and(|known| owner_id(known) == owner_id(unfinished)) {
                return name.clone();
            }
        }
        let mut names = (1..).map(|number| format!("{PREFIX}{number}.toml"));
        names.find(|name| !self.0.contains_key(name)).expect("the numbers do not run out")
    }
}
