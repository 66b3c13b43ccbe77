//! `--feedback`: a file for each student.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Well within what any file system allows, at four bytes each.
const NAME_CHARACTERS: usize = 50;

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

    pub fn write(&mut self, program: &str, paragraph: &str) -> anyhow::Result<()> {
        let is_unsafe = |character: char| !character.is_alphanumeric() && !".- ".contains(character);
        let mut characters: Vec<char> = program.replace(is_unsafe, "_").chars().collect();
        characters.drain(..characters.len().saturating_sub(NAME_CHARACTERS));
        let stem = String::from_iter(characters).trim_start_matches(['.', '_', '-']).to_owned();
        let mut name = format!("{stem}.txt");
        let mut count = 1;
        while !self.used_names.insert(name.to_lowercase()) {
            count += 1;
            name = format!("{stem}-{count}.txt");
        }
        let path = self.folder.join(name);
        fs::write(&path, paragraph).with_context(|| format!("cannot write {}", path.display()))
    }
}
