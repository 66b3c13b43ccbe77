//! Switching and renaming players, which works the same on every screen.

use arcade::Seat;

use crate::scores::change::Change;
use crate::settings::Name;
use crate::settings::Setting;
use crate::settings::{Choice, Opponent};
use crate::settings::{First, Settings};
use crate::ui::kit::dialog::{Dialog, Field};
use crate::ui::kit::keys::{Action, Binding, option};
use crate::ui::kit::screen::{Ctx, News, Request, Shared};

/// The options that both two-player games have.
pub fn options(settings: &Settings, opponent: Opponent, first: First) -> Vec<Binding> {
    let has_guest = opponent == Opponent::Human;
    let starter = if has_guest && first == First::Opponent { "guest" } else { first.name() };
    let mut options = vec![
        option(Action::Opponent, "opponent", opponent.name()),
        option(Action::First, "first", starter),
        option(Action::Player, "player", &settings.player),
    ];
    options.extend(has_guest.then(|| option(Action::Guest, "guest", &settings.guest)));
    options
}

pub fn new_series(opponent: impl Choice) -> String {
    format!("New series. Opponent: {}.", opponent.name())
}

pub fn dialog(seat: Seat, shared: &Shared) -> Dialog {
    let title = if seat == Seat::One { "Player" } else { "Guest" };
    let current = shared.settings().name_in(seat);
    let others = shared.scores.players.iter().filter(|player| !player.name.is(current));
    let prompt = format!("Type a name. Enter switches to it. Tab renames {current}, scores and all.");
    Dialog::new(Field::Name(seat), title, prompt).suggesting(others.map(|player| &player.name))
}

pub fn switch(seat: Seat, text: &str, ctx: &mut Ctx<'_>) -> Result<(), String> {
    let typed: Name = text.parse()?;
    let name = ctx.shared.scores.player(&typed).map_or(typed, |player| player.name.clone());
    let before = ctx.settings().name_in(seat).clone();
    if name.is(&before) {
        return Ok(());
    }
    let is_swap = name.is(ctx.settings().name_in(seat.other()));
    if is_swap {
        ctx.choose(Setting::name_in(seat.other(), before));
    }
    ctx.choose(Setting::name_in(seat, name));
    ctx.request(Request::Tell(News::Switched { is_player: seat == Seat::One || is_swap }));
    Ok(())
}

pub fn rename(seat: Seat, text: &str, ctx: &mut Ctx<'_>) -> Result<(), String> {
    let (from, to): (Name, Name) = (ctx.settings().name_in(seat).clone(), text.parse()?);
    if !to.is(&from) && (ctx.shared.scores.knows(&to) || to.is(ctx.settings().name_in(seat.other()))) {
        return Err(format!("{to} is another player"));
    }
    ctx.choose(Setting::name_in(seat, to.clone()));
    ctx.record([Change::Rename { from: from.clone(), to: to.clone() }]);
    ctx.request(Request::Tell(News::Renamed { from, to }));
    Ok(())
}
