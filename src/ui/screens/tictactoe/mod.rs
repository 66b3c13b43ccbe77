pub mod noughts;
mod view;

use std::time::Duration;

use arcade::tictactoe::{Level, Move, Outcome, Reason, Series, Square};
use arcade::{Rng, Seat};
use ratatui::layout::Rect;

use crate::scores::change::{Change, Side};
use crate::scores::records::Game;
use crate::settings::Choice;
use crate::settings::Setting;
use crate::settings::Settings;
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::keys::{Action, Binding, Keys, extra, key};
use crate::ui::kit::screen::{Ctx, FRAME_MILLIS, News, Note, Request, Screen, Shared};
use crate::ui::kit::theme::Tone;
use crate::ui::screens::players;
use crate::ui::screens::tictactoe::noughts::numbering;
use crate::words::{either, tictactoe as words};

const STROKE_FRAMES: u8 = 8;

pub struct TicTacToe {
    series: Series,
    /// Who met in this series, once it has a result.
    title: Option<String>,
    /// The summaries of the series that have ended.
    earlier: Vec<String>,
    cursor: Square,
    shows_why: bool,
    /// The computer's moves in this game, even those that were undone.
    reasons: Vec<(Move, Reason)>,
    stroke_frames_left: u8,
    record: Option<String>,
    /// The move being looked at.
    review: Option<usize>,
    rng: Rng,
}

fn square_at(row: i16, col: i16) -> Option<Square> {
    Square::all().find(|square| (i16::from(square.row()), i16::from(square.col())) == (row, col))
}

fn sides(settings: &Settings) -> [Side; 2] {
    Side::pair(settings, settings.tictactoe_opponent)
}

impl TicTacToe {
    pub fn new(settings: &Settings, seed: u64) -> Self {
        Self {
            series: Series::new(settings.tictactoe_first.starter()),
            title: None,
            earlier: Vec::new(),
            cursor: square_at(1, 1).expect("the centre"),
            shows_why: false,
            reasons: Vec::new(),
            stroke_frames_left: 0,
            record: None,
            review: None,
            rng: Rng::new(seed),
        }
    }

    #[cfg(test)]
    pub fn games_finished(&self) -> u32 {
        self.series.tally().games() + self.series.practice_tally().games()
    }

    fn computer_to_move(&self, settings: &Settings) -> Option<Level> {
        settings.tictactoe_opponent.level_in(self.series.turn()?).map(Level::from)
    }

    fn choose(&mut self, square: Option<Square>, ctx: &mut Ctx<'_>) {
        let Some(square) = square else { return };
        self.cursor = square;
        if self.computer_to_move(ctx.settings()).is_some() {
            ctx.refuse("Wait for the computer's move.");
        } else if self.series.board().mark_at(square).is_some() {
            ctx.refuse(format!("Square {} is taken.", numbering(ctx.settings())(square)));
        } else {
            self.play(square, ctx);
        }
    }

    fn play(&mut self, square: Square, ctx: &mut Ctx<'_>) {
        let Ok(counted) = self.series.play(square) else { return };
        let sides = sides(ctx.settings());
        if let Some(Outcome::Win(mark)) = self.series.board().outcome() {
            self.stroke_frames_left = if ctx.shared.has_motion() { STROKE_FRAMES } else { 0 };
            if let Side::Person(name) = &sides[self.series.seat_of(mark).index()] {
                self.record = ctx.shared.streak_record(Game::TicTacToe, name).filter(|_| !self.series.is_practice());
                ctx.request(Request::Celebrate);
            }
        }
        if let Some(outcome) = counted {
            self.title = Some(format!("{} against {}", sides[0].label(), sides[1].rival()));
            ctx.record([Change::tictactoe(&self.series, outcome, sides)]);
        }
    }

    fn new_game(&mut self, ctx: &mut Ctx<'_>) {
        self.series.next_game(ctx.settings().tictactoe_first.starter());
        self.reasons.clear();
        self.shows_why = false;
        self.resume(ctx);
    }

