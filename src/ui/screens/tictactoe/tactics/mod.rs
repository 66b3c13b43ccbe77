//! The Tactics tab. It also searches each counted game for mistakes, whichever screen is open.

mod progress;
mod view;

use std::sync::atomic::AtomicBool;

use arcade::ultimate::Board;
use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use super::pen::{Pen, PenAction};
use crate::play::tactics::{ROUND_LENGTH, Rounds, Standing, find_mistakes};
use crate::scores::{Change, CountedGame, GameId, OwnMistake, Person, Profile};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::screens::Job;
use crate::ui::screens::context::{Ctx, JobKind, News, Request};
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::{Controls, Screen};
use crate::words::tictactoe::{Wording, tactics as words};
pub use progress::{item, score_panel};

/// A player's games that are to be searched for mistakes.
#[derive(Debug, Clone, PartialEq)]
pub struct SearchGames(Person, Vec<CountedGame>);

impl SearchGames {
    pub fn run(self, cancel: &AtomicBool, mut reply: impl FnMut(Change)) {
        for found in self.1.iter().map_while(|game| find_mistakes(game, cancel)) {
            reply(Change::Tactics(self.0.clone(), found));
        }
    }
}

/// The player's own mistakes that have come back.
pub fn due(profile: &Profile, shared: &Shared) -> Vec<OwnMistake> {
    profile.tactics.due(shared.now, shared.zone.as_ref().unwrap_or(&TimeZone::UTC))
}

#[derive(Clone, Copy)]
pub enum Action {
    Pen(PenAction),
    TryAgain,
    ShowAnswer,
    Next,
    SkipLesson,
}

pub struct TacticsTab {
    /// `None` until the tab is opened.
    rounds: Option<Rounds>,
    pen: Pen<Board>,
    /// The player and the games that the worker was last given.
    searching: Option<(Person, Vec<GameId>)>,
}

impl TacticsTab {
    fn search_games(&mut self, ctx: &mut Ctx<'_>) {
        let (player, profile) = (ctx.shared.player(), ctx.shared.profile_or_new());
        let games = &profile.tactics.unsearched;
        let is_given = |game: &CountedGame| {
            self.searching.as_ref().is_some_and(|(person, ids)| person.id == player.id && ids.contains(&game.id))
        };
        if !games.iter().all(is_given) {
            self.searching = Some((player.clone(), games.iter().map(|game| game.id).collect()));
            let job = Job::Tactics(SearchGames(player.clone(), games.clone()));
            ctx.start_job(JobKind::Study, job);
        }
    }
}

impl Controls for TacticsTab {
    type Action = Action;

    fn keys(&self, _: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        let Some(rounds) = &self.rounds else { return keys };
        let standing = rounds.exercise().standing();
        let onward = if rounds.is_at_last() { "new round" } else { "next" };
        match standing {
            Standing::Open => keys.include(self.pen.keys(), Action::Pen),
            Standing::Refuted => {
                keys.key(Input::Confirm, "try again", Action::TryAgain);
                keys.unlisted('t', Action::TryAgain);
                keys.squares(|_, _| Action::TryAgain);
                keys.digits(1..=9, "play another move", |digit| Action::Pen(PenAction::TypeDigit(digit)))
                    .only_in_help();
            }
            Standing::Solved => {
                keys.key(Input::Confirm, onward, Action::Next);
                keys.unlisted('n', Action::Next);
                keys.squares(|_, _| Action::Next);
            }
        }
        if rounds.is_lesson() {
            keys.key('s', "skip", Action::SkipLesson);
        } else if standing != Standing::Solved {
            keys.key('a', "answer", Action::ShowAnswer);
            if rounds.result().is_some() {
                keys.key('n', onward, Action::Next);
            }
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        let Some(rounds) = &mut self.rounds else { return };
        let due = due(&ctx.shared.profile_or_new(), ctx.shared);
        let change = match action {
            Action::Pen(action) => {
                if rounds.exercise().standing() == Standing::Refuted {
                    rounds.try_again();
                }
                let Some(chosen) = self.pen.act(action, &rounds.exercise().position, ctx) else { return };
                let change = rounds.play(chosen).expect("the pen gives only legal moves");
                if rounds.exercise().standing() != Standing::Open {
                    ctx.request(Request::HoldResult);
                }
                if rounds.results() == [true; ROUND_LENGTH] {
                    ctx.request(Request::Celebrate);
                }
                change
            }
            Action::TryAgain => {
                rounds.try_again();
                None
            }
            Action::ShowAnswer => rounds.show_answer(),
            Action::Next => {
                rounds.next(&due);
                None
            }
            Action::SkipLesson => Some(rounds.skip_lesson(&due)),
        };
        self.pen = Pen::new(&rounds.exercise().position);
        if let Some(answer) = rounds.exercise().answer {
            self.pen.cursor = answer;
        }
        let player = ctx.shared.player().clone();
        ctx.record(change.map(|change| Change::Tactics(player, change)));
    }
}

impl Screen for TacticsTab {
    fn new(_: &mut Ctx<'_>) -> Self {
        Self { rounds: None, pen: Pen::new(&Board::new()), searching: None }
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        let (shared, profile) = (&*ctx.shared, ctx.shared.profile_or_new());
        if self.rounds.is_none() {
            let rounds = Rounds::begin(&profile.tactics, &due(&profile, shared), shared.seed, shared.is_seeded);
            self.pen = Pen::new(&rounds.exercise().position);
            self.rounds = Some(rounds);
        }
    }

    fn settle(&mut self, ctx: &mut Ctx<'_>) {
        self.search_games(ctx);
    }

    /// Players are switched on other screens, so the new one's round begins when they come here.
    fn on_news(&mut self, news: News, _: &mut Ctx<'_>) {
        if news == News::PlayerSwitched {
            self.rounds = None;
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[Board::RULES, words::RULES, words::OWN_MISTAKES]
    }

    fn status(&self, shared: &Shared) -> Note {
        self.rounds.as_ref().map(|rounds| view::status(rounds, &self.pen, shared)).unwrap_or_default()
    }

    fn brief(&self, _: &Shared) -> String {
        self.rounds.as_ref().map(words::place).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if let Some(rounds) = &self.rounds {
            view::draw(rounds, &self.pen, canvas, area);
        }
    }
}
