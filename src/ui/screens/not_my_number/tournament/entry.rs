//! The form on which the entrants and the rules are chosen.

use arcade::{Rng, not_my_number};

use super::{Room, Tournament};
use crate::play::tournament::{Cup, Entrant, SavedCup, check_entrants};
use crate::settings::Choice;
use crate::settings::Settings;
use crate::ui::kit::dialog::{Dialog, Field};
use crate::ui::kit::keys::Action;
use crate::ui::kit::screen::{Ctx, Request};
use crate::ui::screens::not_my_number::range_dialog;
use crate::ui::screens::not_my_number::table::Table;
use crate::words::sentence;

impl Tournament {
    pub(super) fn entry(entrants: &[Entrant], settings: &Settings, rng: &mut Rng) -> SavedCup {
        SavedCup::new(entrants.to_vec(), settings.best_of.0, settings.range, rng)
    }

    pub(super) fn start(&mut self, ctx: &mut Ctx<'_>) {
        if let Err(mistake) = check_entrants(&self.entrants) {
            return ctx.refuse(sentence(&mistake));
        }
        let entry = Self::entry(&self.entrants, ctx.settings(), &mut self.rng);
        (self.cup, self.room, self.table) = (Cup::open(entry), Room::Lobby, Table::default());
        ctx.record(self.cup.as_ref().map(Cup::progress));
    }

    pub(super) fn act_in_entry(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Confirm if self.unfinished().is_some() => {
                ctx.request(Request::Ask(Dialog::yes_or_no("Start", "Drop the unfinished tournament?")))
            }
            Action::Confirm => self.start(ctx),
            Action::More if self.entrants.len() == *not_my_number::Tournament::ENTRANTS.end() => {
                ctx.refuse("The tournament is full.")
            }
            Action::More => {
                let levels = crate::settings::Level::all().map(Choice::name).map(String::from);
                let people = ctx.shared.scores.players.iter().map(|player| &player.name);
                let people = people
                    .filter(|&name| !self.entrants.iter().any(|entrant| entrant.is(&Entrant::Person(name.clone()))));
                let dialog = Dialog::new(Field::Entrant, "Add an entrant", "A person's name, or a computer level.");
                let dialog = dialog.suggesting(levels.chain(people.map(ToString::to_string)));
                ctx.request(Request::Ask(dialog));
            }
            Action::Less if !self.entrants.is_empty() => {
                self.entrants.remove(self.chosen);
            }
            Action::Mode => {
                let dialog = Dialog::new(Field::BestOf, "Best of", "The most rounds in a match: an odd number.");
                ctx.request(Request::Ask(dialog.suggesting([1, 3, 5, 7, 11, 21])));
            }
            Action::Board => ctx.request(Request::Ask(range_dialog())),
            Action::Back => self.room = Room::Lobby,
            Action::Item(index) => self.chosen = index,
            _ => self.chosen = self.chosen.saturating_add_signed(action.lines()),
        }
        self.chosen = self.chosen.min(self.entrants.len().saturating_sub(1));
    }

    pub(super) fn add_entrant(&mut self, text: &str) -> Result<(), String> {
        let entrant: Entrant = text.parse()?;
        if entrant.person().is_some() && self.entrants.iter().any(|entered| entered.is(&entrant)) {
            return Err(format!("{text} is entered already"));
        }
        self.chosen = self.entrants.len();
        self.entrants.push(entrant);
        Ok(())
    }
}
