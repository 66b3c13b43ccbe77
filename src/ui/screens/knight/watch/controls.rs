//! The keys of Watch, and what they do.

use arcade::knight::{Board, Square};

use super::{SPEEDS, Watch};
use crate::settings::{Choice, Key, KnightName, Setting};
use crate::ui::kit::dialog::{Answer, Dialog};
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::Keymap;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::Ctx;
use crate::ui::screens::screen::Controls;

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
    ChangeSpeed(isize),
    ToggleClosed,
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
        let space = if self.is_playing {
            "pause"
        } else if self.shown == self.moves() {
            "replay"
        } else {
            "play"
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
        keys.key('o', "knight", Action::ChangeKnight).as_option(knight);
        keys.key('b', "board", Action::ChangeBoard).as_option(self.board(shared));
        keys.key('v', "view", Action::ChangeView).as_option(settings.view.name());
        keys.key('f', "first", Action::ChangeStart).as_option(start);
        keys.minus_plus("speed", Action::ChangeSpeed).as_option(SPEEDS[self.speed]);
        if settings.knight == KnightName::Perfect && !self.is_printed() {
            let closed = if self.is_closed { "always" } else { "if it can" };
            keys.key('m', "closed", Action::ToggleClosed).as_option(closed);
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
                if self.shows_why {
                    self.is_playing = false;
                }
            }
            Action::ChangeView => ctx.choose(Setting::View(ctx.settings().view.turned(1))),
            Action::ChangeBoard => ctx.ask(board_dialog()),
            Action::ChangeStart => ctx.ask(start_dialog(ctx.settings().board)),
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

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
        let text = &answer.text;
        match action {
            Action::ChangeBoard => ctx.choose_typed(Key::Board, text)?,
            _ if text.eq_ignore_ascii_case("random") => self.start = None,
            _ => self.start = Some(ctx.settings().board.parse_square(text)?),
        }
        self.set_out(ctx);
        Ok(())
    }
}
