//! What comes into `update`, and what it asks of the runtime.

use std::time::Duration;

use crossterm::event::Event;
use jiff::tz::TimeZone;

use crate::scores::change::Change;
use crate::scores::records::Scores;
use crate::settings::Setting;
use crate::ui::Page;
use crate::ui::screens::knight::jobs::{Job, Reply};

/// Names one timer or job. A reply whose token is no longer expected is dropped.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Token(u64);

impl Token {
    pub fn advance(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Timer {
    Screen,
    Confetti,
    SaveAgain,
}

#[derive(Debug, Clone)]
pub enum Msg {
    /// Sent once, to set the first screen going.
    Start,
    /// Sent once, for showing dates.
    Zone(TimeZone),
    Input(Event),
    /// The time since launch, sent before each batch of other messages.
    Clock(Duration),
    Timer(Token),
    Job(Token, Reply),
    /// The scores after they were read or written.
    Scores {
        scores: Box<Scores>,
        trouble: Option<String>,
        has_unsaved: bool,
        news: Option<String>,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Fires once, and replaces what that timer was set to before.
    SetTimer(Timer, Token, Duration),
    CancelTimer(Timer),
    /// Each page has one job at most; this replaces it.
    StartJob(Page, Token, Job),
    CancelJob(Page),
    Record(Vec<Change>),
    /// Reads the scores again, and writes any that are not saved yet.
    SyncScores,
    Remember(Setting),
    CaptureMouse(bool),
    Suspend,
    Quit,
}
