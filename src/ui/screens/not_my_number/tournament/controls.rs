//! The keys of the tournament tab, and what each does.

use super::entry::{EntryForm, FormAction};
use super::{TournamentTab, View, seating};
use crate::play::Contest;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::{Ctx, Request};
use crate::ui::screens::not_my_number::table::TableAction;
use crate::ui::screens::screen::Controls;

#[derive(Clone, Copy)]
pub enum Action {
    Form(FormAction),
    Table(TableAction),
    Start,
    ShowEntry,
    ShowStandings,
    ShowMatch,
    SkipMatch,
    Abandon,
}

impl TournamentTab {
    fn entry_keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.key(Input::Confirm, "start", Action::Start);
        keys.include(self.form.keys(shared), Action::Form);
        if self.unfinished().is_some() {
            keys.key(Input::Esc, "back", Action::ShowStandings);
        }
        keys
    }
}

impl Controls for TournamentTab {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let Some(driver) = self.driver.as_ref().filter(|_| self.view != View::Entry) else {
            return self.entry_keys(shared);
        };
        let (mut keys, tournament) = (Keymap::new(), &driver.contest);
        let is_decided = tournament.is_match_decided();
        if self.view == View::Match {
            let go_on = if is_decided { "standings" } else { "next round" };
            keys.include(self.table.keys(&seating(driver), go_on), Action::Table);
        } else if tournament.is_over() {
            keys.key(Input::Confirm, "new tournament", Action::ShowEntry);
            keys.key('n', "new tournament", Action::ShowEntry).only_in_help();
            return keys;
        } else {
            keys.key(Input::Confirm, if tournament.is_computer_match() { "watch" } else { "play" }, Action::ShowMatch);
        }
        if tournament.is_computer_match() && !is_decided {
            keys.key(Input::TO_END, "skip match", Action::SkipMatch);
        }
        match self.view {
            View::Match if is_decided => keys.key('v', "standings", Action::Table(TableAction::GoOn)).only_in_help(),
            View::Match => {
                keys.key('v', "standings", Action::ShowStandings);
            }
            _ => {
                keys.key('n', "new", Action::ShowEntry);
                keys.key('x', "abandon", Action::Abandon);
            }
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match (action, &mut self.driver) {
            (Action::Form(action), _) => self.form.act(action, ctx),
            (Action::Start, Some(driver)) if !driver.contest.is_over() => {
                ctx.ask(Dialog::yes_or_no("Start", "Drop the unfinished tournament?"));
            }
            (Action::Start, _) => self.start(ctx),
            (Action::Abandon, _) => ctx.ask(Dialog::yes_or_no("Abandon", "Drop this tournament for good?")),
            (Action::ShowEntry, _) => self.show(View::Entry, ctx),
            (Action::ShowStandings, _) => self.show(View::Standings, ctx),
            (Action::ShowMatch, _) => {
                self.show(View::Match, ctx);
                ctx.request(Request::SyncScores);
            }
            (Action::Table(TableAction::GoOn), _) => self.go_on(ctx),
            (Action::Table(action), Some(driver)) => {
                if let Some(command) = self.table.act(action, driver.contest.duel()) {
                    let events = driver.send(command, ctx);
                    self.follow(&events, ctx);
                }
            }
            (Action::SkipMatch, Some(driver)) => {
                driver.contest.skip_match();
                ctx.record([driver.contest.progress()]);
                self.was_played = true;
                self.go_on(ctx);
            }
            (Action::Table(_) | Action::SkipMatch, None) => {}
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        match action {
            Action::Form(action) => self.form.answer(action, &answer.text, ctx)?,
            Action::Start => self.start(ctx),
            Action::Abandon => {
                if let Some(tournament) = self.tournament() {
                    self.form = EntryForm::new(tournament.saved().entrants.clone());
                }
                self.abandon(ctx);
                self.open(None, ctx);
            }
            _ => {}
        }
        Ok(())
    }
}
