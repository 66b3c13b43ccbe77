//! The Watch tab: a tour, move by move.

mod controls;
mod panels;
mod view;

use std::sync::Arc;
use std::time::Duration;

use arcade::knight::{Board, Knight, NoTour, Square, Strategy, Tour};
use ratatui::layout::Rect;

use super::chart::Chart;
use super::seeds::Seeds;
use crate::scores::Change;
use crate::settings::{Choice, KnightName};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::shared::{FRAME_MILLIS, Note, Shared};
use crate::ui::screens::Job;
use crate::ui::screens::context::{Ctx, JobKind, Request};
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::Screen;

/// A tour of more squares than this is made in the background.
const INSTANT_AREA: usize = 10_000;

const MOVE_MILLIS: u64 = 130;

/// A long tour takes several moves a frame, so as to be over in about this time.
const LONG_TOUR_MILLIS: u64 = 4_000;
const SHORT_TOUR_MOVES: u64 = 100;

/// Each step doubles the speed.
const SPEEDS: [&str; 7] = ["1/8×", "1/4×", "1/2×", "1×", "2×", "4×", "8×"];
const NORMAL_SPEED: usize = 3;

#[derive(Debug, Clone)]
pub enum Message {
    /// What the flags ask of the first tour.
    Setup {
        start: Option<Square>,
        is_closed: bool,
    },
    /// A tour from the Lab. It does not count in the scores.
    Replay {
        strategy: Strategy,
        tour: Tour,
    },
    Printed(Printed),
    Made(Arc<Chart>),
}

/// The legal part of a tour that a program printed. It does not count in the scores.
#[derive(Debug, Clone)]
pub struct Printed {
    pub tour: Tour,
    /// A sentence on where it was found and how it was read.
    pub source: String,
    pub fault: Option<Fault>,
}

/// What is wrong at the end of a printed tour: an illegal move, or a stop with a move left.
#[derive(Debug, Clone)]
pub struct Fault {
    pub is_illegal: bool,
    /// Where an illegal move goes, if that is on the board.
    pub squares: Vec<Square>,
    pub explanation: String,
}

enum Origin {
    Options,
    Lab(Strategy),
    Printed { source: String, fault: Option<Fault> },
}

#[derive(Debug, Clone, PartialEq)]
pub struct MakeTour {
    knight: Knight,
    seed: u64,
}

impl MakeTour {
    pub fn chart(&self) -> Arc<Chart> {
        Arc::new(Chart::new(self.knight.tour(self.seed, 0)))
    }
}

enum State {
    Unopened,
    Working,
    Impossible(NoTour),
    Ready(Arc<Chart>),
}

pub struct Watch {
    state: State,
    origin: Origin,
    seeds: Seeds,
    start: Option<Square>,
    is_closed: bool,
    shown: usize,
    is_playing: bool,
    is_counted: bool,
    shows_why: bool,
    speed: usize,
}

impl Watch {
    pub fn receive(&mut self, message: Message, ctx: &mut Ctx<'_>) {
        match message {
            Message::Setup { start, is_closed } => {
                self.start = start;
                self.is_closed = is_closed;
            }
            Message::Replay { strategy, tour } => self.replay(&tour, Origin::Lab(strategy), ctx),
            Message::Printed(Printed { tour, source, fault }) => {
                self.replay(&tour, Origin::Printed { source, fault }, ctx)
            }
            Message::Made(chart) => self.begin(chart, ctx),
        }
    }

    fn replay(&mut self, tour: &Tour, origin: Origin, ctx: &mut Ctx<'_>) {
        ctx.cancel_job(JobKind::Study);
        self.origin = origin;
        self.is_counted = true;
        self.begin(Arc::new(Chart::new(tour.clone())), ctx);
    }

    fn strategy(&self, shared: &Shared) -> Strategy {
        match self.origin {
            Origin::Lab(strategy) => strategy,
            _ => shared.settings().knight.strategy(),
        }
    }

    fn is_printed(&self) -> bool {
        matches!(self.origin, Origin::Printed { .. })
    }

    /// The fault of a printed tour, once the knight has come to it.
    fn fault(&self) -> Option<&Fault> {
        match &self.origin {
            Origin::Printed { fault, .. } if self.shown == self.moves() => fault.as_ref(),
            _ => None,
        }
    }

    fn chart(&self) -> Option<&Chart> {
        if let State::Ready(chart) = &self.state { Some(chart) } else { None }
    }

