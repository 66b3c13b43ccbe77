//! The tournament tab: the entry form, the standings and the matches.

mod controls;
mod entry;
mod flow;
mod hall;
mod panels;
mod view;

use std::time::Duration;

use arcade::not_my_number::Series;
use arcade::{Rng, Seat};
use ratatui::layout::Rect;

use super::table::{Seating, Table};
use crate::play::not_my_number::{Entry, Tournament};
use crate::play::{Command, Event, MoveReply, Rules};
use crate::scores::Side;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::screens::Job;
use crate::ui::screens::context::{Ctx, News};
use crate::ui::screens::screen::Screen;
use crate::ui::screens::turns::Turns;
use crate::words::not_my_number::{RULES, SKILL, TIE_BREAK, standings_table};
use entry::EntryForm;

/// How long two computers leave a finished round on show.
const BETWEEN_ROUNDS_MILLIS: u64 = 1200;

const HELP: &[&str] = &[
    RULES,
    "In a tournament, 2 to 8 people and computers each play one match against every other, and the start alternates from round to round. Matches between computers are skipped unless you ask to watch them.",
    SKILL,
    "It is saved after every pick, and resumes at the next launch. If why or a hint is used in a person's match, the title counts as practice.",
];
const HELP_AT_A_TIE: &[&str] = &[TIE_BREAK, HELP[0], HELP[1], HELP[2], HELP[3]];

#[derive(Debug, Clone)]
pub enum Message {
    /// Those from the command line, who need no confirming.
    Entrants(Vec<Side>),
    Continue,
    Moved(MoveReply<Series>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum View {
    Entry,
    /// At the end they come with the champion.
    Standings,
    /// The list of matches, in a terminal too small to have it under the standings.
    Results,
    Match,
}

pub struct TournamentTab {
    view: View,
    form: EntryForm,
    tournament: Option<Tournament>,
    turns: Turns<Series>,
    /// Whether a pick has been made in it since the launch.
    was_played: bool,
    /// The line of the list of matches, once it has been scrolled.
    chosen_match: Option<usize>,
    table: Table,
    rng: Rng,
}

impl TournamentTab {
    pub fn receive(&mut self, message: Message, ctx: &mut Ctx<'_>) {
        match message {
            Message::Entrants(entrants) => {
                self.form = EntryForm::new(entrants.clone());
                match self.unfinished() {
                    None => self.start(ctx),
                    Some(tournament) if Entry::new(entrants, ctx.settings()).describes(tournament.saved()) => {}
                    Some(_) => self.view = View::Entry,
                }
            }
            Message::Continue if self.view == View::Entry => self.open(ctx.shared.scores.tournament().cloned(), ctx),
            Message::Continue => {}
            Message::Moved(reply) => self.turns.reply = Some(reply),
        }
    }

    fn seating<'a>(&'a self, tournament: &'a Tournament) -> Seating<'a> {
        let current = tournament.table().current_match();
        Seating {
            colours: Seat::BOTH.map(|seat| current.entrant(seat)),
            title: panels::match_title(tournament),
            score: Seat::BOTH.map(|seat| current.rounds_won(seat).into()),
            ..Seating::new(tournament.duel())
        }
    }

    fn send(&mut self, command: Command<Series>, ctx: &mut Ctx<'_>) {
        let Some(tournament) = &mut self.tournament else { return };
        let outcome = tournament.command(command);
        self.turns.follow(outcome, tournament.duel(), ctx);
        self.rng = tournament.duel().rng().clone();
    }

    fn unfinished(&self) -> Option<&Tournament> {
        self.tournament.as_ref().filter(|tournament| !tournament.is_over())
    }
}

impl Screen for TournamentTab {
    fn new(ctx: &mut Ctx<'_>) -> Self {
        let mut tab = Self {
            view: View::Entry,
            form: EntryForm::usual(ctx.shared.player()),
            tournament: None,
            turns: Turns::new(Job::Tournament),
            was_played: false,
            chosen_match: None,
            table: Table::default(),
            rng: Rng::new(ctx.shared.seed),
        };
        tab.open(ctx.shared.scores.tournament().cloned(), ctx);
        tab
    }

    fn paste(&mut self, text: &str, ctx: &mut Ctx<'_>) {
        if let (Some(tournament), View::Match) = (&self.tournament, self.view) {
            self.table.paste(text, tournament.duel(), ctx);
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let tournament = self.tournament.as_ref().filter(|_| self.view == View::Match)?;
        let is_round_over = tournament.duel().game().turn().is_none();
        let runs_on = is_round_over && tournament.is_computer_match() && !self.table.is_in_review();
        let between_rounds = runs_on.then(|| shared.animated(BETWEEN_ROUNDS_MILLIS));
        self.table.pace(shared).or(self.turns.pace(shared)).or(between_rounds)
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        if self.table.tick() {
            return;
        }
        self.turns.is_pausing = false;
        if self.tournament.as_ref().is_some_and(|tournament| tournament.duel().game().turn().is_none()) {
            self.go_on(ctx);
        }
    }

    fn settle(&mut self, ctx: &mut Ctx<'_>) {
        if let Some(command) = self.turns.take_move() {
            self.send(command, ctx);
        }
        let events = std::mem::take(&mut self.turns.events);
        let Some(tournament) = &self.tournament else { return };
        if events.iter().any(|event| matches!(event, Event::Moved(..))) {
            self.was_played = true;
        }
        self.table.follow(&events, tournament.duel(), ctx);
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        match news {
            News::ScoresChanged => {
                self.form.follow_renames(&ctx.shared.scores);
                if let Some(tournament) = &mut self.tournament {
                    tournament.follow_renames(&ctx.shared.scores);
                }
            }
            News::ChangedElsewhere(slot) if self.unfinished().is_some_and(|own| own.slot() == slot) => {
                self.reopen(&slot, ctx);
            }
            News::PlayerSwitched => self.form.seat(ctx.shared.player()),
            News::GuestSwitched | News::ChangedElsewhere(_) => {}
        }
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        let Some(tournament) = self.tournament.as_ref().filter(|_| self.was_played) else { return Vec::new() };
        let heading = if tournament.is_over() { "Tournament:" } else { "Tournament so far:" };
        let mut lines = vec![heading.to_owned()];
        lines.extend(standings_table(tournament));
        lines
    }

    fn rules(&self) -> &'static [&'static str] {
        if self.tournament.as_ref().is_some_and(Tournament::has_tie) { HELP_AT_A_TIE } else { HELP }
    }

    fn status(&self, _: &Shared) -> Note {
        view::status(self)
    }

    fn brief(&self, shared: &Shared) -> String {
        view::brief(self, shared)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
