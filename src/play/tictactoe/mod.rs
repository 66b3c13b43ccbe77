//! What every kind of tic-tac-toe shares: X starts, and a game is its list of positions.

mod kinds;
mod review;

use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{Mark, Memory, Numbered, Outcome, Square};
use arcade::ultimate::Rival;
use arcade::{Rng, Seat};

use super::bot::Question;
use super::refusal::Refusal;
use super::rules::{Options, Rules};
use crate::scores::{Change, Game, Person, Profile, Skill};
use crate::settings::{Key, Level, Setting, Settings, Variant};

pub use kinds::Playable;
pub use review::Review;

/// With chances under this percentage, a player is behind.
const BEHIND: u8 = 25;

/// Each kind remembers its own opponent, and who starts.
pub fn options(variant: Variant, settings: &Settings) -> Options {
    match variant {
        Variant::Classic => Options {
            opponent: settings.tictactoe_opponent,
            first: settings.tictactoe_first,
            opponent_key: Key::TicTacToeOpponent,
            first_key: Key::TicTacToeFirst,
            with_opponent: Setting::TicTacToeOpponent,
            with_first: Setting::TicTacToeFirst,
        },
        Variant::ThreeMarks => Options {
            opponent: settings.three_marks_opponent,
            first: settings.three_marks_first,
            opponent_key: Key::ThreeMarksOpponent,
            first_key: Key::ThreeMarksFirst,
            with_opponent: Setting::ThreeMarksOpponent,
            with_first: Setting::ThreeMarksFirst,
        },
        Variant::Ultimate => Options {
            opponent: settings.ultimate_opponent,
            first: settings.ultimate_first,
            opponent_key: Key::UltimateOpponent,
            first_key: Key::UltimateFirst,
            with_opponent: Setting::UltimateOpponent,
            with_first: Setting::UltimateFirst,
        },
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct TicTacToe<P: Playable> {
    x_seat: Seat,
    /// From the empty board to the present one.
    positions: Vec<P>,
    moves: Vec<P::Move>,
    habits: Memory,
}

impl<P: Playable> TicTacToe<P> {
    pub fn position(&self) -> &P {
        self.position_after(self.moves.len())
    }

    pub fn position_after(&self, moves: usize) -> &P {
        &self.positions[moves]
    }

    /// A move, with the position that it was played in.
    pub fn played(&self, index: usize) -> (&P, P::Move) {
        (&self.positions[index], self.moves[index])
    }

    /// Each move, with the position that it was played in.
    pub fn history(&self) -> impl Iterator<Item = (&P, P::Move)> {
        self.positions.iter().zip(self.moves.iter().copied())
    }

    pub fn seat_of(&self, mark: Mark) -> Seat {
        match mark {
            Mark::X => self.x_seat,
            Mark::O => self.x_seat.other(),
        }
    }

    fn history_of(&self, seat: Seat) -> impl Iterator<Item = (&P, P::Move)> {
        self.history().filter(move |(before, _)| self.seat_of(before.turn()) == seat)
    }
}

impl<P: Playable> Rules for TicTacToe<P> {
    type Move = P::Move;
    type Reason = P::Reason;

    const GAME: Game = P::VARIANT.game();

    fn options(settings: &Settings) -> Options {
        options(P::VARIANT, settings)
    }

    fn begin(x_seat: Seat, _: &Settings, _: &mut Rng) -> Self {
        Self { x_seat, positions: vec![P::default()], moves: Vec::new(), habits: Memory::new() }
    }

    fn number(chosen: P::Move) -> u16 {
        chosen.numbered_by(Square::number)
    }

    fn numbered(number: u16) -> Option<P::Move> {
        number.to_string().parse().ok()
    }

    fn read_move(&self, text: &str) -> Result<P::Move, Refusal> {
        Ok(self.position().read_move(text)?)
    }

    fn starter(&self) -> Seat {
        self.x_seat
    }

    fn moves(&self) -> Vec<P::Move> {
        self.moves.clone()
    }

    fn turn(&self) -> Option<Seat> {
        match self.position().outcome() {
            Some(_) => None,
            None => Some(self.seat_of(self.position().turn())),
        }
    }

    fn winner(&self) -> Option<Seat> {
        match self.position().outcome()? {
            Outcome::Win(mark) => Some(self.seat_of(mark)),
            Outcome::Cat => None,
        }
    }

    fn play(&mut self, chosen: P::Move) -> Result<(), Refusal> {
        self.positions.push(self.position().after(chosen)?);
        self.moves.push(chosen);
        Ok(())
    }

    fn restart(&mut self, starter: Seat) {
        self.x_seat = starter;
        self.positions.truncate(1);
        self.moves.clear();
    }

    fn rewind(&mut self, moves: usize) -> Result<(), Refusal> {
        self.positions.truncate(moves + 1);
        self.moves.truncate(moves);
        Ok(())
    }

    fn choose(&self, level: Level, rng: &mut Rng, cancel: &AtomicBool) -> Option<(P::Move, P::Reason)> {
        P::choose_in(self, level, rng, cancel)
    }

    fn choose_as_rival(&self, rival: Rival, rng: &mut Rng, cancel: &AtomicBool) -> Option<(P::Move, P::Reason)> {
        self.position().choose_as_rival(rival, rng, cancel)
    }

    fn hints(&self) -> Vec<P::Move> {
        self.position().analyse_now().hints
    }

    /// Only a solved game can tell which moves were best.
    fn skill(&self, seat: Seat) -> Skill {
        let mut skill = Skill::default();
        for (before, chosen) in self.history_of(seat).filter(|_| P::IS_SOLVED) {
            let analysis = before.analyse_now();
            if analysis.moves.len() > 1 {
                skill.add_move(analysis.holding_moves().contains(&chosen));
            }
        }
        skill
    }

    fn is_behind(&self, seat: Seat) -> bool {
        let Some(mover) = self.turn() else { return false };
        let for_mover = self.position().analyse_now().best().verdict;
        let verdict = if seat == mover { for_mover } else { for_mover.other() };
        verdict.percent() < BEHIND
    }

    fn question(&self) -> Option<Question> {
        self.position().question()
    }

    fn recall(&mut self, profile: &Profile) {
        self.habits = profile.habits.clone();
    }

    fn learn(&mut self, person: &Person) -> Option<Change> {
        P::learn(self, person)
    }
}
