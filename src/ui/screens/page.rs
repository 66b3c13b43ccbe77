//! The screens by name, and the five entries of home that lead to them.

use strum::VariantArray;

use crate::settings::{Choice, Key, KnightTab, NumberTab, Setting, Source, Variant};
use crate::ui::kit::shared::Shared;
use crate::words::capitalised;

/// A screen, or one tab of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Page {
    Home,
    TicTacToe(Variant),
    Tactics,
    Knight(KnightTab),
    NotMyNumber(NumberTab),
    /// The scores of one game, or with `None` the overview.
    Scores(Option<MenuEntry>),
    Settings,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, VariantArray)]
pub enum MenuEntry {
    TicTacToe,
    Knight,
    NotMyNumber,
    Scores,
    Settings,
}

impl MenuEntry {
    pub fn title(self) -> &'static str {
        match self {
            Self::TicTacToe => "Tic-Tac-Toe",
            Self::Knight => "Knight's Tour",
            Self::NotMyNumber => "Not My Number",
            Self::Scores => "Scores",
            Self::Settings => "Settings",
        }
    }

    pub fn digit(self) -> u8 {
        self as u8 + 1
    }

    pub fn tabs(self) -> Vec<Page> {
        match self {
            Self::TicTacToe => Variant::all().map(Page::TicTacToe).chain([Page::Tactics]).collect(),
            Self::Knight => KnightTab::all().map(Page::Knight).collect(),
            Self::NotMyNumber => NumberTab::all().map(Page::NotMyNumber).collect(),
            Self::Scores => {
                [None, Some(Self::TicTacToe), Some(Self::Knight), Some(Self::NotMyNumber)].map(Page::Scores).into()
            }
            Self::Settings => vec![Page::Settings],
        }
    }

    /// What its digit opens: the first tab, unless the config file names another.
    pub fn page(self, shared: &Shared) -> Page {
        let settings = shared.settings();
        let is_configured = |key| shared.config.source(key) == Source::Config;
        match self {
            Self::TicTacToe if is_configured(Key::Variant) => Page::TicTacToe(settings.variant),
            Self::Knight if is_configured(Key::KnightTab) => Page::Knight(settings.knight_tab),
            Self::NotMyNumber if is_configured(Key::NumberTab) => Page::NotMyNumber(settings.number_tab),
            _ => self.tabs()[0],
        }
    }
}

impl Page {
    pub fn entry(self) -> Option<MenuEntry> {
        match self {
            Self::Home => None,
            Self::TicTacToe(_) | Self::Tactics => Some(MenuEntry::TicTacToe),
            Self::Knight(_) => Some(MenuEntry::Knight),
            Self::NotMyNumber(_) => Some(MenuEntry::NotMyNumber),
            Self::Scores(_) => Some(MenuEntry::Scores),
            Self::Settings => Some(MenuEntry::Settings),
        }
    }

    /// The tabs that this page is one of, or none if it stands alone.
    pub fn tabs(self) -> Vec<Self> {
        self.entry().map(MenuEntry::tabs).filter(|tabs| tabs.len() > 1).unwrap_or_default()
    }

    pub fn tab_name(self) -> String {
        let name = match self {
            Self::TicTacToe(variant) => variant.name(),
            Self::Tactics => "Tactics",
            Self::Knight(KnightTab::Puzzle) => "Daily",
            Self::Knight(tab) => tab.name(),
            Self::NotMyNumber(tab) => tab.name(),
            Self::Scores(None) => "Overview",
            Self::Scores(Some(MenuEntry::Knight)) => "Knight",
            Self::Scores(Some(MenuEntry::NotMyNumber)) => "Number",
            Self::Scores(Some(game)) => return game.title().into(),
            Self::Home | Self::Settings => "",
        };
        capitalised(&name.replace('-', " "))
    }

    pub fn tab_after(self, steps: isize) -> Self {
        let tabs = self.tabs();
        match tabs.iter().position(|&page| page == self) {
            Some(place) => tabs[(place as isize + steps).rem_euclid(tabs.len() as isize) as usize],
            None => self,
        }
    }

    /// The setting that has its game's command reopen this tab.
    pub fn as_last_tab(self) -> Option<Setting> {
        match self {
            Self::TicTacToe(variant) => Some(Setting::Variant(variant)),
            Self::Knight(tab) => Some(Setting::KnightTab(tab)),
            Self::NotMyNumber(tab) => Some(Setting::NumberTab(tab)),
            Self::Home | Self::Tactics | Self::Scores(_) | Self::Settings => None,
        }
    }
}
