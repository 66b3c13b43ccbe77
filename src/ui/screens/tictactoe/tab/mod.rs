mod view;

use std::time::Duration;

use arcade::Seat;
use arcade::tictactoe::{Board, Judgement, Square};
use ratatui::layout::Rect;

use super::noughts::numbering;
use crate::play::tictactoe::TicTacToe;
use crate::play::{Command, Duel, Event, Rules};
use crate::scores::GameId;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::dialog::Answer;
use crate::ui::kit::input::Input;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::shared::{FRAME_MILLIS, Note, Shared};
use crate::ui::screens::bot_failure;
use crate::ui::screens::context::{Ctx, News};
use crate::ui::screens::job::Message;
use crate::ui::screens::screen::{Controls, Screen};
use crate::ui::screens::series::{SeriesAction, SeriesTab};
use crate::words::tictactoe as words;

const STROKE_FRAMES: u8 = 8;

type Game = TicTacToe<Board>;

#[derive(Clone, Copy)]
pub enum Action {
    Series(SeriesAction),
    MoveCursor(Step),
    PlayCursor,
    PlayDigit(u8),
    PlayAt(u16, u16),
    ToggleWhy,
    Hint,
    Undo,
    OpenReview,
    StepReview(isize),
    ReviewMove(usize),
    PlayOnFromReview,
    CloseReview,
}

pub struct Classic {
    series: SeriesTab<Game>,
    /// The game that the fields below belong to.
    shown: GameId,
    cursor: Square,
    shows_why: bool,
    stroke_frames_left: u8,
    /// The move being looked at.
    review: Option<usize>,
}

fn square_at(row: i16, col: i16) -> Option<Square> {
    Square::all().find(|square| (i16::from(square.row()), i16::from(square.col())) == (row, col))
}

fn is_slip(before: Board, square: Square) -> bool {
    matches!(before.judge(square), Some(Judgement::ThrewAwayWin | Judgement::ThrewAwayDraw))
}

impl Classic {
    pub fn new(ctx: &mut Ctx<'_>) -> Self {
        let series = SeriesTab::new(ctx);
        let cursor = square_at(1, 1).expect("the centre");
        Self { shown: series.duel().id(), series, cursor, shows_why: false, stroke_frames_left: 0, review: None }
    }

    fn duel(&self) -> &Duel<Game> {
        self.series.duel()
    }

    fn game(&self) -> &Game {
        self.duel().game()
    }

    fn choose(&mut self, square: Option<Square>, ctx: &mut Ctx<'_>) {
        let Some(square) = square else { return };
        self.cursor = square;
        if self.duel().is_persons_turn() && self.game().position().mark_at(square).is_some() {
            // The rules would name the square by its number, which the keypad layout changes.
            ctx.refuse(format!("Square {} is taken.", numbering(ctx.settings())(square)));
        } else {
            self.send(Command::Move(square), ctx);
        }
    }

    fn send(&mut self, command: Command<Game>, ctx: &mut Ctx<'_>) {
        let events = self.series.send(command, ctx);
        self.follow(events, ctx);
    }

    fn follow(&mut self, events: Vec<Event<Game>>, ctx: &mut Ctx<'_>) {
        if self.shown != self.duel().id() {
            self.shown = self.duel().id();
            self.shows_why = false;
        }
        if self.game().turn().is_some() {
            self.stroke_frames_left = 0;
            self.review = None;
        }
        for event in events {
            match event {
                Event::Finished if self.game().winner().is_some() && ctx.shared.has_motion() => {
                    self.stroke_frames_left = STROKE_FRAMES;
                }
                Event::Hinted(squares) => {
                    self.cursor = squares[0];
                    ctx.say(words::hint::<Board>(&squares, numbering(ctx.settings())));
                }
                _ => {}
            }
        }
    }

    /// The first slip by a person, or else by anybody, or else the first move.
    fn turning_point(&self) -> usize {
        let slip_by = |seats: &[Seat]| {
            self.game().history().position(|(&before, square)| {
                is_slip(before, square) && seats.contains(&self.game().seat_of(before.turn()))
            })
        };
        slip_by(&self.duel().people()).or(slip_by(&Seat::BOTH)).unwrap_or(0)
    }
}

impl Controls for Classic {
    type Action = Action;

