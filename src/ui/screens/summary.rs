//! What a game shows of itself outside its own screens: on home, in Scores and in Settings.

use ratatui::layout::Rect;

use super::page::MenuEntry;
use crate::scores::Profile;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;

/// The time between two ticks of a picture that moves, at normal speed.
pub const PICTURE_MILLIS: u64 = 160;

/// Lines of one or two panels.
pub type PanelLines = Vec<Vec<Panel>>;

/// A line of the overview in Scores, with a gauge under it.
pub struct Progress {
    pub label: &'static str,
    pub value: String,
    pub share: f64,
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

    /// The player's record, as a headline and a detail.
    fn card(&self, profile: &Profile, shared: &Shared) -> [String; 2];
    fn progress(&self, profile: &Profile, shared: &Shared) -> Vec<Progress>;
    /// Its tab of Scores.
    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> PanelLines;
}
