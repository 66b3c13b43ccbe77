//! Not My Number on home and in Scores.

use ratatui::layout::Rect;

use crate::scores::{Game, Profile};
use crate::settings::NumberTab;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::{MINE, Sprite};
use crate::ui::screens::Message;
use crate::ui::screens::page::{MenuEntry, Page};
use crate::ui::screens::records::{self, figure};
use crate::ui::screens::series::SeriesMessage;
use crate::ui::screens::summary::{Item, Link, Offer, Summary};
use crate::words::counted;

const GAME: Game = Game::NotMyNumber;
const DUEL: Page = Page::NotMyNumber(NumberTab::Duel);
const TOURNAMENT: Page = Page::NotMyNumber(NumberTab::Tournament);

pub struct Card;

impl Summary for Card {
    fn entry(&self) -> MenuEntry {
        MenuEntry::NotMyNumber
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, _: usize) {
        if let Some(mine) = Sprite::fitting(MINE, area.width, 2 * area.height) {
            mine.draw_in_steel(canvas, area);
        }
    }

    fn items(&self, profile: &Profile, _: &Shared) -> Vec<Item> {
        let titles = if profile.titles > 0 { counted(profile.titles, "title") } else { String::new() };
        let duel = Item::new("Duel", None, "Somewhere in the field lies a mine. Don't pick it.", Link::To(DUEL));
        let pitch = "A round robin of up to eight people and computers.";
        let tournament = Item::new("Tournament", Some('o'), pitch, Link::To(TOURNAMENT));
        vec![duel.noting(records::wins_note(GAME, profile)), tournament.noting(titles)]
    }

    fn unfinished(&self, profile: &Profile, shared: &Shared) -> Vec<Offer> {
        let kept = records::kept_duel(GAME, Message::for_duel(SeriesMessage::Continue), profile, shared);
        let mut offers = Vec::from_iter(kept);
        if let Some(saved) = shared.scores.tournament() {
            let text = format!("Tournament of {}", saved.entrants.len());
            offers.push(Offer::new(text, Link::With(Message::Tournament(super::tournament::Message::Continue))));
        }
        offers
    }

    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> Vec<Panel> {
        let mut panels = Vec::from_iter(records::duel_panel(GAME, profile, shared, width));
        if profile.tournaments > 0 {
            let panel = figure(Panel::new("Tournaments"), &shared.theme, "Played", profile.tournaments);
            panels.push(figure(panel, &shared.theme, "Titles", profile.titles));
        }
        panels
    }
}
