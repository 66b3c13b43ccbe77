//! Reading settings from the text of a config file.

use thiserror::Error;
use toml::de::{DeTable, DeValue};

use super::config::{Config, Source};
use super::error::BadValue;
use super::table::Key;

pub const EXAMPLE: &str = include_str!("../../config.example.toml");

#[derive(Debug, Error)]
#[error("line {line}: {cause}")]
pub struct FileMistake {
    line: usize,
    cause: Cause,
}

#[derive(Debug, Error)]
enum Cause {
    #[error("{}: {advice}", quote(.written))]
    Syntax { written: String, advice: String },
    #[error("there is no setting {}; {}", quote(.0), BadValue::NotAmong(Key::ALL.iter().map(|key| key.name()).collect()))]
    NoSuchKey(String),
    #[error("{} is set twice", .0.name())]
    SetTwice(Key),
    #[error("{} takes one value, such as {example}, not a TOML {found}", .key.name())]
    NotOneValue { key: Key, example: toml::Value, found: &'static str },
    #[error("{} cannot be {}; {allowed}", .key.name(), quote(.text))]
    Value { key: Key, text: String, allowed: BadValue },
}

/// One value of a file, with its dotted key spelled the standard way.
struct FileEntry<'a> {
    offset: usize,
    name: String,
    value: &'a DeValue<'a>,
}

impl Config {
    /// Applies every good line, and returns the first mistake.
    pub fn apply_file(&mut self, text: &str, source: Source) -> Result<(), FileMistake> {
        let table = DeTable::parse(text).map_err(|error| explain_syntax(text, &error))?;
        let mut entries = Vec::new();
        flatten("", table.get_ref(), &mut entries);
        entries.sort_by_key(|entry| entry.offset);

        let mut outcome = Ok(());
        for entry in entries {
            if let Err(cause) = self.apply_entry(&entry, source)
                && outcome.is_ok()
            {
                outcome = Err(FileMistake { line: line_at(text, entry.offset), cause });
            }
        }
        outcome
    }

    fn apply_entry(&mut self, entry: &FileEntry<'_>, source: Source) -> Result<(), Cause> {
        let name = &entry.name;
        let Some(&key) = Key::ALL.iter().find(|key| key.name() == name) else {
            return Err(Cause::NoSuchKey(name.clone()));
        };
        if self.source(key) == source {
            return Err(Cause::SetTwice(key));
        }
        let text = match entry.value {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(flag) => flag.to_string(),
            other => {
                let example = self.settings.get(key).to_toml();
                return Err(Cause::NotOneValue { key, example, found: other.type_str() });
            }
        };
        let setting = key.read(&text).map_err(|allowed| Cause::Value { key, text, allowed })?;
        self.set(setting, source);
        Ok(())
    }
}

fn flatten<'a>(prefix: &str, table: &'a DeTable<'a>, entries: &mut Vec<FileEntry<'a>>) {
    for (key, value) in table {
        let spelling = key.get_ref().trim().to_lowercase().replace('-', "_").replace("color", "colour");
        let name = format!("{prefix}{spelling}");
        match value.get_ref() {
            DeValue::Table(inner) => flatten(&format!("{name}."), inner, entries),
            value => entries.push(FileEntry { offset: key.span().start, name, value }),
        }
    }
}

fn explain_syntax(text: &str, error: &toml::de::Error) -> FileMistake {
    let offset = error.span().map_or(0, |span| span.start);
    let line = line_at(text, offset);
    let written = text.lines().nth(line - 1).unwrap_or_default();
    let is_in_value = text[..offset].rsplit('\n').next().is_some_and(|before| before.contains('='));
    let value = match written.split_once('=') {
        Some((_, value)) if is_in_value => value.trim(),
        _ => "",
    };
    // TOML takes a bare word for a misspelled number, which would not help anybody.
    let advice = if value.to_lowercase().parse::<bool>().is_ok() {
        "write true and false in lower case"
    } else if value.starts_with(char::is_alphanumeric) && !value.contains('"') {
        "put the value in double quotes"
    } else {
        error.message()
    };
    FileMistake { line, cause: Cause::Syntax { written: written.trim().into(), advice: advice.into() } }
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// The start of somebody's text, escaped so that it cannot command the terminal.
pub fn quote(text: &str) -> String {
    let start: String = text.chars().take(60).collect();
    format!("`{}`", start.escape_debug().to_string().replace("\\\"", "\""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    fn parse(text: &str) -> Result<Config, FileMistake> {
        let mut config = Config::default();
        config.apply_file(text, Source::Config).map(|()| config)
    }

    #[test]
    fn the_example_shows_every_setting_at_its_default_and_sets_none() {
        let untouched = parse(EXAMPLE).unwrap();
        assert!(Key::ALL.iter().all(|&key| untouched.source(key) == Source::Default));
        let uncommented: Vec<_> = EXAMPLE
            .lines()
            .map(|line| line.strip_prefix('#').filter(|rest| rest.starts_with(char::is_alphabetic)).unwrap_or(line))
            .collect();
        let config = parse(&uncommented.join("\n")).unwrap();
        assert_eq!(config.settings, Settings::default());
        assert!(Key::ALL.iter().all(|&key| config.source(key) == Source::Config));
    }

    #[test]
    fn a_file_is_read_as_people_save_it() {
        let clean = parse("theme = \"no-colour\"\n[not_my_number]\nopponent = \"master\"\nrange = 50\n").unwrap();
        let messy =
            "\u{feff}\r\nTheme = \"No Color\"\r\n\r\n[Not-My-Number]\r\n  opponent = \" Master \"\r\nrange = \"1-50\"";
        assert_eq!(parse(messy).unwrap().settings, clean.settings);
        assert_ne!(clean.settings, Settings::default());
    }

    #[test]
    fn a_mistake_names_the_line_the_key_and_what_is_allowed() {
        let mistakes = [
            "\n[tictactoe]\nopponent = \"brutal\"",
            "[knight]\nboard = 0",
            "[not_my_number]\nrange = 1",
            "[not_my_number]\nbest_of = 4",
            "thinking_pause = -1",
            "ascii = true\nASCII = false",
            "mouse = [true]",
            "player = \"a\\u001b[2J\"",
            "\ntheme = neon",
            "[knight]\nboard = 8x8",
            "mouse = true\nmouse = false",
            "volume = 11",
            "ascii = TRUE",
        ];
        insta::assert_snapshot!(mistakes.map(|text| parse(text).unwrap_err().to_string()).join("\n"));
    }
}
