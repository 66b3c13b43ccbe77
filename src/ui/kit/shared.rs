//! What every screen can see.

use std::borrow::Cow;
use std::num::NonZeroUsize;
use std::time::Duration;

use arcade::Seat;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::layout::Size;

use super::theme::{Abilities, Theme, Tone};
use crate::scores::{GameId, LocalTime, Person, Profile, Scores};
use crate::settings::{Config, Key, Settings, Source, Speed};

/// One frame of an animation at normal speed.
pub const FRAME_MILLIS: u64 = 40;

/// A line of status.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn note(self, text: impl ToString) -> Note {
        Note { text: text.to_string(), tone: self }
    }
}

pub struct Shared {
    pub config: Config,
    pub theme: Theme,
    pub scores: Scores,
    /// The player and the guest.
    pub people: [Person; 2],
    /// Whether scores are not being saved.
    pub has_trouble: bool,
    /// Shown in place of the screen's status until the next key.
    pub notice: Option<Note>,
    pub size: Size,
    pub abilities: Abilities,
    pub now: Timestamp,
    /// `None` only for the first frame of home, which does not wait for it to be found.
    pub zone: Option<TimeZone>,
    pub threads: NonZeroUsize,
    pub seed: u64,
    /// Whether the seed was given by a flag.
    pub is_seeded: bool,
    pub next_id: GameId,
}

impl Shared {
    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    pub fn refresh_theme(&mut self) {
        self.theme = Theme::new(self.settings(), self.abilities);
    }

    pub fn is_flagged(&self, key: Key) -> bool {
        self.config.source(key) == Source::Flag
    }

    pub fn player(&self) -> &Person {
        &self.people[Seat::One.index()]
    }

    /// The player's records, which are empty until they have any.
    pub fn profile_or_new(&self) -> Cow<'_, Profile> {
        self.scores.profile_or_new(self.player())
    }

    /// It is in UTC until the zone is known.
    pub fn local_time(&self) -> LocalTime {
        LocalTime::new(self.now, self.zone.clone().unwrap_or(TimeZone::UTC))
    }

    pub fn date_of(&self, at: Timestamp) -> Date {
        self.zone.as_ref().unwrap_or(&TimeZone::UTC).to_datetime(at).date()
    }

    pub fn until_midnight(&self) -> Duration {
        let zone = self.zone.clone().unwrap_or(TimeZone::UTC);
        match self.local_time().date.tomorrow().and_then(|tomorrow| zone.to_timestamp(tomorrow.into())) {
            Ok(midnight) => self.now.duration_until(midnight).unsigned_abs(),
            Err(_) => Duration::from_secs(24 * 3600),
        }
    }

    pub fn has_motion(&self) -> bool {
        !self.settings().reduced_motion
    }

    /// `millis` at normal speed, stretched by the speed setting.
    pub fn animated(&self, millis: u64) -> Duration {
        Duration::from_millis(match self.settings().speed {
            Speed::Slow => millis * 2,
            Speed::Normal => millis,
            Speed::Fast => millis / 2,
        })
    }

    pub fn thinking_pause(&self) -> Duration {
        Duration::from_millis(self.settings().thinking_pause.0.into())
    }
}
