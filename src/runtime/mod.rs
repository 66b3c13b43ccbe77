//! The event loop: it feeds messages to `update`, carries out the effects, and draws.

mod events;
mod output;
mod terminal;
mod workers;

use std::collections::HashMap;
use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use crossterm::event::Event;
use jiff::tz::TimeZone;

use crate::cli::console::warn;
use crate::settings::Config;
use crate::store::config;
use crate::store::ledger::Ledger;
use crate::ui::{self, Effect, Environment, Launch, Model, Msg, Timer, Token};
use events::{HUNG_UP, Wake};
use terminal::{Display, Stop};
use workers::Workers;

pub use terminal::is_capable;

/// A flood of input is drawn this often, even if it has not let up.
const LONGEST_BATCH: Duration = Duration::from_millis(30);

/// `choices` is the folder in which to remember the last choices, if they are to be kept.
pub fn run(config: Config, ledger: Ledger, launch: &Launch, choices: Option<&Path>) -> io::Result<ExitCode> {
    let (sender, inbox) = mpsc::channel();
    // Signals are caught before the terminal is touched, so that none can leave it half set up.
    events::catch_signals(&sender)?;
    let display = Display::open(config.settings.mouse)?;
    events::read_input(&sender);

    let environment =
        Environment { size: display.size()?, colours: terminal::colours().unwrap_or(crate::settings::Colours::Basic) };
    let model = Model::new(config, ledger.scores().clone(), launch, environment);
    let mut runtime =
        Runtime { model, display, ledger, choices, timers: HashMap::new(), workers: Workers::new(sender) };
    let ending = runtime.run(&inbox);

    let Runtime { model, display, mut ledger, .. } = runtime;
    drop(display);
    ledger.record([]);
    if let Some(trouble) = ledger.trouble().filter(|_| ledger.has_unsaved()) {
        warn(format!("Some results could not be saved: {trouble}"));
    }
    if terminal::is_in_foreground() {
        // The terminal may be gone, and then nobody misses the summary.
        let _ = model.farewell().iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
    }
    // A frame can find the terminal closed before the news of the hangup arrives.
    Ok(ending.inspect_err(|error| warn(format!("lost the terminal: {error}"))).unwrap_or(HUNG_UP.into()))
}

struct Runtime<'a> {
    model: Model,
    display: Display,
    ledger: Ledger,
    choices: Option<&'a Path>,
    timers: HashMap<Timer, (Instant, Token)>,
    workers: Workers,
}

type Flow = ControlFlow<io::Result<ExitCode>>;

fn or_stop(result: io::Result<()>) -> Flow {
    result.map_or_else(|error| ControlFlow::Break(Err(error)), ControlFlow::Continue)
}

impl Runtime<'_> {
    fn run(&mut self, inbox: &mpsc::Receiver<Wake>) -> io::Result<ExitCode> {
        let ControlFlow::Break(ending) = self.run_until_stopped(inbox);
        ending
    }

    fn run_until_stopped(
        &mut self,
        inbox: &mpsc::Receiver<Wake>,
    ) -> ControlFlow<io::Result<ExitCode>, std::convert::Infallible> {
        let launched = Instant::now();
        self.report_scores()?;
        self.send(Msg::Start)?;
        or_stop(self.display.draw(&self.model))?;
        // Finding the zone takes longer than a frame, and no opening screen shows a date.
        self.send(Msg::Zone(TimeZone::system()))?;
        loop {
            let first = match self.timers.values().map(|&(due, _)| due).min() {
                Some(due) => inbox.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
                None => inbox.recv().ok(),
            };
            let woke = Instant::now();
            self.send(Msg::Clock(woke - launched))?;
            for wake in first.into_iter().chain(inbox.try_iter()) {
                self.handle(wake)?;
                self.fire_timers()?;
                if woke.elapsed() > LONGEST_BATCH {
                    break;
                }
            }
            self.fire_timers()?;
            or_stop(self.display.draw(&self.model))?;
        }
    }

    fn fire_timers(&mut self) -> Flow {
        let now = Instant::now();
        let due: Vec<_> = self.timers.extract_if(|_, &mut (due, _)| due <= now).collect();
        due.into_iter().try_for_each(|(_, (_, token))| self.send(Msg::Timer(token)))
    }

    fn handle(&mut self, wake: Wake) -> Flow {
        match wake {
            Wake::Msg(msg) => self.send(msg),
            Wake::Exit(code) => ControlFlow::Break(Ok(ExitCode::from(code))),
            Wake::Stop => self.suspend(Stop::Process),
            Wake::Repaint => self.repaint(),
        }
    }

    fn suspend(&mut self, stop: Stop) -> Flow {
        self.display.suspend(stop);
        self.repaint()
    }

    fn repaint(&mut self) -> Flow {
        or_stop(self.display.repaint(self.model.wants_mouse()))?;
        let size = self.display.size().unwrap_or_default();
        self.send(Msg::Input(Event::Resize(size.width, size.height)))
    }

    fn send(&mut self, msg: Msg) -> Flow {
        ui::update(&mut self.model, msg).into_iter().try_for_each(|effect| self.perform(effect))
    }

    fn perform(&mut self, effect: Effect) -> Flow {
        match effect {
            Effect::SetTimer(timer, token, wait) => {
                self.timers.insert(timer, (Instant::now() + wait, token));
            }
            Effect::CancelTimer(timer) => {
                self.timers.remove(&timer);
            }
            Effect::StartJob(page, token, job) => self.workers.start(page, token, job),
            Effect::CancelJob(page) => self.workers.cancel(page),
            // Saving comes before the next frame, so a result that was shown is on disk.
            Effect::Record(changes) => {
                self.ledger.record(changes);
                self.report_scores()?;
            }
            Effect::SyncScores => {
                self.ledger.refresh();
                self.report_scores()?;
            }
            // A choice that is not remembered costs one key at the next launch, so it is not reported.
            Effect::Remember(setting) => {
                self.choices.map(|folder| config::remember(folder, &setting));
            }
            Effect::CaptureMouse(is_on) => or_stop(terminal::capture_mouse(is_on))?,
            Effect::Suspend => self.suspend(Stop::Job)?,
            Effect::Quit => return ControlFlow::Break(Ok(ExitCode::SUCCESS)),
        }
        ControlFlow::Continue(())
    }

    fn report_scores(&mut self) -> Flow {
        let (scores, trouble) = (Box::new(self.ledger.scores().clone()), self.ledger.trouble().map(str::to_owned));
        let (has_unsaved, news) = (self.ledger.has_unsaved(), self.ledger.take_news());
        self.send(Msg::Scores { scores, trouble, has_unsaved, news })
    }
}
