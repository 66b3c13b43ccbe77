use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use arcade::knight::{Board, Square};
use jiff::tz::TimeZone;
use ratatui::layout::Size;

use crate::play::tournament::Entrant;
use crate::scores::records::Scores;
use crate::settings::Colours;
use crate::settings::Config;
use crate::ui::kit::dialog::Dialog;
use crate::ui::kit::keys::{Action, Binding, extra, key};
use crate::ui::kit::screen::{Screen, Shared};
use crate::ui::kit::theme::Theme;
use crate::ui::screens::knight::{lab::Lab, play::Play, watch::Watch};
use crate::ui::screens::not_my_number::{duel::Duel, tournament::Tournament};
use crate::ui::screens::page::DOORS;
use crate::ui::screens::{home::Home, scores::ScoreBoard, settings::SettingsList, tictactoe::TicTacToe};
use crate::ui::{Page, Timer, Token};

pub const SMALLEST: Size = Size::new(40, 16);

/// What the command line asked for, beyond settings.
#[derive(Debug, Clone)]
pub struct Launch {
    pub page: Page,
    pub seed: u64,
    pub threads: NonZeroUsize,
    pub start: Option<Square>,
    pub is_closed: bool,
    /// A board, and how many tours each knight makes on it.
    pub lab_run: Option<(Board, u64)>,
    pub entrants: Vec<Entrant>,
}

impl Launch {
    pub fn home(seed: u64, threads: NonZeroUsize) -> Self {
        Self { page: Page::Home, seed, threads, start: None, is_closed: false, lab_run: None, entrants: Vec::new() }
    }
}

/// What the runtime found out about its surroundings.
pub struct Environment {
    pub size: Size,
    pub colours: Colours,
}

pub enum Overlay {
    Help { scroll: u16 },
    Dialog(Dialog),
}

pub struct Screens {
    pub home: Home,
    pub tictactoe: TicTacToe,
    pub watch: Watch,
    pub play: Play,
    pub lab: Lab,
    pub duel: Duel,
    pub tournament: Tournament,
    pub scores: ScoreBoard,
    pub settings: SettingsList,
}

macro_rules! screen_of {
    ($screens:ident, $page:ident, $($borrow:tt)+) => {
        match $page {
            Page::Home => $($borrow)+ $screens.home,
            Page::TicTacToe => $($borrow)+ $screens.tictactoe,
            Page::Watch => $($borrow)+ $screens.watch,
            Page::Play => $($borrow)+ $screens.play,
            Page::Lab => $($borrow)+ $screens.lab,
            Page::Duel => $($borrow)+ $screens.duel,
            Page::Tournament => $($borrow)+ $screens.tournament,
            Page::Scores(_) => $($borrow)+ $screens.scores,
            Page::Settings => $($borrow)+ $screens.settings,
        }
    };
}

impl Screens {
    pub fn get(&self, page: Page) -> &dyn Screen {
        screen_of!(self, page, &)
    }

    pub fn get_mut(&mut self, page: Page) -> &mut dyn Screen {
        screen_of!(self, page, &mut)
    }
}

/// All that the arcade knows. Every screen's state lives on while another is open.
pub struct Model {
    pub shared: Shared,
    pub screens: Screens,
    pub page: Page,
    /// For each entry of the home screen, the tab that it opens.
    pub doors: [Page; DOORS.len()],
    pub overlay: Option<Overlay>,
    /// The frame that the confetti is at, while it falls.
    pub confetti: Option<u16>,
    pub has_unsaved: bool,
    pub timers: HashMap<Timer, (Token, Duration)>,
    pub jobs: HashMap<Page, Token>,
    pub latest_token: Token,
}

impl Model {
    pub fn new(config: Config, scores: Scores, launch: &Launch, environment: Environment) -> Self {
        let settings = &config.settings;
        let screens = Screens {
            home: Home::default(),
            tictactoe: TicTacToe::new(settings, launch.seed),
            watch: Watch::new(launch),
            play: Play::default(),
            lab: Lab::new(settings, launch),
            duel: Duel::new(settings, launch.seed),
            tournament: Tournament::new(settings, &scores, launch),
            scores: ScoreBoard::default(),
            settings: SettingsList::default(),
        };
        let resumed = |page| if page == Page::Duel && scores.tournament.is_some() { Page::Tournament } else { page };
        Self {
            screens,
            page: launch.page,
            doors: DOORS.map(|door| resumed(door.tabs[0].0)),
            overlay: None,
            confetti: None,
            has_unsaved: false,
            timers: HashMap::new(),
            jobs: HashMap::new(),
            latest_token: Token::default(),
            shared: Shared {
                theme: Theme::new(settings, environment.colours),
                config,
                scores,
                trouble: None,
                notice: None,
                now: Duration::ZERO,
                size: environment.size,
                terminal_colours: environment.colours,
                zone: TimeZone::UTC,
                threads: launch.threads,
            },
        }
    }

    pub fn wants_mouse(&self) -> bool {
        self.shared.settings().mouse
    }

    /// The summaries to print once the terminal is back to normal.
    pub fn farewell(&self) -> Vec<String> {
        Page::all().flat_map(|page| self.screens.get(page).farewell(&self.shared)).collect()
    }

    pub fn screen(&self) -> &dyn Screen {
        self.screens.get(self.page)
    }

    pub fn is_too_small(&self) -> bool {
        self.shared.size.width < SMALLEST.width || self.shared.size.height < SMALLEST.height
    }

    /// The keys that work on every screen, less those that the open one has taken over.
    pub fn common_keys(&self, taken: &[Binding]) -> Vec<Binding> {
        let is_home = self.page == Page::Home;
        let keys = [
            (!self.page.tabs().is_empty()).then(|| key(Action::NextTab, "next tab")),
            (!is_home).then(|| key(Action::Back, "home")),
            Some(key(Action::Help, "help")),
            Some(if is_home { key(Action::Quit, "quit") } else { extra(Action::Quit, "quit") }),
        ];
        keys.into_iter().flatten().filter(|common| taken.iter().all(|own| own.keys != common.keys)).collect()
    }
}
