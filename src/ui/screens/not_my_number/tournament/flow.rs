//! How the tab gets from one round, match or tournament to the next.

use super::{TournamentTab, View};
use crate::play::Command;
use crate::play::not_my_number::{Entry, Tournament, check_entrants};
use crate::scores::{Change, SavedTournament, Slot, Unfinished};
use crate::settings::Settings;
use crate::ui::screens::context::{Ctx, Request};
use crate::ui::screens::not_my_number::table::Table;
use crate::words::sentence;

impl TournamentTab {
    /// Puts `saved` in the place of the present tournament. With `None` the form opens.
    pub(super) fn open(&mut self, saved: Option<SavedTournament>, ctx: &mut Ctx<'_>) {
        self.turns.stop(ctx);
        let tournament = saved.and_then(|saved| Tournament::open(&saved, &ctx.shared.scores, self.rng.clone()));
        self.view = if tournament.is_some() { View::Standings } else { View::Entry };
        self.tournament = tournament;
        self.chosen_match = None;
        self.table = Table::default();
    }

    pub(super) fn start(&mut self, ctx: &mut Ctx<'_>) {
        if let Err(mistake) = check_entrants(&self.form.entrants) {
            return ctx.refuse(sentence(&mistake.to_string()));
        }
        self.send(Command::Resign, ctx);
        let entry = Entry::new(self.form.entrants.clone(), ctx.settings());
        let saved = entry.draw(ctx.shared.next_id.take(), &mut self.rng);
        ctx.record([Change::KeepTournament(saved.clone())]);
        self.open(Some(saved), ctx);
        self.skip_unwatched_matches(ctx);
    }

    /// Whether the next match is one between computers that nobody has asked to see.
    pub(super) fn skips_next_match(&self, settings: &Settings) -> bool {
        !settings.watch_computers && self.unfinished().is_some_and(Tournament::is_computer_match)
    }

    pub(super) fn skip_unwatched_matches(&mut self, ctx: &mut Ctx<'_>) {
        if self.skips_next_match(ctx.settings()) {
            self.skip(Tournament::skip_computer_matches, ctx);
        }
    }

    /// Has `play_out` make the computers' picks at once, and shows the standings.
    pub(super) fn skip(&mut self, play_out: fn(&mut Tournament), ctx: &mut Ctx<'_>) {
        let Some(tournament) = &mut self.tournament else { return };
        play_out(tournament);
        ctx.record([tournament.progress()]);
        self.rng = tournament.duel().rng().clone();
        self.was_played = true;
        self.leave_round(View::Standings, ctx);
    }

    /// The computers pick only while their match is in view.
    pub(super) fn show(&mut self, view: View, ctx: &mut Ctx<'_>) {
        self.view = view;
        self.chosen_match = None;
        match &self.tournament {
            Some(tournament) if view == View::Match => self.turns.fetch_move(tournament.duel(), ctx),
            _ => self.turns.stop(ctx),
        }
    }

    /// Leaves a finished round for the next one, or for the standings if it decided the match.
    pub(super) fn go_on(&mut self, ctx: &mut Ctx<'_>) {
        if self.tournament.as_ref().is_some_and(Tournament::is_match_decided) {
            self.leave_round(View::Standings, ctx);
            self.skip_unwatched_matches(ctx);
        } else {
            self.leave_round(View::Match, ctx);
        }
    }

    fn leave_round(&mut self, view: View, ctx: &mut Ctx<'_>) {
        self.send(Command::Next, ctx);
        if self.tournament.as_ref().is_some_and(Tournament::is_over) {
            ctx.request(Request::Celebrate);
            ctx.request(Request::HoldResult);
        }
        self.show(view, ctx);
    }

    /// Takes up what another arcade has done with this tournament.
    pub(super) fn reopen(&mut self, slot: &Slot, ctx: &mut Ctx<'_>) {
        let scores = &ctx.shared.scores;
        let saved = match scores.unfinished(slot) {
            Some(Unfinished::Tournament(saved)) => Some(saved),
            _ => scores.tournament().cloned(),
        };
        self.open(saved, ctx);
        ctx.catch_up(slot);
    }
}
