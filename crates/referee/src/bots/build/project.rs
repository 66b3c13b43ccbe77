//! Finds the file with `main` among someone's sources, and the others that it needs.

use std::collections::HashSet;
use std::path::Path;
use std::ptr;

use super::source::{Language, Source};
use crate::bots::build_error::BuildError;
use crate::bots::files::{Entry, shown};
use crate::text::decode;

/// No homework has so much code, and reading more would be slow. The files after it are left out.
pub const MAX_CODE_BYTES: u64 = 16 << 20;

pub struct Project {
    pub sources: Vec<Source>,
}

/// How far to look for what a program needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// What it includes, and the file of the same name as each header.
    Headers,
    /// Also whatever defines a name that it uses.
    Names,
}

impl Project {
    /// A file that cannot be read is empty here; whatever needs it then says why.
    pub fn read(entries: &[Entry]) -> Self {
        let mut sources = Vec::new();
        let mut bytes_left = MAX_CODE_BYTES;
        for entry in entries.iter().filter(|entry| entry.is_file()) {
            if let Some(language) = Language::of(&entry.path).filter(|_| entry.size <= bytes_left) {
                bytes_left -= entry.size;
                let mut bytes = Vec::new();
                let _ = entry.copy_to(&mut bytes);
                sources.push(Source::new(entry.path.clone(), language, decode(&bytes).into_owned()));
            }
        }
        Self { sources }
    }

    /// The files in which a program could begin, less tests and earlier copies.
    pub fn starts(&self) -> Vec<&Source> {
        let mut starts: Vec<&Source> = self.sources.iter().filter(|source| source.is_start).collect();
        prefer(&mut starts, |start| !start.is_aside);
        starts
    }

    fn programs(&self) -> Vec<&Source> {
        self.sources.iter().filter(|source| source.language != Language::Header).collect()
    }

    pub fn start(&self) -> Result<&Source, BuildError> {
        let mut starts = self.starts();
        let mut texts = HashSet::new();
        starts.retain(|start| texts.insert(&start.text));
        // A script beside a compiled program is a helper.
        prefer(&mut starts, |start| start.language != Language::Python);
        prefer(&mut starts, |start| start.stem().trim_matches('_').eq_ignore_ascii_case("main"));
        let parts: Vec<&Source> =
            starts.iter().flat_map(|start| self.needs(start, Reach::Names).split_off(1)).collect();
        prefer(&mut starts, |start| !is_among(start, &parts));
        match (&starts[..], &self.programs()[..]) {
            (_, []) => Err(BuildError::NoCode),
            ([start], _) | ([], [start]) => Ok(start),
            ([], _) => Err(BuildError::NoStart),
            _ => Err(BuildError::SeveralStarts(names(&starts))),
        }
    }

    /// `named` is its whole path, or the end of that.
    pub fn start_named(&self, named: &Path) -> Result<&Source, BuildError> {
        let lower_case = |path: &Path| path.to_string_lossy().to_lowercase().replace('\\', "/");
        let mut starts = self.programs();
        starts.retain(|start| Path::new(&lower_case(&start.path)).ends_with(lower_case(named)));
        let least_depth = starts.iter().map(|start| start.path.iter().count()).min();
        prefer(&mut starts, |start| Some(start.path.iter().count()) == least_depth);
        match starts[..] {
            [start] => Ok(start),
            [] => Err(BuildError::NoSuchStart { named: shown(named), sources: names(&self.programs()) }),
            _ => Err(BuildError::SeveralStarts(names(&starts))),
        }
    }

    /// All the files of the program, with `start` first.
    pub fn needs<'a>(&'a self, start: &'a Source, reach: Reach) -> Vec<&'a Source> {
        let mut chosen = vec![start];
        let mut next = 0;
        while next < chosen.len() {
            let mut wanted = self.included_by(chosen[next]);
            wanted.extend(self.partners_of(chosen[next]));
            add_new(&mut chosen, wanted);
            next += 1;
            // What is still undefined shows only when all that is included has been read.
            if next == chosen.len() && reach == Reach::Names {
                let wanted = self.defining_the_rest(&chosen);
                add_new(&mut chosen, wanted);
            }
        }
        chosen
    }

