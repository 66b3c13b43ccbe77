//! Runs a contest on screen: saves what it asks to have saved, and fetches the computer's moves.

use std::time::Duration;

use super::Job;
use super::context::{Ctx, JobKind, Request};
use crate::play::{self, Command, Contest, Event, MoveReply, Rules};
use crate::ui::kit::shared::Shared;
use crate::ui::kit::theme::Tone;

pub struct Driver<C: Contest> {
    pub contest: C,
    job: fn(play::MoveRequest<C::Rules>) -> Job,
    /// The computer thinks during its pause, and moves when both are over.
    is_pausing: bool,
    answer: Option<MoveReply<C::Rules>>,
    /// What to say if the game that has just ended set a record.
    pub new_record: Option<String>,
}

pub type Events<C> = Vec<Event<<C as Contest>::Rules>>;

impl<C: Contest> Driver<C> {
    /// The computer does not move until [`fetch_move`](Self::fetch_move) or a command.
    pub fn new(contest: C, job: fn(play::MoveRequest<C::Rules>) -> Job) -> Self {
        Self { contest, job, is_pausing: false, answer: None, new_record: None }
    }

    /// A refusal is shown, and gives no events.
    pub fn send(&mut self, command: Command<C::Rules>, ctx: &mut Ctx<'_>) -> Events<C> {
        let is_help = matches!(command, Command::Why | Command::Hint);
        let events = match self.contest.command(command) {
            Ok(events) => events,
            Err(refusal) => {
                ctx.refuse(refusal);
                return Vec::new();
            }
        };
        ctx.record(Event::changes(&events));
        if !is_help {
            self.new_record = None;
            // "Wait for the computer's move" is no longer true.
            ctx.shared.notice.take_if(|notice| notice.tone == Tone::Bad);
            self.fetch_move(ctx);
        }
        if events.contains(&Event::Finished) {
            self.show_result(ctx);
        }
        events
    }

    /// Asks for the computer's move if one is due, and forgets any that was asked for before.
    pub fn fetch_move(&mut self, ctx: &mut Ctx<'_>) {
        self.stop(ctx);
        if let Some(request) = self.contest.duel().request() {
            self.is_pausing = !ctx.shared.thinking_pause().is_zero();
            ctx.start_job(JobKind::ComputerMove, (self.job)(request));
        }
    }

    pub fn stop(&mut self, ctx: &mut Ctx<'_>) {
        self.is_pausing = false;
        self.answer = None;
        ctx.cancel_job(JobKind::ComputerMove);
        ctx.request(Request::RestartTimer);
    }

    pub fn pace(&self, shared: &Shared) -> Option<Duration> {
        // The pause may have been set to nothing since it began.
        self.is_pausing.then(|| shared.thinking_pause().max(Duration::from_millis(1)))
    }

    pub fn tick(&mut self, ctx: &mut Ctx<'_>) -> Events<C> {
        self.is_pausing = false;
        self.move_if_ready(ctx)
    }

    pub fn take_reply(&mut self, reply: MoveReply<C::Rules>, ctx: &mut Ctx<'_>) -> Events<C> {
        self.answer = Some(reply);
        self.move_if_ready(ctx)
    }

    fn move_if_ready(&mut self, ctx: &mut Ctx<'_>) -> Events<C> {
        if !self.is_pausing
            && let Some(answer) = self.answer.take()
        {
            return self.send(Command::Answer(answer), ctx);
        }
        Vec::new()
    }

    /// The scores have not taken in the result yet.
    fn show_result(&mut self, ctx: &mut Ctx<'_>) {
        ctx.request(Request::HoldResult);
        let duel = self.contest.duel();
        let Some(winner) = duel.game().winner().and_then(|seat| duel.player(seat).person()) else { return };
        ctx.request(Request::Celebrate);
        let Some(profile) = ctx.shared.scores.profile(winner) else { return };
        let streak = profile.duels(C::Rules::GAME).streak;
        if duel.is_recorded() && streak.current > 0 && streak.current == streak.best {
            self.new_record = Some(format!("New record: {} wins in a row!", streak.current + 1));
        }
    }
}
