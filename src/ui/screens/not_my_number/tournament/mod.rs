mod entry;
mod view;

use std::time::Duration;

use arcade::not_my_number::Series;
use arcade::{Rng, Seat};
use ratatui::layout::Rect;

use super::table::{Seating, Table, TableAction};
use crate::play::not_my_number::{Entry, Tournament, check_entrants};
use crate::play::{Command, Contest, Event, Rules};
use crate::scores::{Change, SavedTournament, Side};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::screens::context::{Ctx, News, Request};
use crate::ui::screens::driver::Driver;
use crate::ui::screens::job::Message;
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::{Controls, Screen};
use crate::words::not_my_number::{RULES, TIE_BREAK, standings};
use crate::words::sentence;
use entry::{EntryForm, FormAction};

/// How long two computers leave a finished round on show.
const BETWEEN_ROUNDS_MILLIS: u64 = 1200;

/// A message with the entrants from the command line, who need no confirming.
pub struct Entrants(pub Vec<Side>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum View {
    Entry,
    /// At the end they come with the champion.
    Standings,
    Match,
}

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

pub struct TournamentTab {
    view: View,
    form: EntryForm,
    driver: Option<Driver<Tournament>>,
    /// Whether a pick has been made in it since the launch.
    was_played: bool,
    table: Table,
    rng: Rng,
}

fn seating(driver: &Driver<Tournament>) -> Seating<'_> {
    let current = driver.contest.table().current_match();
    Seating::new(&driver.contest, Seat::BOTH.map(|seat| current.entrant(seat)), driver.new_record.as_deref())
}

impl TournamentTab {
    pub fn new(ctx: &mut Ctx<'_>) -> Self {
        let mut tab = Self {
            view: View::Entry,
            form: EntryForm::usual(ctx.shared.player()),
            driver: None,
            was_played: false,
            table: Table::default(),
            rng: Rng::new(ctx.shared.seed),
        };
        tab.open(ctx.shared.scores.tournament().cloned(), ctx);
        tab
    }

    fn tournament(&self) -> Option<&Tournament> {
        self.driver.as_ref().map(|driver| &driver.contest)
    }

    fn unfinished(&self) -> Option<&Tournament> {
        self.tournament().filter(|tournament| !tournament.is_over())
    }

    fn in_match(&self) -> Option<&Driver<Tournament>> {
        self.driver.as_ref().filter(|_| self.view == View::Match)
    }

    /// Puts `saved` in the place of the present tournament. With `None` the form opens.
    fn open(&mut self, saved: Option<SavedTournament>, ctx: &mut Ctx<'_>) {
        if let Some(driver) = &mut self.driver {
            driver.stop(ctx);
        }
        let tournament = saved.and_then(|saved| Tournament::open(&saved, &ctx.shared.scores, self.rng.clone()));
        self.view = if tournament.is_some() { View::Standings } else { View::Entry };
        self.driver = tournament.map(Driver::new);
        self.table = Table::default();
    }

    fn start(&mut self, ctx: &mut Ctx<'_>) {
        if let Err(mistake) = check_entrants(&self.form.entrants) {
            return ctx.refuse(sentence(&mistake));
        }
        self.abandon(ctx);
        let entry = Entry::new(self.form.entrants.clone(), ctx.settings());
        let saved = entry.draw(ctx.shared.next_id.take(), &mut self.rng);
        ctx.record([Change::KeepTournament(saved.clone())]);
        self.open(Some(saved), ctx);
    }

    fn abandon(&mut self, ctx: &mut Ctx<'_>) {
        if let Some(driver) = &mut self.driver {
            driver.send(Command::Resign, ctx);
        }
    }

    /// The computers pick only while their match is in view.
    fn show(&mut self, view: View, ctx: &mut Ctx<'_>) {
        self.view = view;
        match &mut self.driver {
            Some(driver) if view == View::Match => driver.fetch_move(ctx),
            Some(driver) => driver.stop(ctx),
            None => {}
        }
    }

    fn follow(&mut self, events: &[Event<Series>], ctx: &mut Ctx<'_>) {
        let Some(driver) = &self.driver else { return };
        self.was_played |= events.iter().any(|event| matches!(event, Event::Moved(..)));
        self.rng = driver.contest.duel().rng().clone();
        self.table.follow(events, driver.contest.duel(), ctx);
    }

