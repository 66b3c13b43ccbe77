//! What the Puzzle and Ladder tabs do alike with an attempt.

use std::time::Duration;

use arcade::knight::{Board, Square};

use crate::play::knight::{Attempt, Task};
use crate::settings::Setting;
use crate::ui::kit::keys::Step;
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::{Ctx, Request};
use crate::words::puzzle::{CHANGED_ELSEWHERE, clock};

pub fn send<T: Task>(attempt: &mut Attempt<T>, command: T::Command, ctx: &mut Ctx<'_>) {
    match attempt.command(command) {
        Ok(change) => ctx.record(change),
        Err(refusal) => return ctx.refuse(refusal),
    }
    if attempt.is_solved() {
        ctx.request(Request::HoldResult);
        ctx.request(Request::Celebrate);
    }
}

/// Takes up what another arcade has made of the attempt, and returns whether there was anything.
pub fn follow<T: Task>(attempt: &mut Attempt<T>, ctx: &mut Ctx<'_>) -> bool {
    let has_changed = attempt.follow(&ctx.shared.scores, ctx.shared.local_time());
    if has_changed {
        ctx.catch_up(CHANGED_ELSEWHERE);
    }
    has_changed
}

/// The time so far, unless the clock is hidden.
pub fn shown_time<T: Task>(attempt: &Attempt<T>, shared: &Shared) -> Option<String> {
    shared.settings().shows_clock.then(|| format!("Time {}", clock(attempt.millis())))
}

/// How long until the clock has to be drawn again.
pub fn until_next_second<T: Task>(attempt: &Attempt<T>, shared: &Shared) -> Option<Duration> {
    let is_ticking = attempt.is_running() && shared.settings().shows_clock;
    is_ticking.then(|| Duration::from_millis(1000 - attempt.millis() % 1000))
}

pub fn clock_option(shared: &Shared) -> &'static str {
    if shared.settings().shows_clock { "shown" } else { "hidden" }
}

pub fn toggle_clock(ctx: &mut Ctx<'_>) {
    ctx.choose(Setting::Clock(!ctx.settings().shows_clock));
}

/// The cursor stops at the edge of the board.
pub fn moved(cursor: Square, step: Step, board: Board) -> Square {
    let row = cursor.row().saturating_add_signed(step.down);
    let moved = Square::new(row, cursor.col().saturating_add_signed(step.right));
    if board.contains(moved) { moved } else { cursor }
}
