//! What comes into `update`, and what it asks of the runtime.

use std::time::Duration;

use crossterm::event::Event;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::scores::{Change, Scores};
use crate::settings::Setting;
use crate::ui::screens::context::JobKind;
use crate::ui::screens::page::Page;
use crate::ui::screens::{Job, Message};

/// Names one timer or job. A reply whose token is no longer expected is dropped.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Token(u64);

impl Token {
    pub(super) fn advance(&mut self) -> Self {
        self.0 += 1;
        *self
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Timer {
    Screen,
    Confetti,
    HoldResult,
    SaveAgain,
}

/// A page and a kind of job. It holds one job at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct JobSlot(pub Page, pub JobKind);

#[derive(Debug, Clone)]
pub enum Msg {
    /// Sent once, with the first page and what the command line asked of it.
    Start(Page, Option<Message>),
    /// Sent once, for showing dates.
    Zone(TimeZone),
    /// The terminal has named the colour of its background.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a Unix terminal is asked for its background"))]
    Background([u8; 3]),
    Input(Event),
    /// Sent before each batch of other messages, with the time since the last one.
    Clock {
        now: Timestamp,
        elapsed: Duration,
    },
    Timer(Token),
    Job(Token, Message),
    /// The scores after they were read or written.
    Scores {
        scores: Box<Scores>,
        trouble: Option<String>,
        is_behind: bool,
        news: Option<String>,
    },
    /// Sent once, however the arcade comes to exit.
    Leaving,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Fires once, and replaces what that timer was set to before.
    SetTimer(Timer, Token, Duration),
    CancelTimer(Timer),
    /// Replaces the slot's job.
    StartJob(JobSlot, Token, Box<Job>),
    CancelJob(JobSlot),
    Record(Vec<Change>),
    /// Reads the scores again, and writes any that are not saved yet.
    SyncScores,
    Remember(Setting),
    CaptureMouse(bool),
    Copy(String),
    Suspend,
    Quit,
}
