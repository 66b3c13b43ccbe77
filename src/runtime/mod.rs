//! The event loop: it feeds messages to `update`, carries out the effects, and draws.

mod events;
mod saver;
mod terminal;
mod workers;

use std::collections::HashMap;
use std::fmt;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use arcade_referee::bots;
use crossterm::event::Event;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::settings::Colours;
use crate::store::config;
use crate::store::ledger::Ledger;
use crate::ui::{self, Abilities, Effect, Environment, Launch, Message, Model, Msg, Page, Report, Timer, Token};
use events::{HUNG_UP, Wake};
use saver::Saver;
use terminal::{Display, Suspension};
use workers::Workers;

pub use terminal::{is_capable, reopen_keyboard};

/// A flood of input is drawn this often, even if it has not let up.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

pub fn warn(message: impl fmt::Display) {
    // There is nowhere left to report a closed standard error.
    let _ = writeln!(io::stderr(), "arcade: {message}");
}

/// `choices` is the folder in which to remember the last choices, if they are to be kept.
pub fn run(mut launch: Launch, ledger: Ledger, choices: Option<&Path>) -> io::Result<ExitCode> {
    let (sender, inbox) = mpsc::channel();
    // Signals are caught before the terminal is touched, so that none can leave it half set up.
    events::catch_signals(&sender)?;
    let display = Display::open(launch.config.settings.mouse)?;
    events::read_input(&sender);

    let abilities = Abilities { colours: terminal::colours(), is_unicode: terminal::is_unicode(), is_light: None };
    // A terminal with few colours may be too old to know the question, and would print it.
    if abilities.colours.is_some_and(|colours| colours != Colours::Basic) {
        terminal::ask_background()?;
    }
    let environment = Environment { size: display.size()?, abilities, now: Timestamp::now() };
    let page = launch.page;
    let message = launch.message.take();
    let model = Model::new(launch, ledger.scores().clone(), environment);
    let saver = Saver::new(ledger, sender.clone());
    let workers = Workers::new(sender);
    let mut runtime = Runtime {
        model,
        display,
        saver,
        news: Vec::new(),
        choices,
        timers: HashMap::new(),
        workers,
        clock: Instant::now(),
    };
    let Err(departure) = runtime.run(page, message, &inbox);
    // Whatever else goes wrong now, it has been decided how to exit.
    let _ = runtime.send(Msg::Leaving);

    let Runtime { model, display, saver, news, .. } = runtime;
    bots::end_all();
    drop(display);
    let mut ledger = saver.ledger();
    let closed = ledger.close();
    for news in news.into_iter().chain(ledger.take_news()) {
        warn(news);
    }
    if let Err(not_saved) = &closed {
        warn(not_saved);
    }
    if terminal::is_in_foreground() {
        for line in model.farewell() {
            // The terminal may be gone, and then nobody misses the summary.
            let _ = writeln!(io::stdout(), "{line}");
        }
    }
    match departure {
        Departure::Exit(0) if closed.is_err() => Ok(ExitCode::FAILURE),
        Departure::Exit(code) => Ok(code.into()),
        // A frame can find the terminal closed before the news of the hangup arrives.
        Departure::LostTerminal(error) => {
            warn(format!("lost the terminal: {error}"));
            Ok(HUNG_UP.into())
        }
    }
}

/// Why the loop stops.
enum Departure {
    Exit(u8),
    LostTerminal(io::Error),
}

impl From<io::Error> for Departure {
    fn from(error: io::Error) -> Self {
        Self::LostTerminal(error)
    }
}

struct Runtime<'a> {
    model: Model,
    display: Display,
    saver: Saver,
    /// What the store has said since the last frame.
    news: Vec<String>,
    choices: Option<&'a Path>,
    timers: HashMap<Timer, (Instant, Token)>,
    workers: Workers,
    /// When the model was last told the time.
    clock: Instant,
}

