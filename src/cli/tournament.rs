//! A Not My Number tournament in line mode.

use anyhow::Context;
use arcade::{Rng, Seat};

use super::args::NumberArgs;
use super::console::{Console, Stop, until_quit};
use super::not_my_number::{COMMANDS, Turns};
use crate::play::tournament::{Cup, SavedCup};
use crate::settings::Settings;
use crate::words::not_my_number as words;

pub const NONE_TO_RESUME: &str = "there is no unfinished tournament to resume";

pub fn play(mut console: Console, settings: &Settings, args: &NumberArgs, seed: u64) -> anyhow::Result<()> {
    let mut rng = Rng::new(seed);
    let unfinished = console.ledger().scores().tournament.clone().and_then(Cup::open);
    let asked = Cup::open(SavedCup::new(args.players.clone(), settings.best_of.0, settings.range, &mut rng));
    let (mut cup, is_resumed) = match (asked, unfinished) {
        (None, unfinished) => (unfinished.context(NONE_TO_RESUME)?, true),
        (Some(asked), Some(unfinished)) if asked.has_people() => {
            let question = "Another tournament is unfinished. Drop it and start this one?";
            match if asked.saved.is_like(&unfinished.saved) { Ok(false) } else { console.confirm(question) } {
                Ok(true) => (asked, false),
                Ok(false) => (unfinished, true),
                Err(stop) => return Ok(until_quit(Err(stop))?),
            }
        }
        (Some(asked), _) => (asked, false),
    };
    // Computers alone finish in a moment, so they need not take the one place for a saved tournament.
    let is_saved = is_resumed || cup.has_people();
    let opening = if is_resumed { "Resuming the unfinished tournament" } else { "Not My Number tournament" };
    // A resumed tournament's mines come from the seed that it began with.
    let seed = if is_resumed { String::new() } else { format!(", seed {seed}") };
    console.say(format!("{opening}: best of {}, 1 to {}{seed}.", cup.saved.best_of, cup.saved.range))?;
    console.say_all([COMMANDS, words::TIE_BREAK])?;

    until_quit(play_matches(&mut console, &mut cup, is_saved, args.watch, &mut rng))?;
    console.say("")?;
    console.say_all(words::standings(&cup))?;
    Ok(console.say(match cup.tournament().champion() {
        Some(champion) => format!("{} is the champion.", cup.label(champion)),
        None => "The tournament is unfinished: --resume goes on with it.".into(),
    })?)
}

fn play_matches(
    console: &mut Console,
    cup: &mut Cup,
    is_saved: bool,
    is_watched: bool,
    rng: &mut Rng,
) -> Result<(), Stop> {
    console.record(is_saved.then(|| cup.progress()));
    while cup.tournament().champion().is_none() {
        cup.next_round();
        let has_person = !cup.is_computer_match();
        if has_person && cup.tournament().matches()[0].winner().is_some() {
            console.say("")?;
            console.say_all(words::standings(cup))?;
        }
        console.say(format!(
            "\n{}: {}",
            words::match_number(cup),
            words::fixture(cup, cup.tournament().current_match())
        ))?;
        let turns = Turns { names: cup.labels(), levels: Seat::BOTH.map(|seat| cup.level_in(seat)) };
        while cup.tournament().current_match().winner().is_none() {
            cup.next_round();
            if has_person || is_watched {
                play_round(console, cup, &turns, is_saved, rng)?;
            } else {
                let changes = cup.skip_match(rng);
                console.record(changes.into_iter().filter(|_| is_saved));
            }
        }
        console.say(format!("{}.", words::fixture(cup, cup.tournament().current_match())))?;
    }
    Ok(())
}

fn play_round(console: &mut Console, cup: &mut Cup, turns: &Turns, is_saved: bool, rng: &mut Rng) -> Result<(), Stop> {
    while let Some(seat) = cup.tournament().series().round().turn() {
        let changes = match turns.take(console, cup.tournament().series(), seat, rng)? {
            Some(number) => cup.pick(number).expect("the pick was checked"),
            None => cup.mark_practice(),
        };
        console.record(changes.into_iter().filter(|_| is_saved));
    }
    Ok(console.say(words::outcome(cup.tournament().series().round(), &turns.names))?)
}
