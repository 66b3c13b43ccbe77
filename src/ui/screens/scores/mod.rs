//! The lifetime scores: an overview, and a tab for each game.

mod collage;
mod history;
mod overview;

use arcade::Seat;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;

use super::context::{Ctx, News, Request};
use super::games::GAMES;
use super::names;
use super::page::{MenuEntry, Page};
use super::screen::{Controls, Screen};
use crate::scores::{Change, Person, PlayerId, Profile, Recent};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::sprites::{Sprite, TROPHY};
use crate::ui::kit::stage;
use crate::ui::kit::theme::Tone;
use collage::Collage;

#[derive(Clone, Copy)]
pub enum Action {
    MoveChoice(isize),
    Choose(usize),
    Review,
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
    /// The chosen result of the overview, or the first line in view of a game's tab.
    line: usize,
    /// Whose results have been asked for.
    loaded: Option<PlayerId>,
    /// Whether it was left for a review, so that it opens again on the same result.
    is_in_review: bool,
}

/// Whoever is playing, and then the others who have a result.
fn people(shared: &Shared) -> Vec<&Person> {
    let mut people = vec![shared.player()];
    people.extend(shared.scores.players().map(|member| &member.person).filter(|other| other.id != shared.player().id));
    people
}

impl ScoreBoard {
    fn person<'a>(&self, shared: &'a Shared) -> &'a Person {
        let people = people(shared);
        people[self.viewed.rem_euclid(people.len() as isize) as usize]
    }

    fn profile<'a>(&self, shared: &'a Shared) -> Option<&'a Profile> {
        shared.scores.profile(self.person(shared))
    }

    /// The results that the overview lists. A game's tab has none.
    fn entries(&self, shared: &Shared) -> Vec<Recent> {
        match (self.game, self.profile(shared)) {
            (None, Some(profile)) => history::entries(profile, shared),
            _ => Vec::new(),
        }
    }

    /// `None` for the overview, and for a game that was not played.
    fn collage(&self, shared: &Shared, area: Rect) -> Option<Collage> {
        let game = GAMES.iter().find(|game| Some(game.entry()) == self.game)?;
        let profile = shared.scores.profile_or_new(self.person(shared));
        Collage::new(area, |width| game.score_panels(&profile, shared, width))
    }

    fn scroll_limit(&self, shared: &Shared) -> usize {
        let area = stage::body(shared.size);
        self.collage(shared, area).map_or(0, |collage| collage.scroll_limit(area).into())
    }

    fn move_line(&mut self, lines: isize, last: usize) {
        self.line = self.line.min(last).saturating_add_signed(lines).min(last);
    }

    fn review(&mut self, ctx: &mut Ctx<'_>) {
        match self.entries(ctx.shared).get(self.line).and_then(history::review) {
            Some(message) => {
                self.is_in_review = true;
                ctx.request(Request::OpenWith(message));
            }
            None => ctx.refuse("No moves were kept of that one."),
        }
    }
}

impl Controls for ScoreBoard {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if !self.entries(shared).is_empty() {
            keys.key(Input::Confirm, "review", Action::Review);
            keys.unlisted('r', Action::Review);
            keys.up_down("choose", Action::MoveChoice);
            keys.items(Action::Choose);
        } else if self.scroll_limit(shared) > 0 {
            keys.up_down("scroll", Action::Scroll);
        }
        if people(shared).len() > 1 {
            keys.left_right("whose", Action::TurnPlayer);
        }
        keys.key('p', "player", Action::ChangeName);
        if !shared.scores.is_empty() {
            keys.key('x', "reset", Action::Reset);
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::MoveChoice(lines) => self.move_line(lines, self.entries(ctx.shared).len() - 1),
            Action::Choose(line) if line != self.line => self.line = line,
            Action::Choose(_) | Action::Review => self.review(ctx),
            Action::Scroll(lines) => self.move_line(lines, self.scroll_limit(ctx.shared)),
            Action::TurnPlayer(steps) => {
                self.viewed += steps;
                self.line = 0;
            }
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

    fn enter(&mut self, page: Page, _: &mut Ctx<'_>) {
        if let Page::Scores(game) = page {
            self.game = game;
        }
        if !self.is_in_review {
            self.line = 0;
        }
        self.is_in_review = false;
    }

    fn settle(&mut self, ctx: &mut Ctx<'_>) {
        let person = self.person(ctx.shared).clone();
        if self.loaded.replace(person.id.clone()).as_ref() != Some(&person.id) {
            ctx.request(Request::LoadHistory(person));
        }
    }

    fn on_news(&mut self, news: News, _: &mut Ctx<'_>) {
        if news == News::PlayerSwitched {
            self.viewed = 0;
            self.line = 0;
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Every game is kept, and can be reviewed. A streak is wins in a row: 2/5 is two now, and five at best. Best moves is the share of your moves that a perfect player could have made.",
            "Practice games, in which why, a hint or undo was used, are counted apart and set no record. `arcade scores --format tidy` exports a table.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        Tone::Dim.note(format!("Scores of {}", self.person(shared).name))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let shared = canvas.shared;
        if let Some(collage) = self.collage(shared, area) {
            collage.draw(canvas, area, self.line as u16);
        } else if let Some(profile) = self.profile(shared).filter(|profile| self.game.is_none() && profile.has_played) {
            overview::draw(profile, self.line, canvas, area);
        } else {
            draw_invitation(canvas, area);
        }
    }
}

fn draw_invitation(canvas: &mut Canvas<'_>, area: Rect) {
    let gold = canvas.theme().warning;
    let [picture, words] = Layout::vertical([(area.height - 3).min(14), 3]).flex(Flex::Center).areas(area);
    if let Some(trophy) = Sprite::fitting(TROPHY, picture.width, 2 * picture.height) {
        trophy.draw(canvas, picture, |_| gold);
    }
    canvas.paragraph(words, "No scores yet. Set the first record!", Style::new().bold());
}