impl Runtime<'_> {
    fn run(
        &mut self,
        page: Page,
        message: Option<Message>,
        inbox: &Receiver<Wake>,
    ) -> Result<std::convert::Infallible, Departure> {
        self.report_scores()?;
        // Finding the zone takes longer than a frame, so home is first drawn without it.
        if page == Page::Home {
            self.send(Msg::Start(page, message))?;
            self.display.draw(&self.model)?;
            self.send(Msg::Zone(TimeZone::system()))?;
        } else {
            self.send(Msg::Zone(TimeZone::system()))?;
            self.send(Msg::Start(page, message))?;
        }
        loop {
            let news = std::mem::take(&mut self.news);
            if !news.is_empty() {
                self.send(Msg::News(news.join(" ")))?;
            }
            self.display.draw(&self.model)?;
            self.saver.commit_moves();
            // Several screens show today's puzzle, so even an idle arcade wakes at midnight.
            let midnight = Instant::now() + self.model.shared.until_midnight();
            let due = self.timers.values().map(|&(due, _)| due).fold(midnight, Instant::min);
            let first = inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok();
            let woke = Instant::now();
            let elapsed = woke - std::mem::replace(&mut self.clock, woke);
            self.send(Msg::Clock { now: Timestamp::now(), elapsed })?;
            if self.saver.catch_up() {
                self.report_scores()?;
            }
            for wake in first.into_iter().chain(inbox.try_iter()) {
                self.handle(wake)?;
                self.fire_timers()?;
                if woke.elapsed() > LONGEST_BATCH {
                    break;
                }
            }
            self.fire_timers()?;
        }
    }

    fn fire_timers(&mut self) -> Result<(), Departure> {
        let now = Instant::now();
        let due: Vec<_> = self.timers.extract_if(|_, &mut (due, _)| due <= now).collect();
        for (_, (_, token)) in due {
            self.send(Msg::Timer(token))?;
        }
        Ok(())
    }

    fn handle(&mut self, wake: Wake) -> Result<(), Departure> {
        match wake {
            Wake::Msg(msg) => self.send(msg),
            Wake::Scores => self.report_scores(),
            Wake::Exit(code) => Err(Departure::Exit(code)),
            Wake::Stop => self.suspend(Suspension::Process),
            Wake::Repaint => self.repaint(),
        }
    }

    fn suspend(&mut self, stop: Suspension) -> Result<(), Departure> {
        self.display.suspend(stop);
        // Nothing was in view meanwhile, so a puzzle's clock rests.
        self.clock = Instant::now();
        self.repaint()
    }

    fn repaint(&mut self) -> Result<(), Departure> {
        self.display.repaint(self.model.wants_mouse())?;
        let size = self.display.size().unwrap_or_default();
        self.send(Msg::Input(Event::Resize(size.width, size.height)))
    }

    /// The model hears of the scores only after all of a step's effects, so that they stay in order.
    fn send(&mut self, msg: Msg) -> Result<(), Departure> {
        let effects = ui::update(&mut self.model, msg);
        let touches_scores = effects.iter().any(Effect::is_answered_by_report);
        for effect in effects {
            self.perform(effect)?;
        }
        if touches_scores {
            self.report_scores()?;
        }
        Ok(())
    }

    fn perform(&mut self, effect: Effect) -> Result<(), Departure> {
        match effect {
            Effect::SetTimer(timer, token, wait) => {
                self.timers.insert(timer, (Instant::now() + wait, token));
            }
            Effect::CancelTimer(timer) => {
                self.timers.remove(&timer);
            }
            Effect::StartJob(slot, token, job) => self.workers.start(slot, token, *job),
            Effect::CancelJob(slot) => self.workers.cancel(slot),
            Effect::Keep(moves) => self.saver.add_moves(moves),
            // Saving comes before the next frame, so a result that was shown is on disk.
            Effect::Record(changes) => self.saver.ledger().record(changes),
            Effect::Load(person) => self.saver.ledger().load_records(&person),
            Effect::LoadHistory(person) => self.saver.ledger().load_history(&person),
            Effect::SyncScores => self.saver.ledger().sync(),
            Effect::Remember(setting) => {
                if let Some(folder) = self.choices {
                    // A choice that is not remembered costs one key at the next launch, so it is not reported.
                    let _ = config::remember(folder, &setting);
                }
            }
            Effect::CaptureMouse(is_on) => terminal::capture_mouse(is_on)?,
            Effect::Copy(text) => self.display.copy(&text),
            Effect::Suspend => self.suspend(Suspension::Job)?,
            Effect::Quit => return Err(Departure::Exit(0)),
        }
        Ok(())
    }

    fn report_scores(&mut self) -> Result<(), Departure> {
        let mut ledger = self.saver.ledger();
        self.news.extend(ledger.take_news());
        let msg = report(&mut ledger);
        drop(ledger);
        self.send(msg)
    }
}

pub fn report(ledger: &mut Ledger) -> Msg {
    Msg::Scores(Box::new(Report {
        scores: ledger.scores().clone(),
        changed: ledger.take_changed(),
        has_trouble: ledger.trouble().is_some(),
        is_behind: ledger.is_behind(),
    }))
}
