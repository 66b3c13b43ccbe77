//! Routes each message to whatever has the focus, and keeps the timers in step with the model.

use std::time::Duration;

use arcade::Seat;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::{Position, Size};

use super::model::{Model, Overlay};
use super::view;
use crate::ui::kit::confetti;
use crate::ui::kit::dialog::{Dialog, Field, Verdict};
use crate::ui::kit::keys::{self, Action};
use crate::ui::kit::screen::{Ctx, FRAME_MILLIS, News, Request, Screen};
use crate::ui::kit::theme::Tone;
use crate::ui::screens::players;
use crate::ui::{Effect, Msg, Page, Timer, Token};

const SAVE_AGAIN: Duration = Duration::from_secs(2);

pub fn update(model: &mut Model, msg: Msg) -> Vec<Effect> {
    let mut step = Step { model, effects: Vec::new(), is_timer_stale: false };
    step.receive(msg);
    step.set_timers();
    step.effects
}

struct Step<'a> {
    model: &'a mut Model,
    effects: Vec<Effect>,
    is_timer_stale: bool,
}

impl Step<'_> {
    fn receive(&mut self, msg: Msg) {
        match msg {
            Msg::Start => self.open(self.model.page),
            Msg::Zone(zone) => self.model.shared.zone = zone,
            Msg::Clock(now) => self.model.shared.now = now,
            Msg::Input(Event::Resize(width, height)) => self.model.shared.size = Size::new(width, height),
            Msg::Input(Event::Key(key)) if key.kind != KeyEventKind::Release => self.press(keys::normalised(key)),
            Msg::Input(Event::Mouse(mouse)) if !self.model.is_too_small() => self.point(mouse),
            Msg::Input(Event::Paste(text)) => match &mut self.model.overlay {
                Some(Overlay::Dialog(dialog)) => dialog.paste(&text),
                Some(Overlay::Help { .. }) => {}
                None => self.on(self.model.page, |screen, ctx| screen.paste(&text, ctx)),
            },
            Msg::Input(_) => {}
            Msg::Timer(token) => self.fire(token),
            Msg::Job(token, reply) => {
                if let Some((&page, _)) = self.model.jobs.iter().find(|&(_, &expected)| expected == token) {
                    self.on(page, |screen, ctx| screen.hear(reply, ctx));
                }
            }
            Msg::Scores { scores, trouble, has_unsaved, news } => {
                let shared = &mut self.model.shared;
                let change = match (&shared.trouble, &trouble) {
                    (None, Some(reason)) => Some(format!("Scores are not being saved: {reason}")),
                    (Some(_), None) => Some("Scores are being saved again.".into()),
                    _ => None,
                };
                let told: Vec<String> = news.into_iter().chain(change).collect();
                if !told.is_empty() {
                    shared.notice = Some(Tone::Warning.note(told.join(" ")));
                }
                (shared.scores, shared.trouble, self.model.has_unsaved) = (*scores, trouble, has_unsaved);
                self.on(Page::Tournament, |screen, ctx| screen.notify(&News::ScoresRead, ctx));
            }
        }
    }

    fn press(&mut self, key: KeyEvent) {
        match (key.code, key.modifiers) {
            (KeyCode::Char('c'), KeyModifiers::CONTROL) => return self.effects.push(Effect::Quit),
            (KeyCode::Char('z'), KeyModifiers::CONTROL) => return self.effects.push(Effect::Suspend),
            // Esc and a quick next key reach the program as one Alt key.
            (KeyCode::Char(_), KeyModifiers::ALT) if !matches!(self.model.overlay, Some(Overlay::Dialog(_))) => {
                self.press(KeyCode::Esc.into());
                return self.press(key.code.into());
            }
            _ => {}
        }
        if self.model.is_too_small() {
            return self.effects.extend((Action::of(key) == Some(Action::Quit)).then_some(Effect::Quit));
        }
        let is_for_field = matches!(key.code, KeyCode::Char(_)) || !Action::of(key).is_some_and(Dialog::answers_to);
        match &mut self.model.overlay {
            Some(Overlay::Dialog(dialog)) if is_for_field => dialog.edit(key),
            _ => Action::of(key).into_iter().for_each(|action| self.act(action)),
        }
    }

    fn point(&mut self, mouse: MouseEvent) {
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                view::survey(self.model).action_at(Position::new(mouse.column, mouse.row))
            }
            MouseEventKind::ScrollUp => Some(Action::Up),
            MouseEventKind::ScrollDown => Some(Action::Down),
            _ => None,
        };
        action.into_iter().for_each(|action| self.act(action));
    }

    fn act(&mut self, action: Action) {
        (self.model.shared.notice, self.model.confetti) = (None, None);
        match self.model.overlay.take() {
            Some(Overlay::Dialog(dialog)) => self.act_in_dialog(dialog, action),
            Some(Overlay::Help { scroll }) => self.act_in_help(scroll, action),
            None => self.act_on_screen(action),
        }
    }

    fn act_in_dialog(&mut self, mut dialog: Dialog, action: Action) {
        let result = match (dialog.act(action), dialog.field) {
            (Verdict::Cancel, _) => return,
            (Verdict::Stay, _) => Err(None),
            (Verdict::Accept(text), Field::Name(seat)) => {
                self.on(self.model.page, |_, ctx| players::switch(seat, &text, ctx)).map_err(Some)
            }
            (Verdict::Accept(text), Field::YesOrNo) if !"yes".starts_with(&text.to_lowercase()) => {
                if "no".starts_with(&text.to_lowercase()) { Ok(()) } else { Err(Some("type yes or no".into())) }
            }
            (Verdict::Rename(seat, text), _) => {
                self.on(self.model.page, |_, ctx| players::rename(seat, &text, ctx)).map_err(Some)
            }
            (Verdict::Accept(text), field) => {
                self.on(self.model.page, |screen, ctx| screen.answer(field, &text, ctx)).map_err(Some)
            }
        };
        if let Err(error) = result {
            dialog.error = error;
            self.model.overlay = Some(Overlay::Dialog(dialog));
        }
    }

    fn act_in_help(&mut self, scroll: u16, action: Action) {
        match action {
            Action::Up | Action::Down | Action::PageUp | Action::PageDown => {
                self.model.overlay = Some(Overlay::Help { scroll });
                let limit = view::survey(self.model).scroll_limit;
                self.model.overlay = Some(Overlay::Help {
                    scroll: scroll.min(limit).saturating_add_signed(action.lines() as i16).min(limit),
                });
            }
            Action::Help | Action::Back | Action::Confirm => {}
            // Help lists the keys, so pressing or clicking one there does what it says.
            _ => self.act_on_screen(action),
        }
    }

    fn act_on_screen(&mut self, action: Action) {
        let page = self.model.page;
        let is_bound = self.model.screen().keys(&self.model.shared).iter().any(|binding| binding.keys.covers(action));
        match action {
            Action::Open(page) => self.open(page),
            Action::Player if is_bound => self.ask(players::dialog(Seat::One, &self.model.shared)),
            Action::Guest if is_bound => self.ask(players::dialog(Seat::Two, &self.model.shared)),
            _ if is_bound || action.is_click() => self.on(page, |screen, ctx| screen.act(action, ctx)),
            Action::NextTab => self.open(page.tab_after(1)),
            Action::PreviousTab => self.open(page.tab_after(-1)),
            Action::Back => self.open(Page::Home),
            Action::Help => self.model.overlay = Some(Overlay::Help { scroll: 0 }),
            Action::Quit => self.effects.push(Effect::Quit),
            _ => {}
        }
    }

    fn ask(&mut self, dialog: Dialog) {
        self.model.overlay = Some(Overlay::Dialog(dialog));
    }

    fn open(&mut self, page: Page) {
        self.is_timer_stale |= page != self.model.page;
        (self.model.page, self.model.confetti) = (page, None);
        if let Some(door) = page.door() {
            self.model.doors[door] = page;
        }
        self.on(page, |screen, ctx| screen.enter(page, ctx));
    }

    /// Runs `work` on a page's screen, and then grants what it asked for.
    fn on<T>(&mut self, page: Page, work: impl FnOnce(&mut dyn Screen, &mut Ctx<'_>) -> T) -> T {
        let mut ctx = Ctx { shared: &mut self.model.shared, effects: &mut self.effects, requests: Vec::new() };
        let result = work(self.model.screens.get_mut(page), &mut ctx);
        for request in ctx.requests {
            self.grant(page, request);
        }
        result
    }

    fn grant(&mut self, page: Page, request: Request) {
        match request {
            Request::OpenDoor(door) => self.open(self.model.doors[door]),
            Request::Ask(dialog) => self.ask(dialog),
            Request::Work(Some(job)) => {
                let token = self.model.latest_token.advance();
                self.model.jobs.insert(page, token);
                self.effects.push(Effect::StartJob(page, token, job));
            }
            Request::Work(None) => self.effects.extend(self.model.jobs.remove(&page).map(|_| Effect::CancelJob(page))),
            Request::Replay(strategy, tour) => {
                self.grant(Page::Watch, Request::Work(None));
                self.model.screens.watch.replay(strategy, tour, &self.model.shared);
                self.open(Page::Watch);
            }
            Request::Tell(news) => Page::all().for_each(|page| self.on(page, |screen, ctx| screen.notify(&news, ctx))),
            Request::Celebrate => {
                self.model.confetti = (page == self.model.page && self.model.shared.has_motion()).then_some(0)
            }
            Request::RestartTimer => self.is_timer_stale = true,
        }
    }

    fn fire(&mut self, token: Token) {
        let fired = self.model.timers.extract_if(|_, &mut (expected, _)| expected == token).next();
        match fired.map(|(timer, _)| timer) {
            Some(Timer::Screen) => self.on(self.model.page, |screen, ctx| screen.tick(ctx)),
            Some(Timer::Confetti) => {
                self.model.confetti =
                    self.model.confetti.map(|frame| frame + 1).filter(|&frame| frame < confetti::FRAMES)
            }
            Some(Timer::SaveAgain) => self.effects.push(Effect::SyncScores),
            None => {}
        }
    }

    /// Screens only say what they are waiting for, so no timer can be left running by mistake.
    fn set_timers(&mut self) {
        let model = &mut *self.model;
        let is_watched = model.overlay.is_none() && !model.is_too_small();
        let wanted = [
            (Timer::Screen, model.screen().pace(&model.shared).filter(|_| is_watched)),
            (Timer::Confetti, model.confetti.map(|_| model.shared.animated(FRAME_MILLIS))),
            (Timer::SaveAgain, model.has_unsaved.then_some(SAVE_AGAIN)),
        ];
        for (timer, wait) in wanted {
            let running = model.timers.get(&timer).map(|&(_, wait)| wait);
            match wait {
                Some(wait) if running != Some(wait) || (timer == Timer::Screen && self.is_timer_stale) => {
                    let token = model.latest_token.advance();
                    model.timers.insert(timer, (token, wait));
                    self.effects.push(Effect::SetTimer(timer, token, wait));
                }
                Some(_) => {}
                None => self.effects.extend(model.timers.remove(&timer).map(|_| Effect::CancelTimer(timer))),
            }
        }
    }
}
