//! Switching and renaming players, which works the same on every screen.

use arcade::Seat;

use super::context::{Ctx, News, Request};
use crate::scores::{Change, Person};
use crate::settings::{Name, Setting, Source};
use crate::ui::kit::dialog::{Answer, Dialog};

pub fn ask(seat: Seat, ctx: &mut Ctx<'_>) {
    let title = if seat == Seat::One { "Player" } else { "Guest" };
    let current = &ctx.shared.people[seat.index()];
    let others = ctx.shared.scores.members.iter().map(|member| &member.person).filter(|&other| other != current);
    let prompt = format!("Type a name. Enter switches to it. Tab renames {}, scores and all.", current.name);
    let dialog = Dialog::new(title, prompt).suggesting(others.map(|other| &other.name));
    ctx.ask(dialog.with_two_uses("switch", "rename"));
}

pub fn answer(seat: Seat, answer: &Answer, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
    if answer.is_by_tab { rename(seat, answer.text.parse()?, ctx) } else { switch(seat, &answer.text, ctx) }
}

fn switch(seat: Seat, text: &str, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
    // A stored name can be chosen even if it could no longer be given.
    let person = match ctx.shared.scores.named(&Name::stored(text)) {
        Some(member) => member.person.clone(),
        None => ctx.shared.scores.person(&text.parse()?),
    };
    let before = ctx.shared.people[seat.index()].clone();
    if person.id == before.id {
        return Ok(());
    }
    let is_swap = person.id == ctx.shared.people[seat.other().index()].id;
    if is_swap {
        seat_person(seat.other(), before, ctx);
    }
    seat_person(seat, person, ctx);
    let news = if seat == Seat::One || is_swap { News::PlayerSwitched } else { News::GuestSwitched };
    ctx.request(Request::Switch(news));
    Ok(())
}

/// The new name takes effect by way of the scores, which may yet refuse it.
fn rename(seat: Seat, name: Name, ctx: &mut Ctx<'_>) -> anyhow::Result<()> {
    let person = ctx.shared.people[seat.index()].clone();
    let is_taken = ctx.shared.scores.named(&name).is_some_and(|other| other.person.id != person.id);
    if is_taken || name.is(&ctx.shared.people[seat.other().index()].name) {
        anyhow::bail!("{name} is another player");
    }
    if ctx.shared.config.source(Setting::name_in(seat, name.clone()).key()) == Source::Config && !name.is(&person.name)
    {
        ctx.warn(format!("Renamed, but the config file still names {}. Change it there too.", person.name));
    }
    ctx.record([Change::Rename(person, name)]);
    Ok(())
}

/// Takes up a rename, whether it was made here or in another arcade.
pub fn follow_renames(ctx: &mut Ctx<'_>) {
    for seat in Seat::BOTH {
        let current = ctx.shared.scores.current(&ctx.shared.people[seat.index()]);
        if current != ctx.shared.people[seat.index()] {
            seat_person(seat, current, ctx);
        }
    }
    // Another arcade may have given the player the name of a guest who had no record yet.
    let [player, guest] = &ctx.shared.people;
    if player.id == guest.id {
        let spare = ctx.shared.scores.person(&player.name.spare());
        seat_person(Seat::Two, spare, ctx);
    }
}

/// For a kept game, whose guest need not be the present one.
pub fn seat_guest(guest: Person, ctx: &mut Ctx<'_>) {
    if guest != ctx.shared.people[Seat::Two.index()] {
        seat_person(Seat::Two, guest, ctx);
    }
}

fn seat_person(seat: Seat, person: Person, ctx: &mut Ctx<'_>) {
    ctx.choose(Setting::name_in(seat, person.name.clone()));
    ctx.shared.people[seat.index()] = person;
}
