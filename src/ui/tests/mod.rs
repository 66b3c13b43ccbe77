//! The whole model, driven by scripted keys with no terminal, clock or thread.

mod flows;
mod looks;
mod random;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use unicode_width::UnicodeWidthStr;

use super::{Effect, Environment, Job, Launch, Model, Msg, Page, Timer, Token, update};
use crate::scores::change::Change;
use crate::scores::records::Scores;
use crate::settings::Colours;
use crate::settings::Config;
use crate::settings::Key;
use crate::ui::app::view;

/// Plays the runtime's part. Timers fire and jobs run only when a test says so.
struct Rig {
    model: Model,
    scores: Scores,
    timers: HashMap<Timer, Token>,
    jobs: Vec<(Page, Token, Job)>,
    effects: Vec<Effect>,
}

fn fixture() -> Scores {
    #[derive(serde::Deserialize)]
    struct File {
        scores: Scores,
    }
    toml::from_str::<File>(include_str!("../../../tests/fixtures/scores-v1.toml")).unwrap().scores
}

impl Rig {
    fn new() -> Self {
        Self::with(Scores::default(), &[])
    }

    fn with(scores: Scores, settings: &[(Key, &str)]) -> Self {
        let mut config = Config::default();
        settings.iter().for_each(|&(key, text)| config.settings.set(key.read(text).unwrap()));
        let environment = Environment { size: Size::new(80, 24), colours: Colours::True };
        let model = Model::new(config, scores.clone(), &Launch::home(8, NonZeroUsize::MIN), environment);
        let mut rig = Self { model, scores, timers: HashMap::new(), jobs: Vec::new(), effects: Vec::new() };
        rig.send(Msg::Start);
        rig
    }

    fn send(&mut self, msg: Msg) -> &mut Self {
        for effect in update(&mut self.model, msg) {
            match effect.clone() {
                Effect::SetTimer(timer, token, _) => self.timers.extend([(timer, token)]),
                Effect::CancelTimer(timer) => self.timers.retain(|&other, _| other != timer),
                Effect::StartJob(page, token, job) => {
                    self.jobs.retain(|&(other, ..)| other != page);
                    self.jobs.push((page, token, job));
                }
                Effect::CancelJob(page) => self.jobs.retain(|&(other, ..)| other != page),
                Effect::Record(changes) => {
                    changes.iter().for_each(|change| self.scores.apply(change, Timestamp::UNIX_EPOCH));
                    self.send(Msg::Scores {
                        scores: Box::new(self.scores.clone()),
                        trouble: None,
                        has_unsaved: false,
                        news: None,
                    });
                }
                _ => {}
            }
            self.effects.push(effect);
        }
        self
    }

    fn input(&mut self, event: Event) -> &mut Self {
        self.send(Msg::Input(event))
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.input(Event::Resize(width, height))
    }

    /// Types `script`. `~` lets one tick pass, and `$` waits until everything is still.
    fn keys(&mut self, script: &str) -> &mut Self {
        for character in script.chars() {
            match character {
                '~' => self.fire(Timer::Screen),
                '$' => self.settle(),
                _ => self.input(Event::Key(key_code(character).into())),
            };
        }
        self
    }

    fn fire(&mut self, timer: Timer) -> &mut Self {
        match self.timers.remove(&timer) {
            Some(token) => self.send(Msg::Timer(token)),
            None => self,
        }
    }

    fn replies(token: Token, job: Job) -> Vec<Msg> {
        let mut replies = Vec::new();
        let _ = job.run(&mut |reply| {
            replies.push(Msg::Job(token, reply));
            ControlFlow::Continue(())
        });
        replies
    }

    fn work(&mut self) -> &mut Self {
        while let Some((_, token, job)) = self.jobs.pop() {
            for reply in Self::replies(token, job) {
                self.send(reply);
            }
        }
        self
    }

    fn settle(&mut self) -> &mut Self {
        for _ in 0..10_000 {
            if self.work().timers.is_empty() {
                return self;
            }
            self.fire(Timer::Screen).fire(Timer::Confetti);
        }
        panic!("the arcade never came to rest:\n{}", self.text());
    }

    fn buffer(&self) -> Buffer {
        let size = self.model.shared.size;
        let mut buffer = Buffer::empty(Rect::new(0, 0, size.width, size.height));
        view::draw(&self.model, &mut buffer);
        buffer
    }

    fn text(&self) -> String {
        let (buffer, mut text) = (self.buffer(), String::new());
        for row in buffer.area.rows() {
            let mut line = String::new();
            for at in row.positions() {
                // The cell after a wide letter is hidden by it.
                line.extend((line.width() <= at.x.into()).then(|| buffer[at].symbol()));
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    #[track_caller]
    fn shows(&mut self, phrase: &str) -> &mut Self {
        assert!(self.text().contains(phrase), "{phrase:?} is not on:\n{}", self.text());
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.input(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks on the first place where `phrase` is drawn.
    #[track_caller]
    fn click(&mut self, phrase: &str) -> &mut Self {
        let text = self.shows(phrase).text();
        let (column, row) =
            text.lines().zip(0..).find_map(|(line, row)| Some((line.split_once(phrase)?.0.width(), row))).unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), (column + phrase.width() / 2) as u16, row)
    }

    fn recorded(&self) -> Vec<&Change> {
        self.effects
            .iter()
            .flat_map(|effect| if let Effect::Record(changes) = effect { &changes[..] } else { &[] })
            .collect()
    }
}

fn key_code(character: char) -> KeyCode {
    match character {
        '⏎' => KeyCode::Enter,
        '⎋' => KeyCode::Esc,
        '⇥' => KeyCode::Tab,
        '⌫' => KeyCode::Backspace,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '⇟' => KeyCode::PageDown,
        _ => KeyCode::Char(character),
    }
}
