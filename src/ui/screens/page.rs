use crate::scores::records::Game;
use crate::words::game_title;

/// A screen, or one tab of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Page {
    Home,
    TicTacToe,
    Watch,
    Play,
    Lab,
    Duel,
    Tournament,
    /// The overview, or one game's scores.
    Scores(Option<Game>),
    Settings,
}

/// An entry of the home screen.
pub struct Door {
    pub title: &'static str,
    pub tabs: &'static [(Page, &'static str)],
}

pub const DOORS: [Door; 5] = [
    Door { title: game_title(Game::TicTacToe), tabs: &[(Page::TicTacToe, "")] },
    Door { title: game_title(Game::Knight), tabs: &[(Page::Watch, "Watch"), (Page::Play, "Play"), (Page::Lab, "Lab")] },
    Door { title: game_title(Game::NotMyNumber), tabs: &[(Page::Duel, "Duel"), (Page::Tournament, "Tournament")] },
    Door {
        title: "Scores",
        tabs: &[
            (Page::Scores(None), "Overview"),
            (Page::Scores(Some(Game::TicTacToe)), "Tic-Tac-Toe"),
            (Page::Scores(Some(Game::Knight)), "Knight"),
            (Page::Scores(Some(Game::NotMyNumber)), "Number"),
        ],
    },
    Door { title: "Settings", tabs: &[(Page::Settings, "")] },
];

impl Page {
    /// Every page but home.
    pub fn all() -> impl Iterator<Item = Self> {
        DOORS.iter().flat_map(|door| door.tabs).map(|&(page, _)| page)
    }

    /// The place in [`DOORS`] of the entry that leads here.
    pub fn door(self) -> Option<usize> {
        DOORS.iter().position(|door| door.tabs.iter().any(|&(page, _)| page == self))
    }

    /// The tabs that this page is one of, or none if it stands alone.
    pub fn tabs(self) -> &'static [(Self, &'static str)] {
        self.door().map(|door| DOORS[door].tabs).filter(|tabs| tabs.len() > 1).unwrap_or_default()
    }

    pub fn tab_after(self, steps: isize) -> Self {
        let tabs = self.tabs();
        let place = tabs.iter().position(|&(page, _)| page == self);
        place.map_or(self, |place| tabs[(place as isize + steps).rem_euclid(tabs.len() as isize) as usize].0)
    }
}
