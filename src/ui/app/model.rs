use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use arcade::Seat;
use jiff::Timestamp;
use ratatui::layout::Size;

use super::msg::{JobSlot, Timer, Token};
use super::screens::Screens;
use crate::scores::{GameId, Scores};
use crate::settings::Config;
use crate::ui::kit::dialog::Dialog;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Binding;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::{Abilities, Theme};
use crate::ui::screens::Message;
use crate::ui::screens::context::News;
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::{Dispatch, Screen};

pub const SMALLEST: Size = Size::new(40, 16);

/// What the command line asked for.
pub struct Launch {
    pub config: Config,
    pub page: Page,
    /// For the screen of that page.
    pub message: Option<Message>,
    pub seed: u64,
    pub is_seeded: bool,
    pub first_id: GameId,
    pub threads: NonZeroUsize,
}

/// What the runtime found out about its surroundings.
pub struct Environment {
    pub size: Size,
    pub abilities: Abilities,
    pub now: Timestamp,
}

#[expect(clippy::large_enum_variant, reason = "there is one overlay at most")]
pub enum Overlay {
    Help { scroll: u16 },
    Dialog(Dialog),
}

/// All that the arcade knows. Every screen's state lives on while another is open.
pub struct Model {
    pub shared: Shared,
    pub(super) screens: Screens,
    /// The pages that have been opened, in that order.
    pub(super) visited: Vec<Page>,
    pub(super) page: Page,
    pub(super) overlay: Option<Overlay>,
    /// The frame that the confetti is at, while it falls.
    pub(super) confetti: Option<u16>,
    pub(super) is_holding_result: bool,
    /// The board has just changed under the player, so a key that is on its way was meant for another.
    pub(super) has_caught_up: bool,
    /// The key that has asked to be pressed again.
    pub(super) awaited_repeat: Option<Input>,
    /// What the screens are told once the records of a new player or guest are loaded.
    pub(super) awaited_switch: Option<News>,
    /// Whether the score file lacks some of this arcade's changes.
    pub(super) is_behind: bool,
    pub(super) timers: HashMap<Timer, (Token, Duration)>,
    pub(super) jobs: HashMap<JobSlot, Token>,
    pub(super) latest_token: Token,
}

impl Model {
    /// It has no screen until [`Msg::Start`](super::msg::Msg::Start).
    pub fn new(launch: Launch, scores: Scores, environment: Environment) -> Self {
        let settings = &launch.config.settings;
        let shared = Shared {
            theme: Theme::new(settings, environment.abilities),
            people: Seat::BOTH.map(|seat| scores.person(settings.name_in(seat))),
            config: launch.config,
            scores,
            has_trouble: false,
            notice: None,
            size: environment.size,
            abilities: environment.abilities,
            now: environment.now,
            zone: None,
            threads: launch.threads,
            seed: launch.seed,
            is_seeded: launch.is_seeded,
            next_id: launch.first_id,
        };
        Self {
            shared,
            screens: Screens::default(),
            visited: Vec::new(),
            page: launch.page,
            overlay: None,
            confetti: None,
            is_holding_result: false,
            has_caught_up: false,
            awaited_repeat: None,
            awaited_switch: None,
            is_behind: false,
            timers: HashMap::new(),
            jobs: HashMap::new(),
            latest_token: Token::default(),
        }
    }

    /// Whether a timer or job with this token is running.
    #[cfg(test)]
    pub fn expects(&self, token: Token) -> bool {
        self.timers.values().any(|&(live, _)| live == token) || self.jobs.values().any(|&live| live == token)
    }

    pub fn wants_mouse(&self) -> bool {
        self.shared.settings().mouse
    }

    /// The summaries to print once the terminal is back to normal.
    pub fn farewell(&self) -> Vec<String> {
        let visited = self.visited.iter().filter_map(|&page| self.screens.get(page));
        visited.flat_map(|opened| opened.screen().farewell(&self.shared)).collect()
    }

    /// The keys of the open screen.
    pub fn own_keys(&self) -> Vec<Binding> {
        self.screens.get(self.page).map(|opened| opened.bindings(&self.shared)).unwrap_or_default()
    }

    /// The open screen.
    pub(super) fn screen(&self) -> Option<&dyn Screen> {
        self.screens.get(self.page).map(Dispatch::screen)
    }

    pub(super) fn is_too_small(&self) -> bool {
        self.shared.size.width < SMALLEST.width || self.shared.size.height < SMALLEST.height
    }

    pub(super) fn is_screen_in_view(&self) -> bool {
        self.overlay.is_none() && !self.is_too_small()
    }

    /// The keys that work on every screen, less those that the open one has taken over.
    pub(super) fn common_keys(&self, taken: &[Binding]) -> Vec<Binding> {
        let mut keys = Vec::new();
        let mut quit = Binding::new(&[Input::QUIT], "quit");
        if !self.page.tabs().is_empty() {
            keys.push(Binding::new(&[Input::Tab], "next tab"));
        }
        if self.page != Page::Home {
            keys.push(Binding::new(&[Input::Esc], "home"));
            quit.only_in_help();
        }
        keys.push(Binding::new(&[Input::HELP], "help"));
        keys.push(quit);
        keys.retain(|common| taken.iter().all(|own| own.keys != common.keys));
        keys
    }
}
