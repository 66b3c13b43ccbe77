//! What follows any command in a game for two: saving, the computer's move, and the result.

use std::time::Duration;

use super::Job;
use super::context::{Ctx, JobKind, Request};
use crate::play::{Command, Duel, Event, MoveReply, MoveRequest, Refusal, Rules};
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Tone;

pub struct Turns<R: Rules> {
    job: fn(MoveRequest<R>) -> Job,
    /// The computer thinks during its pause, and moves when both are over.
    pub is_pausing: bool,
    pub reply: Option<MoveReply<R>>,
    /// What has happened since the screen last took them.
    pub events: Vec<Event<R>>,
    /// What to say if the game that has just ended set a record.
    pub new_record: Option<String>,
}

/// In a counted game, help takes a second press of its key. What it says does not tell who is behind.
pub fn may_take_help<R: Rules>(duel: &Duel<R>, ctx: &mut Ctx<'_>) -> bool {
    if !duel.has_price_for_help() {
        return true;
    }
    if duel.is_at_stake() && R::GAME.has_draws() {
        ctx.is_confirmed("take help: it is then practice, and a loss if you are behind.")
    } else {
        ctx.is_confirmed("take help: it is then practice, and does not count.")
    }
}

impl<R: Rules> Turns<R> {
    pub fn new(job: fn(MoveRequest<R>) -> Job) -> Self {
        Self { job, is_pausing: false, reply: None, events: Vec::new(), new_record: None }
    }

    /// Takes what came of a command to `duel`. A refusal is shown.
    pub fn follow(&mut self, outcome: Result<Vec<Event<R>>, Refusal>, duel: &Duel<R>, ctx: &mut Ctx<'_>) {
        let events = match outcome {
            Ok(events) => events,
            Err(refusal) => return ctx.refuse(refusal),
        };
        ctx.record(Event::changes(&events));
        let is_help = events.contains(&Event::Explained) || events.contains(&Event::Hinted);
        if !is_help {
            self.new_record = None;
            // "Wait for the computer's move" is no longer true.
            ctx.shared.notice.take_if(|notice| notice.tone == Tone::Bad);
            self.fetch_move(duel, ctx);
        }
        if events.contains(&Event::Finished) {
            self.show_result(duel, ctx);
        }
        self.events.extend(events);
    }

    /// Asks for the computer's move if one is due, and forgets any that was asked for before.
    pub fn fetch_move(&mut self, duel: &Duel<R>, ctx: &mut Ctx<'_>) {
        self.stop(ctx);
        if let Some(request) = duel.request() {
            self.is_pausing = !ctx.shared.thinking_pause().is_zero();
            ctx.start_job(JobKind::ComputerMove, (self.job)(request));
        }
    }

    pub fn stop(&mut self, ctx: &mut Ctx<'_>) {
        self.is_pausing = false;
        self.reply = None;
        ctx.cancel_job(JobKind::ComputerMove);
        ctx.request(Request::RestartTimer);
    }

    pub fn pace(&self, shared: &Shared) -> Option<Duration> {
        // The pause may have been set to nothing since it began.
        self.is_pausing.then(|| shared.thinking_pause().max(Duration::from_millis(1)))
    }

    /// The computer's move, once it is due.
    pub fn take_move(&mut self) -> Option<Command<R>> {
        if self.is_pausing { None } else { self.reply.take().map(Command::Answer) }
    }

    /// The scores have not taken in the result yet.
    fn show_result(&mut self, duel: &Duel<R>, ctx: &mut Ctx<'_>) {
        ctx.request(Request::HoldResult);
        let Some(winner) = duel.game().winner().and_then(|seat| duel.player(seat).person()) else { return };
        ctx.request(Request::Celebrate);
        let Some(profile) = ctx.shared.scores.profile(winner) else { return };
        let streak = profile.duels(R::GAME).streak;
        if duel.is_recorded() && streak.current > 0 && streak.current == streak.best {
            self.new_record = Some(format!("New record: {} wins in a row!", streak.current + 1));
        }
    }
}
