//! The lifetime scores: an overview, and a tab for each game.

mod overview;
mod sheet;

use arcade::Seat;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::style::Style;

use super::context::{Ctx, News, Request};
use super::games::GAMES;
use super::names;
use super::page::{MenuEntry, Page};
use super::screen::{Controls, Screen};
use super::summary::Headline;
use crate::scores::{Change, Profile};
use crate::ui::kit::canvas::{Canvas, centred};
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::sprites::{Sprite, TROPHY};
use crate::ui::kit::stage;
use crate::ui::kit::theme::{Theme, Tone};
use sheet::Sheet;

const WIDEST: u16 = 150;
const HEADLINES_NEED: Size = Size::new(100, 30);

#[derive(Clone, Copy)]
pub enum Action {
    OpenGame(u8),
    Scroll(isize),
    TurnPlayer(isize),
    ChangeName,
    Reset,
}

#[derive(Default)]
pub struct ScoreBoard {
    /// `None` for the overview.
    game: Option<MenuEntry>,
    /// How many players on from the one who is playing.
    viewed: isize,
    scroll: u16,
}

fn other_players(shared: &Shared) -> Vec<&Profile> {
    shared.scores.players().filter(|profile| profile.person.id != shared.player().id).collect()
}

fn tiles(headlines: &[Headline], theme: &Theme) -> Vec<Panel> {
    let mut tiles = Vec::new();
    for (place, headline) in headlines.iter().enumerate() {
        let colour = theme.glow(place as f64 / headlines.len() as f64);
        tiles.push(Panel::new(headline.label).blank().banner(headline.figure, colour));
    }
    tiles
}

impl ScoreBoard {
    /// `None` for the one who is playing.
    fn viewed_other<'a>(&self, shared: &'a Shared) -> Option<&'a Profile> {
        let others = other_players(shared);
        let place = self.viewed.rem_euclid(others.len() as isize + 1) as usize;
        Some(others[place.checked_sub(1)?])
    }

    fn sheet(&self, shared: &Shared, area: Rect) -> Sheet {
        let width = (area.width - 2).min(WIDEST) / 2 * 2;
        let own = shared.profile_or_new();
        let profile = self.viewed_other(shared).unwrap_or(&own);
        let (headlines, lines) = match GAMES.iter().find(|game| Some(game.entry()) == self.game) {
            Some(game) => (game.headlines(profile, shared), game.score_panels(profile, shared, width)),
            None => (overview::headlines(profile, shared), overview::panels(profile, shared, width)),
        };
        let has_room = area.width >= HEADLINES_NEED.width && area.height >= HEADLINES_NEED.height;
        Sheet::new(if has_room { tiles(&headlines, &shared.theme) } else { Vec::new() }, lines, width)
    }
}

impl Controls for ScoreBoard {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if shared.scores.is_empty() {
            keys.digits(1..=GAMES.len() as u8, "play", Action::OpenGame);
            keys.key('p', "name", Action::ChangeName);
            return keys;
        }
        keys.up_down("scroll", Action::Scroll);
        if !other_players(shared).is_empty() {
            keys.left_right("whose", Action::TurnPlayer);
        }
        keys.key('p', "name", Action::ChangeName);
        keys.key('x', "reset", Action::Reset);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::OpenGame(digit) => ctx.request(Request::Open(MenuEntry::numbered(digit).page(ctx.shared))),
            Action::Scroll(lines) => {
                let area = stage::body(ctx.shared.size);
                let limit = self.sheet(ctx.shared, area).scroll_limit(area);
                self.scroll = self.scroll.min(limit).saturating_add_signed(lines as i16).min(limit);
            }
            Action::TurnPlayer(steps) => self.viewed += steps,
            Action::ChangeName => names::ask(Seat::One, ctx),
            Action::Reset => ctx.ask(Dialog::yes_or_no("Reset", "Clear every player's scores? A backup is kept.")),
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        match action {
            Action::Reset => ctx.record([Change::Reset]),
            _ => names::answer(Seat::One, answer, ctx)?,
        }
        Ok(())
    }
}

impl Screen for ScoreBoard {
    fn new(_: &mut Ctx<'_>) -> Self {
        Self::default()
    }

    fn enter(&mut self, page: Page, ctx: &mut Ctx<'_>) {
        if let Page::Scores(game) = page {
            self.game = game;
            self.scroll = 0;
        }
        ctx.request(Request::SyncScores);
    }

    fn on_news(&mut self, news: News, _: &mut Ctx<'_>) {
        if news == News::PlayerSwitched {
            self.viewed = 0;
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Totals are for life, and results in a row against one opponent are listed together. A streak is wins in a row: 2/5 is two now, and five at best. Best moves is the share of your moves that a perfect player could have made.",
            "Practice games, in which why, a hint or undo was used, are counted apart and set no record. `arcade scores --format tidy` exports a table.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        if shared.scores.is_empty() {
            return Note::default();
        }
        let person = self.viewed_other(shared).map_or(shared.player(), |profile| &profile.person);
        Tone::Dim.note(format!("Scores of {}", person.name))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if canvas.shared.scores.is_empty() {
            draw_invitation(canvas, area);
        } else {
            self.sheet(canvas.shared, area).draw(canvas, area, self.scroll);
        }
    }
}

fn draw_invitation(canvas: &mut Canvas<'_>, area: Rect) {
    let gold = canvas.theme().warning;
    let [picture, words, games] =
        Layout::vertical([(area.height - 8).min(14), 3, 5]).flex(Flex::Center).areas(centred(area, 38, area.height));
    if let Some(trophy) = Sprite::fitting(TROPHY, picture.width, 2 * picture.height) {
        trophy.draw(canvas, picture, |_| gold);
    }
    canvas.paragraph(words, "No scores yet. Set the first record!", Style::new().bold());
    let mut menu = Panel::new("");
    for entry in GAMES.map(|game| game.entry()) {
        menu = menu.entry(format!("{} {}", entry.digit(), entry.title()), "", false, Input::Digit(entry.digit()));
    }
    menu.draw(canvas, centred(games, 23, games.height));
}
