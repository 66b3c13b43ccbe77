mod panels;
mod view;

use std::sync::Arc;
use std::time::Duration;

use arcade::knight::{Board, Knight, NoTour, Square, Strategy, Tour};
use ratatui::layout::Rect;

use super::chart::Chart;
use super::seeds::Seeds;
use crate::scores::Change;
use crate::settings::{Choice, Key, KnightName, Setting};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::{FRAME_MILLIS, Note, Shared};
use crate::ui::screens::context::{Ctx, Request};
use crate::ui::screens::job::{Message, Work, Worker};
use crate::ui::screens::page::Page;
use crate::ui::screens::screen::{Controls, Screen};
use crate::words::parse_seed;

/// A tour of more squares than this is made in the background.
const INSTANT_AREA: usize = 10_000;

const MOVE_MILLIS: u64 = 130;

/// A long tour takes several moves a frame, so as to be over in about this time.
const LONG_TOUR_MILLIS: u64 = 4_000;
const SHORT_TOUR_MOVES: u64 = 100;

/// Each step doubles the speed.
const SPEEDS: [&str; 7] = ["1/8×", "1/4×", "1/2×", "1×", "2×", "4×", "8×"];
const NORMAL_SPEED: usize = 3;

/// A message with what the flags ask of the first tour.
pub struct Setup {
    pub start: Option<Square>,
    pub is_closed: bool,
}

/// A message with a tour that was made elsewhere. It does not count in the scores.
pub struct Replay {
    pub strategy: Strategy,
    pub tour: Tour,
}

/// A message with the legal part of a tour that a program printed. It does not count in the scores.
pub struct Printed {
    pub tour: Tour,
    /// A sentence on where it was found and how it was read.
    pub source: String,
    pub fault: Option<Fault>,
}

/// What is wrong at the end of a printed tour: an illegal move, or a stop with a move left.
#[derive(Clone)]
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

/// It replies with an `Arc<Chart>`.
#[derive(Debug)]
struct MakeTour {
    knight: Knight,
    seed: u64,
}

impl MakeTour {
    fn chart(&self) -> Arc<Chart> {
        Arc::new(Chart::new(self.knight.tour(self.seed, 0)))
    }
}

impl Work for MakeTour {
    fn run(&self, worker: &mut Worker<'_>) {
        worker.reply(self.chart());
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    PlayOrPause,
    NewTour,
    Step(isize),
    Leap(isize),
    ToggleWhy,
    ChangeKnight,
    ChangeBoard,
    ChangeView,
    ChangeStart,
    StartAt(u16, u16),
    ChangeSeed,
    ChangeSpeed(isize),
    ToggleClosed,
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
    pub fn new(shared: &Shared) -> Self {
        Self {
            state: State::Unopened,
            origin: Origin::Options,
            seeds: Seeds::new(shared.seed),
            start: None,
            is_closed: false,
            shown: 0,
            is_playing: false,
            is_counted: false,
            shows_why: false,
            speed: NORMAL_SPEED,
        }
    }

    fn replay(&mut self, tour: &Tour, origin: Origin, ctx: &mut Ctx<'_>) {
        ctx.cancel_job::<MakeTour>();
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
        self.is_closed &= strategy == Strategy::Perfect;
        self.state = State::Working;
        self.origin = Origin::Options;
        self.shown = 0;
        self.is_playing = false;
        self.is_counted = false;
        ctx.cancel_job::<MakeTour>();
        ctx.request(Request::RestartTimer);

        let knight =
            if self.is_closed { Knight::closed(board, self.start) } else { Knight::new(board, strategy, self.start) };
        match knight.map(|knight| MakeTour { knight, seed: self.seeds.current }) {
            Ok(job) if board.area() <= INSTANT_AREA => self.begin(job.chart(), ctx),
            Ok(job) => ctx.start_job(job),
            Err(reason) => self.state = State::Impossible(reason),
        }
    }

    fn begin(&mut self, chart: Arc<Chart>, ctx: &mut Ctx<'_>) {
        self.state = State::Ready(chart);
        self.is_playing = true;
        self.show(if ctx.shared.has_motion() { 0 } else { usize::MAX }, ctx);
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
        let each = shared.animated(whole) * (1 << NORMAL_SPEED) / (1 << self.speed) / moves.max(1) as u32;
        let stride = Duration::from_millis(FRAME_MILLIS).as_nanos().div_ceil(each.as_nanos().max(1)) as u32;
        (stride as usize, each * stride)
    }
}

fn board_dialog() -> Dialog {
    let prompt = format!("ROWSxCOLS or one number, 1 to {} a side.", Board::MAX_SIDE);
    Dialog::new("Board", prompt).suggesting(["5", "8", "12", "3x16", "200", "1000"])
}

fn start_dialog(board: Board) -> Dialog {
    let corner = board.name(Square::new(board.rows() - 1, 0));
    let middle = board.name(Square::new(board.rows() / 2, board.cols() / 2));
    let prompt = "A chess name such as e4, or ROW,COL. You can also click on a square.";
    Dialog::new("Start square", prompt).suggesting(["random", &corner, &middle])
}

impl Controls for Watch {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let settings = shared.settings();
        let space = match self.is_playing {
            true => "pause",
            false if self.shown == self.moves() => "replay",
            false => "play",
        };
        let mut keys = Keymap::new();
        keys.key(Input::Confirm, space, Action::PlayOrPause).named("space");
        keys.key('n', "new", Action::NewTour);
        keys.left_right("step", Action::Step);
        keys.key(Input::TO_END, "skip", Action::Step(isize::MAX));
        keys.key('w', "why", Action::ToggleWhy);
        keys.up_down("jump a tenth", Action::Leap).only_in_help();
        keys.key(Input::TO_START, "back to the start", Action::Step(isize::MIN)).only_in_help();
        if !self.is_printed() {
            keys.squares(Action::StartAt);
        }

