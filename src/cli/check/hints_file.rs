//! `--hints`: a TOML table for each student, and entries to start one from.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use arcade_referee::bots::{BuildError, Cause, parse_timeout, start_of};
use arcade_referee::decode;
use toml::{Table, Value};

use super::hints::{BadHint, Hints, parse_line, parse_squares};
use crate::settings::Name;

const MAX_MEGABYTES: u64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum HintsError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("it is over the limit of {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("line {line}, {written}: {reason}. Text needs double quotes, as does a name with a space in it")]
    Syntax { line: usize, written: String, reason: String },
    #[error("nobody is called {name:?}; the students are {}", students.join(", "))]
    Nobody { name: String, students: Vec<String> },
    #[error("{0} has two tables")]
    Twice(String),
    #[error("{0:?} is not the table of a student, which begins like [ann]")]
    NoTable(String),
    #[error("{student}, {key:?}: {mistake}")]
    Hint { student: String, key: String, mistake: Mistake },
}

#[derive(Debug, thiserror::Error)]
pub enum Mistake {
    #[error("there is no such hint; allowed: type, squares, main, seconds. A name with a dot needs double quotes")]
    Key,
    #[error("allowed: text in double quotes, or a number")]
    Value,
    #[error("allowed: 0.01 to 3600 seconds")]
    Seconds,
    #[error(transparent)]
    Typed(#[from] BadHint),
}

/// The hints of each of `students`, in their order.
pub fn read(path: &Path, students: &[String]) -> Result<Vec<Hints>, HintsError> {
    let mut bytes = Vec::new();
    File::open(path)?.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_MEGABYTES << 20 {
        return Err(HintsError::TooLarge);
    }
    let text = decode(&bytes);
    let tables: Table = text.parse().map_err(|error: toml::de::Error| {
        let before = &text[..error.span().map_or(0, |span| span.start)];
        let line = before.matches('\n').count() + 1;
        let written = start_of(text.lines().nth(line - 1).unwrap_or_default());
        HintsError::Syntax { line, written: format!("{written:?}"), reason: error.message().into() }
    })?;
    let mut all = vec![None; students.len()];
    for (name, table) in tables {
        let Value::Table(table) = table else { return Err(HintsError::NoTable(name)) };
        let Some(index) = students.iter().position(|student| Name::stored(student).is(&Name::stored(&name))) else {
            return Err(HintsError::Nobody { name, students: students.to_vec() });
        };
        let student = students[index].clone();
        let mut hints = Hints::default();
        for (key, value) in table {
            if let Err(mistake) = set(&mut hints, &key, value) {
                return Err(HintsError::Hint { student, key, mistake });
            }
        }
        if all[index].replace(hints).is_some() {
            return Err(HintsError::Twice(student));
        }
    }
    Ok(all.into_iter().map(Option::unwrap_or_default).collect())
}

fn set(hints: &mut Hints, key: &str, value: Value) -> Result<(), Mistake> {
    match (key.to_lowercase().as_str(), value) {
        ("type", Value::Array(lines)) => {
            for line in lines {
                hints.answers.push(parse_line(&text_of(line)?)?);
            }
        }
        ("type", line) => hints.answers.push(parse_line(&text_of(line)?)?),
        ("squares", Value::Array(names)) => {
            let names: Vec<String> = names.into_iter().map(text_of).collect::<Result<_, _>>()?;
            hints.squares = Some(parse_squares(&shell_words::join(names))?);
        }
        ("squares", names) => hints.squares = Some(parse_squares(&text_of(names)?)?),
        ("main", file) => hints.main = Some(text_of(file)?.trim().into()),
        ("seconds", seconds) => hints.seconds = Some(parse_timeout(&text_of(seconds)?).map_err(|_| Mistake::Seconds)?),
        _ => return Err(Mistake::Key),
    }
    Ok(())
}

fn text_of(value: Value) -> Result<String, Mistake> {
    match value {
        Value::String(text) => Ok(text),
        Value::Integer(_) | Value::Float(_) => Ok(value.to_string()),
        _ => Err(Mistake::Value),
    }
}

/// A table to edit, for a student who could not be judged. `examples` are the hints that the game
/// takes, and `sources` what was built. It is `None` where no hint can help.
pub fn entry(student: &str, cause: Option<&Cause>, sources: &[String], examples: &[&str]) -> Option<String> {
    let main = |file: &String| format!("main = {}", Value::from(file.as_str()));
    let reason = cause.map_or("inconclusive".into(), ToString::to_string);
    let mut lines = vec![format!("[{}]  # {reason}", Value::from(student))];
    match cause {
        Some(Cause::Build(BuildError::SeveralStarts(files) | BuildError::NoSuchStart { sources: files, .. })) => {
            lines.extend(files.iter().map(main));
        }
        Some(Cause::Build(_) | Cause::NotFound(_) | Cause::CannotStart(_)) => return None,
        _ => {
            lines.extend(examples.iter().map(ToString::to_string));
            lines.extend(sources.first().map(main));
        }
    }
    Some(lines.join("\n# ") + "\n")
}