    /// Leaves a finished round for the next one, or for the standings if it decided the match.
    fn go_on(&mut self, ctx: &mut Ctx<'_>) {
        let Some(driver) = &mut self.driver else { return };
        let view = if driver.contest.is_match_decided() { View::Standings } else { View::Match };
        driver.send(Command::Next, ctx);
        if driver.contest.is_over() {
            ctx.request(Request::Celebrate);
            ctx.request(Request::HoldResult);
        }
        self.table = Table::default();
        self.show(view, ctx);
    }

    /// Takes up what another arcade has done with this tournament, or a new one if none is open here.
    fn follow_scores(&mut self, ctx: &mut Ctx<'_>) {
        let scores = &ctx.shared.scores;
        self.form.follow_renames(scores);
        let Some(driver) = &mut self.driver else {
            if let Some(saved) = scores.tournament().cloned() {
                self.open(Some(saved), ctx);
            }
            return;
        };
        driver.contest.follow_renames(scores);
        let own = driver.contest.saved();
        match scores.tournaments.iter().find(|saved| saved.id == own.id) {
            Some(saved) if saved != own => self.open(Some(saved.clone()), ctx),
            None if scores.has_ended(own.id) && !driver.contest.is_over() => {
                self.open(scores.tournament().cloned(), ctx);
            }
            _ => {}
        }
    }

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
                ctx.record([driver.contest.skip_match()]);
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

impl Screen for TournamentTab {
    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        ctx.request(Request::SyncScores);
    }

    fn paste(&mut self, text: &str, ctx: &mut Ctx<'_>) {
        if let (Some(driver), View::Match) = (&self.driver, self.view) {
            self.table.paste(text, driver.contest.duel(), ctx);
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let driver = self.in_match()?;
        let is_round_over = driver.contest.duel().game().turn().is_none();
        let runs_on = is_round_over && driver.contest.is_computer_match() && !self.table.is_in_review();
        let between_rounds = runs_on.then(|| shared.animated(BETWEEN_ROUNDS_MILLIS));
        self.table.pace(shared).or(driver.pace(shared)).or(between_rounds)
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        let Some(driver) = &mut self.driver else { return };
        if self.table.tick() {
            return;
        }
        if driver.contest.duel().game().turn().is_none() {
            return self.go_on(ctx);
        }
        let events = driver.tick(ctx);
        self.follow(&events, ctx);
    }

    fn on_message(&mut self, message: &Message, ctx: &mut Ctx<'_>) {
        if let Some(Entrants(entrants)) = message.get() {
            self.form = EntryForm::new(entrants.clone());
            match self.unfinished() {
                None => self.start(ctx),
                Some(tournament) if Entry::new(entrants.clone(), ctx.settings()).describes(tournament.saved()) => {}
                Some(_) => self.view = View::Entry,
            }
        } else if let Some(driver) = &mut self.driver {
            let events = driver.on_message(message, ctx);
            self.follow(&events, ctx);
        }
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        match news {
            News::ScoresChanged => self.follow_scores(ctx),
            News::PlayerSwitched => self.form.seat(ctx.shared.player()),
            News::GuestSwitched => {}
        }
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        let Some(tournament) = self.tournament().filter(|_| self.was_played) else { return Vec::new() };
        let mut lines = vec![if tournament.is_over() { "Tournament:" } else { "Tournament so far:" }.to_owned()];
        lines.extend(standings(tournament));
        lines
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            RULES,
            "In a tournament, 2 to 8 people and computers each play one match against every other, and the start alternates from round to round.",
            TIE_BREAK,
            "It is saved after every pick, and resumes at the next launch. If why or a hint is used in a person's match, the title counts as practice.",
        ]
    }

    fn status(&self, _: &Shared) -> Note {
        self.in_match().map_or_else(|| view::status(self), |driver| self.table.status(&seating(driver)))
    }

    fn brief(&self, shared: &Shared) -> String {
        match self.in_match() {
            Some(driver) => self.table.brief(&seating(driver), view::match_score(&driver.contest)),
            None if self.view == View::Entry => {
                format!("best of {} · {}", shared.settings().best_of.0, shared.settings().range)
            }
            None => String::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
