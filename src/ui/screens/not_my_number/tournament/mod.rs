mod entry;
mod view;

use std::time::Duration;

use crate::settings::Level;
use arcade::{Rng, Seat};
use ratatui::layout::Rect;

use super::RULES;
use super::table::{Intent, Seating, Table};
use crate::play::tournament::{Cup, Entrant, SavedCup};
use crate::scores::change::Change;
use crate::scores::records::Scores;
use crate::settings::{Key, Settings};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Dialog, Field};
use crate::ui::kit::keys::{Action, Binding, Keys, extra, key, option};
use crate::ui::kit::screen::{Ctx, News, Note, Request, Screen, Shared};
use crate::ui::{Effect, Launch, Page};
use crate::words::not_my_number::{TIE_BREAK, standings};

/// How long two computers leave a finished round on show.
const BETWEEN_ROUNDS_MILLIS: u64 = 1200;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Room {
    Entry,
    /// The standings, or at the end the champion.
    Lobby,
    Match,
}

pub struct Tournament {
    room: Room,
    entrants: Vec<Entrant>,
    chosen: usize,
    /// Whether the entrants came from the command line, and so need no confirming.
    starts_at_once: bool,
    cup: Option<Cup>,
    /// Whether a pick has been made since the launch.
    was_played: bool,
    table: Table,
    rng: Rng,
}

fn seating(cup: &Cup) -> Seating<'_> {
    let current = cup.tournament().current_match();
    let (levels, colours) = (Seat::BOTH.map(|seat| cup.level_in(seat)), Seat::BOTH.map(|seat| current.entrant(seat)));
    Seating { series: cup.tournament().series(), names: cup.labels(), levels, colours }
}

impl Tournament {
    pub fn new(settings: &Settings, scores: &Scores, launch: &Launch) -> Self {
        let cup = scores.tournament.clone().and_then(Cup::open);
        let usual = [Entrant::Person(settings.player.clone())]
            .into_iter()
            .chain([Level::Easy, Level::Medium, Level::Hard].map(Entrant::Computer));
        Self {
            room: if cup.is_some() { Room::Lobby } else { Room::Entry },
            entrants: if launch.entrants.is_empty() { usual.collect() } else { launch.entrants.clone() },
            chosen: 0,
            starts_at_once: !launch.entrants.is_empty(),
            cup,
            was_played: false,
            table: Table::default(),
            rng: Rng::new(launch.seed),
        }
    }

    #[cfg(test)]
    pub fn rounds_finished_by_people(&self) -> u32 {
        let Some(cup) = &self.cup else { return 0 };
        let has_person = |played: &&arcade::not_my_number::Match| {
            Seat::BOTH.iter().any(|&seat| cup.saved.entrants[played.entrant(seat)].person().is_some())
        };
        cup.tournament()
            .matches()
            .iter()
            .filter(has_person)
            .map(|played| played.rounds_won(Seat::One) + played.rounds_won(Seat::Two))
            .sum()
    }

    /// The tournament whose match is on the table.
    fn in_match(&self) -> Option<&Cup> {
        self.cup.as_ref().filter(|_| self.room == Room::Match)
    }

    fn unfinished(&self) -> Option<&Cup> {
        self.cup.as_ref().filter(|cup| cup.tournament().champion().is_none())
    }

    /// Takes up what another arcade has saved, but never gives up a different tournament that is
    /// being played here.
    fn follow(&mut self, saved: Option<&SavedCup>) {
        let own = self.unfinished().map(|cup| &cup.saved);
        let is_in_play = match (&self.cup, saved) {
            (Some(cup), Some(saved)) if cup.saved.is_same(saved) => false,
            _ => self.was_played && self.cup.is_some() && self.room != Room::Entry,
        };
        if own != saved && !is_in_play {
            (self.cup, self.table) = (saved.cloned().and_then(Cup::open), Table::default());
            self.room = if self.cup.is_some() { Room::Lobby } else { Room::Entry };
        }
    }

    fn pick(&mut self, number: u16, ctx: &mut Ctx<'_>) {
        let Some(cup) = &mut self.cup else { return };
        match cup.pick(number) {
            Ok(changes) => {
                self.was_played = true;
                self.table.after_pick(&seating(cup), ctx);
                ctx.record(changes);
            }
            Err(refusal) => ctx.refuse(refusal),
        }
    }

    /// Leaves a finished round for the next one, or for the standings if it decided the match.
    fn go_on(&mut self, ctx: &mut Ctx<'_>) {
        let Some(cup) = &mut self.cup else { return };
        if cup.tournament().current_match().winner().is_some() {
            self.room = Room::Lobby;
        }
        cup.next_round();
        self.table = Table::default();
        ctx.request(Request::RestartTimer);
        ctx.requests.extend(cup.tournament().champion().map(|_| Request::Celebrate));
    }

    fn act_in_cup(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        let Some(cup) = &mut self.cup else { return };
        match (action, self.room) {
            (Action::End, _) => {
                self.was_played = true;
                ctx.record(cup.skip_match(&mut self.rng));
                self.go_on(ctx);
            }
            (Action::New, _) => self.room = Room::Entry,
            (Action::Remove, _) => {
                ctx.request(Request::Ask(Dialog::yes_or_no("Abandon", "Drop this tournament for good?")))
            }
            (Action::View, _) if cup.tournament().current_match().winner().is_some() => self.go_on(ctx),
            (Action::View, _) => self.room = Room::Lobby,
            (Action::Confirm, Room::Lobby) => {
                self.room = if cup.tournament().champion().is_some() { Room::Entry } else { Room::Match };
                ctx.effects.push(Effect::SyncScores);
            }
            (_, Room::Match) => match self.table.act(action, &seating(cup), ctx) {
                Some(Intent::Pick(number)) => self.pick(number, ctx),
                Some(Intent::Practise) => ctx.record(cup.mark_practice()),
                Some(Intent::GoOn) => self.go_on(ctx),
                None => {}
            },
            _ => {}
        }
    }
}

