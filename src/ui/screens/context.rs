//! What a screen may ask of the arcade around it.

use super::page::Page;
use super::{Job, Message};
use crate::scores::{Change, Person, Slot};
use crate::settings::{Key, Setting, Settings};
use crate::ui::kit::dialog::Dialog;
use crate::ui::kit::input::Input;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Tone;
use crate::words::scores::changed_elsewhere;

/// A change that every screen has to follow, whichever is open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum News {
    PlayerSwitched,
    GuestSwitched,
    /// A name or a rating may be another now.
    ScoresChanged,
    /// Another arcade has played on in this, or ended it.
    ChangedElsewhere(Slot),
}

/// A screen has one job of each kind at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum JobKind {
    /// What the board waits for.
    ComputerMove,
    /// Anything else that takes long, such as a search or a large tour.
    Study,
}

pub enum Request {
    Open(Page),
    /// A short cut, such as that to the daily, which does not change the tab that its game opens on.
    Visit(Page),
    /// The same, to the message's page. The message arrives before the screen is entered.
    OpenWith(Message),
    Ask(Dialog),
    StartJob(JobKind, Job),
    CancelJob(JobKind),
    Record(Vec<Change>),
    Remember(Setting),
    /// Loads the player's records, and then tells every screen.
    Switch(News),
    LoadHistory(Person),
    /// Puts text on the clipboard, if the terminal allows it.
    Copy(String),
    /// A result has just appeared. For a moment Enter and clicks on the board are ignored, since
    /// they were meant for the game.
    HoldResult,
    Celebrate,
    CatchUp(&'static str),
    /// Makes the timer that is running stale, because what it was set for is gone.
    RestartTimer,
    /// The next input is a repeat if it is this one again.
    AwaitRepeat,
}

pub struct Ctx<'a> {
    pub shared: &'a mut Shared,
    pub requests: Vec<Request>,
    /// The key or click that is being answered.
    pub input: Option<Input>,
    pub is_repeat: bool,
}

impl Ctx<'_> {
    pub fn settings(&self) -> &Settings {
        self.shared.settings()
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn say(&mut self, text: impl ToString) {
        self.shared.notice = Some(Tone::Plain.note(text));
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.shared.notice = Some(Tone::Warning.note(text));
    }

    pub fn refuse(&mut self, text: impl ToString) {
        self.shared.notice = Some(Tone::Bad.note(text));
    }

    /// Says that this screen has taken up what another arcade did. The key that brought it to light is not played.
    pub fn catch_up(&mut self, slot: &Slot) {
        self.request(Request::CatchUp(changed_elsewhere(slot, &self.shared.scores)));
    }

    /// Whether the key has now been pressed twice in a row. The first time, the player is told to
    /// press it again "to `deed`".
    pub fn is_confirmed(&mut self, deed: &str) -> bool {
        if !self.is_repeat {
            self.warn(format!("Press {} again to {deed}", self.input.map(Input::name).unwrap_or_default()));
            self.request(Request::AwaitRepeat);
        }
        self.is_repeat
    }

    /// The answer goes to [`Controls::answer`](super::screen::Controls::answer), with the action that asked.
    pub fn ask(&mut self, dialog: Dialog) {
        self.request(Request::Ask(dialog));
    }

    /// It replaces this screen's job of the same kind.
    pub fn start_job(&mut self, kind: JobKind, job: Job) {
        self.request(Request::StartJob(kind, job));
    }

    pub fn cancel_job(&mut self, kind: JobKind) {
        self.request(Request::CancelJob(kind));
    }

    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        let changes: Vec<_> = changes.into_iter().collect();
        if !changes.is_empty() {
            self.request(Request::Record(changes));
        }
    }

    /// Changes a setting, and remembers it for the next launch.
    pub fn choose(&mut self, setting: Setting) {
        self.shared.config.choose(setting.clone());
        self.shared.refresh_theme();
        self.request(Request::Remember(setting));
    }

    pub fn choose_typed(&mut self, key: Key, text: &str) -> anyhow::Result<()> {
        self.choose(key.read(text)?);
        Ok(())
    }
}
