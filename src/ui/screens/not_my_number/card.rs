//! Not My Number on home and in Scores.

use ratatui::layout::Rect;

use crate::scores::{Game, Profile};
use crate::settings::NumberTab;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::{MINE, Sprite};
use crate::ui::kit::theme::Theme;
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
        vec![
            Item {
                name: "Duel",
                key: None,
                pitch: "Somewhere in the field lies a mine. Don't pick it.",
                note: records::wins_note(GAME, profile),
                link: Link::To(DUEL),
            },
            Item {
                name: "Tournament",
                key: Some('o'),
                pitch: "A round robin of up to eight people and computers.",
                note: if profile.titles > 0 { counted(profile.titles, "title") } else { String::new() },
                link: Link::To(TOURNAMENT),
            },
        ]
    }

    fn goal(&self, profile: &Profile, _: &Shared) -> Offer {
        let (text, page) = match (profile.duels(GAME).total().wins, profile.titles) {
            (0, _) => ("Win a round", DUEL),
            (_, 0) => ("Win a tournament", TOURNAMENT),
            _ => ("Win another tournament", TOURNAMENT),
        };
        Offer { text: text.into(), link: Link::To(page) }
    }

    fn unfinished(&self, profile: &Profile, shared: &Shared) -> Vec<Offer> {
        let kept = records::kept_duel(GAME, Message::for_duel(SeriesMessage::Continue), profile, shared);
        let mut offers = Vec::from_iter(kept);
        if let Some(saved) = shared.scores.tournament() {
            let text = format!("Tournament of {}", saved.entrants.len());
            offers.push(Offer { text, link: Link::With(Message::Tournament(super::tournament::Message::Continue)) });
        }
        offers
    }

    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> Vec<Panel> {
        let mut panels = Vec::from_iter(records::duel_panel(GAME, profile, shared, width));
        if profile.tournaments > 0 {
            panels.push(tournaments(profile, &shared.theme));
        }
        panels
    }
}

fn tournaments(profile: &Profile, theme: &Theme) -> Panel {
    let panel = figure(Panel::new("Tournaments"), theme, "Played", profile.tournaments);
    figure(panel, theme, "Titles", profile.titles)
}
