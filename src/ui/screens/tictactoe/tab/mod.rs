//! The tab that every kind of tic-tac-toe has: its state, and how that follows the game.

mod controls;
mod entries;
mod line;
mod panels;
mod review;
mod status;
mod why;

use std::time::Duration;

use arcade::Seat;
use arcade::tictactoe::{Analysis, Appraisal};
use ratatui::layout::Rect;

use super::chooser::Chooser;
use super::kind::{Kind, Picture};
use super::noughts::numbering;
use super::{Job, Message};
use crate::play::tictactoe::{Review, TicTacToe};
use crate::play::{Duel, Event, Rules};
use crate::ui::kit::canvas::{Canvas, row_of};
use crate::ui::kit::shared::{FRAME_MILLIS, Note, Shared};
use crate::ui::kit::stage::has_side;
use crate::ui::kit::theme::Tone;
use crate::ui::screens::bot_failure;
use crate::ui::screens::context::{Ctx, JobKind, News};
use crate::ui::screens::screen::Screen;
use crate::ui::screens::series::{SeriesMessage, SeriesState};
use crate::words::tictactoe as words;
use line::ShownLine;
use review::Reviewing;

const STROKE_FRAMES: u8 = 8;

pub struct Tab<P: Kind> {
    series: SeriesState<TicTacToe<P>>,
    chooser: Chooser<P>,
    /// The latest analysis that was made, which is of use only while its position is on the board.
    analysis: Option<Analysis<P>>,
    /// Whether the worker has been given the position on the board.
    has_asked: bool,
    shows_why: bool,
    awaits_hint: bool,
    stroke_frames_left: u8,
    /// A line lies over a review, and that over the game.
    line: Option<ShownLine<P>>,
    reviewing: Option<Reviewing<P>>,
    /// All that the reviews of this run have worked out, so that none is worked out twice.
    reviewed: Vec<Analysis<P>>,
}

impl<P: Kind> Tab<P> {
    pub fn receive(&mut self, message: Message<P>, ctx: &mut Ctx<'_>) {
        match message {
            Message::Series(SeriesMessage::Review(past)) => match self.duel().of_past(&past, &ctx.shared.scores) {
                Some(duel) => self.open_review(Reviewing::new(Review::new(duel), true), ctx),
                None => ctx.warn("That game cannot be played again."),
            },
            Message::Series(message) => self.series.receive(message, ctx),
            Message::Moved(reply) => self.series.turns.reply = Some(reply),
            Message::Analysed(analysis) => self.take(analysis),
        }
    }

    fn duel(&self) -> &Duel<TicTacToe<P>> {
        self.series.duel()
    }

    fn game(&self) -> &TicTacToe<P> {
        self.duel().game()
    }

    fn analysis(&self) -> Option<&Analysis<P>> {
        self.analysis.as_ref().filter(|analysis| analysis.position == *self.game().position())
    }

    /// The move that why is about: the one under the cursor, or else the best.
    fn explained(&self) -> Option<(&Analysis<P>, &Appraisal<P>)> {
        let analysis = self.analysis().filter(|_| self.shows_why)?;
        Some((analysis, analysis.of(self.chooser.cursor).unwrap_or(analysis.best())))
    }

    /// Why the computer made the last move, if that may be told.
    fn last_reason(&self, shared: &Shared) -> Option<String> {
        let index = self.game().moves().len().checked_sub(1)?;
        let is_told = |reason: &&P::Reason| P::is_told_unasked(reason) || (self.shows_why && !P::restates_rule(reason));
        let reason = self.duel().reason(index).filter(is_told)?;
        let (before, chosen) = self.game().played(index);
        Some(words::reason(before, chosen, reason, numbering(shared.settings())))
    }

    /// Whether the player has yet to finish a game of this kind.
    fn is_first_game(&self, shared: &Shared) -> bool {
        let profile = shared.profile_or_new();
        let duels = profile.duels(P::VARIANT.game());
        duels.total().games() + duels.practice.games() == 0
    }

    /// A worker does it, so that any key can outrun it.
    fn analyse(&mut self, positions: Vec<P>, ctx: &mut Ctx<'_>) {
        if P::IS_INSTANT {
            for position in positions {
                self.take(position.analyse_now());
            }
        } else if !positions.is_empty() {
            ctx.start_job(JobKind::Study, P::JOB(Job::Analyse(positions)));
        }
    }

    fn take(&mut self, analysis: Analysis<P>) {
        match &mut self.reviewing {
            Some(reviewing) => {
                self.reviewed.push(analysis.clone());
                reviewing.add(analysis);
            }
            None => self.analysis = Some(analysis),
        }
    }

    fn open_review(&mut self, mut reviewing: Reviewing<P>, ctx: &mut Ctx<'_>) {
        while let Some(next) = reviewing.review.unanalysed().first()
            && let Some(known) = self.reviewed.iter().find(|known| known.position == *next)
        {
            reviewing.add(known.clone());
        }
        let positions = reviewing.review.unanalysed().to_vec();
        self.line = None;
        self.reviewing = Some(reviewing);
        self.analyse(positions, ctx);
    }

    fn is_in_the_past(&self) -> bool {
        self.reviewing.as_ref().is_some_and(|reviewing| reviewing.is_past)
    }

