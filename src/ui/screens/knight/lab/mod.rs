mod job;
mod view;

use arcade::knight::Board;
use ratatui::layout::Rect;
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::seeds::Seeds;
use super::watch;
use crate::settings::Choice;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{Note, Shared};
use crate::ui::kit::theme::Tone;
use crate::ui::screens::context::{Ctx, JobKind, Request};
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::{Controls, Screen};
use crate::ui::screens::{self, Job};
use crate::words::{counted, grouped};
pub use job::CompareKnights;
use job::{KnightFigures, LAB_KNIGHTS};

const FIRST_TOURS: u64 = 100;
const MOST_TOURS: u64 = 10_000_000;
const LONGEST_SIDE: u16 = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Detail {
    Longest,
    Lengths,
    Visits,
    Stuck,
}

impl Choice for Detail {}

#[derive(Debug, Clone)]
pub enum Message {
    /// What the flags ask for.
    Setup(Trial),
    Found(KnightFigures),
}

/// What each knight is to do.
#[derive(Debug, Clone, Copy)]
pub struct Trial {
    board: Board,
    tours: u64,
}

/// What a run that is too large for the screen goes beyond.
#[derive(Debug, thiserror::Error)]
pub enum LabLimit {
    #[error("the Lab runs 1 to {} tours", grouped(MOST_TOURS))]
    Tours,
    #[error("the Lab takes boards of up to {LONGEST_SIDE} a side")]
    Side,
}

impl Trial {
    pub fn new(board: Board, tours: u64) -> Result<Self, LabLimit> {
        if !(1..=MOST_TOURS).contains(&tours) {
            Err(LabLimit::Tours)
        } else if board.rows().max(board.cols()) > LONGEST_SIDE {
            Err(LabLimit::Side)
        } else {
            Ok(Self { board, tours })
        }
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    TurnKnight(isize),
    ChooseKnight(usize),
    Replay,
    NewTrial,
    ScrollLengths(isize),
    ChangeTours(isize),
    ChangeDetail,
    ChangeBoard,
    Cancel,
}

#[derive(PartialEq)]
enum State {
    Unopened,
    Running,
    Stopped,
}

pub struct Lab {
    trial: Trial,
    seeds: Seeds,
    findings: [Option<KnightFigures>; 3],
    state: State,
    chosen: usize,
    detail: Detail,
    /// The first line shown of the lists of lengths.
    scroll: usize,
}

impl Lab {
    pub fn receive(&mut self, message: Message, ctx: &mut Ctx<'_>) {
        match message {
            Message::Setup(trial) => {
                self.trial = trial;
                self.chosen =
                    LAB_KNIGHTS.iter().position(|&knight| knight == ctx.settings().knight.strategy()).unwrap_or(0);
            }
            Message::Found(findings) => {
                let knight = findings.knight;
                self.findings[knight] = Some(findings);
                if self.progress() >= 1.0 {
                    self.state = State::Stopped;
                }
            }
        }
    }

    fn start(&mut self, ctx: &mut Ctx<'_>) {
        self.findings = Default::default();
        self.state = State::Running;
        self.scroll = 0;
        let Trial { board, tours } = self.trial;
        let job = CompareKnights { board, tours, seed: self.seeds.current, threads: ctx.shared.threads };
        ctx.start_job(JobKind::Study, Job::Lab(job));
    }

    fn is_running(&self) -> bool {
        self.state == State::Running
    }

    /// The share of the run that is done.
    fn progress(&self) -> f64 {
        let done: u64 = self.findings.iter().flatten().map(|findings| findings.tours).sum();
        done as f64 / (LAB_KNIGHTS.len() as u64 * self.trial.tours) as f64
    }
}

impl Controls for Lab {
    type Action = Action;

    fn keys(&self, _: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        keys.left_right("knight", Action::TurnKnight);
        keys.key(Input::Confirm, "replay", Action::Replay);
        keys.key('n', "new", Action::NewTrial);
        if self.detail == Detail::Lengths {
            keys.up_down("scroll", Action::ScrollLengths);
        }
        keys.minus_plus("tours", Action::ChangeTours).as_option(grouped(self.trial.tours));
        keys.key('v', "view", Action::ChangeDetail).as_option(self.detail.name());
        keys.key('b', "board", Action::ChangeBoard).as_option(self.trial.board);
        keys.items(Action::ChooseKnight);
        if self.is_running() {
            keys.key(Input::Esc, "cancel", Action::Cancel);
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::TurnKnight(steps) => {
                self.chosen = (self.chosen as isize + steps).rem_euclid(LAB_KNIGHTS.len() as isize) as usize
            }
            Action::ChooseKnight(index) if index != self.chosen => self.chosen = index,
            Action::ChooseKnight(_) | Action::Replay => {
                if let Some(findings) = &self.findings[self.chosen] {
                    let replay =
                        watch::Message::Replay { strategy: LAB_KNIGHTS[self.chosen], tour: findings.longest.clone() };
                    ctx.request(Request::OpenWith(screens::Message::Watch(replay)));
                }
            }
            Action::ScrollLengths(lines) => {
                let limit = view::scroll_limit(self, ctx.shared.size);
                self.scroll = self.scroll.min(limit).saturating_add_signed(lines).min(limit);
            }
            Action::ChangeDetail => self.detail = self.detail.turned(1),
            Action::NewTrial => {
                self.seeds.draw_next();
                self.start(ctx);
            }
            Action::Cancel => {
                self.state = State::Stopped;
                ctx.cancel_job(JobKind::Study);
            }
            Action::ChangeTours(way) => {
                let tours = if way > 0 { self.trial.tours * 10 } else { self.trial.tours / 10 };
                self.trial.tours = tours.clamp(1, MOST_TOURS);
                self.start(ctx);
            }
            Action::ChangeBoard => {
                let prompt = format!("ROWSxCOLS or one number, up to {LONGEST_SIDE} a side.");
                ctx.ask(Dialog::new("Board", prompt).suggesting([5, 6, 8, 12, 20, 50]));
            }
        }
    }

    fn answer(&mut self, _: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        let board = answer.text.parse::<Board>()?;
        self.trial = Trial::new(board, self.trial.tours)?;
        self.start(ctx);
        Ok(())
    }
}

impl Screen for Lab {
    fn new(ctx: &mut Ctx<'_>) -> Self {
        Self {
            trial: Trial { board: Board::CHESS, tours: FIRST_TOURS },
            seeds: Seeds::new(ctx.shared.seed),
            findings: Default::default(),
            state: State::Unopened,
            chosen: 0,
            detail: Detail::Longest,
            scroll: 0,
        }
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        if self.state == State::Unopened {
            self.start(ctx);
        }
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Each knight makes the same number of tours, from random starts. The bars show how many tours had each length.",
            "Below them: the longest tour, each tour's length, how often each square is visited, or where tours get stuck. Lab tours do not count in the scores.",
        ]
    }

    fn status(&self, _: &Shared) -> Note {
        let percent = (self.progress() * 100.0).floor();
        let tours = counted(self.trial.tours, "tour");
        if self.is_running() {
            Tone::Plain.note(format!("Running: {percent}% done."))
        } else if percent < 100.0 {
            Tone::Warning.note(format!("Cancelled at {percent}%."))
        } else {
            Tone::Dim.note(format!("{tours} by each knight. Seed {}.", self.seeds.current))
        }
    }

    fn brief(&self, _: &Shared) -> String {
        format!("{} · {}", self.detail.name(), self.trial.board)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
