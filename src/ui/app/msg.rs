//! What comes into `update`, and what it asks of the runtime.

use std::time::Duration;

use crossterm::event::Event;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::scores::{Change, Person, Scores, Slot};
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
    #[cfg_attr(not(unix), allow(dead_code, reason = "only a Unix terminal is asked for its background"))]
    Background([u8; 3]),
    Input(Event),
    /// Sent before each batch of other messages, with the time since the last one.
    Clock {
        now: Timestamp,
        elapsed: Duration,
    },
    Timer(Token),
    Job(Token, Message),
    /// It answers a result or a load, and comes unasked when another arcade has saved.
    Scores(Box<Report>),
    /// What the store has to say. It comes just before a frame, so that no key clears it unseen.
    News(String),
    /// Sent once, however the arcade comes to exit.
    Leaving,
}

/// How the scores stand.
#[derive(Debug, Clone, Default)]
pub struct Report {
    pub scores: Scores,
    /// The unfinished games that another arcade has changed or ended.
    pub changed: Vec<Slot>,
    pub has_trouble: bool,
    /// Whether another try at saving is due.
    pub is_behind: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Effect {
    /// Fires once, and replaces what that timer was set to before.
    SetTimer(Timer, Token, Duration),
    CancelTimer(Timer),
    /// Replaces the slot's job.
    StartJob(JobSlot, Token, Box<Job>),
    CancelJob(JobSlot),
    /// Saves moves once they are drawn. The model has taken them in already.
    Keep(Vec<Change>),
    /// Saves anything else, before it is drawn.
    Record(Vec<Change>),
    Load(Person),
    /// The same, with every result of theirs.
    LoadHistory(Person),
    /// Tries again to save.
    SyncScores,
    Remember(Setting),
    CaptureMouse(bool),
    Copy(String),
    Suspend,
    Quit,
}

impl Effect {
    pub fn is_answered_by_report(&self) -> bool {
        matches!(self, Self::Record(_) | Self::Load(_) | Self::LoadHistory(_) | Self::SyncScores)
    }
}
