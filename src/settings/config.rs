//! Where the settings come from: a flag, else the config file, else the last choice.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};
use toml::{Table, Value};

use crate::settings::choice::{Choice, ThemeName, choice};
use crate::settings::name::Name;
use crate::settings::table::{Key, Settings};
use crate::store::disk::Folder;

pub const EXAMPLE: &str = include_str!("../../config.example.toml");
pub const CHOICES_FILE: &str = "choices.toml";
const MAX_BYTES: u64 = 1_000_000;

choice!(Source { Default = "default", LastChoice = "last choice", NoColor = "NO_COLOR", Config = "config file", Flag = "flag" });

#[derive(Debug, Clone)]
pub struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
    /// A file that was asked for by name has to be there.
    config_is_required: bool,
}

impl Paths {
    pub fn new(config: Option<PathBuf>, data: Option<PathBuf>) -> Result<Self, String> {
        let usual = || {
            directories::ProjectDirs::from("", "", "arcade")
                .ok_or("there is no home folder: give --config and --data-dir")
        };
        Ok(Self {
            config_is_required: config.is_some(),
            config: config.map_or_else(|| usual().map(|dirs| dirs.config_dir().join("config.toml")), Ok)?,
            data: data.map_or_else(|| usual().map(|dirs| dirs.data_dir().to_owned()), Ok)?,
        })
    }
}

/// The settings in force, and where each came from.
#[derive(Debug, Clone, Default)]
pub struct Config {
    pub settings: Settings,
    sources: Vec<(Key, Source)>,
}

impl Config {
    /// Plain text takes only the names from the last choices, so that a script plays the same game
    /// whatever was last done on screen.
    pub fn load(paths: &Paths, flags: &[(Key, String)], is_plain: bool) -> Result<Self, String> {
        let mut config = Self::default();
        // Last choices are only a convenience, so one that cannot be read falls back to its default.
        let choices = read(&paths.data.join(CHOICES_FILE)).unwrap_or_default();
        let _ = config.apply_file(&choices, Source::LastChoice);
        if is_plain {
            let Settings { player, guest, .. } = config.settings;
            config.settings = Settings { player, guest, ..Settings::default() };
        }

        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            config.set(Key::Theme, ThemeName::NoColour.name(), Source::NoColor)?;
        }
        let path = paths.config.display();
        match read(&paths.config) {
            Ok(text) => config.apply_file(&text, Source::Config).map_err(|mistake| format!("{path}, {mistake}"))?,
            Err(error)
                if !paths.config_is_required
                    && matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {}
            Err(error) => return Err(format!("{path}: {error}")),
        }
        for (key, text) in flags {
            config.set(*key, text, Source::Flag)?;
        }
        config.keep_names_apart()?;
        Ok(config)
    }

    pub fn source(&self, key: Key) -> Source {
        self.sources.iter().rfind(|&&(set, _)| set == key).map_or(Source::Default, |&(_, source)| source)
    }

    fn set(&mut self, key: Key, text: &str, source: Source) -> Result<(), String> {
        self.settings.set(key, text)?;
        self.sources.push((key, source));
        Ok(())
    }

    /// Applies every good line, and returns the first mistake.
    fn apply_file(&mut self, text: &str, source: Source) -> Result<(), String> {
        let line_of = |offset: usize| text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
        let table = DeTable::parse(text).map_err(|error| {
            let line = line_of(error.span().map_or(0, |span| span.start));
            let written = text.lines().nth(line - 1).unwrap_or_default();
            // TOML takes a bare word for a misspelled number, which would not help anybody.
            let is_bare = |value: &str| value.trim().starts_with(char::is_alphanumeric) && !value.contains('"');
            let is_in_value = error
                .span()
                .is_some_and(|span| text[..span.start].rsplit('\n').next().is_some_and(|before| before.contains('=')));
            let cause = match written.split_once('=') {
                Some((_, value)) if is_in_value && value.trim().to_lowercase().parse::<bool>().is_ok() => {
                    "write true and false in lower case"
                }
                Some((_, value)) if is_in_value && is_bare(value) => "put the value in double quotes",
                _ => error.message(),
            };
            format!("line {line}: {}: {cause}", quote(written.trim()))
        })?;
        let mut entries = Vec::new();
        flatten("", table.get_ref(), &mut entries);
        entries.sort_by_key(|&(offset, ..)| offset);

        let results = entries.into_iter().map(|(offset, name, value)| {
            self.apply_entry(&name, value, source).map_err(|mistake| format!("line {}: {mistake}", line_of(offset)))
        });
        results.collect::<Vec<_>>().into_iter().collect()
    }

    fn apply_entry(&mut self, name: &str, value: &DeValue<'_>, source: Source) -> Result<(), String> {
        let Some(&key) = Key::ALL.iter().find(|key| key.name() == name) else {
            let names: Vec<_> = Key::ALL.iter().map(|key| key.name()).collect();
            return Err(format!("there is no setting {}; allowed: {}", quote(name), names.join(", ")));
        };
        if self.source(key) == source {
            return Err(format!("{name} is set twice"));
        }
        let text = match value {
            DeValue::String(text) => text.to_string(),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(flag) => flag.to_string(),
            other => {
                return Err(format!(
                    "{name} takes one value, such as {}, not a TOML {}",
                    self.settings.get(key),
                    other.type_str()
                ));
            }
        };
        self.set(key, &text, source).map_err(|allowed| format!("{name} cannot be {}; {allowed}", quote(&text)))
    }

    /// Nobody plays against themselves: the name that was given less directly gives way.
    fn keep_names_apart(&mut self) -> Result<(), String> {
        let name = self.settings.player.clone();
        if !name.is(&self.settings.guest) {
            return Ok(());
        }
        let spare = Name::numbered(if name.is(&Name::numbered(2)) { 1 } else { 2 });
        let [player, guest] = [Key::Player, Key::Guest].map(|key| self.source(key));
        if player == guest && matches!(player, Source::Config | Source::Flag) {
            return Err(format!("player and guest are both \"{name}\"; they need different names"));
        }
        *if guest as u8 > player as u8 { &mut self.settings.player } else { &mut self.settings.guest } = spare;
        Ok(())
    }
}

