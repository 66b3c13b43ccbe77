//! Routes each message to whatever has the focus, and grants what the screens ask for.

use std::time::Duration;

use super::model::{Model, Overlay};
use super::msg::{Effect, JobSlot, Msg, Report, Timer, Token};
use super::screens::Screens;
use crate::scores::Change;
use crate::settings::{Setting, Source};
use crate::ui::kit::confetti;
use crate::ui::kit::input::Input;
use crate::ui::kit::shared::FRAME_MILLIS;
use crate::ui::kit::theme::{Tone, is_pale};
use crate::ui::screens::Message;
use crate::ui::screens::context::{Ctx, News, Request};
use crate::ui::screens::names;
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::Screen;

mod input;

const SAVE_AGAIN: Duration = Duration::from_secs(2);

/// Longer than a double click, and shorter than it takes to read a result.
const HOLD_RESULT: Duration = Duration::from_millis(400);

pub fn update(model: &mut Model, msg: Msg) -> Vec<Effect> {
    let mut updater = Updater { model, effects: Vec::new(), input: None, is_repeat: false, is_timer_stale: false };
    updater.receive(msg);
    updater.set_timers();
    updater.effects
}

/// The handling of one message.
struct Updater<'a> {
    model: &'a mut Model,
    effects: Vec<Effect>,
    input: Option<Input>,
    is_repeat: bool,
    is_timer_stale: bool,
}

