//! `--feedback`: a file for each student.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

/// File systems allow 255, and an ending is added.
const MAX_NAME_BYTES: usize = 240;

pub struct Feedback {
    folder: PathBuf,
    /// In lower case, since some file systems tell no difference.
    used_names: HashSet<String>,
}

impl Feedback {
    pub fn new(folder: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
        Ok(Self { folder: folder.into(), used_names: HashSet::new() })
    }

    pub fn write(&mut self, student: &str, note: &str) -> anyhow::Result<()> {
        let safe = student.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], "_");
        let mut stem = safe.trim_start_matches(['.', '_', '-']).to_owned();
        while stem.len() > MAX_NAME_BYTES {
            stem.pop();
        }
        let mut name = format!("{stem}.txt");
        let mut count = 1;
        while !self.used_names.insert(name.to_lowercase()) {
            count += 1;
            name = format!("{stem}-{count}.txt");
        }
        let path = self.folder.join(name);
        fs::write(&path, note).with_context(|| format!("cannot write {}", path.display()))
    }
}
