//! The settings in force, and where each came from.

use std::collections::HashMap;

use super::error::BadValue;
use super::options::NumberTab;
use super::table::{Key, Setting, Settings};

/// Each source wins over those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Source {
    #[strum(to_string = "default")]
    Default,
    #[strum(to_string = "last choice")]
    LastChoice,
    #[strum(to_string = "NO_COLOR")]
    NoColor,
    #[strum(to_string = "config file")]
    Config,
    #[strum(to_string = "flag")]
    Flag,
}

#[derive(Debug, Clone, Default)]
pub struct Config {
    pub settings: Settings,
    sources: HashMap<Key, Source>,
}

impl Config {
    pub fn source(&self, key: Key) -> Source {
        self.sources.get(&key).copied().unwrap_or(Source::Default)
    }

    pub fn set(&mut self, setting: Setting, source: Source) {
        self.sources.insert(setting.key(), source);
        self.settings.set(setting);
    }

    /// Sets what was chosen on screen. A flag or a config file is still what decides the next launch.
    pub fn choose(&mut self, setting: Setting) {
        let source = self.source(setting.key()).max(Source::LastChoice);
        self.set(setting, source);
    }

    /// Until a tab has been used, an unfinished tournament is what Not My Number opens on.
    pub fn number_tab(&self, has_tournament: bool) -> NumberTab {
        if has_tournament && self.source(Key::NumberTab) == Source::Default {
            NumberTab::Tournament
        } else {
            self.settings.number_tab
        }
    }

    /// Forgets all but the players' names.
    pub fn only_names(self) -> Self {
        let mut names = Self::default();
        for key in [Key::Player, Key::Guest] {
            names.set(self.settings.get(key), self.source(key));
        }
        names
    }

    /// Nobody plays against themselves: the name that was given less directly gives way.
    pub fn keep_names_apart(&mut self) -> Result<(), BadValue> {
        let name = &self.settings.player;
        if !name.is(&self.settings.guest) {
            return Ok(());
        }
        let player_source = self.source(Key::Player);
        let guest_source = self.source(Key::Guest);
        if player_source == guest_source && player_source >= Source::Config {
            return Err(BadValue::SameNames(name.to_string()));
        }
        let spare = name.spare();
        if guest_source > player_source {
            self.settings.player = spare;
        } else {
            self.settings.guest = spare;
        }
        Ok(())
    }
}
