//! What a game shows of itself outside its own screens: on home, in Scores and in Settings.

use ratatui::layout::Rect;

use super::Message;
use super::page::MenuEntry;
use crate::scores::Profile;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;

/// The time between two ticks of a picture that moves, at normal speed.
pub const PICTURE_MILLIS: u64 = 160;

/// Somewhere that one key of home leads.
pub struct Offer {
    pub text: String,
    pub message: Message,
}

pub trait Summary {
    fn entry(&self) -> MenuEntry;
    /// One sentence that says what it is.
    fn pitch(&self) -> &'static str;

    /// A small picture, as it is after so many ticks.
    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, ticks: usize);

    fn has_moving_picture(&self) -> bool {
        false
    }

    /// The player's record, in 24 columns.
    fn record(&self, profile: &Profile) -> String;
    /// What they could try for next, in two lines of 24 columns.
    fn goal(&self, profile: &Profile) -> String;
    /// What they have left unfinished.
    fn unfinished(&self, profile: &Profile, shared: &Shared) -> Vec<Offer>;

    /// Today's puzzle, if this is the game that has one.
    fn daily(&self, _shared: &Shared) -> Option<Offer> {
        None
    }

    /// Its tab of Scores, in panels so wide. What was not played has none.
    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> Vec<Panel>;
}