    /// Clears what belonged to the position that has just been left.
    fn resume(&mut self, ctx: &mut Ctx<'_>) {
        (self.stroke_frames_left, self.record, self.review) = (0, None, None);
        ctx.request(Request::RestartTimer);
    }

    fn summary(&self) -> Vec<String> {
        self.title
            .iter()
            .flat_map(|title| [format!("Tic-tac-toe, {title}:")].into_iter().chain(words::summary(&self.series)))
            .collect()
    }

    fn end_series(&mut self, ctx: &mut Ctx<'_>) {
        self.earlier.extend(self.summary());
        if self.title.take().is_some() {
            let apart = match self.series.practice_tally().games() {
                0 => String::new(),
                games => format!(", practice: {games}"),
            };
            let record = words::record(self.series.tally());
            ctx.shared.notice = Some(Tone::Event.note(format!("Series over. {record}{apart}")));
        }
        self.series = Series::new(ctx.settings().tictactoe_first.starter());
        self.new_game(ctx);
    }

    fn change_first(&mut self, ctx: &mut Ctx<'_>) {
        ctx.choose(Setting::TicTacToeFirst(ctx.settings().tictactoe_first.turned(1)));
        let people = ctx.settings().tictactoe_opponent.people();
        if self.series.moves().iter().any(|played| people.contains(&self.series.seat_of(played.before().turn()))) {
            ctx.say("That applies from the next game.");
        } else {
            self.new_game(ctx);
        }
    }

    fn hint(&mut self, ctx: &mut Ctx<'_>) {
        if self.computer_to_move(ctx.settings()).is_none() {
            self.series.mark_practice();
            let board = self.series.board();
            self.cursor = board.trickiest_moves().next().unwrap_or(self.cursor);
            ctx.say(format!("Try square {}.", either(board.trickiest_moves().map(numbering(ctx.settings())))));
        }
    }

    /// Opens on the first slip by a person, or else on anybody's, or else on the first move.
    fn open_review(&mut self, people: &[Seat]) {
        let slip_by = |seats: &[Seat]| {
            let is_slip = |played: &Move| {
                played.threw_away().is_some() && seats.contains(&self.series.seat_of(played.before().turn()))
            };
            self.series.moves().iter().position(is_slip)
        };
        self.review = slip_by(people).or(slip_by(&Seat::BOTH)).or(Some(0));
    }

    fn act_in_review(&mut self, index: usize, action: Action, ctx: &mut Ctx<'_>) {
        match action {
            Action::Left | Action::Up => self.review = Some(index.saturating_sub(1)),
            Action::Right | Action::Down => self.review = Some((index + 1).min(self.series.moves().len() - 1)),
            Action::Item(index) => self.review = Some(index),
            Action::Why => self.shows_why = !self.shows_why,
            Action::Confirm => {
                self.cursor = self.series.moves()[index].square();
                self.series.rewind(index);
                self.resume(ctx);
                ctx.say("Playing on as practice. The result stands.");
            }
            Action::Back | Action::Review => self.review = None,
            Action::New => self.new_game(ctx),
            _ => {}
        }
    }
}

impl Screen for TicTacToe {
    fn keys(&self, shared: &Shared) -> Vec<Binding> {
        let mut keys = match (self.review, self.series.turn()) {
            (Some(_), _) => {
                return vec![
                    key(Keys::LeftRight, "step"),
                    key(Action::Confirm, "play on from here"),
                    key(Action::Why, "why"),
                    key(Action::New, "new"),
                    key(Action::Back, "leave review"),
                    extra(Action::Review, "leave review"),
                    extra(Keys::UpDown, "step"),
                ];
            }
            (None, None) => vec![
                key(Action::Confirm, "rematch"),
                key(Action::Review, "review"),
                key(Action::Undo, "undo"),
                key(Action::End, "end series"),
                extra(Action::New, "rematch"),
                extra(Action::Why, "review"),
            ],
            (None, Some(_)) => vec![
                key(Keys::Digits(1, 9), "play"),
                key(Action::Why, "why"),
                key(Action::Undo, "undo"),
                key(Action::Hint, "hint"),
                key(Action::New, "new"),
                key(Keys::Arrows, "move"),
                key(Action::Confirm, "play"),
                extra(Action::End, "end series"),
            ],
        };
        let settings = shared.settings();
        keys.extend(players::options(settings, settings.tictactoe_opponent, settings.tictactoe_first));
        keys
    }

