//! Not My Number on home and in Scores.

use ratatui::layout::Rect;

use super::skill;
use crate::play::not_my_number::{BEST_PICKS_GOAL, best_picks_in_a_row};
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
        let colour = canvas.theme().bad;
        if let Some(mine) = Sprite::fitting(MINE, area.width, 2 * area.height) {
            mine.draw(canvas, area, |_| colour);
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
                key: Some('0'),
                pitch: "A round robin of up to eight people and computers.",
                note: if profile.titles > 0 { counted(profile.titles, "title") } else { String::new() },
                link: Link::To(TOURNAMENT),
            },
        ]
    }

    /// Luck decides most rounds, so the first goal is one that luck cannot reach.
    fn goal(&self, profile: &Profile, _: &Shared) -> Offer {
        let duels = profile.duels(GAME);
        let streak = best_picks_in_a_row(&duels.trend);
        let (text, page) = match (streak.best >= BEST_PICKS_GOAL, streak.current, profile.titles) {
            (false, 0, _) => (format!("Make {BEST_PICKS_GOAL} best picks in a row"), DUEL),
            (false, so_far, _) => (format!("{BEST_PICKS_GOAL} best picks in a row ({so_far} so far)"), DUEL),
            (true, _, 0) => ("Win a tournament".into(), TOURNAMENT),
            (true, ..) => (format!("Win {} rounds in a row", duels.streak.best + 1), DUEL),
        };
        Offer { text, link: Link::To(page) }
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
        panels.extend(skill::lifetime_panel(profile.duels(GAME), &shared.theme));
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
