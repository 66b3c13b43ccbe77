//! The first screen: the three games, and what to do next.

mod view;

use std::time::Duration;

use arcade::Seat;
use ratatui::layout::Rect;
use strum::VariantArray;

use super::context::{Ctx, Request};
use super::games::GAMES;
use super::names;
use super::page::MenuEntry;
use super::screen::{Controls, Screen};
use super::summary::{Offer, PICTURE_MILLIS};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage;
use crate::ui::kit::theme::Tone;

const ENTRIES: &[MenuEntry] = MenuEntry::VARIANTS;

/// In a lower window only a newcomer is told what each game is, since the line crowds the offers.
const ROOMY_ROWS: u16 = 26;

#[derive(Clone, Copy)]
pub enum Action {
    Open(u8),
    OpenChosen,
    Choose(Step),
    Continue,
    OpenDaily,
    ChangeName,
}

#[derive(Default)]
pub struct Home {
    chosen: usize,
    ticks: usize,
}

fn daily(shared: &Shared) -> Option<Offer> {
    GAMES.iter().find_map(|game| game.daily(shared))
}

impl Home {
    /// All that the player has left unfinished. The chosen game comes first, and within each game
    /// the tab that was last used.
    fn unfinished(&self, shared: &Shared) -> Vec<Offer> {
        let profile = shared.profile_or_new();
        let mut offers: Vec<Offer> = GAMES.iter().flat_map(|game| game.unfinished(&profile, shared)).collect();
        offers.sort_by_key(|offer| {
            let entry = offer.message.page().entry();
            (entry != Some(ENTRIES[self.chosen]), entry.map(|entry| entry.page(shared)) != Some(offer.message.page()))
        });
        offers
    }

    fn take(&mut self, offer: Option<Offer>, ctx: &mut Ctx<'_>) {
        let Some(offer) = offer else { return };
        self.chosen = ENTRIES.iter().position(|&entry| Some(entry) == offer.message.page().entry()).unwrap_or(0);
        ctx.request(Request::OpenWith(offer.message));
    }
}

impl Controls for Home {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.digits(1..=ENTRIES.len() as u8, "open", Action::Open);
        keys.arrows("choose", Action::Choose);
        keys.key(Input::Confirm, "open", Action::OpenChosen);
        if !self.unfinished(shared).is_empty() {
            keys.key('c', "continue", Action::Continue).only_in_help();
        }
        keys.key('d', "today's puzzle", Action::OpenDaily).only_in_help();
        keys.key('p', "player", Action::ChangeName).as_option(&shared.player().name);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Open(digit) => {
                self.chosen = usize::from(digit) - 1;
                self.act(Action::OpenChosen, ctx);
            }
            Action::OpenChosen => ctx.request(Request::Open(ENTRIES[self.chosen].page(ctx.shared))),
            Action::Choose(step) => {
                let steps = isize::from(step.down + step.right);
                self.chosen = (self.chosen + ENTRIES.len()).saturating_add_signed(steps) % ENTRIES.len();
            }
            Action::Continue => self.take(self.unfinished(ctx.shared).into_iter().next(), ctx),
            Action::OpenDaily => self.take(daily(ctx.shared), ctx),
            Action::ChangeName => names::ask(Seat::One, ctx),
        }
    }

    fn answer(&mut self, _: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        names::answer(Seat::One, answer, ctx)
    }
}

impl Screen for Home {
    fn new(_: &mut Ctx<'_>) -> Self {
        Self::default()
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let is_moving = GAMES.get(self.chosen)?.has_moving_picture() && shared.has_motion();
        (is_moving && stage::has_side(shared.size)).then(|| shared.animated(PICTURE_MILLIS))
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        self.ticks += 1;
    }

    fn status(&self, shared: &Shared) -> Note {
        Tone::Dim.note(match ENTRIES[self.chosen] {
            MenuEntry::Scores => "Your records, streaks and best times.".into(),
            MenuEntry::Settings => "Themes, motion, the mouse and more.".into(),
            // The list has no room for the goals.
            _ if !stage::has_side(shared.size) => {
                format!("Next: {}", GAMES[self.chosen].goal(&shared.profile_or_new()))
            }
            _ if shared.profile().is_none() || shared.size.height >= ROOMY_ROWS => GAMES[self.chosen].pitch().into(),
            _ => String::new(),
        })
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Three games, with computer players that show their reasoning: press w in any game to see why.",
            "Scores and unfinished games are saved as you go, and Esc comes back here. If several games are unfinished, c continues that of the chosen card.",
            "The keys h, j, k and l work as arrows, and you can click on anything.",
        ]
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
