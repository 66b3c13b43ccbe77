//! A stand-in for the runtime. Timers fire and jobs run only when a test says so.

use std::cell::RefCell;
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use tempfile::TempDir;
use unicode_width::UnicodeWidthStr;

use crate::runtime::report;
use crate::scores::{Change, Duels, Game, GameId, KnightChange, Scores};
use crate::settings::{Colours, Config, Key, Setting, Source};
use crate::store::ledger::{Ledger, Scope};
use crate::store::tests::{SAVING, folder_with};
use crate::ui::app::view;
use crate::ui::screens::context::JobKind;
use crate::ui::{Abilities, Effect, Environment, Job, JobSlot, Launch, Model, Msg, Page, Timer, Token, update};

/// A Monday.
const NOW: &str = "2027-01-04T12:00:00Z";

/// What outlasts an arcade, and what two at once have in common.
struct Disk {
    /// It follows all that is saved.
    watcher: Ledger,
    folder: TempDir,
    choices: Vec<Setting>,
    next_id: u64,
}

pub struct Rig {
    pub model: Model,
    pub timers: HashMap<Timer, Token>,
    pub jobs: Vec<(JobSlot, Token, Job)>,
    pub effects: Vec<Effect>,
    /// As if every other arcade saved just after this one had looked.
    pub is_in_a_race: bool,
    ledger: Ledger,
    disk: Rc<RefCell<Disk>>,
}

impl Rig {
    pub fn new() -> Self {
        Self::with(Scores::default(), &[])
    }

    /// `settings` are as if they had been chosen on screen before.
    pub fn with(scores: Scores, settings: &[(Key, &str)]) -> Self {
        let choices = settings.iter().map(|&(key, text)| key.read(text).unwrap()).collect();
        let folder = folder_with(&scores);
        let watcher = Ledger::open(folder.path(), SAVING, Scope::Everything);
        Self::launch(Rc::new(RefCell::new(Disk { watcher, folder, choices, next_id: 0 })), |_| {})
    }

    /// Another arcade with the same files. This one gets no chance to save anything first.
    pub fn another(&self) -> Self {
        self.another_with(|_| {})
    }

    pub fn another_with(&self, flags: impl FnOnce(&mut Launch)) -> Self {
        Self::launch(Rc::clone(&self.disk), flags)
    }

    fn launch(disk: Rc<RefCell<Disk>>, flags: impl FnOnce(&mut Launch)) -> Self {
        let mut config = Config::default();
        for setting in &disk.borrow().choices {
            config.set(setting.clone(), Source::LastChoice);
        }
        disk.borrow_mut().next_id += 1 << 52;
        let first_id = GameId(disk.borrow().next_id);
        let threads = NonZeroUsize::MIN;
        let mut launch =
            Launch { config, page: Page::Home, message: None, seed: 8, is_seeded: false, first_id, threads };
        flags(&mut launch);
        let start = Msg::Start(launch.page, launch.message.take());
        let abilities = Abilities { colours: Some(Colours::True), is_unicode: true, is_light: Some(false) };
        let environment = Environment { size: Size::new(80, 24), abilities, now: NOW.parse().unwrap() };
        let ledger = Ledger::open(disk.borrow().folder.path(), SAVING, Scope::of_player(&launch.config.settings));
        let model = Model::new(launch, ledger.scores().clone(), environment);
        let mut rig = Self {
            model,
            timers: HashMap::new(),
            jobs: Vec::new(),
            effects: Vec::new(),
            is_in_a_race: false,
            ledger,
            disk,
        };
        rig.send(Msg::Zone(TimeZone::UTC)).send(start);
        rig
    }

    /// The scores as they are saved.
    pub fn scores(&self) -> Scores {
        let watcher = &mut self.disk.borrow_mut().watcher;
        watcher.sync();
        watcher.scores().clone()
    }

    /// The saved records of whoever is playing.
    pub fn duels(&self, game: Game) -> Duels {
        self.scores().profile(self.model.shared.player()).map(|profile| profile.duels(game).clone()).unwrap_or_default()
    }

    pub fn send(&mut self, msg: Msg) -> &mut Self {
        let mut is_report_due = false;
        for effect in update(&mut self.model, msg) {
            is_report_due |= effect.is_answered_by_report();
            match effect.clone() {
                Effect::SetTimer(timer, token, wait) => {
                    assert!(!wait.is_zero(), "a timer of no length is a busy loop:\n{}", self.text());
                    self.timers.insert(timer, token);
                }
                Effect::CancelTimer(timer) => self.timers.retain(|&other, _| other != timer),
                Effect::StartJob(slot, token, job) => {
                    self.jobs.retain(|&(other, ..)| other != slot);
                    self.jobs.push((slot, token, *job));
                }
                Effect::CancelJob(slot) => self.jobs.retain(|&(other, ..)| other != slot),
                Effect::Keep(changes) | Effect::Record(changes) => {
                    self.ledger.note(changes, self.model.shared.now);
                    self.ledger.sync();
                }
                Effect::Load(person) => self.ledger.load_records(&person),
                Effect::LoadHistory(person) => self.ledger.load_history(&person),
                Effect::Remember(setting) => self.disk.borrow_mut().choices.push(setting),
                _ => {}
            }
            self.effects.push(effect);
        }
        self.report_if(is_report_due || self.ledger.has_report())
    }