/// Lists every value with its place in the text and its dotted key, spelled the standard way.
fn flatten<'a>(prefix: &str, table: &'a DeTable<'a>, entries: &mut Vec<(usize, String, &'a DeValue<'a>)>) {
    for (key, value) in table {
        let name =
            prefix.to_owned() + &key.get_ref().trim().to_lowercase().replace('-', "_").replace("color", "colour");
        match value.get_ref() {
            DeValue::Table(inner) => flatten(&format!("{name}."), inner, entries),
            value => entries.push((key.span().start, name, value)),
        }
    }
}

/// The start of somebody's text, escaped so that it cannot command the terminal.
fn quote(text: &str) -> String {
    format!("`{}`", text.chars().take(60).collect::<String>().escape_debug().to_string().replace("\\\"", "\""))
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("a config file may be 1 MB at most"));
    }
    String::from_utf8(bytes).map_err(|_| io::Error::other("this is not UTF-8 text; save it as UTF-8"))
}

/// Writes the example config, unless a file is there already.
pub fn write_example(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(EXAMPLE.as_bytes())
}

/// Adds one choice to those in the data folder, keeping what other arcades have put there.
pub fn remember(data: &Path, key: Key, value: Value) -> io::Result<()> {
    let folder = Folder::try_lock(data)?;
    let mut choices: Table = read(&data.join(CHOICES_FILE)).ok().and_then(|text| text.parse().ok()).unwrap_or_default();
    choices.insert(key.name().to_owned(), value);
    folder.replace(CHOICES_FILE, choices.to_string().as_bytes())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Config, String> {
        let mut config = Config::default();
        config.apply_file(text, Source::Config).map(|()| config)
    }

    #[test]
    fn the_example_shows_every_setting_at_its_default_and_sets_none() {
        assert!(parse(EXAMPLE).unwrap().sources.is_empty());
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
            "[not_my_number]\nrange = 5",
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
        insta::assert_snapshot!(mistakes.map(|text| parse(text).unwrap_err()).join("\n"));
    }

    #[test]
    fn a_flag_wins_over_the_config_which_wins_over_the_last_choice() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::new(Some(home.path().join("config.toml")), Some(home.path().into())).unwrap();
        for (key, value) in [(Key::Theme, "neon"), (Key::Speed, "fast"), (Key::Board, "5x5"), (Key::Guest, "Ann")] {
            remember(&paths.data, key, value.into()).unwrap();
        }
        fs::write(&paths.config, "theme = \"amber\"\nspeed = \"slow\"").unwrap();
        let flags = [(Key::Theme, "high-contrast".into()), (Key::Player, "ann".into())];
        let settings = Config::load(&paths, &flags, false).unwrap().settings;
        let values = [Key::Theme, Key::Speed, Key::Board, Key::Player, Key::Guest].map(|key| settings.get(key));
        assert_eq!(values, ["high-contrast", "slow", "5x5", "ann", "Player 2"].map(Value::from));
    }
}
