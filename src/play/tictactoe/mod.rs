//! What every kind of tic-tac-toe shares: X starts, and a game is its list of positions.

mod analysis;
mod classic;
pub mod contrast;
mod review;
mod three_marks;
mod ultimate;

use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{Mark, Memory, Outcome, Square};
use arcade::ultimate::Rival;
use arcade::{Rng, Seat};

use super::bot::Question;
use super::rules::{FromNumber, Options, Rules};
use crate::scores::{Change, Game, Person, Profile, Skill};
use crate::settings::{Level, Setting, Settings, Variant};

pub use analysis::{Analysis, Appraisal, Outlook};
pub use review::Review;

/// Each kind remembers its own opponent, and who starts.
pub fn options(variant: Variant, settings: &Settings) -> Options {
    match variant {
        Variant::Classic => Options {
            opponent: settings.tictactoe_opponent,
            first: settings.tictactoe_first,
            with_opponent: Setting::TicTacToeOpponent,
            with_first: Setting::TicTacToeFirst,
        },
        Variant::ThreeMarks => Options {
            opponent: settings.three_marks_opponent,
            first: settings.three_marks_first,
            with_opponent: Setting::ThreeMarksOpponent,
            with_first: Setting::ThreeMarksFirst,
        },
        Variant::Ultimate => Options {
            opponent: settings.ultimate_opponent,
            first: settings.ultimate_first,
            with_opponent: Setting::UltimateOpponent,
            with_first: Setting::UltimateFirst,
        },
    }
}

fn read_square(text: &str) -> Result<Square, String> {
    text.parse().ok().and_then(Square::new).ok_or("A move is a number from 1 to 9.".into())
}

/// A position of one kind of tic-tac-toe. The default is the empty board.
pub trait Playable: Clone + Debug + Default + PartialEq + Send + Sync + 'static {
    type Move: FromNumber + Copy + Debug + PartialEq + Send + Sync;
    type Reason: Clone + Debug + PartialEq + Send + Sync;

    const VARIANT: Variant;
    /// Whether the result of every move is known. If not, it is searched for.
    const IS_SOLVED: bool;

    fn number(chosen: Self::Move) -> u16;
    fn read_move(text: &str) -> Result<Self::Move, String>;

    fn mark_to_move(&self) -> Mark;
    fn result(&self) -> Option<Outcome>;
    fn after(&self, chosen: Self::Move) -> Result<Self, String>;

    fn choose(
        &self,
        level: Level,
        habits: &Memory,
        rng: &mut Rng,
        cancel: &AtomicBool,
    ) -> Option<(Self::Move, Self::Reason)>;

    fn choose_as_rival(&self, _: Rival, _: &mut Rng, _cancel: &AtomicBool) -> Option<(Self::Move, Self::Reason)> {
        None
    }

    /// For a game that goes on. `None` if `cancel` was set.
    fn analyse(&self, cancel: &AtomicBool) -> Option<Analysis<Self>>;

    fn analyse_now(&self) -> Analysis<Self> {
        self.analyse(&AtomicBool::new(false)).expect("nothing can cancel it")
    }

    /// `None` if the move had no alternative, or the game is not solved.
    fn is_best(&self, chosen: Self::Move) -> Option<bool>;

    /// `None` for a kind that has no position line.
    fn question(&self) -> Option<Question> {
        None
    }

    /// Adds the first seat's moves to what master knows, and returns what to save.
    fn learn(_game: &mut TicTacToe<Self>, _person: &Person) -> Option<Change> {
        None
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
        self.history().filter(move |(before, _)| self.seat_of(before.mark_to_move()) == seat)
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
        P::number(chosen)
    }

    fn read_move(text: &str) -> Result<P::Move, String> {
        P::read_move(text)
    }

    fn starter(&self) -> Seat {
        self.x_seat
    }

    fn moves(&self) -> Vec<P::Move> {
        self.moves.clone()
    }

    fn turn(&self) -> Option<Seat> {
        match self.position().result() {
            Some(_) => None,
            None => Some(self.seat_of(self.position().mark_to_move())),
        }
    }

    fn winner(&self) -> Option<Seat> {
        match self.position().result()? {
            Outcome::Win(mark) => Some(self.seat_of(mark)),
            Outcome::Cat => None,
        }
    }

    fn play(&mut self, chosen: P::Move) -> Result<(), String> {
        self.positions.push(self.position().after(chosen)?);
        self.moves.push(chosen);
        Ok(())
    }

    fn restart(&mut self, starter: Seat) {
        self.x_seat = starter;
        self.positions.truncate(1);
        self.moves.clear();
    }

    fn rewind(&mut self, moves: usize) -> Result<(), String> {
        self.positions.truncate(moves + 1);
        self.moves.truncate(moves);
        Ok(())
    }

    fn choose(&self, level: Level, rng: &mut Rng, cancel: &AtomicBool) -> Option<(P::Move, P::Reason)> {
        self.position().choose(level, &self.habits, rng, cancel)
    }

    fn choose_as_rival(&self, rival: Rival, rng: &mut Rng, cancel: &AtomicBool) -> Option<(P::Move, P::Reason)> {
        self.position().choose_as_rival(rival, rng, cancel)
    }

    fn hints(&self) -> Vec<P::Move> {
        self.position().analyse_now().hints
    }

    fn skill(&self, seat: Seat) -> Skill {
        let mut skill = Skill::default();
        for is_best in self.history_of(seat).filter_map(|(before, chosen)| before.is_best(chosen)) {
            skill.add_move(is_best);
        }
        skill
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