    fn keys(&self, shared: &Shared) -> Keymap<Action> {
        let mut keys = Keymap::new();
        if let Some(failure_keys) = self.series.failure_keys() {
            keys.include(failure_keys, Action::Series);
            return keys;
        }
        let next_game = Action::Series(SeriesAction::NextGame);
        let end_series = Action::Series(SeriesAction::EndSeries);
        if self.review.is_some() {
            keys.left_right("step", Action::StepReview);
            keys.key(Input::Confirm, "play on from here", Action::PlayOnFromReview);
            keys.key('w', "why", Action::ToggleWhy);
            keys.key('n', "new", next_game);
            keys.key(Input::Esc, "leave review", Action::CloseReview);
            keys.key('r', "leave review", Action::CloseReview).only_in_help();
            keys.up_down("step", Action::StepReview).only_in_help();
            keys.items(Action::ReviewMove);
            return keys;
        }
        if self.game().turn().is_some() {
            keys.digits(1..=9, "play", Action::PlayDigit);
            keys.key('w', "why", Action::ToggleWhy);
            keys.key('u', "undo", Action::Undo);
            keys.key('i', "hint", Action::Hint);
            keys.key('n', "new", next_game);
            keys.arrows("move", Action::MoveCursor);
            keys.key(Input::Confirm, "play", Action::PlayCursor);
            keys.key('e', "end series", end_series).only_in_help();
            keys.squares(Action::PlayAt);
        } else {
            keys.key(Input::Confirm, "rematch", next_game);
            keys.key('r', "review", Action::OpenReview);
            keys.key('u', "undo", Action::Undo);
            keys.key('e', "end series", end_series);
            keys.key('n', "rematch", next_game).only_in_help();
            keys.key('w', "review", Action::OpenReview).only_in_help();
            keys.squares(|_, _| Action::Series(SeriesAction::NextGame));
        }
        keys.include(self.series.option_keys(shared), Action::Series);
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Series(action) => {
                self.series.act(action, ctx);
                self.follow(Vec::new(), ctx);
            }
            Action::MoveCursor(step) => {
                let moved =
                    square_at(i16::from(self.cursor.row()) + step.down, i16::from(self.cursor.col()) + step.right);
                self.cursor = moved.unwrap_or(self.cursor);
            }
            Action::PlayCursor => self.choose(Some(self.cursor), ctx),
            Action::PlayAt(row, col) => self.choose(square_at(row as i16, col as i16), ctx),
            Action::PlayDigit(digit) => {
                let number = numbering(ctx.settings());
                self.choose(Square::all().find(|&square| number(square) == digit), ctx);
            }
            Action::ToggleWhy => {
                self.shows_why = !self.shows_why;
                self.send(Command::Why, ctx);
            }
            Action::Hint => self.send(Command::Hint, ctx),
            Action::Undo => self.send(Command::Undo, ctx),
            Action::OpenReview => self.review = Some(self.turning_point()),
            Action::StepReview(steps) => {
                let last = self.game().moves().len() - 1;
                self.review = self.review.map(|index| index.saturating_add_signed(steps).min(last));
            }
            Action::ReviewMove(index) => self.review = Some(index),
            Action::PlayOnFromReview => {
                let Some(index) = self.review else { return };
                self.cursor = self.game().moves()[index];
                self.send(Command::Rewind(index), ctx);
                ctx.say("Playing on as practice. The result stands.");
            }
            Action::CloseReview => self.review = None,
        }
    }

    fn answer(&mut self, action: Action, answer: &Answer, ctx: &mut Ctx<'_>) -> Result<(), String> {
        match action {
            Action::Series(action) => self.series.answer(action, answer, ctx),
            _ => Ok(()),
        }
    }
}

impl Screen for Classic {
    fn pace(&self, shared: &Shared) -> Option<Duration> {
        if self.stroke_frames_left > 0 { Some(shared.animated(FRAME_MILLIS)) } else { self.series.pace(shared) }
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        self.stroke_frames_left = self.stroke_frames_left.saturating_sub(1);
        let events = self.series.tick(ctx);
        self.follow(events, ctx);
    }

    fn on_message(&mut self, message: &Message, ctx: &mut Ctx<'_>) {
        let events = self.series.on_message(message, ctx);
        self.follow(events, ctx);
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        self.series.on_news(news, ctx);
        self.follow(Vec::new(), ctx);
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        let mut lines = Vec::new();
        for duel in self.series.played() {
            lines.push(format!(
                "Tic-tac-toe, {} against {}:",
                duel.player(Seat::One).name(),
                duel.player(Seat::Two).name()
            ));
            lines.extend(words::summary(duel));
        }
        lines
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            <Board as words::Wording>::RULES,
            "Easy takes a win that it sees. Medium also blocks, but falls for forks. Hard never loses. Master also sets traps, and remembers which you fall for.",
            "Why shows where each square leads, counting both sides' moves. A game with why, a hint or undo is practice, and sets no record.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        bot_failure::status(self.series.duel()).unwrap_or_else(|| view::status(self, shared))
    }

    fn brief(&self, shared: &Shared) -> String {
        view::brief(self, shared)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
        bot_failure::draw(self.series.duel(), canvas, area);
    }
}