    fn report_if(&mut self, is_due: bool) -> &mut Self {
        if !is_due {
            return self;
        }
        let (news, report) = (self.ledger.take_news(), report(&mut self.ledger));
        self.send(report);
        match news {
            Some(news) => self.send(Msg::News(news)),
            None => self,
        }
    }

    pub fn input(&mut self, event: Event) -> &mut Self {
        if !self.is_in_a_race {
            self.ledger.sync();
        }
        self.report_if(self.ledger.has_report()).send(Msg::Input(event))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.input(Event::Resize(width, height))
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        let elapsed = Duration::from_secs(seconds);
        let now: Timestamp = self.model.shared.now + elapsed;
        self.send(Msg::Clock { now, elapsed })
    }

    /// Types `script` at an easy pace. `~` lets the jobs finish and one tick pass, and `$` waits
    /// until everything is still.
    pub fn keys(&mut self, script: &str) -> &mut Self {
        for character in script.chars() {
            match character {
                '~' => self.work().fire(Timer::Screen),
                '$' => self.settle(),
                _ => self.fire(Timer::HoldResult).press(character).agree_to_help(character).await_tactics(),
            };
        }
        self
    }

    /// A script names a key of help once, and means it.
    fn agree_to_help(&mut self, key: char) -> &mut Self {
        let notice = self.model.shared.notice.as_ref();
        if notice.is_some_and(|notice| notice.text.contains("again to take help")) { self.press(key) } else { self }
    }

    /// At an easy pace, Tactics has answered one key before the next.
    fn await_tactics(&mut self) -> &mut Self {
        let awaited = JobSlot(Page::Tactics, JobKind::ComputerMove);
        let Some((_, token, job)) = self.jobs.extract_if(.., |(slot, ..)| *slot == awaited).next() else { return self };
        self.send(Self::replies(token, &job).remove(0))
    }

    /// A key with no time before it.
    pub fn press(&mut self, character: char) -> &mut Self {
        self.input(Event::Key(key_code(character).into()))
    }

    pub fn fire(&mut self, timer: Timer) -> &mut Self {
        match self.timers.remove(&timer) {
            Some(token) => self.send(Msg::Timer(token)),
            None => self,
        }
    }

    pub fn replies(token: Token, job: &Job) -> Vec<Msg> {
        let mut replies = Vec::new();
        job.clone().run(&AtomicBool::new(false), &mut |reply| replies.push(Msg::Job(token, reply)));
        replies
    }

    pub fn work(&mut self) -> &mut Self {
        while let Some((_, token, job)) = self.jobs.pop() {
            for reply in Self::replies(token, &job) {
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
            self.fire(Timer::Screen).fire(Timer::Confetti).fire(Timer::HoldResult);
        }
        panic!("the arcade never came to rest:\n{}", self.text());
    }

    pub fn buffer(&self) -> Buffer {
        let size = self.model.shared.size;
        let mut buffer = Buffer::empty(Rect::new(0, 0, size.width, size.height));
        view::draw(&self.model, &mut buffer);
        buffer
    }

    pub fn text(&self) -> String {
        let (buffer, mut text) = (self.buffer(), String::new());
        for row in buffer.area.rows() {
            let mut line = String::new();
            for at in row.positions() {
                // The cell after a wide letter is hidden by it.
                if line.width() <= at.x.into() {
                    line += buffer[at].symbol();
                }
            }
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    #[track_caller]
    pub fn shows(&mut self, phrase: &str) -> &mut Self {
        assert!(self.text().contains(phrase), "{phrase:?} is not on:\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, phrase: &str) -> &mut Self {
        assert!(!self.text().contains(phrase), "{phrase:?} is on:\n{}", self.text());
        self
    }

    pub fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.input(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// Clicks on the first place where `phrase` is drawn.
    #[track_caller]
    pub fn click(&mut self, phrase: &str) -> &mut Self {
        let text = self.shows(phrase).text();
        let (column, row) =
            text.lines().zip(0..).find_map(|(line, row)| Some((line.split_once(phrase)?.0.width(), row))).unwrap();
        self.mouse(MouseEventKind::Down(MouseButton::Left), (column + phrase.width() / 2) as u16, row)
    }

    /// The results, without the changes that only keep an unfinished game.
    pub fn results(&self) -> Vec<&Change> {
        let is_result = |change: &&Change| {
            matches!(
                change,
                Change::Duel(_)
                    | Change::Walk { .. }
                    | Change::Title(_)
                    | Change::Knight(_, KnightChange::Solve { .. })
            )
        };
        self.recorded().into_iter().filter(is_result).collect()
    }

    pub fn recorded(&self) -> Vec<&Change> {
        self.effects
            .iter()
            .flat_map(
                |effect| if let Effect::Keep(changes) | Effect::Record(changes) = effect { &changes[..] } else { &[] },
            )
            .collect()
    }
}

fn key_code(character: char) -> KeyCode {
    match character {
        '⏎' => KeyCode::Enter,
        '⎋' => KeyCode::Esc,
        '⇥' => KeyCode::Tab,
        '⇤' => KeyCode::BackTab,
        '⌫' => KeyCode::Backspace,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '⇟' => KeyCode::PageDown,
        _ => KeyCode::Char(character),
    }
}