    /// Drops all that was about another position.
    fn return_to_game(&mut self, ctx: &mut Ctx<'_>) {
        self.chooser.begin_turn(self.series.duel().game().position());
        self.has_asked = false;
        self.awaits_hint = false;
        self.stroke_frames_left = 0;
        self.line = None;
        self.reviewing = None;
        ctx.cancel_job(JobKind::Study);
    }

    fn give_help(&mut self, ctx: &mut Ctx<'_>) {
        let is_wanted = (self.shows_why || self.awaits_hint) && self.duel().is_persons_turn();
        if is_wanted && !self.has_asked && self.reviewing.is_none() {
            self.has_asked = true;
            self.analyse(vec![self.game().position().clone()], ctx);
        }
        if self.awaits_hint
            && let Some(analysis) = self.analysis()
        {
            ctx.say(P::hint(&analysis.hints, numbering(ctx.settings())));
            self.chooser = Chooser { cursor: analysis.hints[0], first_digit: None };
            self.awaits_hint = false;
        }
    }

    fn picture(&self, shared: &Shared) -> Picture<'_, P> {
        Picture {
            last: self.game().moves().last().copied(),
            cursor: Some(self.chooser.cursor).filter(|_| self.duel().is_persons_turn()),
            first_digit: self.chooser.first_digit,
            stroke: 1.0 - f64::from(self.stroke_frames_left) / f64::from(STROKE_FRAMES),
            analysis: self.analysis().filter(|_| self.shows_why),
            cause: self.explained().and_then(|(analysis, pointed_at)| P::mistake(analysis, pointed_at)),
            is_lesson: self.is_first_game(shared),
            ..Picture::of(self.game().position())
        }
    }
}

impl<P: Kind> Screen for Tab<P> {
    fn new(ctx: &mut Ctx<'_>) -> Self {
        let series = SeriesState::<TicTacToe<P>>::new(|request| P::JOB(Job::Move(request)), ctx);
        Self {
            chooser: Chooser::new(series.duel().game().position()),
            series,
            analysis: None,
            has_asked: false,
            shows_why: false,
            awaits_hint: false,
            stroke_frames_left: 0,
            line: None,
            reviewing: None,
            reviewed: Vec::new(),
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
        // The game waits under the review of another.
        if self.is_in_the_past() {
            return;
        }
        for event in self.series.settle(ctx) {
            match event {
                Event::Began => {
                    self.shows_why = false;
                    self.return_to_game(ctx);
                }
                Event::Moved(..) | Event::Rewound => self.return_to_game(ctx),
                Event::Hinted => self.awaits_hint = true,
                Event::Finished if self.game().winner().is_some() && ctx.shared.has_motion() => {
                    self.stroke_frames_left = STROKE_FRAMES;
                }
                _ => {}
            }
        }
        self.give_help(ctx);
    }

    fn on_news(&mut self, news: News, ctx: &mut Ctx<'_>) {
        self.series.on_news(news, ctx);
    }

    fn leave(&mut self, ctx: &mut Ctx<'_>) {
        // The hint would be said on whichever screen is open by then.
        self.awaits_hint = false;
        if self.is_in_the_past() {
            self.return_to_game(ctx);
        }
    }

    fn farewell(&self, _: &Shared) -> Vec<String> {
        let mut lines = Vec::new();
        for duel in self.series.played() {
            let [player, opponent] = Seat::BOTH.map(|seat| duel.player(seat).name());
            lines.push(format!("{}, {player} against {opponent}:", P::NAME));
            lines.extend(words::summary(duel));
        }
        lines
    }

    fn rules(&self) -> &'static [&'static str] {
        P::HELP
    }

    fn status(&self, shared: &Shared) -> Note {
        match (&self.line, &self.reviewing) {
            (Some(line), _) => Tone::Plain.note(line.status(shared)),
            (None, Some(reviewing)) => reviewing.status(shared),
            (None, None) => bot_failure::status(self.duel()).unwrap_or_else(|| status::status(self, shared)),
        }
    }

    fn brief(&self, shared: &Shared) -> String {
        match (&self.line, &self.reviewing) {
            (Some(line), _) => line.brief(),
            (None, Some(reviewing)) => reviewing.brief(),
            (None, None) => status::brief(self, shared),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (shared, stage) = (canvas.shared, P::stage(canvas, area));
        let size = P::size(stage.room());
        let rows = stage.side_rows(size);
        match (&self.line, &self.reviewing) {
            (Some(line), _) => {
                let place = stage.place(canvas, size, || line.panels(rows, shared));
                P::draw(&line.picture(), canvas, place);
            }
            (None, Some(reviewing)) => {
                let place = stage.place(canvas, size, || reviewing.panels(rows, shared));
                P::draw(&reviewing.picture(), canvas, place);
                if !has_side(shared.size) && place.bottom() < area.bottom() {
                    reviewing.draw_strip(canvas, row_of(area, area.height - 1));
                }
            }
            (None, None) => {
                let place = stage.place(canvas, size, || panels::all(self, shared));
                P::draw(&self.picture(shared), canvas, place);
                bot_failure::draw(self.duel(), canvas, area);
            }
        }
    }
}