    fn board(&self, shared: &Shared) -> Board {
        self.chart().map_or(shared.settings().board, |chart| chart.tour.board())
    }

    fn moves(&self) -> usize {
        self.chart().map_or(0, |chart| chart.tour.moves())
    }

    fn set_out(&mut self, ctx: &mut Ctx<'_>) {
        let (board, strategy) = (ctx.settings().board, ctx.settings().knight.strategy());
        self.start = self.start.filter(|&start| board.contains(start));
        self.is_closed = self.is_closed && strategy == Strategy::Perfect;
        self.state = State::Working;
        self.origin = Origin::Options;
        self.shown = 0;
        self.is_playing = false;
        self.is_counted = false;
        ctx.cancel_job(JobKind::Study);
        ctx.request(Request::RestartTimer);

        let knight =
            if self.is_closed { Knight::closed(board, self.start) } else { Knight::new(board, strategy, self.start) };
        match knight.map(|knight| MakeTour { knight, seed: self.seeds.current }) {
            Ok(job) if board.area() <= INSTANT_AREA => self.begin(job.chart(), ctx),
            Ok(job) => ctx.start_job(JobKind::Study, Job::Watch(job)),
            Err(reason) => self.state = State::Impossible(reason),
        }
    }

    fn begin(&mut self, chart: Arc<Chart>, ctx: &mut Ctx<'_>) {
        self.state = State::Ready(chart);
        self.is_playing = true;
        let shown = if ctx.shared.has_motion() { 0 } else { self.moves() };
        self.show(shown, ctx);
    }

    fn show(&mut self, moves: usize, ctx: &mut Ctx<'_>) {
        let State::Ready(chart) = &self.state else { return };
        let tour = &chart.tour;
        self.shown = moves.min(tour.moves());
        if self.shown < tour.moves() {
            return;
        }
        self.is_playing = false;
        if !self.is_counted {
            self.is_counted = true;
            let (knight, is_complete) = (ctx.settings().knight, tour.is_complete());
            ctx.record([Change::Walk { knight, board: tour.board(), moves: tour.moves() as u64, is_complete }]);
            if is_complete {
                ctx.request(Request::Celebrate);
            }
        }
    }

    fn step(&mut self, moves: isize, ctx: &mut Ctx<'_>) {
        self.is_playing = false;
        self.show(self.shown.saturating_add_signed(moves), ctx);
    }

    /// How many moves each tick shows, and the time between ticks.
    fn stride(&self, shared: &Shared) -> (usize, Duration) {
        let moves = self.moves() as u64;
        let whole = if moves <= SHORT_TOUR_MOVES { moves * MOVE_MILLIS } else { LONG_TOUR_MILLIS };
        let at_this_speed = shared.animated(whole) * (1 << NORMAL_SPEED) / (1 << self.speed);
        let each = at_this_speed / moves.max(1) as u32;
        let stride = Duration::from_millis(FRAME_MILLIS).as_nanos().div_ceil(each.as_nanos().max(1)) as u32;
        (stride as usize, each * stride)
    }
}

impl Screen for Watch {
    fn new(ctx: &mut Ctx<'_>) -> Self {
        Self {
            state: State::Unopened,
            origin: Origin::Options,
            seeds: Seeds::new(ctx.shared.seed),
            start: None,
            is_closed: false,
            shown: 0,
            is_playing: false,
            is_counted: false,
            shows_why: false,
            speed: NORMAL_SPEED,
        }
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        if matches!(self.state, State::Unopened) {
            self.set_out(ctx);
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        self.is_playing.then(|| self.stride(shared).1)
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        self.show(self.shown + self.stride(ctx.shared).0, ctx);
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "A knight moves in an L and never visits a square twice. A tour is complete if it visits them all, and closed if it also ends a move from its start.",
            "Random takes any free square. Smart takes the one with the fewest moves on the empty board. Warnsdorff takes the one with the fewest ways out. Perfect never fails.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        panels::status(self, shared)
    }

    fn brief(&self, shared: &Shared) -> String {
        let knight = KnightName::of(self.strategy(shared)).name();
        let board = self.board(shared);
        match self.origin {
            Origin::Options => format!("{knight} · {board} · seed {}", self.seeds.current),
            Origin::Lab(_) => format!("{knight} · {board} · from the Lab"),
            Origin::Printed { .. } => format!("printed · {board}"),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
