//! The keys of the tournament tab, and what each does.

use super::entry::{EntryForm, FormAction};
use super::{TournamentTab, View};
use crate::play::Command;
use crate::play::not_my_number::Tournament;
use crate::settings::Setting;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::Shared;
use crate::ui::kit::stage;
use crate::ui::screens::context::Ctx;
use crate::ui::screens::not_my_number::table::TableAction;
use crate::ui::screens::screen::Controls;
use crate::ui::screens::turns::may_take_help;

#[derive(Clone, Copy)]
pub enum Action {
    Form(FormAction),
    Table(TableAction),
    Start,
    ShowEntry,
    ShowStandings,
    ShowResults,
    ShowMatch,
    ScrollMatches(isize),
    ChooseMatch(usize),
    ToggleWatching,
    SkipMatch,
    SkipUnwatchedMatches,
    Abandon,
}

/// A list of no more matches than this fits in any terminal.
const UNSCROLLED_MATCHES: usize = 6;

fn add_watch_option(keys: &mut Keymap<Action>, shared: &Shared) {
    let value = if shared.settings().watch_computers { "watched" } else { "skipped" };
    keys.key('o', "computers", Action::ToggleWatching).as_option(value);
}

fn match_keys(tab: &TournamentTab, tournament: &Tournament) -> Keymap<Action> {
    let mut keys = Keymap::new();
    if tournament.is_match_decided() {
        keys.include(tab.table.keys(&tab.seating(tournament), "standings"), Action::Table);
        keys.key('v', "standings", Action::Table(TableAction::GoOn)).only_in_help();
        return keys;
    }
    keys.include(tab.table.keys(&tab.seating(tournament), "next round"), Action::Table);
    if tournament.is_computer_match() {
        keys.key(Input::TO_END, "skip match", Action::SkipMatch);
    }
    keys.key('v', "standings", Action::ShowStandings);
    keys
}

impl TournamentTab {
    fn entry_keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.key(Input::Confirm, "start", Action::Start);
        keys.include(self.form.keys(shared), Action::Form);
        add_watch_option(&mut keys, shared);
        if self.unfinished().is_some() {
            keys.key(Input::Esc, "back", Action::ShowStandings);
        }
        keys
    }

    fn standings_keys(&self, tournament: &Tournament, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if tournament.is_over() {
            self.add_results_key(&mut keys, shared);
            keys.key(Input::Confirm, "new tournament", Action::ShowEntry);
            keys.unlisted('n', Action::ShowEntry);
        } else {
            self.add_next_match_keys(&mut keys, tournament, shared);
            self.add_results_key(&mut keys, shared);
            keys.key('n', "new", Action::ShowEntry);
            keys.key('e', "end", Action::Abandon);
            add_watch_option(&mut keys, shared);
        }
        if tournament.table().matches().len() > UNSCROLLED_MATCHES {
            keys.up_down("scroll", Action::ScrollMatches);
            keys.items(Action::ChooseMatch);
        }
        keys
    }

    fn add_results_key(&self, keys: &mut Keymap<Action>, shared: &Shared) {
        if !stage::has_side(shared.size) {
            match self.view {
                View::Results => keys.key('v', "standings", Action::ShowStandings),
                _ => keys.key('v', "results", Action::ShowResults),
            };
        }
    }

    fn add_next_match_keys(&self, keys: &mut Keymap<Action>, tournament: &Tournament, shared: &Shared) {
        if !tournament.is_computer_match() {
            keys.key(Input::Confirm, "play", Action::ShowMatch);
        } else if self.skips_next_match(shared.settings()) {
            keys.key(Input::Confirm, "go on", Action::SkipUnwatchedMatches);
        } else {
            keys.key(Input::Confirm, "watch", Action::ShowMatch);
            keys.key(Input::TO_END, "skip match", Action::SkipMatch);
        }
    }

    fn drop_dialog(&self, title: &'static str, question: &str) -> Dialog {
        let is_at_stake = self.unfinished().is_some_and(|tournament| tournament.duel().is_at_stake());
        let cost = if is_at_stake { " The round under way counts as a loss." } else { "" };
        Dialog::yes_or_no(title, &format!("{question}{cost}"))
    }

    fn scroll_matches(&mut self, lines: isize) {
        let Some(tournament) = &self.tournament else { return };
        let last = tournament.table().matches().len() - 1;
        let chosen = self.chosen_match.unwrap_or(tournament.match_index());
        self.chosen_match = Some(chosen.saturating_add_signed(lines).min(last));
    }

    fn act_at_table(&mut self, action: TableAction, ctx: &mut Ctx<'_>) {
        let Some(tournament) = &self.tournament else { return };
        if matches!(action, TableAction::ToggleWhy | TableAction::Hint) && !may_take_help(tournament.duel(), ctx) {
            return;
        }
        if let Some(command) = self.table.act(action, tournament.duel()) {
            self.send(command, ctx);
        }
    }
}

impl Controls for TournamentTab {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        match (&self.tournament, self.view) {
            (None, _) | (_, View::Entry) => self.entry_keys(shared),
            (Some(tournament), View::Match) => match_keys(self, tournament),
            (Some(tournament), View::Standings | View::Results) => self.standings_keys(tournament, shared),
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Form(action) => self.form.act(action, ctx),
            Action::Table(TableAction::GoOn) => self.go_on(ctx),
            Action::Table(action) => self.act_at_table(action, ctx),
            Action::Start if self.unfinished().is_some() => {
                ctx.ask(self.drop_dialog("Start", "Drop the unfinished tournament?"));
            }
            Action::Start => self.start(ctx),
            Action::Abandon => ctx.ask(self.drop_dialog("End", "Drop this tournament for good?")),
            Action::ShowEntry => self.show(View::Entry, ctx),
            Action::ShowStandings => self.show(View::Standings, ctx),
            Action::ShowResults => self.show(View::Results, ctx),
            Action::ShowMatch => self.show(View::Match, ctx),
            Action::ScrollMatches(lines) => self.scroll_matches(lines),
            Action::ChooseMatch(index) => self.chosen_match = Some(index),
            Action::ToggleWatching => ctx.choose(Setting::WatchComputers(!ctx.settings().watch_computers)),
            Action::SkipMatch => self.skip(Tournament::skip_match, ctx),
            Action::SkipUnwatchedMatches => self.skip_unwatched_matches(ctx),
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        match action {
            Action::Form(action) => self.form.answer(action, &answer.text, ctx)?,
            Action::Start => self.start(ctx),
            Action::Abandon => {
                if let Some(tournament) = &self.tournament {
                    self.form = EntryForm::new(tournament.saved().entrants.clone());
                }
                self.send(Command::Resign, ctx);
                self.open(None, ctx);
            }
            _ => {}
        }
        Ok(())
    }
}