    pub fn included_by(&self, source: &Source) -> Vec<&Source> {
        source.includes().into_iter().filter_map(|name| self.find_include(source, name)).collect()
    }

    /// As on Windows, letter case and the kind of slash do not matter.
    pub fn find_include(&self, from: &Source, name: &str) -> Option<&Source> {
        let name = name.rsplit(['/', '\\']).next()?;
        let has_name = |file: &Source| file.path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
        self.nearest(from, has_name).first().copied()
    }

    /// The board.c of board.h.
    fn partners_of(&self, header: &Source) -> Vec<&Source> {
        if header.language != Language::Header {
            return Vec::new();
        }
        self.nearest(header, |file| is_native_part(file) && file.stem().eq_ignore_ascii_case(&header.stem()))
    }

    fn defining_the_rest(&self, chosen: &[&Source]) -> Vec<&Source> {
        let mut found = Vec::new();
        for user in chosen {
            let is_part = |file: &Source| match user.language.is_native() {
                true => is_native_part(file),
                false => file.language == user.language,
            };
            for name in user.uses.iter().filter(|&name| !chosen.iter().any(|file| file.defines.contains(name))) {
                found.extend(self.nearest(user, |file| is_part(file) && file.defines.contains(name)));
            }
            // A file with no function holds variables.
            if user.language.is_native() && user.has(&["extern"]) {
                found.extend(self.nearest(user, |file| is_part(file) && file.defines.is_empty()));
            }
        }
        found.sort_by_key(|file| &file.path);
        found
    }

    /// Of the files that fit, those closest to `from`. If two are as good, the compiler names both.
    fn nearest(&self, from: &Source, fits: impl Fn(&Source) -> bool) -> Vec<&Source> {
        let mut found: Vec<&Source> = self.sources.iter().filter(|file| fits(file)).collect();
        prefer(&mut found, |file| file.path.parent() == from.path.parent());
        prefer(&mut found, |file| !file.is_aside);
        let shared_folders =
            |file: &Source| file.path.iter().zip(&from.path).take_while(|(own, other)| own == other).count();
        let most = found.iter().map(|file| shared_folders(file)).max();
        prefer(&mut found, |file| Some(shared_folders(file)) == most);
        found
    }
}

fn is_native_part(file: &Source) -> bool {
    matches!(file.language, Language::C | Language::Cpp) && !file.is_start
}

pub fn is_among(file: &Source, files: &[&Source]) -> bool {
    files.iter().any(|&other| ptr::eq(file, other))
}

fn add_new<'a>(chosen: &mut Vec<&'a Source>, files: Vec<&'a Source>) {
    for file in files {
        if !is_among(file, chosen) {
            chosen.push(file);
        }
    }
}

/// Keeps only the preferred ones, if there are any.
fn prefer(files: &mut Vec<&Source>, is_preferred: impl Fn(&Source) -> bool) {
    if files.iter().any(|file| is_preferred(file)) {
        files.retain(|file| is_preferred(file));
    }
}

/// Without headers, and without the folders that hold them all.
pub fn names(files: &[&Source]) -> Vec<String> {
    let paths: Vec<&Path> =
        files.iter().filter(|file| file.language != Language::Header).map(|file| &*file.path).collect();
    let mut folders = paths.iter().flat_map(|path| path.ancestors().skip(1));
    let shared = folders.find(|folder| paths.iter().all(|path| path.starts_with(folder))).unwrap_or(Path::new(""));
    paths.iter().map(|path| shown(path.strip_prefix(shared).unwrap_or(path))).collect()
}
