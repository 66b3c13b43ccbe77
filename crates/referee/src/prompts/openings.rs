//! Finds every way through a program's opening questions to a game against its computer.

use std::collections::HashSet;

use super::dialogue::Runner;
use super::drawing::marks_in;
use super::game::{Finish, LiveGame, Seat};
use super::learn::{Manner, Names, learn};
use super::questions::{HIGH_GUESSES, Question};
use super::refusal::Refusal;
use super::transcript::Transcript;

const MAX_QUESTIONS: usize = 8;

/// How many answers are tried in all, and how many are guessed before any leads to a game, when each is costly.
const MAX_TRIES: usize = 100;
const MAX_BLIND_GUESSES: usize = 16;

/// A question that comes again has at most so many new lines, which say that the answer was wrong.
const LINES_OF_REBUKE: usize = 2;

/// Where an answer led.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reached {
    EarlierQuestion,
    /// The end, or a game for two people.
    NoGame,
    Unreadable,
    Game,
}

pub struct Openings<'a> {
    runner: &'a Runner<'a>,
    names: Option<&'a Names>,
    tries: usize,
    blind_guesses: usize,
    first_refusal: Option<Refusal>,
    /// The likeliest to be the strongest come first.
    pub games: Vec<(Manner, Seat)>,
    /// Answers that may give another side or level, but were not followed.
    pub unfollowed: Option<Vec<String>>,
    /// Whether those are for its hardest level, so that a loss on another says nothing.
    pub lacks_hardest: bool,
}

impl<'a> Openings<'a> {
    /// With `given` answers, only those are typed. It finds at least one game.
    pub fn find(runner: &'a Runner, given: Option<&[String]>, names: Option<&'a Names>) -> Result<Self, Refusal> {
        let mut openings = Self {
            runner,
            names,
            tries: 0,
            blind_guesses: 0,
            first_refusal: None,
            games: Vec::new(),
            unfollowed: None,
            lacks_hardest: false,
        };
        match given {
            Some(answers) => openings.try_moves(answers, &runner.look(answers)?)?,
            None => openings.explore(&[])?,
        };
        match openings.first_refusal.take() {
            Some(refusal) if openings.games.is_empty() => Err(refusal),
            _ => Ok(openings),
        }
    }

    fn explore(&mut self, answers: &[String]) -> Result<Reached, Refusal> {
        let seen = self.runner.look(answers)?;
        if !seen.is_waiting() {
            let reached = if seen.has_ended_calmly() { Reached::NoGame } else { Reached::Unreadable };
            if answers.is_empty() {
                self.first_refusal = Some(if seen.is_busy() { Refusal::Stuck(seen) } else { Refusal::NeverAsks(seen) });
            }
            return Ok(reached);
        }
        if asks_again(&seen) {
            return Ok(Reached::EarlierQuestion);
        }
        let question = Question::of(seen.last_printed());
        if question.may_be_move {
            let reached = self.try_moves(answers, &seen)?;
            // With marks on the board, any more answers would be moves.
            let has_begun = seen.exchanges() > 1
                && self
                    .games
                    .first()
                    .is_some_and(|(known, _)| known.drawing.last_picture(seen.last_printed()).is_some());
            if reached != Reached::Unreadable || (has_begun && !question.has_menu) {
                return Ok(reached);
            }
        }
        match self.try_answers(answers, &question)? {
            Reached::Game => Ok(Reached::Game),
            _ if question.may_be_move => Ok(Reached::Unreadable),
            _ if self.try_moves(answers, &seen)? == Reached::Game => Ok(Reached::Game),
            Reached::NoGame => Ok(Reached::NoGame),
            _ => Ok(Reached::Unreadable),
        }
    }

    /// Tries one set of answers after another, until one leads to a game.
    fn try_answers(&mut self, before: &[String], question: &Question) -> Result<Reached, Refusal> {
        let known_games = self.games.len();
        let mut tried: Vec<(String, Reached)> = Vec::new();
        // The set that was tried last with no game known, as a place in `tried`.
        let mut deciding_set = 0;
        for (number, set) in question.offered.iter().cloned().chain(Question::guesses()).enumerate() {
            let is_offered = number < question.offered.len();
            match self.seats_from(known_games) {
                0 => deciding_set = tried.len(),
                // A program may take an answer that it does not know for one of the sides.
                1 if question.is_about_sides && is_offered => {}
                _ => break,
            }
            for answer in set {
                if tried.iter().all(|(known, _)| *known != answer) {
                    let reached = self.try_answer(before, &answer, !is_offered || question.may_be_move)?;
                    tried.push((answer, reached));
                }
            }
            let takes_any_number = number == question.offered.len() && self.games.len() - known_games > 1;
            if takes_any_number && self.seats_from(known_games) == 1 {
                let lower_games = self.games.len() - known_games;
                for answer in HIGH_GUESSES {
                    self.try_answer(before, answer, true)?;
                }
                self.games[known_games..].rotate_left(lower_games);
            }
        }

        let is_unreadable = |(_, reached): &&(String, Reached)| *reached == Reached::Unreadable;
        let seats = self.seats_from(known_games);
        let hardest =
            tried.first().filter(is_unreadable).filter(|_| question.names_hardest && seats > 0 && deciding_set == 1);
        let side = tried[deciding_set..].iter().find(is_unreadable).filter(|_| question.is_about_sides && seats == 1);
        if let Some((answer, _)) = hardest.or(side) {
            self.unfollowed = Some([before, std::slice::from_ref(answer)].concat());
            self.lacks_hardest |= hardest.is_some();
        }
        Ok(tried.iter().map(|&(_, reached)| reached).max().unwrap_or(Reached::NoGame))
    }

