//! The tab that every kind of tic-tac-toe has: its state, and how that follows the game.

mod chart;
mod controls;
mod entries;
mod panels;
mod review;
mod status;
mod studies;
mod view;
mod why;

use std::time::Duration;

use arcade::Seat;
use arcade::tictactoe::Square;
use ratatui::layout::Rect;

use super::kind::{Kind, Place};
use super::noughts::numbering;
use super::{Job, Message};
use crate::play::tictactoe::{Analysis, Appraisal, Position, TicTacToe, turning_point};
use crate::play::{Duel, Event, Rules};
use crate::ui::kit::canvas::Canvas;
use crate::ui::kit::shared::{FRAME_MILLIS, Note, Shared};
use crate::ui::screens::bot_failure;
use crate::ui::screens::context::{Ctx, News};
use crate::ui::screens::screen::Screen;
use crate::ui::screens::series::SeriesState;
use crate::words::tictactoe as words;
use studies::Studies;

const STROKE_FRAMES: u8 = 8;

pub struct Tab<P: Kind> {
    series: SeriesState<TicTacToe<P>>,
    studies: Studies<P>,
    cursor: P::Move,
    first_digit: Option<Square>,
    shows_why: bool,
    awaits_hint: bool,
    stroke_frames_left: u8,
    review: Option<Review>,
    line: Option<ShownLine<P>>,
}

#[derive(Clone, Copy)]
struct Review {
    /// The move being looked at.
    index: usize,
    /// Until the player steps, the review is to open on the turning point as soon as that is known.
    seeks_turning_point: bool,
}

/// A move's line, being played out on the board.
struct ShownLine<P: Position> {
    start: P,
    appraisal: Appraisal<P>,
    /// After each of its moves.
    positions: Vec<P>,
    step: usize,
}

impl<P: Kind> Tab<P> {
    pub fn receive(&mut self, message: Message<P>, ctx: &mut Ctx<'_>) {
        match message {
            Message::Series(message) => self.series.receive(message, ctx),
            Message::Moved(reply) => self.series.turns.reply = Some(reply),
            Message::Analysed(position, analysis) => self.studies.add(position, analysis),
        }
    }

    fn duel(&self) -> &Duel<TicTacToe<P>> {
        self.series.duel()
    }

    fn game(&self) -> &TicTacToe<P> {
        self.duel().game()
    }

    /// A move, and the position that it was played in.
    fn played(&self, index: usize) -> (&P, P::Move) {
        (self.game().position_after(index), self.game().moves()[index])
    }

    /// The move that why is about, with the position that it is played in. It is the one under review, or else under
    /// the cursor, or else the best.
    fn move_in_view(&self) -> (&P, P::Move) {
        if let Some(review) = self.review {
            return self.played(review.index);
        }
        let position = self.game().position();
        match self.studies.of(position) {
            Some(analysis) if analysis.of(self.cursor).is_none() => (position, analysis.best().chosen),
            _ => (position, self.cursor),
        }
    }

    /// `None` also until every move has been analysed.
    fn turning_point(&self) -> Option<usize> {
        let analyses: Option<Vec<_>> = self.game().history().map(|(before, _)| self.studies.of(before)).collect();
        turning_point(self.duel(), analyses?.into_iter())
    }

    /// What has been found out so far about a move, and about its alternatives.
    fn appraised(&self, (before, chosen): (&P, P::Move)) -> Option<(&Analysis<P>, &Appraisal<P>)> {
        let analysis = self.studies.of(before)?;
        Some((analysis, analysis.of(chosen)?))
    }

    /// Why the computer made the move with this index.
    fn reason(&self, index: usize, shared: &Shared) -> Option<String> {
        let reason = self.duel().reason(index)?;
        let (before, chosen) = self.played(index);
        Some(words::reason(before, chosen, reason, numbering(shared.settings())))
    }

    fn latest_reason(&self, shared: &Shared) -> Option<String> {
        self.reason(self.game().moves().len().checked_sub(1)?, shared).filter(|_| self.shows_why)
    }

