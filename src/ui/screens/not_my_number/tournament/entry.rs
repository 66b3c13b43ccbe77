//! The form on which the entrants and the rules are chosen.

use arcade::not_my_number::Tournament;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use crate::play::not_my_number::{EntrantError, read_entrant};
use crate::scores::{Person, Scores, Side};
use crate::settings::{Choice, Key, Level};
use crate::ui::kit::dialog::Dialog;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::panel::Panel;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Theme;
use crate::ui::screens::context::Ctx;
use crate::ui::screens::not_my_number::table::range_dialog;
use crate::words::counted;

#[derive(Clone, Copy)]
pub enum FormAction {
    Add,
    Remove,
    MoveChoice(isize),
    Choose(usize),
    ChangeBestOf,
    ChangeRange,
}

pub struct EntryForm {
    pub entrants: Vec<Side>,
    chosen: usize,
}

impl EntryForm {
    pub fn new(entrants: Vec<Side>) -> Self {
        Self { entrants, chosen: 0 }
    }

    pub fn usual(player: &Person) -> Self {
        let mut entrants = vec![Side::Person(player.clone())];
        entrants.extend([Level::Easy, Level::Medium, Level::Hard].map(Side::Computer));
        Self::new(entrants)
    }

    pub fn keys(&self, shared: &Shared) -> Keymap<FormAction> {
        let mut keys = Keymap::new();
        keys.key('+', "add", FormAction::Add);
        keys.key('-', "remove", FormAction::Remove);
        keys.up_down("choose", FormAction::MoveChoice);
        keys.key('m', "best of", FormAction::ChangeBestOf).as_option(shared.settings().best_of.0);
        keys.key('b', "range", FormAction::ChangeRange).as_option(shared.settings().range);
        keys.items(FormAction::Choose);
        keys
    }

    pub fn act(&mut self, action: FormAction, ctx: &mut Ctx<'_>) {
        match action {
            FormAction::Add if self.entrants.len() == *Tournament::ENTRANTS.end() => {
                ctx.refuse("The tournament is full.")
            }
            FormAction::Add => ctx.ask(self.entrant_dialog(&ctx.shared.scores)),
            FormAction::Remove if self.entrants.is_empty() => {}
            FormAction::Remove => {
                self.entrants.remove(self.chosen);
            }
            FormAction::MoveChoice(lines) => self.chosen = self.chosen.saturating_add_signed(lines),
            FormAction::Choose(index) => self.chosen = index,
            FormAction::ChangeBestOf => {
                let dialog = Dialog::new("Best of", "The most rounds in a match: an odd number.");
                ctx.ask(dialog.suggesting([1, 3, 5, 7, 11, 21]));
            }
            FormAction::ChangeRange => ctx.ask(range_dialog()),
        }
        self.chosen = self.chosen.min(self.entrants.len().saturating_sub(1));
    }

    pub fn answer(&mut self, action: FormAction, text: &str, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        match action {
            FormAction::ChangeRange => ctx.choose_typed(Key::Range, text),
            FormAction::ChangeBestOf => ctx.choose_typed(Key::BestOf, text),
            _ => Ok(self.add(text, &ctx.shared.scores)?),
        }
    }

    pub fn follow_renames(&mut self, scores: &Scores) {
        for entrant in &mut self.entrants {
            *entrant = scores.current_side(entrant);
        }
    }

    /// If just one person is entered, `player` takes their place.
    pub fn seat(&mut self, player: &Person) {
        let mut people: Vec<_> = self.entrants.iter_mut().filter(|entrant| entrant.person().is_some()).collect();
        if let [only] = &mut people[..] {
            **only = Side::Person(player.clone());
        }
    }

    fn has(&self, person: &Person) -> bool {
        self.entrants.iter().filter_map(Side::person).any(|entered| entered.id == person.id)
    }

    fn add(&mut self, text: &str, scores: &Scores) -> Result<(), EntrantError> {
        let entrant = read_entrant(text, scores)?;
        if let Some(person) = entrant.person().filter(|person| self.has(person)) {
            return Err(EntrantError::Twice(person.name.clone()));
        }
        self.chosen = self.entrants.len();
        self.entrants.push(entrant);
        Ok(())
    }

    fn entrant_dialog(&self, scores: &Scores) -> Dialog {
        let mut suggestions: Vec<&str> = Level::all().map(Choice::name).collect();
        for member in scores.players().filter(|member| !self.has(&member.person)) {
            suggestions.push(member.person.name.as_str());
        }
        Dialog::new("Add an entrant", "A person's name, or a computer level.").suggesting(suggestions)
    }

    pub fn panels(&self, shared: &Shared) -> Vec<Panel> {
        vec![self.entrants_panel(&shared.theme), self.format_panel(shared)]
    }

    fn entrants_panel(&self, theme: &Theme) -> Panel {
        let mut panel = Panel::new("Entrants");
        for (index, entrant) in self.entrants.iter().enumerate() {
            let name = Span::styled(entrant.name().to_owned(), theme.player(index));
            let kind = Span::styled(if entrant.person().is_some() { "person" } else { "computer" }, theme.dim);
            panel = panel.entry(name, kind, index == self.chosen, Input::Item(index));
        }
        panel.entry(Span::styled("+ add a person or computer", theme.dim), "", false, '+'.into())
    }

    fn format_panel(&self, shared: &Shared) -> Panel {
        let entrants = self.entrants.len();
        let matches = entrants * entrants.saturating_sub(1) / 2;
        let rounds = counted((shared.settings().best_of.0 / 2 + 1).into(), "round");
        Panel::new("Round robin")
            .pair("Matches", matches.to_string().bold())
            .text(format!("Everybody meets everybody once. A match goes to the first to win {rounds}."), Style::new())
    }
}
