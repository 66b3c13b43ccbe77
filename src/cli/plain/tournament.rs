//! A Not My Number tournament in plain text.

use std::io;

use anyhow::Context;
use arcade::Rng;
use arcade::not_my_number::Series;

use super::console::{Console, Stop, until_quit};
use super::turns::{Contest, PlainText, play_game, send};
use crate::cli::start::Start;
use crate::play::not_my_number::{Entry, Tournament};
use crate::play::{Command, Duel, Event, Refusal};
use crate::scores::{Change, Side, Unfinished};
use crate::words::not_my_number as words;

pub const NONE_TO_RESUME: &str = "there is no unfinished tournament to resume";

impl Contest<Series> for Tournament {
    fn duel(&self) -> &Duel<Series> {
        Tournament::duel(self)
    }

    fn command(&mut self, command: Command<Series>) -> Result<Vec<Event<Series>>, Refusal> {
        Tournament::command(self, command)
    }

    fn catch_up(&mut self, console: &mut Console) -> Result<bool, Stop> {
        let has_changed = console.catch_up().contains(&self.slot());
        let scores = console.scores();
        self.follow_renames(scores);
        if !has_changed {
            return Ok(false);
        }
        let newer = match scores.unfinished(&self.slot()) {
            Some(Unfinished::Tournament(saved)) => Tournament::open(&saved, scores, self.duel().rng().clone()),
            _ => None,
        };
        *self = newer.ok_or_else(|| io::Error::other("that tournament has ended in another arcade"))?;
        console.say("This tournament went on in another arcade, so that answer was not played.")?;
        Ok(true)
    }
}

/// With no entrants, it resumes the unfinished tournament.
pub fn play(mut console: Console, start: &Start, entrants: Vec<Side>) -> anyhow::Result<()> {
    let entry = Entry::new(entrants, &start.config.settings);
    let mut rng = Rng::new(start.seed);
    let asked = entry.draw(start.first_id, &mut rng);
    let has_people = entry.entrants.iter().any(|entrant| entrant.person().is_some());
    let saved = match console.scores().tournament().cloned() {
        unfinished if entry.entrants.is_empty() => unfinished.context(NONE_TO_RESUME)?,
        Some(unfinished) if has_people && entry.describes(&unfinished) => unfinished,
        Some(unfinished) if has_people => {
            match console.confirm("Another tournament is unfinished. Drop it and start this one?") {
                Ok(true) => {
                    console.record([Change::Abandon(unfinished.id)]);
                    asked
                }
                Ok(false) => unfinished,
                Err(stop) => return until_quit(Err(stop)),
            }
        }
        _ => asked,
    };
    let rules = format!("best of {}, 1 to {}", saved.best_of, saved.range);
    if saved.id == start.first_id {
        console.say(format!("Not My Number tournament: {rules}, seed {}.", start.seed))?;
        // Computers alone finish in a moment and set no record.
        if !has_people {
            console.stop_recording();
        }
    } else {
        // Its mines come from the seed that it began with.
        console.say(format!("Resuming the unfinished tournament: {rules}."))?;
    }
    console.say(Series::COMMANDS)?;

    let mut tournament = Tournament::open(&saved, console.scores(), rng).context(NONE_TO_RESUME)?;
    until_quit(play_matches(&mut console, &mut tournament, start.config.settings.watch_computers))?;
    console.say("")?;
    console.say_all(words::standings(&tournament))?;
    Ok(console.say(match tournament.table().champion() {
        Some(champion) => format!("{} is the champion.", tournament.entrant_label(champion)),
        None => "The tournament is unfinished: --resume goes on with it.".into(),
    })?)
}

fn play_matches(console: &mut Console, tournament: &mut Tournament, is_watched: bool) -> Result<(), Stop> {
    console.record([tournament.progress()]);
    while !tournament.is_over() {
        next_round(console, tournament);
        let has_person = !tournament.is_computer_match();
        if has_person && tournament.table().matches()[0].winner().is_some() {
            console.say("")?;
            console.say_all(words::standings(tournament))?;
        }
        console.say(format!("\n{}: {}", words::match_number(tournament), current_fixture(tournament)))?;
        if !has_person && !is_watched {
            tournament.skip_match();
            console.record([tournament.progress()]);
        }
        while !tournament.is_match_decided() {
            next_round(console, tournament);
            play_game(console, tournament)?;
        }
        console.say(format!("{}.", current_fixture(tournament)))?;
    }
    Ok(())
}

fn next_round(console: &mut Console, tournament: &mut Tournament) {
    send(console, tournament, Command::Next).expect("going on is never refused");
}

fn current_fixture(tournament: &Tournament) -> String {
    words::fixture(tournament, tournament.table().current_match())
}