    /// Drops all that was about the position before.
    fn begin_turn(&mut self) {
        self.cursor = self.game().position().starting_cursor(self.cursor, None);
        self.first_digit = None;
        self.awaits_hint = false;
        self.stroke_frames_left = 0;
        self.review = None;
        self.line = None;
    }

    fn ask_for_analyses(&mut self, ctx: &mut Ctx<'_>) {
        let mut positions = Vec::new();
        // The position stays wanted once it is analysed, so that a second look at it is instant.
        let is_wanted = self.shows_why || self.awaits_hint || self.studies.of(self.game().position()).is_some();
        if self.review.is_some() {
            positions.extend(self.game().history().map(|(before, _)| before.clone()));
        } else if is_wanted && self.duel().is_persons_turn() {
            positions.push(self.game().position().clone());
        }
        if let Some(line) = self.line.as_ref().filter(|_| P::IS_SOLVED) {
            positions.extend(line.positions.iter().cloned());
        }
        self.studies.want(positions, ctx);
    }

    fn use_analyses(&mut self, ctx: &mut Ctx<'_>) {
        if self.awaits_hint
            && let Some(analysis) = self.studies.of(self.series.duel().game().position())
        {
            self.awaits_hint = false;
            self.cursor = analysis.hints[0];
            ctx.say(words::hint::<P>(&analysis.hints, numbering(ctx.settings())));
        }
        if self.review.is_some_and(|review| review.seeks_turning_point) && !self.studies.is_busy() {
            let index = self.turning_point().unwrap_or(0);
            self.review = Some(Review { index, seeks_turning_point: false });
        }
    }
}

impl<P: Kind> Screen for Tab<P> {
    fn new(ctx: &mut Ctx<'_>) -> Self {
        let series = SeriesState::new(|request| P::JOB(Job::Move(request)), ctx);
        let position = series.duel().game().position().clone();
        let (row, col) = P::Move::CENTRE;
        let centre = P::Move::at(row, col).expect("the centre is on the board");
        Self {
            studies: Studies::new(),

            cursor: position.starting_cursor(centre, None),

            series,
            first_digit: None,
            shows_why: false,
            awaits_hint: false,
            stroke_frames_left: 0,
            review: None,
            line: None,
        }
    }

    fn pace(&self, shared: &Shared) -> Option<Duration> {
        if self.stroke_frames_left > 0 { Some(shared.animated(FRAME_MILLIS)) } else { self.series.turns.pace(shared) }
    }

    fn tick(&mut self, _: &mut Ctx<'_>) {
        self.stroke_frames_left = self.stroke_frames_left.saturating_sub(1);
        self.series.turns.is_pausing = false;
    }

    fn settle(&mut self, ctx: &mut Ctx<'_>) {
        for event in self.series.settle(ctx) {
            match event {
                Event::Began => {
                    self.shows_why = false;
                    self.begin_turn();
                }
                Event::Moved(..) | Event::Rewound => self.begin_turn(),
                Event::Hinted => {
                    self.first_digit = None;
                    self.awaits_hint = true;
                }
                Event::Finished if self.game().winner().is_some() && ctx.shared.has_motion() => {
                    self.stroke_frames_left = STROKE_FRAMES;
                }
                _ => {}
            }
        }
        self.ask_for_analyses(ctx);
        self.use_analyses(ctx);
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        self.series.on_news(news, ctx);
    }

    fn leave(&mut self, _: &mut Ctx<'_>) {
        // The hint would be said on whichever screen is open by then.
        self.awaits_hint = false;
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        let mut lines = Vec::new();
        for duel in self.series.played() {
            let [player, rival] = Seat::BOTH.map(|seat| duel.player(seat).name());
            lines.push(format!("{}, {player} against {rival}:", P::NAME));
            lines.extend(words::summary(duel));
        }
        lines
    }

    fn rules(&self) -> &'static [&'static str] {
        P::HELP
    }

    fn status(&self, shared: &Shared) -> Note {
        bot_failure::status(self.duel()).unwrap_or_else(|| status::status(self, shared))
    }

    fn brief(&self, shared: &Shared) -> String {
        status::brief(self, shared)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        view::draw(self, canvas, area);
        bot_failure::draw(self.duel(), canvas, area);
    }
}
