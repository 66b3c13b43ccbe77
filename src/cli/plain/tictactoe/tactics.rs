//! Rounds of tactics in plain text.

use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{Position, Square};
use arcade::ultimate::Board;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::Sketch;
use crate::cli::plain::console::{Console, Stop, until_quit};
use crate::cli::start::Start;
use crate::play::tactics::{Rounds, Standing, find_mistakes};
use crate::scores::{Change, OwnMistake, Person, TacticsChange};
use crate::words::counted;
use crate::words::tictactoe::{Wording, tactics as words};

const COMMANDS: &str = "Type a board and a square, such as 57, or answer, next, help or quit.";

struct Session<'a> {
    console: Console<'a>,
    player: Person,
}

pub fn play(console: Console<'_>, start: &Start) -> anyhow::Result<()> {
    let player = console.scores().person(&start.config.settings.player);
    until_quit(Session { console, player }.play(start))
}

impl Session<'_> {
    fn play(&mut self, start: &Start) -> Result<(), Stop> {
        self.console.say(format!("Tactics. {COMMANDS}\nSeed {}.", start.seed))?;
        self.search_games()?;
        let profile = self.console.scores().profile_or_new(&self.player);
        let mut rounds = Rounds::begin(&profile.tactics, &self.due(), start.seed, start.is_seeded);
        if rounds.is_lesson() {
            self.console.say("Your first round is a lesson. Type skip to leave it for good.")?;
        }
        loop {
            self.play_exercise(&mut rounds)?;
            self.console.say_all(words::fate(&rounds))?;
            if rounds.is_at_last() {
                self.console.say(words::ending(&rounds))?;
                if !rounds.is_lesson() && !self.console.confirm("Play again?")? {
                    return Ok(());
                }
            }
            rounds.next(&self.due());
        }
    }

    fn search_games(&mut self) -> Result<(), Stop> {
        let games = self.console.scores().profile_or_new(&self.player).tactics.unsearched.clone();
        if !games.is_empty() {
            self.console.say(format!("Looking for your mistakes in {}.", counted(games.len() as u64, "game")))?;
        }
        for game in games {
            self.record(find_mistakes(&game, &AtomicBool::new(false)));
        }
        Ok(())
    }

    fn due(&self) -> Vec<OwnMistake> {
        self.console.scores().profile_or_new(&self.player).tactics.due(Timestamp::now(), &TimeZone::system())
    }

    fn record(&mut self, change: Option<TacticsChange>) {
        self.console.record(change.map(|change| Change::Tactics(self.player.clone(), change)));
    }

    /// Asks until the exercise is solved or passed by.
    fn play_exercise(&mut self, rounds: &mut Rounds) -> Result<(), Stop> {
        self.console.say(format!("\n{}", words::place(rounds)))?;
        self.show(rounds)?;
        loop {
            match &*self.console.ask("Please enter your move: ")? {
                "help" | "?" => {
                    let paragraphs = [Board::RULES, words::RULES, words::OWN_MISTAKES, COMMANDS];
                    self.console.say_all(paragraphs.map(|paragraph| textwrap::fill(paragraph, 79)))?;
                }
                "board" | "b" => self.show(rounds)?,
                "skip" | "s" if rounds.is_lesson() => {
                    let change = rounds.skip_lesson(&self.due());
                    self.record(Some(change));
                    return self.play_exercise(rounds);
                }
                typed @ ("answer" | "a" | "next" | "n" | "skip" | "s") => {
                    self.record(rounds.show_answer());
                    self.console.say(words::gist(rounds.exercise(), Square::number))?;
                    if !typed.starts_with('a') {
                        return Ok(());
                    }
                }
                typed => {
                    if self.try_move(typed, rounds)? {
                        return Ok(());
                    }
                }
            }
        }
    }

    /// Returns whether the move solves the exercise.
    fn try_move(&mut self, typed: &str, rounds: &mut Rounds) -> Result<bool, Stop> {
        match rounds.exercise().position.read_move(typed).and_then(|chosen| rounds.play(chosen)) {
            Ok(change) => self.record(change),
            Err(refusal) => {
                self.console.say(refusal)?;
                return Ok(false);
            }
        }
        let standing = rounds.exercise().standing();
        if standing == Standing::Open {
            self.show(rounds)?;
        } else {
            self.console.say(words::gist(rounds.exercise(), Square::number))?;
            rounds.try_again();
        }
        Ok(standing == Standing::Solved)
    }

    fn show(&self, rounds: &Rounds) -> Result<(), Stop> {
        let exercise = rounds.exercise();
        self.console.say(format!("\n{}\n", exercise.position.sketch()))?;
        self.console.say(words::gist(exercise, Square::number))?;
        Ok(self.console.say_all(exercise.position.remark(Square::number))?)
    }
}