    fn try_answer(&mut self, before: &[String], answer: &str, is_guess: bool) -> Result<Reached, Refusal> {
        let answers = [before, &[answer.to_owned()]].concat();
        let is_blind = is_guess && self.games.is_empty();
        if is_blind && self.blind_guesses >= MAX_BLIND_GUESSES {
            return Ok(Reached::Unreadable);
        }
        if answers.len() > MAX_QUESTIONS {
            return Ok(Reached::Unreadable);
        }
        self.tries += 1;
        if self.tries > MAX_TRIES {
            self.unfollowed.get_or_insert(answers);
            return Ok(Reached::Unreadable);
        }
        self.blind_guesses += usize::from(is_blind);
        let reached = self.explore(&answers)?;
        // One that is turned away costs only one run.
        self.blind_guesses -= usize::from(is_blind && reached == Reached::EarlierQuestion);
        Ok(reached)
    }

    /// How many different seats the games from this one on give.
    fn seats_from(&self, first: usize) -> usize {
        self.games[first..].iter().map(|&(_, seat)| seat).collect::<HashSet<Seat>>().len()
    }

    /// Takes what the program waits for after `answers` to be the first move.
    fn try_moves(&mut self, answers: &[String], seen: &Transcript) -> Result<Reached, Refusal> {
        let manner = match self.games.first() {
            Some((known, _)) => Manner { answers: answers.to_vec(), ..known.clone() },
            None => match learn(self.runner, answers, self.names, &seen.printed_from(0)) {
                Ok(manner) => manner,
                Err(refusal @ (Refusal::CannotRun(_) | Refusal::OutOfTime | Refusal::Stuck(_))) => return Err(refusal),
                Err(refusal) => {
                    let is_for_two = matches!(refusal, Refusal::NoAnswer(_));
                    self.first_refusal.get_or_insert(refusal);
                    return Ok(if is_for_two { Reached::NoGame } else { Reached::Unreadable });
                }
            },
        };
        let mut game = LiveGame::begin(self.runner, &manner)?;
        let square = game.record.board.legal_moves().next().expect("the game has just begun");
        let finish = game.turn(square)?;
        let record = game.record.clone();
        drop(game);
        if record.transcript.is_busy() && record.drawn_as.is_some() {
            return Err(Refusal::Stuck(record.transcript));
        }
        if finish != Some(Finish::Unclear) || self.games.is_empty() {
            self.games.push((manner, record.seat()));
            return Ok(Reached::Game);
        }
        let marks = manner.drawing.last_picture(record.last_reply()).map(|picture| marks_in(&picture));
        let is_for_two = record.drawn_as.is_some() && marks == Some(1) && record.transcript.is_waiting();
        Ok(if is_for_two { Reached::NoGame } else { Reached::Unreadable })
    }
}

/// Whether the last answer only led back to an earlier question.
fn asks_again(seen: &Transcript) -> bool {
    let last = seen.exchanges() - 1;
    let reply = seen.last_printed();
    let earlier: Vec<&str> = (0..last).map(|exchange| seen.printed_in(exchange)).collect();
    let said: HashSet<&str> = earlier.iter().flat_map(|printed| printed.lines()).collect();
    let news: Vec<&str> = reply.lines().filter(|line| !line.trim().is_empty() && !said.contains(line)).collect();
    let last_line = |printed: &str| printed.trim_end().lines().last().unwrap_or_default().to_owned();
    let Some(first_time) = earlier.iter().find(|printed| last_line(printed) == last_line(reply)) else {
        return last > 0 && reply.trim().is_empty();
    };
    if Question::of(&news.join("\n")).has_menu {
        return false;
    }
    // With no menu above it, a prompt that comes twice asks for a move or for the same thing.
    news.len() <= LINES_OF_REBUKE || !Question::of(first_time).has_menu
}
