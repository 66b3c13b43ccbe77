//! What a screen has to provide, and what it may ask for.

use std::num::NonZeroUsize;
use std::time::Duration;

use arcade::knight::{Strategy, Tour};
use jiff::tz::TimeZone;
use ratatui::layout::{Rect, Size};

use super::canvas::Canvas;
use super::dialog::{Dialog, Field};
use super::keys::{Action, Binding};
use super::theme::{Theme, Tone};
use crate::scores::change::Change;
use crate::scores::records::{Game, Player, Scores};
use crate::settings::Config;
use crate::settings::Name;
use crate::settings::{Colours, Opponent, Speed};
use crate::settings::{Key, Setting, Settings};
use crate::ui::screens::knight::jobs::{Job, Reply};
use crate::ui::{Effect, Page};

/// One frame of an animation at normal speed.
pub const FRAME_MILLIS: u64 = 40;

pub trait Screen {
    /// The keys that work now, the most useful first.
    fn keys(&self, shared: &Shared) -> Vec<Binding>;
    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>);
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect);
    /// The line above the footer.
    fn status(&self, shared: &Shared) -> Note;
    /// The paragraphs of its help.
    fn rules(&self) -> &'static [&'static str];

    /// The most important line of the side panels, for when there is no room for them.
    fn brief(&self, _shared: &Shared) -> String {
        String::new()
    }

    fn enter(&mut self, _page: Page, _ctx: &mut Ctx<'_>) {}

    /// How long until it needs a [`tick`](Self::tick). While this is `None`, the arcade sleeps.
    fn pace(&self, _shared: &Shared) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _ctx: &mut Ctx<'_>) {}

    fn hear(&mut self, _reply: Reply, _ctx: &mut Ctx<'_>) {}

    /// Takes what was typed into its dialog. An error keeps the dialog open.
    fn answer(&mut self, _field: Field, _text: &str, _ctx: &mut Ctx<'_>) -> Result<(), String> {
        Ok(())
    }

    /// Takes pasted text, if it has a field for it.
    fn paste(&mut self, _text: &str, _ctx: &mut Ctx<'_>) {}

    /// Sent to every screen, whichever is open.
    fn notify(&mut self, _news: &News, _ctx: &mut Ctx<'_>) {}

    /// What to print in the ordinary terminal on quitting.
    fn farewell(&self, _shared: &Shared) -> Vec<String> {
        Vec::new()
    }
}

/// A change of names or scores that screens other than the open one have to follow.
#[derive(Debug, Clone, PartialEq)]
pub enum News {
    /// Somebody else has taken the player's seat, or only the guest's.
    Switched {
        is_player: bool,
    },
    Renamed {
        from: Name,
        to: Name,
    },
    ScoresReset,
    /// The score file has been read again. Only the tournament is told, since it keeps a copy.
    ScoresRead,
}

impl News {
    /// Whether somebody new has sat down in a game against `opponent`.
    pub fn reseats(&self, opponent: Opponent) -> bool {
        matches!(*self, Self::Switched { is_player } if is_player || matches!(opponent, Opponent::Human))
    }
}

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

/// What every screen can see.
pub struct Shared {
    pub config: Config,
    pub theme: Theme,
    pub scores: Scores,
    /// Why scores are not being saved, for as long as they are not.
    pub trouble: Option<String>,
    /// Shown in place of the screen's status until the next key.
    pub notice: Option<Note>,
    pub now: Duration,
    pub size: Size,
    pub terminal_colours: Colours,
    pub zone: TimeZone,
    pub threads: NonZeroUsize,
}

impl Shared {
    pub fn settings(&self) -> &Settings {
        &self.config.settings
    }

    pub fn player(&self) -> Option<&Player> {
        self.scores.player(&self.settings().player)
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

    /// What to say if one more win gives `name` a longer streak than ever before.
    pub fn streak_record(&self, game: Game, name: &Name) -> Option<String> {
        let duels = self.scores.player(name)?.duels(game);
        (duels.streak > 0 && duels.streak == duels.best_streak)
            .then(|| format!("New record: {} wins in a row!", duels.streak + 1))
    }
}

/// What a screen asks of the arcade around it.
pub enum Request {
    /// Opens an entry of the home screen, on the tab that it was left on.
    OpenDoor(usize),
    Ask(Dialog),
    /// Starts the screen's job, or with `None` cancels it.
    Work(Option<Job>),
    Replay(Strategy, Tour),
    Tell(News),
    Celebrate,
    /// Makes the timer that is running stale, because what it was set for is gone.
    RestartTimer,
}

pub struct Ctx<'a> {
    pub shared: &'a mut Shared,
    pub effects: &'a mut Vec<Effect>,
    pub requests: Vec<Request>,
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

    pub fn refuse(&mut self, text: impl ToString) {
        self.shared.notice = Some(Tone::Bad.note(text));
    }

    pub fn record(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.effects.push(Effect::Record(changes.into_iter().collect()));
    }

    /// Changes a setting, and remembers it for the next launch.
    pub fn choose(&mut self, setting: Setting) {
        if let Setting::Mouse(is_on) = setting {
            self.effects.push(Effect::CaptureMouse(is_on));
        }
        self.effects.push(Effect::Remember(setting.clone()));
        self.shared.config.settings.set(setting);
        self.shared.theme = Theme::new(self.settings(), self.shared.terminal_colours);
    }

    pub fn choose_typed(&mut self, key: Key, text: &str) -> Result<(), String> {
        self.choose(key.read(text)?);
        Ok(())
    }
}