        let start = match (self.chart(), self.start) {
            (Some(chart), _) if self.is_printed() => chart.tour.board().name(chart.tour.squares()[0]),
            (_, Some(start)) => settings.board.name(start),
            (_, None) => "random".into(),
        };
        let knight = if self.is_printed() { "printed" } else { KnightName::of(self.strategy(shared)).name() };
        keys.key('s', "knight", Action::ChangeKnight).as_option(knight);
        keys.key('b', "board", Action::ChangeBoard).as_option(self.board(shared));
        keys.key('v', "view", Action::ChangeView).as_option(settings.view.name());
        keys.key('a', "start", Action::ChangeStart).as_option(start);
        let seed = match self.origin {
            Origin::Options => self.seeds.current.to_string(),
            Origin::Lab(_) => "the Lab's".into(),
            Origin::Printed { .. } => "none".into(),
        };
        keys.key('d', "seed", Action::ChangeSeed).as_option(seed);
        keys.minus_plus("speed", Action::ChangeSpeed).as_option(SPEEDS[self.speed]);
        if settings.knight == KnightName::Perfect && !self.is_printed() {
            keys.key('c', "closed", Action::ToggleClosed).as_option(if self.is_closed {
                "always"
            } else {
                "if it can"
            });
        }
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::PlayOrPause if self.shown == self.moves() => {
                self.shown = 0;
                self.is_playing = self.moves() > 0;
            }
            Action::PlayOrPause => self.is_playing = !self.is_playing,
            Action::Step(moves) => self.step(moves, ctx),
            Action::Leap(way) => self.step(way.signum() * self.moves().div_ceil(10) as isize, ctx),
            Action::ChangeSpeed(steps) => self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1),
            Action::ToggleWhy => {
                self.shows_why = !self.shows_why;
                self.is_playing &= !self.shows_why;
            }
            Action::ChangeView => ctx.choose(Setting::View(ctx.settings().view.turned(1))),
            Action::ChangeBoard => ctx.ask(board_dialog()),
            Action::ChangeStart => ctx.ask(start_dialog(ctx.settings().board)),
            Action::ChangeSeed => ctx.ask(Seeds::dialog()),
            Action::NewTour => {
                self.seeds.draw_next();
                self.set_out(ctx);
            }
            Action::ChangeKnight => {
                ctx.choose(Setting::Knight(KnightName::of(self.strategy(ctx.shared)).turned(1)));
                self.set_out(ctx);
            }
            Action::ToggleClosed => {
                self.is_closed = !self.is_closed;
                self.set_out(ctx);
            }
            Action::StartAt(row, col) => {
                self.start = Some(Square::new(row, col));
                self.set_out(ctx);
            }
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        let text = &answer.text;
        match action {
            Action::ChangeBoard => ctx.choose_typed(Key::Board, text)?,
            Action::ChangeSeed => self.seeds.current = parse_seed(text)?,
            _ if text.eq_ignore_ascii_case("random") => self.start = None,
            _ => self.start = Some(ctx.settings().board.parse_square(text).map_err(|error| error.to_string())?),
        }
        self.set_out(ctx);
        Ok(())
    }
}

impl Screen for Watch {
    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        if matches!(self.state, State::Unopened) {
            self.set_out(ctx);
        }
    }

    fn on_message(&mut self, message: &Message, ctx: &mut Ctx<'_>) {
        if let Some(setup) = message.get::<Setup>() {
            self.start = setup.start;
            self.is_closed = setup.is_closed;
        } else if let Some(replay) = message.get::<Replay>() {
            self.replay(&replay.tour, Origin::Lab(replay.strategy), ctx);
        } else if let Some(Printed { tour, source, fault }) = message.get() {
            self.replay(tour, Origin::Printed { source: source.clone(), fault: fault.clone() }, ctx);
        } else if let (Some(chart), State::Working) = (message.get::<Arc<Chart>>(), &self.state) {
            self.begin(Arc::clone(chart), ctx);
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
        let (knight, board) = (KnightName::of(self.strategy(shared)).name(), self.board(shared));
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
