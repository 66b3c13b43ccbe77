//! Finds the students in a folder or a zip, as it was downloaded.

mod names;

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use super::build::{Language, MAX_CODE_BYTES, Project, Reach, Source, is_among};
use super::files::{self, Entry, is_other_archive, is_zip, shown};
use super::output::printable;
use super::submission::{HandIn, Submission};
use names::Upload;

/// What one argument holds.
pub struct Listing {
    pub submissions: Vec<Submission>,
    /// The names of the other files in a class's folder.
    pub passed_over: Vec<String>,
}

/// What lies at the top of a download, by name, with all that is under each.
type Tops = BTreeMap<OsString, Vec<Entry>>;

impl Listing {
    /// `given` itself, or if it is a class, each student's work in it. The folder of `notes` is no student's.
    pub fn of(given: Submission, notes: Option<&Path>) -> Self {
        let one = |submission| Self { submissions: vec![submission], passed_over: Vec::new() };
        let path = given.path().to_owned();
        let is_zipped = is_zip(&path) && path.is_file();
        let entries = if is_zipped {
            match files::in_zip(&path) {
                Ok(entries) => without_wrapper(entries),
                Err(error) => return one(given.whole(Err(error))),
            }
        } else {
            // Each has the limit on files to itself.
            let under = |top| files::with_descendants(&path, vec![top]);
            let mut tops = files::children(&path, Path::new(""));
            if let Some(notes) = notes.and_then(|notes| notes.canonicalize().ok()) {
                tops.retain(|top| path.join(&top.path).canonicalize().ok().as_ref() != Some(&notes));
            }
            tops.into_iter().flat_map(under).collect()
        };
        let tops = by_top(&entries);
        let is_download = tops.keys().any(|name| Upload::of(&name.to_string_lossy()).is_some());
        let class = Self::of_class(&given, tops);
        match class.submissions.len() {
            _ if is_download => class,
            0 | 1 if is_zipped => one(given.whole(Ok(entries))),
            0 => one(given),
            _ if is_one_project(&entries) => one(given.whole(Ok(entries))),
            _ => class,
        }
    }

    fn of_class(given: &Submission, tops: Tops) -> Self {
        let mut passed_over = Vec::new();
        let mut students: BTreeMap<String, Vec<(OsString, Vec<Entry>)>> = BTreeMap::new();
        for (top, entries) in tops {
            let (name, path) = (top.to_string_lossy().into_owned(), Path::new(&top));
            let is_work = Language::is_program(path) || is_zip(path) || is_other_archive(path);
            let owner = match Upload::of(&name) {
                Some(upload) => format!("{}_{}", upload.student, upload.id),
                None if is_work || !is_lone_file(&entries) => name,
                None => {
                    passed_over.push(printable(&name));
                    continue;
                }
            };
            students.entry(owner).or_default().push((top, entries));
        }
        let submission = |(owner, tops): (String, Vec<_>)| given.holding(hand_in(given.path(), &owner, tops));
        Self { submissions: students.into_iter().map(submission).collect(), passed_over }
    }
}

/// One student's files, under the names that they gave them.
fn hand_in(download: &Path, owner: &str, mut tops: Vec<(OsString, Vec<Entry>)>) -> HandIn {
    let (first, first_entries) = &tops[0];
    let path = download.join(if tops.len() == 1 { first } else { OsStr::new(owner) });
    let student = match Upload::of(&first.to_string_lossy()) {
        Some(upload) => printable(upload.student),
        None if is_lone_file(first_entries) => shown(&Path::new(first).with_extension("")),
        None => printable(owner),
    };
    let is_upload = Upload::of(&first.to_string_lossy()).is_some();
    // A later upload is copied over an earlier one.
    tops.sort_by_key(|(top, _)| Upload::of(&top.to_string_lossy()).map(|upload| upload.version));
    let mut files = Vec::new();
    for (top, entries) in tops {
        let own_name = match Upload::of(&top.to_string_lossy()) {
            Some(upload) if !upload.name.starts_with('.') => PathBuf::from(upload.name),
            Some(_) => continue,
            None if is_lone_file(&entries) => top.into(),
            None => PathBuf::new(),
        };
        for mut entry in entries {
            entry.path = own_name.iter().chain(entry.path.iter().skip(1)).collect();
            files.push(entry);
        }
    }
    HandIn { path, student, owner: printable(owner), is_upload, files: Ok(files) }
}

fn top_of(path: &Path) -> &OsStr {
    path.iter().next().unwrap_or_default()
}

fn by_top(entries: &[Entry]) -> Tops {
    let mut tops = Tops::new();
    for entry in entries {
        tops.entry(top_of(&entry.path).into()).or_default().push(entry.clone());
    }
    tops
}

fn is_lone_file(entries: &[Entry]) -> bool {
    matches!(entries, [entry] if entry.is_file() && entry.path.iter().count() == 1)
}

/// Zipping a folder puts all under that folder's name.
fn without_wrapper(mut entries: Vec<Entry>) -> Vec<Entry> {
    let tops: Vec<OsString> = by_top(&entries).into_keys().collect();
    if matches!(&tops[..], [top] if Upload::of(&top.to_string_lossy()).is_none()) && !is_lone_file(&entries) {
        for entry in &mut entries {
            entry.path = entry.path.iter().skip(1).collect();
        }
        entries.retain(|entry| entry.path.file_name().is_some());
    }
    entries
}

/// A program that stands alone in its own file or subfolder is a student's. So it is one project only
/// if each program in it lies in `src`, or is spread over several of those.
fn is_one_project(entries: &[Entry]) -> bool {
    let code = entries.iter().filter(|entry| Language::of(&entry.path).is_some());
    let has_zips = entries.iter().any(|entry| is_zip(Path::new(top_of(&entry.path))));
    if has_zips || code.fold(0, |sum: u64, entry| sum.saturating_add(entry.size)) > MAX_CODE_BYTES {
        return false;
    }
    let project = Project::read(entries);
    let starts = project.starts();
    let mut spread: Vec<&Source> = Vec::new();
    for start in &starts {
        let files = project.needs(start, Reach::Names);
        let top = top_of(&start.path);
        if top == "src" || files.iter().any(|file| top_of(&file.path) != top) {
            spread.extend(files);
        }
    }
    !starts.is_empty() && starts.iter().all(|start| is_among(start, &spread))
}
