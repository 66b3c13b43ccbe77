//! The config file and the last choices.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use toml::Table;

use super::disk::{self, Survives};
use super::folder::SCORES;
use crate::settings::{BadValue, Config, EXAMPLE, FileMistake, Setting, Source, ThemeName};

pub const CHOICES_FILE: &str = "choices.toml";
const MAX_BYTES: u64 = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("there is no home folder: give --config and --data-dir")]
    NoHome,
    #[error("{}: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{}, {}", .0.display(), .1)]
    Mistake(PathBuf, Box<FileMistake>),
    #[error(transparent)]
    Value(#[from] BadValue),
}

#[derive(Debug, Clone)]
pub struct Paths {
    pub config: PathBuf,
    pub data: PathBuf,
    /// A file that was asked for by name has to be there.
    config_is_required: bool,
}

impl Paths {
    pub fn new(config: Option<PathBuf>, data: Option<PathBuf>) -> Result<Self, ConfigError> {
        let usual = || ProjectDirs::from("", "", "arcade").ok_or(ConfigError::NoHome);
        let config_is_required = config.is_some();
        let config = match config {
            Some(path) => path,
            None => usual()?.config_dir().join("config.toml"),
        };
        let data = match data {
            Some(path) => path,
            None => usual()?.data_dir().to_owned(),
        };
        Ok(Self { config, data, config_is_required })
    }
}

/// Plain text takes only the names from the last choices, so that a script plays the same game
/// whatever was last done on screen.
pub fn load(paths: &Paths, flags: Vec<Setting>, is_plain: bool) -> Result<Config, ConfigError> {
    let mut config = Config::default();
    // Last choices are only a convenience, so one that cannot be read falls back to its default.
    let choices = read(&paths.data.join(CHOICES_FILE)).unwrap_or_default();
    let _ = config.apply_file(&choices, Source::LastChoice);
    if is_plain {
        config = config.only_names();
    }
    if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
        config.set(Setting::Theme(ThemeName::NoColour), Source::NoColor);
    }
    let path = paths.config.clone();
    let is_absent = |error: &io::Error| matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
    match read(&paths.config) {
        Ok(text) => {
            config.apply_file(&text, Source::Config).map_err(|mistake| ConfigError::Mistake(path, Box::new(mistake)))?
        }
        Err(error) if is_absent(&error) && !paths.config_is_required => {}
        Err(error) => return Err(ConfigError::Unreadable(path, error)),
    }
    for flag in flags {
        config.set(flag, Source::Flag);
    }
    config.keep_names_apart()?;
    Ok(config)
}

fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_BYTES {
        return Err(io::Error::other("a config file may be 1 MB at most"));
    }
    let text = arcade_referee::decode(&bytes);
    // A name would be misread, and become a second player.
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(io::Error::other("this is not UTF-8 text; save it as UTF-8"));
    }
    Ok(text.into_owned())
}

/// Writes the example config, unless a file is there already.
pub fn write_example(path: &Path) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::create_new(path)?.write_all(EXAMPLE.as_bytes())
}

/// Adds one choice to those in the data folder, keeping what other arcades have put there.
///
/// It takes no lock: a choice that is lost in a race costs one key, and a wait would cost more.
pub fn remember(data: &Path, setting: &Setting) -> io::Result<()> {
    disk::make_folder(data)?;
    let text = read(&data.join(CHOICES_FILE)).unwrap_or_default();
    let mut choices: Table = text.parse().unwrap_or_default();
    choices.insert(setting.key().name().to_owned(), setting.to_toml());
    // They name the players, so they are as private as the scores.
    let mode = disk::strictest_mode(&[data.join(SCORES), data.join(CHOICES_FILE)]);
    disk::replace(&data.join(CHOICES_FILE), choices.to_string().as_bytes(), mode.as_ref(), Survives::Kill)
}

#[cfg(test)]
mod tests {
    use toml::Value;

    use super::*;
    use crate::settings::Key;

    #[test]
    fn a_flag_wins_over_the_config_which_wins_over_the_last_choice() {
        let home = tempfile::tempdir().unwrap();
        let paths = Paths::new(Some(home.path().join("config.toml")), Some(home.path().into())).unwrap();
        for (key, value) in [(Key::Theme, "neon"), (Key::Speed, "fast"), (Key::Board, "5x5"), (Key::Guest, "Ann")] {
            remember(&paths.data, &key.read(value).unwrap()).unwrap();
        }
        fs::write(&paths.config, "theme = \"amber\"\nspeed = \"slow\"").unwrap();
        let flags = vec![Setting::Theme(ThemeName::HighContrast), Key::Player.read("ann").unwrap()];
        let settings = load(&paths, flags, false).unwrap().settings;
        let values =
            [Key::Theme, Key::Speed, Key::Board, Key::Player, Key::Guest].map(|key| settings.get(key).to_toml());
        assert_eq!(values, ["high-contrast", "slow", "5x5", "ann", "Player 2"].map(Value::from));
    }
}