    fn act(&mut self, action: Action, ctx: &mut Ctx<'_>) {
        if let Some(index) = self.review {
            return self.act_in_review(index, action, ctx);
        }
        let (is_over, opponent) = (self.series.turn().is_none(), ctx.settings().tictactoe_opponent);
        match action {
            Action::New => self.new_game(ctx),
            Action::Confirm | Action::Point(..) if is_over => self.new_game(ctx),
            Action::Review | Action::Why if is_over => self.open_review(opponent.people()),
            Action::Confirm => self.choose(Some(self.cursor), ctx),
            Action::Point(row, col) => self.choose(square_at(row as i16, col as i16), ctx),
            Action::Digit(digit) => {
                self.choose(Square::all().find(|&square| numbering(ctx.settings())(square) == digit), ctx)
            }
            Action::Why => {
                self.shows_why = !self.shows_why;
                self.series.mark_practice();
            }
            Action::Hint => self.hint(ctx),
            Action::Undo if self.series.undo(opponent.people()) => self.resume(ctx),
            Action::Undo => ctx.refuse("There is no move to undo."),
            Action::End => self.end_series(ctx),
            Action::First => self.change_first(ctx),
            Action::Opponent => {
                ctx.choose(Setting::TicTacToeOpponent(opponent.turned(1)));
                ctx.say(players::new_series(ctx.settings().tictactoe_opponent));
                self.end_series(ctx);
            }
            _ => {
                let moved = action.step().and_then(|(down, right)| {
                    square_at(i16::from(self.cursor.row()) + down, i16::from(self.cursor.col()) + right)
                });
                self.cursor = moved.unwrap_or(self.cursor);
            }
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        let stroke = (self.stroke_frames_left > 0).then(|| shared.animated(FRAME_MILLIS));
        stroke.or(self.computer_to_move(shared.settings()).map(|_| shared.thinking_pause()))
    }

    fn tick(&mut self, ctx: &mut Ctx<'_>) {
        self.stroke_frames_left = self.stroke_frames_left.saturating_sub(1);
        let choice =
            self.computer_to_move(ctx.settings()).and_then(|level| level.choose(self.series.board(), &mut self.rng));
        if let Some((square, reason)) = choice {
            ctx.shared.notice.take_if(|notice| notice.tone == Tone::Bad);
            self.play(square, ctx);
            self.reasons.extend(self.series.moves().last().map(|&played| (played, reason)));
        }
    }

    fn notify(&mut self, news: &News, ctx: &mut Ctx<'_>) {
        if news.reseats(ctx.settings().tictactoe_opponent) {
            self.end_series(ctx);
        }
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        [self.earlier.clone(), self.summary()].concat()
    }

    fn rules(&self) -> &'static [&'static str] {
        &[
            "Take turns to mark a square; X goes first. Three in a line wins, and a full board with no line is a cat game.",
            "Easy takes a win that it sees. Medium also blocks, but falls for forks. Hard never loses.",
            "Why shows where each square leads, counting both sides' moves. A game with why, a hint or undo is practice, and sets no record.",
        ]
    }

    fn status(&self, shared: &Shared) -> Note {
        view::status(self, shared)
    }

    fn brief(&self, shared: &Shared) -> String {
        view::brief(self, shared)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
    }
}
