//! Not My Number on home and in Scores.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::scores::{Game, Profile};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::sprites::{MINE, Sprite};
use crate::ui::kit::theme::{Theme, Tone};
use crate::ui::screens::page::MenuEntry;
use crate::ui::screens::records::{self, figure};
use crate::ui::screens::summary::{PanelLines, Progress, Summary};

const GAME: Game = Game::NotMyNumber;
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

    fn card(&self, profile: &Profile, shared: &Shared) -> [String; 2] {
        match shared.scores.tournament() {
            Some(_) => ["Tournament on".into(), "Open to resume".into()],
            None => records::duel_card(GAME, profile),
        }
    }

    fn progress(&self, profile: &Profile, _: &Shared) -> Vec<Progress> {
        vec![records::duel_progress(GAME, profile)]
    }

    fn score_panels(&self, profile: &Profile, shared: &Shared, width: u16) -> PanelLines {
        let theme = &shared.theme;
        vec![
            vec![records::against_levels(GAME, profile, theme), records::own_figures(GAME, profile, theme)],
            vec![super::skill::lifetime_panel(profile.duels(GAME), theme)],
            vec![records::head_to_head(GAME, profile, shared), tournaments(profile, theme)],
            vec![records::own_recent(&[GAME], profile, shared, width)],
        ]
    }
}

fn tournaments(profile: &Profile, theme: &Theme) -> Panel {
    let stars = "★ ".repeat(profile.titles.min(MOST_STARS) as usize);
    let panel = figure(Panel::new("Tournaments"), theme, "Played", profile.tournaments);
    figure(panel, theme, "Titles", profile.titles).line(Span::styled(stars, theme.tone(Tone::Warning)))
}
