//! What the Puzzle and Ladder tabs do alike with an attempt.

use std::time::Duration;

use arcade::knight::{Board, Square};

use crate::play::knight::{Attempt, Task};
use crate::settings::Setting;
use crate::ui::kit::keys::{Keymap, Step};
use crate::ui::kit::shared::Shared;
use crate::ui::screens::context::{Ctx, News, Request};
use crate::words::puzzle::clock;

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
pub fn follow<T: Task>(attempt: &mut Attempt<T>, news: &News, ctx: &mut Ctx<'_>) -> bool {
    let News::ChangedElsewhere(slot) = news else { return false };
    let has_changed = attempt.follow(slot, &ctx.shared.scores, ctx.shared.local_time());
    if has_changed {
        ctx.catch_up(slot);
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

/// The keys of the clock and the player. The clock's leaves the side column in mid-play, and still works.
pub fn option_keys<A: Copy + 'static>(keys: &mut Keymap<A>, clock: A, player: A, is_under_way: bool, shared: &Shared) {
    if is_under_way {
        keys.key('z', "hide or show the clock", clock).only_in_help();
    } else {
        keys.key('z', "clock", clock).as_option(if shared.settings().shows_clock { "shown" } else { "hidden" });
    }
    keys.key('p', "player", player).only_in_help();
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
