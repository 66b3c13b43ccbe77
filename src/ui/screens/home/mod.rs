//! The first screen: the three games, what is in each, and what to do next.

mod view;

use std::time::Duration;

use arcade::Seat;
use ratatui::layout::Rect;
use strum::VariantArray;

use super::context::{Ctx, Request};
use super::games::GAMES;
use super::names;
use super::page::{MenuEntry, Page};
use super::screen::{Controls, Screen};
use super::summary::{Item, Link, Offer, PICTURE_MILLIS};
use crate::settings::{NumberTab, Variant};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage;
use crate::ui::kit::theme::Tone;

const ENTRIES: &[MenuEntry] = MenuEntry::VARIANTS;

#[derive(Clone, Copy)]
pub enum Action {
    OpenEntry(u8),
    OpenItem(usize),
    Choose(Step),
    OpenGoal,
    Continue,
    ChangeName,
}

#[derive(Default)]
pub struct Home {
    /// A place among the [`items`].
    chosen: usize,
    ticks: usize,
}

/// Those of each card in turn, and then Scores and Settings.
fn items(shared: &Shared) -> Vec<Item> {
    let profile = shared.profile_or_new();
    let mut items: Vec<_> = GAMES.iter().flat_map(|game| game.items(&profile, shared)).collect();
    for (entry, pitch) in [
        (MenuEntry::Scores, "Your records, and your last games to review."),
        (MenuEntry::Settings, "Themes, motion, the mouse and more."),
    ] {
        items.push(Item {
            name: entry.title(),
            key: None,
            pitch,
            note: String::new(),
            link: Link::To(entry.page(shared)),
        });
    }
    items
}

fn after_steps(place: usize, steps: i16, count: usize) -> usize {
    (place + count).saturating_add_signed(steps.into()) % count
}

impl Home {
    fn entry(&self, shared: &Shared) -> MenuEntry {
        items(shared)[self.chosen].link.page().entry().expect("no item leads home")
    }

    /// That of the chosen card, or else of the first.
    fn goal(&self, shared: &Shared) -> Offer {
        let entry = self.entry(shared);
        let game = GAMES.into_iter().find(|game| game.entry() == entry).unwrap_or(GAMES[0]);
        game.goal(&shared.profile_or_new(), shared)
    }

    /// All that the player has left unfinished. That of the chosen item comes first, and then the rest of its card's.
    fn unfinished(&self, shared: &Shared) -> Vec<Offer> {
        let profile = shared.profile_or_new();
        let chosen = items(shared)[self.chosen].link.page();
        let mut offers: Vec<Offer> = GAMES.iter().flat_map(|game| game.unfinished(&profile, shared)).collect();
        offers.sort_by_key(|offer| (offer.link.page().entry() != chosen.entry(), offer.link.page() != chosen));
        offers
    }

    fn choose(&mut self, page: Page, shared: &Shared) {
        self.chosen = items(shared).iter().position(|item| item.link.page() == page).unwrap_or(0);
    }

    /// Cards stand side by side with their items in a column. In a small window it is the other way round.
    fn step(&mut self, step: Step, shared: &Shared) {
        let (items_on, cards_on) =
            if stage::has_side(shared.size) { (step.down, step.right) } else { (step.right, step.down) };
        if cards_on == 0 {
            self.chosen = after_steps(self.chosen, items_on, items(shared).len());
        } else {
            let entry = ENTRIES[after_steps(self.entry(shared) as usize, cards_on, ENTRIES.len())];
            self.choose(entry.tabs()[0], shared);
        }
    }

    fn follow(&mut self, link: Link, ctx: &mut Ctx<'_>) {
        self.choose(link.page(), ctx.shared);
        ctx.request(link.request());
    }
}

impl Controls for Home {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.digits(1..=ENTRIES.len() as u8, "open", Action::OpenEntry);
        keys.arrows("choose", Action::Choose);
        keys.key(Input::Confirm, "open", Action::OpenItem(self.chosen));
        keys.items(Action::OpenItem);
        for (index, item) in items(shared).into_iter().enumerate() {
            if let Some(key) = item.key {
                keys.key(key, item.name, Action::OpenItem(index)).only_in_help();
            }
        }
        keys.key('n', "next goal", Action::OpenGoal).only_in_help();
        if !self.unfinished(shared).is_empty() {
            keys.key('c', "continue", Action::Continue).only_in_help();
        }
        keys.key('p', "player", Action::ChangeName).as_option(&shared.player().name);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::OpenEntry(digit) => {
                let page = MenuEntry::numbered(digit).page(ctx.shared);
                self.choose(page, ctx.shared);
                ctx.request(Request::Open(page));
            }
            Action::OpenItem(index) => self.follow(items(ctx.shared).remove(index).link, ctx),
            Action::Choose(step) => self.step(step, ctx.shared),
            Action::OpenGoal => self.follow(self.goal(ctx.shared).link, ctx),
            Action::Continue => self.follow(self.unfinished(ctx.shared).remove(0).link, ctx),
            Action::ChangeName => names::ask(Seat::One, ctx),
        }
    }

    fn answer(&mut self, _: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        names::answer(Seat::One, answer, ctx)
    }
}

impl Screen for Home {
    /// It opens on the unfinished game that was begun last, so that `c` continues that.
    fn new(ctx: &mut Ctx<'_>) -> Self {
        let mut home = Self::default();
        if let Some(kept) = ctx.shared.scores.kept_by(ctx.shared.player()).last() {
            let variant = Variant::of(kept.game);
            home.choose(variant.map_or(Page::NotMyNumber(NumberTab::Duel), Page::TicTacToe), ctx.shared);
        }
        home
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let is_moving = self.entry(shared) == MenuEntry::Knight && shared.has_motion();
        (is_moving && stage::has_side(shared.size)).then(|| shared.animated(PICTURE_MILLIS))
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        self.ticks += 1;
    }

    fn status(&self, shared: &Shared) -> Note {
        Tone::Dim.note(items(shared)[self.chosen].pitch)
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Three games, with computer players that show their reasoning: press w in any game to see why.",
            "The goal is that of the chosen card. If several games are unfinished, choose one and press c to continue it.",
            "Everything is saved as you go, and Esc comes back here. The keys h, j, k and l work as arrows, and you can click on anything.",
        ]
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
