//! Not My Number on home and in Scores.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;

use super::skill;
use crate::scores::{Game, Profile};
use crate::settings::Level;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::{MINE, Sprite};
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::Message;
use crate::ui::screens::page::MenuEntry;
use crate::ui::screens::records::{self, figure};
use crate::ui::screens::series::SeriesMessage;
use crate::ui::screens::summary::{Offer, Summary};

const GAME: Game = Game::NotMyNumber;
const PERFECT_ROUNDS: usize = 10;
const MOST_STARS: u64 = 12;

pub struct Card;

impl Summary for Card {
    fn entry(&self) -> MenuEntry {
        MenuEntry::NotMyNumber
    }

    fn pitch(&self) -> &'static str {
        "Somewhere in the field lies a mine. Don't pick it."
    }

    fn draw_picture(&self, canvas: &mut Canvas<'_>, area: Rect, _: usize) {
        let colour = canvas.theme().bad;
        if let Some(mine) = Sprite::fitting(MINE, area.width, 2 * area.height) {
            mine.draw(canvas, area, |_| colour);
        }
    }

    fn record(&self, profile: &Profile) -> String {
        records::duel_record(&[GAME], profile)
    }

    /// Luck decides most rounds, so most of the goals are about the picks.
    fn goal(&self, profile: &Profile) -> String {
        let duels = profile.duels(GAME);
        let perfect_rounds =
            duels.trend.iter().filter(|skill| skill.moves >= 2 && skill.best_moves == skill.moves).count();
        if !records::has_beaten(Level::Hard, GAME, profile) {
            "Beat hard".into()
        } else if perfect_rounds == 0 {
            "Play a round with only best picks".into()
        } else if profile.titles == 0 {
            "Win a tournament".into()
        } else if perfect_rounds < PERFECT_ROUNDS {
            format!("{PERFECT_ROUNDS} faultless rounds ({perfect_rounds} so far)")
        } else {
            format!("Win {} rounds in a row", duels.streak.best + 1)
        }
    }

    fn unfinished(&self, profile: &Profile, shared: &Shared) -> Vec<Offer> {
        let kept = records::kept_duel(GAME, Message::for_duel(SeriesMessage::Continue), profile, shared);
        let mut offers = Vec::from_iter(kept);
        if let Some(saved) = shared.scores.tournament() {
            let text = format!("Tournament of {}", saved.entrants.len());
            offers.push(Offer { text, message: Message::Tournament(super::tournament::Message::Continue) });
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
    let stars = "★ ".repeat(profile.titles.min(MOST_STARS) as usize);
    let panel = figure(Panel::new("Tournaments"), theme, "Played", profile.tournaments);
    let titles = vec![Span::styled(stars, theme.tone(Tone::Warning)), profile.titles.to_string().bold()];
    panel.pair(Span::styled("Titles", theme.dim), titles)
}
