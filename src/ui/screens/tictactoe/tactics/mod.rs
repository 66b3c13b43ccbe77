//! The Tactics tab. It also searches each counted game for mistakes, whichever screen is open.

mod job;
mod progress;
mod view;

use arcade::ultimate::Board;
use jiff::tz::TimeZone;
use ratatui::layout::Rect;

use super::chooser::{Chooser, ChooserAction};
use crate::play::tactics::{ROUND_LENGTH, Rounds, Standing, Task};
use crate::scores::{CountedGame, GameId, OwnMistake, Person, Profile};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::theme::Tone;
use crate::ui::screens;
use crate::ui::screens::context::{Ctx, JobKind, News, Request};
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::{Controls, Screen};
use crate::words::tictactoe::{Wording, tactics as words};
use job::Step;
pub use job::{Job, Message};
pub use progress::{item, score_panel};

/// The player's own mistakes that have come back.
pub fn due(profile: &Profile, shared: &Shared) -> Vec<OwnMistake> {
    profile.tactics.due(shared.now, shared.zone.as_ref().unwrap_or(&TimeZone::UTC))
}

#[derive(Clone, Copy)]
pub enum Action {
    Chooser(ChooserAction),
    TryAgain,
    Take(Step),
}

pub struct TacticsTab {
    /// `None` until the first position is made.
    rounds: Option<Rounds>,
    /// Whether the worker has the rounds. Keys on the board are then too early.
    is_waiting: bool,
    chooser: Chooser<Board>,
    /// Whether an arrow put the cursor where it is.
    is_pointing: bool,
    /// The player and the games that the worker was last given.
    searching: Option<(Person, Vec<GameId>)>,
}

impl TacticsTab {
    pub fn receive(&mut self, message: Message, ctx: &mut Ctx<'_>) {
        ctx.record(message.change);
        let Some(rounds) = message.rounds else { return };
        if rounds.exercise().standing() != Standing::Open {
            ctx.request(Request::HoldResult);
        }
        if rounds.results() == [true; ROUND_LENGTH] {
            ctx.request(Request::Celebrate);
        }
        let exercise = rounds.exercise();
        self.chooser = Chooser::new(&exercise.position);
        self.is_pointing = false;
        if let Some(answer) = exercise.answer {
            self.chooser.cursor = answer;
        } else if let Task::Mistake(mistake, _) = exercise.task {
            self.chooser.avoid(mistake.played, &exercise.position);
        }
        self.rounds = Some(rounds);
        self.is_waiting = false;
    }

    fn wait_for(&mut self, job: Job, ctx: &mut Ctx<'_>) {
        self.is_waiting = true;
        ctx.start_job(JobKind::ComputerMove, screens::Job::Tactics(job.into()));
    }

    fn search_games(&mut self, ctx: &mut Ctx<'_>) {
        let (player, profile) = (ctx.shared.player(), ctx.shared.profile_or_new());
        let games = &profile.tactics.unsearched;
        let is_given = |game: &CountedGame| {
            self.searching.as_ref().is_some_and(|(person, ids)| person.id == player.id && ids.contains(&game.id))
        };
        if !games.iter().all(is_given) {
            self.searching = Some((player.clone(), games.iter().map(|game| game.id).collect()));
            let job = Job::Search(player.clone(), games.clone());
            ctx.start_job(JobKind::Study, screens::Job::Tactics(job.into()));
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
            Standing::Open => keys.include(self.chooser.keys(), Action::Chooser),
            Standing::Refuted => {
                keys.key(Input::Confirm, "try again", Action::TryAgain);
                keys.unlisted('t', Action::TryAgain);
                keys.squares(|_, _| Action::TryAgain);
                keys.digits(1..=9, "play another move", |digit| Action::Chooser(ChooserAction::TypeDigit(digit)))
                    .only_in_help();
            }
            Standing::Solved => {
                keys.key(Input::Confirm, onward, Action::Take(Step::Next));
                keys.unlisted('n', Action::Take(Step::Next));
                keys.squares(|_, _| Action::Take(Step::Next));
            }
        }
        let is_over = rounds.is_at_last() && standing == Standing::Solved;
        if rounds.is_lesson() && !is_over {
            keys.key('s', "skip", Action::Take(Step::SkipLesson));
        } else if standing != Standing::Solved {
            keys.key('a', "answer", Action::Take(Step::ShowAnswer));
            if rounds.result().is_some() {
                keys.key('n', onward, Action::Take(Step::Next));
            }
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        let Some(rounds) = self.rounds.as_mut().filter(|_| !self.is_waiting) else { return };
        let step = match action {
            Action::Take(step) => step,
            Action::TryAgain => return rounds.try_again(),
            Action::Chooser(action) => {
                if rounds.exercise().standing() == Standing::Refuted {
                    rounds.try_again();
                }
                self.is_pointing = matches!(action, ChooserAction::MoveCursor(_));
                let Some(chosen) = self.chooser.act(action, &rounds.exercise().position, ctx) else { return };
                Step::Play(chosen)
            }
        };
        let due = due(&ctx.shared.profile_or_new(), ctx.shared);
        let job = Job::Step { player: ctx.shared.player().clone(), rounds: rounds.clone(), due, step };
        self.wait_for(job, ctx);
    }
}

impl Screen for TacticsTab {
    fn new(_: &mut Ctx<'_>) -> Self {
        Self {
            rounds: None,
            is_waiting: false,
            chooser: Chooser::new(&Board::new()),
            is_pointing: false,
            searching: None,
        }
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        let (shared, profile) = (&*ctx.shared, ctx.shared.profile_or_new());
        if self.rounds.is_none() && !self.is_waiting {
            let (records, due) = (profile.tactics.clone(), due(&profile, shared));
            self.wait_for(Job::Begin { records, due, seed: shared.seed, is_seeded: shared.is_seeded }, ctx);
        }
    }

    fn settle(&mut self, ctx: &mut Ctx<'_>) {
        self.search_games(ctx);
    }

    /// Players are switched on other screens, so the new one's round begins when they come here.
    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        if news == News::PlayerSwitched {
            self.rounds = None;
            self.is_waiting = false;
            ctx.cancel_job(JobKind::ComputerMove);
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[Board::RULES, words::RULES, words::OWN_MISTAKES]
    }

    fn status(&self, shared: &Shared) -> Note {
        match &self.rounds {
            Some(rounds) if !self.is_waiting => view::status(rounds, &self.chooser, shared),
            _ => Tone::Dim.note("The computer is thinking…"),
        }
    }

    fn brief(&self, _: &Shared) -> String {
        self.rounds.as_ref().map(words::place).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        if let Some(rounds) = &self.rounds {
            view::draw(rounds, &self.chooser, self.is_pointing, canvas, area);
        }
    }
}
