//! What a game shows of itself outside its own screens: on home, in Scores and in Settings.

use ratatui::layout::Rect;

use super::Message;
use super::context::Request;
use super::page::{MenuEntry, Page};
use crate::scores::Profile;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;

/// The time between two ticks of a picture that moves, at normal speed.
pub const PICTURE_MILLIS: u64 = 160;

/// Where one key of home leads. Going there does not change the tab that its game opens on.
pub enum Link {
    To(Page),
    With(Message),
}

impl Link {
    pub fn page(&self) -> Page {
        match self {
            Self::To(page) => *page,
            Self::With(message) => message.page(),
        }
    }

    pub fn request(self) -> Request {
        match self {
            Self::To(page) => Request::Visit(page),
            Self::With(message) => Request::OpenWith(message),
        }
    }
}

/// Something unfinished.
pub struct Offer {
    pub text: String,
    /// What it is, in a word or two.
    pub note: String,
    pub link: Link,
}

impl Offer {
    pub fn new(text: String, link: Link) -> Self {
        Self { text, note: link.page().tab_name(), link }
    }
}

/// An entry of home.
pub struct Item {
    pub name: &'static str,
    /// A letter of its name. The first of a card has none: it is what the card's own digit opens.
    pub key: Option<char>,
    /// One sentence that says what it is.
    pub pitch: String,
    /// How the player stands in it, in a word or two. It may be empty.
    pub note: String,
    pub link: Link,
}

impl Item {
    pub fn new(name: &'static str, key: Option<char>, pitch: impl ToString, link: Link) -> Self {
        Self { name, key, pitch: pitch.to_string(), note: String::new(), link }
    }

    pub fn noting(self, note: String) -> Self {
        Self { note, ..self }
    }
}

pub trait Summary {
    fn entry(&self) -> MenuEntry;

    /// A small picture, as it is after so many ticks.
    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, ticks: usize);

    /// What is in it.
    fn items(&self, profile: &Profile, shared: &Shared) -> Vec<Item>;
    /// What they have left unfinished.
    fn unfinished(&self, profile: &Profile, shared: &Shared) -> Vec<Offer>;
    /// Its tab of Scores, in panels so wide. What was not played has none.
    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> Vec<Panel>;
}