impl Screen for Tournament {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let Some(cup) = self.cup.as_ref().filter(|_| self.room != Room::Entry) else {
            let mut keys = vec![
                key(Action::Confirm, "start"),
                key(Action::More, "add"),
                key(Action::Less, "remove"),
                key(Keys::UpDown, "choose"),
                option(Action::Mode, "best of", shared.settings().best_of.0),
                option(Action::Board, "range", shared.settings().range),
            ];
            keys.extend(self.unfinished().map(|_| key(Action::Back, "back")));
            return keys;
        };
        let is_decided = cup.tournament().current_match().winner().is_some();
        let mut keys = match self.room {
            Room::Match => self.table.keys(&seating(cup), if is_decided { "standings" } else { "next round" }),
            _ if is_decided => {
                return vec![key(Action::Confirm, "new tournament"), extra(Action::New, "new tournament")];
            }
            _ => vec![key(Action::Confirm, if cup.is_computer_match() { "watch" } else { "play" })],
        };
        keys.extend((cup.is_computer_match() && !is_decided).then(|| key(Action::End, "skip match")));
        match self.room {
            Room::Match if is_decided => keys.push(extra(Action::View, "standings")),
            Room::Match => keys.push(key(Action::View, "standings")),
            _ => keys.extend([key(Action::New, "new"), key(Action::Remove, "abandon")]),
        }
        keys
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        if std::mem::take(&mut self.starts_at_once) {
            let entry = Self::entry(&self.entrants, ctx.settings(), &mut self.rng.clone());
            match self.unfinished() {
                None => self.start(ctx),
                Some(cup) if cup.saved.is_like(&entry) => {}
                Some(_) => self.room = Room::Entry,
            }
        }
        ctx.effects.push(Effect::SyncScores);
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        if self.room == Room::Entry { self.act_in_entry(action, ctx) } else { self.act_in_cup(action, ctx) }
    }

    fn answer(&mut self, field: Field, text: &str, ctx: &mut Ctx<'_>) -> Result<(), String> {
        match field {
            Field::Range => ctx.choose_typed(Key::Range, text),
            Field::BestOf => ctx.choose_typed(Key::BestOf, text),
            Field::YesOrNo if self.room == Room::Entry => {
                self.start(ctx);
                Ok(())
            }
            Field::YesOrNo => {
                if let Some(cup) = self.cup.take() {
                    self.entrants = cup.saved.entrants;
                }
                (self.room, self.chosen) = (Room::Entry, 0);
                ctx.record([Change::Cup(None)]);
                Ok(())
            }
            _ => self.add_entrant(text),
        }
    }

    fn paste(&mut self, text: &str, ctx: &mut Ctx<'_>) {
        if let Some(cup) = self.cup.as_ref().filter(|_| self.room == Room::Match) {
            self.table.paste(text, &seating(cup), ctx);
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let cup = self.in_match()?;
        let runs_on = cup.is_computer_match() && !self.table.is_in_review();
        self.table.pace(&seating(cup), shared).or(runs_on.then(|| shared.animated(BETWEEN_ROUNDS_MILLIS)))
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        if !self.table.tick() {
            match self.cup.as_ref().and_then(|cup| cup.computer_pick(&mut self.rng)) {
                Some(number) => self.pick(number, ctx),
                None => self.go_on(ctx),
            }
        }
    }

    fn notify(&mut self, news: &News, ctx: &mut Ctx<'_>) {
        match news {
            News::Renamed { from, to } => {
                self.entrants.iter_mut().for_each(|entrant| entrant.rename(from, to));
                self.cup.iter_mut().for_each(|cup| cup.saved.rename(from, to));
            }
            News::ScoresRead => self.follow(ctx.shared.scores.tournament.as_ref()),
            News::ScoresReset => (self.cup, self.room) = (None, Room::Entry),
            News::Switched { is_player: true } => {
                let player = Entrant::Person(ctx.settings().player.clone());
                if let [only] =
                    &mut self.entrants.iter_mut().filter(|entrant| entrant.person().is_some()).collect::<Vec<_>>()[..]
                {
                    **only = player;
                }
            }
            News::Switched { .. } => {}
        }
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        let cup = self.cup.as_ref().filter(|_| self.was_played);
        let title = if self.unfinished().is_some() { "Tournament so far:" } else { "Tournament:" };
        cup.into_iter().flat_map(|cup| [title.into()].into_iter().chain(standings(cup))).collect()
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
        self.in_match().map_or_else(|| view::status(self), |cup| self.table.status(&seating(cup)))
    }

    fn brief(&self, shared: &Shared) -> String {
        match self.in_match() {
            Some(cup) => self.table.brief(&seating(cup), view::match_score(cup)),
            None if self.room == Room::Entry => {
                format!("best of {} · {}", shared.settings().best_of.0, shared.settings().range)
            }
            None => String::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
