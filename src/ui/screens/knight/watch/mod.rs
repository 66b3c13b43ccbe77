mod view;

use std::sync::Arc;
use std::time::Duration;

use arcade::Rng;
use arcade::knight::{Board, Knight, NoTour, Square, Strategy, Tour};
use ratatui::layout::Rect;

use super::{SEEDS, seed_dialog};
use crate::scores::change::Change;
use crate::settings::Key;
use crate::settings::Setting;
use crate::settings::{Choice, KnightName};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::{Dialog, Field};
use crate::ui::kit::keys::{Action, Binding, Keys, extra, key, option};
use crate::ui::kit::screen::{Ctx, FRAME_MILLIS, Note, Request, Screen, Shared};
use crate::ui::screens::knight::chart::Chart;
use crate::ui::screens::knight::jobs::{Job, Reply};
use crate::ui::{Launch, Page};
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

enum State {
    Unopened,
    Working,
    Impossible(NoTour),
    Ready(Arc<Chart>),
}

pub struct Watch {
    state: State,
    /// The knight of a tour from the Lab, which the options do not describe.
    replayed: Option<Strategy>,
    seed: u64,
    start: Option<Square>,
    is_closed: bool,
    shown: usize,
    is_playing: bool,
    is_counted: bool,
    shows_why: bool,
    speed: usize,
    seeds: Rng,
}

impl Watch {
    pub fn new(launch: &Launch) -> Self {
        Self {
            state: State::Unopened,
            replayed: None,
            seed: launch.seed,
            start: launch.start,
            is_closed: launch.is_closed,
            shown: 0,
            is_playing: false,
            is_counted: false,
            shows_why: false,
            speed: NORMAL_SPEED,
            seeds: Rng::new(launch.seed),
        }
    }

    /// Shows a tour that was made elsewhere. It does not count in the scores.
    pub fn replay(&mut self, strategy: Strategy, tour: Tour, shared: &Shared) {
        self.shown = if shared.has_motion() { 0 } else { tour.moves() };
        (self.replayed, self.is_counted, self.is_playing) = (Some(strategy), true, shared.has_motion());
        self.state = State::Ready(Arc::new(Chart::new(tour)));
    }

    fn strategy(&self, shared: &Shared) -> Strategy {
        self.replayed.unwrap_or(shared.settings().knight.strategy())
    }

    fn chart(&self) -> Option<&Chart> {
        if let State::Ready(chart) = &self.state { Some(chart) } else { None }
    }

    fn moves(&self) -> usize {
        self.chart().map_or(0, |chart| chart.tour.moves())
    }

    fn set_out(&mut self, ctx: &mut Ctx<'_>) {
        let (board, strategy) = (ctx.settings().board, ctx.settings().knight.strategy());
        self.start = self.start.filter(|&start| board.contains(start));
        self.is_closed &= strategy == Strategy::Perfect;
        (self.state, self.replayed, self.is_playing, self.is_counted) = (State::Working, None, false, false);
        ctx.request(Request::Work(None));
        ctx.request(Request::RestartTimer);
        match if self.is_closed { Knight::closed(board, self.start) } else { Knight::new(board, strategy, self.start) }
        {
            Ok(knight) if board.area() <= INSTANT_AREA => {
                self.begin(Arc::new(Chart::new(knight.tour(self.seed, 0))), ctx)
            }
            Ok(knight) => ctx.request(Request::Work(Some(Job::Tour { knight, seed: self.seed }))),
            Err(reason) => self.state = State::Impossible(reason),
        }
    }

    fn begin(&mut self, chart: Arc<Chart>, ctx: &mut Ctx<'_>) {
        (self.state, self.is_playing) = (State::Ready(chart), true);
        self.show(if ctx.shared.has_motion() { 0 } else { usize::MAX }, ctx);
    }

