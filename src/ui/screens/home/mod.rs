//! The first screen: what there is to do today, the three games, and what is in each.

mod today;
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
use super::summary::{Item, Link, PICTURE_MILLIS};
use crate::settings::{NumberTab, Variant};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::stage;
use crate::ui::kit::theme::Tone;

#[derive(Clone, Copy)]
pub enum Action {
    OpenEntry(u8),
    OpenItem(usize),
    Choose(Step),
    ChangeName,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Group {
    Today,
    Card(MenuEntry),
    /// Scores and Settings.
    Others,
}

const GROUPS: [Group; 5] = [
    Group::Today,
    Group::Card(MenuEntry::TicTacToe),
    Group::Card(MenuEntry::Knight),
    Group::Card(MenuEntry::NotMyNumber),
    Group::Others,
];

pub struct Home {
    /// An item by its name, since today's come and go.
    chosen: (Group, &'static str),
    /// The page that was played or chosen last, which is the first to be continued.
    latest: Page,
    ticks: usize,
}

impl Home {
    /// Those of each group in turn.
    fn items(&self, shared: &Shared) -> Vec<(Group, Item)> {
        let profile = shared.profile_or_new();
        let mut items = Vec::new();
        for item in today::items(self.latest, &profile, shared) {
            items.push((Group::Today, item));
        }
        for game in GAMES {
            for item in game.items(&profile, shared) {
                items.push((Group::Card(game.entry()), item));
            }
        }
        for (entry, pitch) in [
            (MenuEntry::Scores, "Your days played, your records, and your games to review."),
            (MenuEntry::Settings, "Themes, motion, the mouse and more."),
        ] {
            items.push((Group::Others, Item::new(entry.title(), None, pitch, Link::To(entry.page(shared)))));
        }
        items
    }

    /// The place of the chosen one among `items`.
    fn place(&self, items: &[(Group, Item)]) -> usize {
        items.iter().position(|(group, item)| (*group, item.name) == self.chosen).unwrap_or(0)
    }

    fn choose(&mut self, group: Group, item: &Item) {
        self.chosen = (group, item.name);
        if let Group::Card(_) = group {
            self.latest = item.link.page();
        }
    }

    /// The arrows along a group go from item to item, and those across it from group to group.
    fn step(&mut self, step: Step, shared: &Shared) {
        let items = self.items(shared);
        let mut place = self.place(&items);
        let group = items[place].0;
        let is_column = matches!(group, Group::Card(_)) && stage::has_side(shared.size);
        let (along, across) = if is_column { (step.down, step.right) } else { (step.right, step.down) };
        if across == 0 {
            place = after_steps(place, along, items.len());
        } else {
            let number = GROUPS.iter().position(|&other| other == group).unwrap_or(0);
            let next = GROUPS[after_steps(number, across, GROUPS.len())];
            place = items.iter().position(|&(other, _)| other == next).unwrap_or(0);
        }
        let (group, item) = &items[place];
        self.choose(*group, item);
    }
}

fn after_steps(place: usize, steps: i16, count: usize) -> usize {
    (place + count).saturating_add_signed(steps.into()) % count
}

impl Controls for Home {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let items = self.items(shared);
        let mut keys = Keymap::new();
        keys.key(Input::Confirm, "open", Action::OpenItem(self.place(&items)));
        keys.arrows("choose", Action::Choose);
        keys.items(Action::OpenItem);
        keys.digits(1..=MenuEntry::VARIANTS.len() as u8, "open by number", Action::OpenEntry).only_in_help();
        for (place, (_, item)) in items.iter().enumerate() {
            // The daily is both one of today's and on its card.
            if let Some(key) = item.key.filter(|&key| keys.action(key.into()).is_none()) {
                keys.key(key, item.name, Action::OpenItem(place)).only_in_help();
            }
        }
        keys.key('p', "player", Action::ChangeName).as_option(&shared.player().name);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::OpenEntry(digit) => {
                let page = MenuEntry::VARIANTS[usize::from(digit) - 1].page(ctx.shared);
                if let Some((group, item)) = self.items(ctx.shared).iter().rfind(|(_, item)| item.link.page() == page) {
                    self.choose(*group, item);
                }
                ctx.request(Request::Open(page));
            }
            Action::OpenItem(place) => {
                let (group, item) = self.items(ctx.shared).remove(place);
                self.choose(group, &item);
                self.latest = item.link.page();
                ctx.request(item.link.request());
            }
            Action::Choose(step) => self.step(step, ctx.shared),
            Action::ChangeName => names::ask(Seat::One, ctx),
        }
    }

    fn answer(&mut self, _: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        names::answer(Seat::One, answer, ctx)
    }
}

impl Screen for Home {
    /// It opens on the first of today's, which continues the game that was begun last.
    fn new(ctx: &mut Ctx<'_>) -> Self {
        let latest = match ctx.shared.scores.kept_by(ctx.shared.player()).last() {
            Some(kept) => Variant::of(kept.game).map_or(Page::NotMyNumber(NumberTab::Duel), Page::TicTacToe),
            None => Page::Home,
        };
        Self { chosen: (Group::Today, today::CONTINUE), latest, ticks: 0 }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let is_moving = self.chosen.0 == Group::Card(MenuEntry::Knight) && shared.has_motion();
        (is_moving && stage::has_side(shared.size)).then(|| shared.animated(PICTURE_MILLIS))
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        self.ticks += 1;
    }

    fn status(&self, shared: &Shared) -> Note {
        let items = self.items(shared);
        Tone::Dim.note(&items[self.place(&items)].1.pitch)
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Three games, with computer players that show their reasoning: press w in any game to see why.",
            "The top row is what there is to do today. Each entry opens by its marked letter or digit. If several games are unfinished, choose one and press c to continue it.",
            "Everything is saved as you go, and Esc comes back here. The keys h, j, k and l work as arrows, and you can click on anything.",
        ]
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
