//! The lifetime scores: an overview, and a tab for each game.

mod calendar;
mod collage;
mod history;
mod overview;
mod standing;

use arcade::Seat;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::style::Style;

use super::context::{Ctx, News, Request};
use super::games::GAMES;
use super::page::{MenuEntry, Page};
use super::screen::{Controls, Screen};
use super::summary::Link;
use super::{names, tictactoe};
use crate::scores::{Change, Person, PlayerId};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::sprites::draw_trophy;
use crate::ui::kit::stage;
use crate::ui::kit::theme::Tone;
use collage::Collage;
use history::History;
use overview::{LEAST_LIST_ROWS, Overview};

#[derive(Clone, Copy)]
pub enum Action {
    MoveChoice(isize),
    Choose(usize),
    Review,
    Play,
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
    /// The chosen result, or on a tab that scrolls the first line in view.
    line: usize,
    /// Whose results have been asked for.
    loaded: Option<PlayerId>,
    /// That of the viewed player. It is dropped when the scores change, and made again once it is in view.
    history: Option<History>,
    is_open: bool,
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

    /// `None` if they have played nothing yet, and on a game's tab that its panels fill.
    fn overview<'a>(&'a self, shared: &'a Shared) -> Option<Overview<'a>> {
        let profile = shared.scores.profile(self.person(shared)).filter(|profile| profile.has_played)?;
        let history = self.history.as_ref()?;
        let area = stage::body(shared.size);
        if self.game.is_some() && self.collage(shared, area)?.height() + LEAST_LIST_ROWS > area.height {
            return None;
        }
        Some(Overview { profile, history, chosen: self.line.min(history.len().saturating_sub(1)) })
    }

    /// How many results the overview lists.
    fn results(&self, shared: &Shared) -> usize {
        self.overview(shared).map_or(0, |overview| overview.history.len())
    }

    /// Whether there is nothing to show but an invitation to play.
    fn is_blank(&self, shared: &Shared) -> bool {
        self.overview(shared).is_none() && self.collage(shared, stage::body(shared.size)).is_none()
    }

    /// The game of the open tab. The overview has a first game that can be won.
    fn first_game(&self, shared: &Shared) -> Link {
        match self.game {
            None | Some(MenuEntry::TicTacToe) => tictactoe::next_goal(&shared.profile_or_new()).link,
            Some(game) => Link::To(game.page(shared)),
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
        let result = self.overview(ctx.shared).and_then(|shown| shown.history.result(shown.chosen, ctx.shared));
        match result.and_then(history::review) {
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
        if self.results(shared) > 0 {
            keys.key(Input::Confirm, "review", Action::Review);
            keys.unlisted('r', Action::Review);
            keys.up_down("choose", Action::MoveChoice);
            keys.key(Input::TO_END, "oldest", Action::MoveChoice(isize::MAX)).only_in_help();
            keys.key(Input::TO_START, "newest", Action::MoveChoice(isize::MIN)).only_in_help();
            keys.items(Action::Choose);
        } else if self.is_blank(shared) {
            keys.key(Input::Confirm, "play", Action::Play);
        } else if self.scroll_limit(shared) > 0 {
            keys.up_down("scroll", Action::Scroll);
        }
        if people(shared).len() > 1 {
            keys.left_right("whose", Action::TurnPlayer);
        }
        keys.key('p', "player", Action::ChangeName);
        if !shared.scores.is_empty() {
            keys.key('x', "reset", Action::Reset).only_in_help();
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::MoveChoice(lines) => self.move_line(lines, self.results(ctx.shared) - 1),
            Action::Choose(line) if line != self.line => self.line = line,
            Action::Choose(_) | Action::Review => self.review(ctx),
            Action::Play => ctx.request(self.first_game(ctx.shared).request()),
            Action::Scroll(lines) => self.move_line(lines, self.scroll_limit(ctx.shared)),
            Action::TurnPlayer(steps) => {
                self.viewed += steps;
                self.line = 0;
            }
            Action::ChangeName => names::ask(Seat::One, ctx),
            Action::Reset => ctx.ask(Dialog::yes_or_no("Reset", "Clear every player's scores?\nA backup is kept.")),
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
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
        self.is_open = true;
        self.history = None;
    }

    fn leave(&mut self, _: &mut Ctx<'_>) {
        self.is_open = false;
    }

    fn settle(&mut self, ctx: &mut Ctx<'_>) {
        let person = self.person(ctx.shared).clone();
        if self.loaded.replace(person.id.clone()).as_ref() != Some(&person.id) {
            self.history = None;
            ctx.request(Request::LoadHistory(person.clone()));
        }
        if self.is_open && self.history.is_none() {
            self.history = Some(History::new(&ctx.shared.scores.profile_or_new(&person), self.game, ctx.shared));
        }
    }

    fn on_news(&mut self, news: News, _: &mut Ctx<'_>) {
        self.history = None;
        if news == News::PlayerSwitched {
            self.viewed = 0;
            self.line = 0;
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        const KEPT: &str = "Every game is kept, and can be reviewed. If the calendar cannot hold all your days, it turns back as you go down the list of games.";
        const MOVES: &str = "A streak is wins in a row: 2/5 is two now, and five at best. Best moves is the share of all your moves that a perfect player could have made; a review's accuracy counts only those where a mistake was possible.";
        const PICKS: &str = "Best picks is the share of your picks that a perfect player could have made.";
        const PRACTICE: &str = "Practice games, in which why, a hint or undo was used, are counted apart and set no record. `arcade scores --format tidy` exports a table.";
        match self.game {
            Some(MenuEntry::TicTacToe) => &[KEPT, MOVES, PRACTICE],
            Some(MenuEntry::NotMyNumber) => &[KEPT, PICKS, PRACTICE],
            _ => &[KEPT, PRACTICE],
        }
    }

    fn status(&self, shared: &Shared) -> Note {
        Tone::Dim.note(format!("Scores of {}", self.person(shared).name))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let shared = canvas.shared;
        match (self.overview(shared), self.collage(shared, area)) {
            (Some(overview), None) => overview.draw(canvas, area),
            (Some(overview), Some(collage)) => overview.draw_around(&collage, canvas, area),
            (None, Some(collage)) => collage.draw(canvas, area, self.line as u16),
            (None, None) => draw_invitation(self.game, canvas, area),
        }
    }
}

fn draw_invitation(game: Option<MenuEntry>, canvas: &mut Canvas<'_>, area: Rect) {
    let [picture, words] = Layout::vertical([(area.height - 3).min(14), 3]).flex(Flex::Center).areas(area);
    draw_trophy(canvas, picture);
    let invitation = match game {
        Some(game) => format!("No scores yet in {}. Press Enter to try it.", game.title()),
        None => "No scores yet. Press Enter to play a first game.".into(),
    };
    canvas.paragraph(words, &invitation, Style::new().bold());
}
