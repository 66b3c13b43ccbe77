//! What the arcade adds to each kind of position: its name in the settings, its bots, and its special opponents.

use std::sync::atomic::AtomicBool;

use arcade::tictactoe::{self, Analysis, Appraisal, Position, three_marks};
use arcade::ultimate::{self, Mistake, Rival, Search};
use arcade::{Level, Rng, Seat};

use super::TicTacToe;
use crate::play::bot::Question;
use crate::scores::{Change, Person};
use crate::settings::Variant;

/// A computer's move with its reason, unless the game is over or the search was cancelled.
type Choice<P> = Option<(<P as Position>::Move, <P as Position>::Reason)>;

pub trait Playable: Position {
    const VARIANT: Variant;

    /// For a game that goes on.
    fn analyse_now(&self) -> Analysis<Self> {
        self.analyse(&AtomicBool::new(false)).expect("the game goes on")
    }

    /// The plain cause of a mistake. Only Ultimate names one: in a solved game the verdict says it all.
    fn mistake(_: &Analysis<Self>, _made: &Appraisal<Self>) -> Option<Mistake> {
        None
    }

    /// `None` for a kind that has no position line.
    fn question(&self) -> Option<Question> {
        None
    }

    fn choose_in(game: &TicTacToe<Self>, level: Level, rng: &mut Rng, cancel: &AtomicBool) -> Choice<Self> {
        game.position().choose(level, rng, cancel)
    }

    fn choose_as_rival(&self, _: Rival, _: &mut Rng, _cancel: &AtomicBool) -> Choice<Self> {
        None
    }

    /// Adds the first seat's moves to what master knows, and returns what to save.
    fn learn(_game: &mut TicTacToe<Self>, _person: &Person) -> Option<Change> {
        None
    }
}

impl Playable for tictactoe::Board {
    const VARIANT: Variant = Variant::Classic;

    fn question(&self) -> Option<Question> {
        Some(Question::Classic(*self))
    }

    fn choose_in(game: &TicTacToe<Self>, level: Level, rng: &mut Rng, _: &AtomicBool) -> Choice<Self> {
        match level {
            Level::Master => game.habits.choose(*game.position(), rng),
            _ => level.choose(game.position(), rng),
        }
    }

    fn learn(game: &mut TicTacToe<Self>, person: &Person) -> Option<Change> {
        let replies: Vec<_> = game.history_of(Seat::One).map(|(&before, square)| (before, square)).collect();
        for &(before, square) in &replies {
            game.habits.remember(before, square);
        }
        Some(Change::Replies(person.clone(), replies))
    }
}

impl Playable for three_marks::Game {
    const VARIANT: Variant = Variant::ThreeMarks;
}

impl Playable for ultimate::Board {
    const VARIANT: Variant = Variant::Ultimate;

    fn mistake(analysis: &Analysis<Self>, made: &Appraisal<Self>) -> Option<Mistake> {
        Mistake::find(analysis, made)
    }

    fn question(&self) -> Option<Question> {
        Some(Question::Ultimate(*self))
    }

    fn choose_as_rival(&self, rival: Rival, rng: &mut Rng, cancel: &AtomicBool) -> Choice<Self> {
        rival.pick(&Search::new(*self).finished(rival.nodes(), cancel)?, rng)
    }
}