impl Updater<'_> {
    fn receive(&mut self, msg: Msg) {
        match msg {
            Msg::Start(page, None) => self.open(page),
            Msg::Start(page, message) => self.visit(page, message),
            Msg::Zone(zone) => self.model.shared.zone = Some(zone),
            Msg::Background(colour) => {
                self.model.shared.abilities.is_light = Some(is_pale(colour));
                self.model.shared.refresh_theme();
            }
            Msg::Clock { now, elapsed } => {
                self.model.shared.now = now;
                self.model.has_caught_up = false;
                if self.model.is_screen_in_view() {
                    self.on(self.model.page, |screen, _| screen.add_time_in_view(elapsed));
                }
            }
            Msg::Input(event) => self.take_event(event),
            Msg::Timer(token) => self.fire(token),
            Msg::Job(token, reply) => {
                if self.model.jobs.values().any(|&expected| expected == token) {
                    self.deliver(reply);
                }
            }
            Msg::Scores(report) => self.take_report(*report),
            Msg::News(news) => self.model.shared.notice = Some(Tone::Warning.note(news)),
            Msg::Leaving => {
                self.on(self.model.page, |screen, ctx| screen.leave(ctx));
            }
        }
    }

    fn take_report(&mut self, report: Report) {
        let Report { scores, changed, has_trouble, is_behind } = report;
        self.model.is_behind = is_behind;
        let shared = &mut self.model.shared;
        shared.scores = scores;
        shared.has_trouble = has_trouble;
        self.with_ctx(self.model.page, |_, ctx| names::follow_renames(ctx));
        self.tell(&News::ScoresChanged);
        for slot in changed {
            self.tell(&News::ChangedElsewhere(slot));
        }
        if let Some(switch) = self.model.awaited_switch.take() {
            self.tell(&switch);
        }
    }

    fn record(&mut self, changes: Vec<Change>) {
        if !changes.iter().all(Change::is_progress) {
            return self.effects.push(Effect::Record(changes));
        }
        let shared = &mut self.model.shared;
        for change in &changes {
            shared.scores.apply(change, shared.now).expect("only a result or a name is ever rejected");
        }
        self.effects.push(Effect::Keep(changes));
    }

    fn visit(&mut self, page: Page, message: Option<Message>) {
        if page != self.model.page {
            self.on(self.model.page, |screen, ctx| screen.leave(ctx));
            self.is_timer_stale = true;
        }
        self.model.page = page;
        self.model.confetti = None;
        self.model.is_holding_result = false;
        if !self.model.visited.contains(&page) {
            self.model.visited.push(page);
        }
        if let Some(message) = message {
            self.deliver(message);
        }
        self.on(page, |screen, ctx| screen.enter(page, ctx));
        // Tactics searches the latest games for mistakes, so that home and Scores can count them.
        self.on(Page::Tactics, |screen, ctx| screen.settle(ctx));
    }

    /// Visits a page, which is then the tab that its game's command opens, unless the config file names one.
    fn open(&mut self, page: Page) {
        self.visit(page, None);
        if let Some(tab) = page.as_last_tab() {
            let config = &self.model.shared.config;
            let source = config.source(tab.key());
            if source != Source::Config && (source != Source::LastChoice || config.settings.get(tab.key()) != tab) {
                self.with_ctx(page, |_, ctx| ctx.choose(tab));
            }
        }
    }

    /// Runs `work`, and then grants what it asked for on behalf of `page`.
    fn with_ctx<T>(&mut self, page: Page, work: impl FnOnce(&mut Screens, &mut Ctx<'_>) -> T) -> T {
        let shared = &mut self.model.shared;
        let mut ctx = Ctx { shared, requests: Vec::new(), input: self.input, is_repeat: self.is_repeat };
        let result = work(&mut self.model.screens, &mut ctx);
        for request in ctx.requests {
            self.grant(page, request);
        }
        result
    }

    /// The same for work on the screen of `page`.
    fn update_screen<T>(&mut self, page: Page, work: impl FnOnce(&mut Screens, &mut Ctx<'_>) -> T) -> T {
        self.with_ctx(page, |screens, ctx| {
            let result = work(screens, ctx);
            screens.get_or_make(page, ctx).screen_mut().settle(ctx);
            result
        })
    }

    fn on(&mut self, page: Page, work: impl FnOnce(&mut dyn Screen, &mut Ctx<'_>)) {
        self.update_screen(page, |screens, ctx| work(screens.get_or_make(page, ctx).screen_mut(), ctx));
    }

    fn deliver(&mut self, message: Message) {
        self.update_screen(message.page(), |screens, ctx| screens.deliver(message, ctx));
    }

    fn tell(&mut self, news: &News) {
        for page in self.model.visited.clone() {
            self.on(page, |screen, ctx| screen.on_news(news.clone(), ctx));
        }
    }

    fn grant(&mut self, page: Page, request: Request) {
        let is_open = page == self.model.page;
        match request {
            Request::Open(page) => self.open(page),
            Request::Visit(page) => self.visit(page, None),
            Request::OpenWith(message) => self.visit(message.page(), Some(message)),
            Request::Ask(dialog) => self.model.overlay = Some(Overlay::Dialog(dialog)),
            Request::StartJob(kind, job) => {
                let slot = JobSlot(page, kind);
                let token = self.model.latest_token.advance();
                self.model.jobs.insert(slot, token);
                self.effects.push(Effect::StartJob(slot, token, Box::new(job)));
            }
            Request::CancelJob(kind) => {
                if self.model.jobs.remove(&JobSlot(page, kind)).is_some() {
                    self.effects.push(Effect::CancelJob(JobSlot(page, kind)));
                }
            }
            Request::Record(changes) => self.record(changes),
            Request::LoadHistory(person) => self.effects.push(Effect::LoadHistory(person)),
            Request::Remember(setting) => {
                if let Setting::Mouse(is_on) = setting {
                    self.effects.push(Effect::CaptureMouse(is_on));
                }
                self.effects.push(Effect::Remember(setting));
            }
            Request::Copy(text) => self.effects.push(Effect::Copy(text)),
            Request::Switch(news) => {
                self.model.awaited_switch = Some(news);
                self.effects.push(Effect::Load(self.model.shared.player().clone()));
            }
            Request::AwaitRepeat => self.model.awaited_repeat = self.input,
            Request::HoldResult | Request::Celebrate | Request::RestartTimer | Request::CatchUp(_) if !is_open => {}
            Request::CatchUp(text) => {
                self.model.shared.notice = Some(Tone::Warning.note(text));
                self.model.has_caught_up = true;
            }
            Request::HoldResult => self.model.is_holding_result = true,
            Request::Celebrate => self.model.confetti = self.model.shared.has_motion().then_some(0),
            Request::RestartTimer => self.is_timer_stale = true,
        }
    }

    fn fire(&mut self, token: Token) {
        let fired = self.model.timers.extract_if(|_, &mut (expected, _)| expected == token).next();
        let Some((timer, _)) = fired else { return };
        match timer {
            Timer::Screen => {
                self.on(self.model.page, |screen, ctx| screen.tick(ctx));
            }
            Timer::Confetti => {
                let next_frame = self.model.confetti.map(|frame| frame + 1);
                self.model.confetti = next_frame.filter(|&frame| frame < confetti::FRAMES);
            }
            Timer::HoldResult => self.model.is_holding_result = false,
            Timer::SaveAgain => self.effects.push(Effect::SyncScores),
        }
    }

    /// Screens only say what they are waiting for, so no timer can be left running by mistake.
    fn set_timers(&mut self) {
        let model = &mut *self.model;
        let screen = model.screen().filter(|_| model.is_screen_in_view());
        let wanted = [
            (Timer::Screen, screen.and_then(|screen| screen.pace(&model.shared))),
            (Timer::Confetti, model.confetti.map(|_| model.shared.animated(FRAME_MILLIS))),
            (Timer::HoldResult, model.is_holding_result.then_some(HOLD_RESULT)),
            (Timer::SaveAgain, model.is_behind.then_some(SAVE_AGAIN)),
        ];
        for (timer, wait) in wanted {
            let running = model.timers.get(&timer).map(|&(_, wait)| wait);
            let is_stale = timer == Timer::Screen && self.is_timer_stale;
            match wait {
                Some(wait) if running != Some(wait) || is_stale => {
                    let token = model.latest_token.advance();
                    model.timers.insert(timer, (token, wait));
                    self.effects.push(Effect::SetTimer(timer, token, wait));
                }
                None if running.is_some() => {
                    model.timers.remove(&timer);
                    self.effects.push(Effect::CancelTimer(timer));
                }
                _ => {}
            }
        }
    }
}