    fn show(&mut self, moves: usize, ctx: &mut Ctx<'_>) {
        let State::Ready(chart) = &self.state else { return };
        self.shown = moves.min(chart.tour.moves());
        if self.shown < chart.tour.moves() {
            return;
        }
        self.is_playing = false;
        if !std::mem::replace(&mut self.is_counted, true) {
            ctx.record([Change::tour(ctx.settings().knight.strategy(), &chart.tour)]);
            ctx.requests.extend(chart.tour.is_complete().then_some(Request::Celebrate));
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

    fn start_dialog(board: Board) -> Dialog {
        let squares = [Square::new(board.rows() - 1, 0), Square::new(board.rows() / 2, board.cols() / 2)];
        let prompt = "A chess name such as e4, or ROW,COL. You can also click on a square.";
        Dialog::new(Field::Start, "Start square", prompt)
            .suggesting(["random".into()].into_iter().chain(squares.map(|square| board.name(square))))
    }
}

impl Screen for Watch {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let (settings, is_over) = (shared.settings(), self.shown == self.moves());
        let mut keys = vec![
            key(
                Keys::Space,
                if self.is_playing {
                    "pause"
                } else if is_over {
                    "replay"
                } else {
                    "play"
                },
            ),
            key(Action::New, "new"),
            key(Keys::LeftRight, "step"),
            key(Action::End, "end"),
            key(Action::Why, "why"),
            extra(Keys::UpDown, "jump a tenth"),
            extra(Action::Rewind, "back to the start"),
            option(Action::Knight, "knight", KnightName::of(self.strategy(shared)).name()),
            option(Action::Board, "board", settings.board),
            option(Action::View, "view", settings.view.name()),
            option(Action::Start, "start", self.start.map_or("random".into(), |start| settings.board.name(start))),
            option(Action::Seed, "seed", self.seed),
            option(Keys::MoreLess, "speed", SPEEDS[self.speed]),
        ];
        keys.extend(
            (settings.knight.strategy() == Strategy::Perfect)
                .then(|| option(Action::Closed, "closed", if self.is_closed { "always" } else { "if it can" })),
        );
        keys
    }

    fn enter(&mut self, _: Page, ctx: &mut Ctx<'_>) {
        if matches!(self.state, State::Unopened) {
            self.set_out(ctx);
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Confirm if self.shown == self.moves() => (self.shown, self.is_playing) = (0, self.moves() > 0),
            Action::Confirm => self.is_playing = !self.is_playing,
            Action::Left => self.step(-1, ctx),
            Action::Right => self.step(1, ctx),
            Action::Up | Action::Down | Action::PageUp | Action::PageDown => {
                self.step(action.lines().signum() * self.moves().div_ceil(10) as isize, ctx);
            }
            Action::Rewind => self.step(isize::MIN, ctx),
            Action::End => self.step(isize::MAX, ctx),
            Action::More => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Less => self.speed = self.speed.saturating_sub(1),
            Action::Why => {
                self.shows_why = !self.shows_why;
                self.is_playing &= !self.shows_why;
            }
            Action::View => ctx.choose(Setting::View(ctx.settings().view.turned(1))),
            Action::Board => {
                let dialog = Dialog::new(
                    Field::Board,
                    "Board",
                    format!("ROWSxCOLS or one number, 1 to {} a side.", Board::MAX_SIDE),
                );
                ctx.request(Request::Ask(dialog.suggesting(["5", "8", "12", "3x16", "200", "1000"])));
            }
            Action::Start => ctx.request(Request::Ask(Self::start_dialog(ctx.settings().board))),
            Action::Seed => ctx.request(Request::Ask(seed_dialog())),
            Action::New | Action::Knight | Action::Closed | Action::Point(..) => {
                match action {
                    Action::Knight => ctx.choose(Setting::Knight(KnightName::of(self.strategy(ctx.shared)).turned(1))),
                    Action::Closed => self.is_closed = !self.is_closed,
                    Action::Point(row, col) => self.start = Some(Square::new(row, col)),
                    _ => self.seed = self.seeds.below(SEEDS).into(),
                }
                self.set_out(ctx);
            }
            _ => {}
        }
    }

    fn answer(&mut self, field: Field, text: &str, ctx: &mut Ctx<'_>) -> Result<(), String> {
        match field {
            Field::Board => ctx.choose_typed(Key::Board, text)?,
            Field::Seed => self.seed = parse_seed(text)?,
            _ if text.eq_ignore_ascii_case("random") => self.start = None,
            _ => self.start = Some(ctx.settings().board.parse_square(text).map_err(|error| error.to_string())?),
        }
        self.set_out(ctx);
        Ok(())
    }

    fn hear(&mut self, reply: Reply, ctx: &mut Ctx<'_>) {
        if let (Reply::Tour(chart), State::Working) = (reply, &self.state) {
            self.begin(chart, ctx);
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
        view::status(self, shared)
    }

    fn brief(&self, shared: &Shared) -> String {
        let board = self.chart().map_or(shared.settings().board, |chart| chart.tour.board());
        let origin = if self.replayed.is_some() { "from the Lab".into() } else { format!("seed {}", self.seed) };
        format!("{} · {board} · {origin}", KnightName::of(self.strategy(shared)).name())
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
