use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use arcade::ultimate::Rival;
use arcade::{Rng, Seat};

use super::bot::Question;
use super::refusal::Refusal;
use crate::scores::{Change, Game, KeptDuel, Minefield, Person, Profile, Skill};
use crate::settings::{First, Key, Level, Opponent, Setting, Settings};

/// The two settings that each game for two has its own copy of, and how to change them.
pub struct Options {
    pub opponent: Opponent,
    pub first: First,
    pub opponent_key: Key,
    pub first_key: Key,
    pub with_opponent: fn(Opponent) -> Setting,
    pub with_first: fn(First) -> Setting,
}

/// One game for two seats that take turns, as a [`Duel`](super::Duel) needs to see it.
///
/// It only passes questions on to the library, where the rules are.
pub trait Rules: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Move: Copy + Debug + PartialEq + Send + Sync;
    /// Why a level made its move.
    type Reason: Clone + Debug + PartialEq + Send + Sync;

    const GAME: Game;

    fn options(settings: &Settings) -> Options;
    /// The first game of a series.
    fn begin(starter: Seat, settings: &Settings, rng: &mut Rng) -> Self;

    /// The number that a move is typed and kept as.
    fn number(chosen: Self::Move) -> u16;
    /// The move that is kept as `number`.
    fn numbered(number: u16) -> Option<Self::Move>;
    /// A move as a person may type it in this position.
    fn read_move(&self, text: &str) -> Result<Self::Move, Refusal>;

    fn starter(&self) -> Seat;
    fn moves(&self) -> Vec<Self::Move>;
    /// `None` once the game is over.
    fn turn(&self) -> Option<Seat>;
    /// `None` also for a draw.
    fn winner(&self) -> Option<Seat>;
    fn play(&mut self, chosen: Self::Move) -> Result<(), Refusal>;
    /// Starts the next game.
    fn restart(&mut self, starter: Seat);
    /// Keeps only the first `moves` moves.
    fn rewind(&mut self, moves: usize) -> Result<(), Refusal>;

    /// `None` if the game is over, or `cancel` was set.
    fn choose(&self, level: Level, rng: &mut Rng, cancel: &AtomicBool) -> Option<(Self::Move, Self::Reason)>;
    /// The moves to offer the mover, with the one to point at first.
    fn hints(&self) -> Vec<Self::Move>;
    fn skill(&self, seat: Seat) -> Skill;

    /// Whether the game goes on, but is proved lost for `seat` or leaves it under one chance in four.
    /// The answer is the same on every machine, and may take a search of some hundredths of a second.
    fn is_behind(&self, _seat: Seat) -> bool {
        false
    }

    /// `None` also in a game that has no rating.
    fn choose_as_rival(&self, _: Rival, _: &mut Rng, _cancel: &AtomicBool) -> Option<(Self::Move, Self::Reason)> {
        None
    }

    /// The skill shown in an unfinished game that `loser` gives up.
    fn skill_if_given_up(&self, seat: Seat, _loser: Seat) -> Skill {
        self.skill(seat)
    }

    /// Whether advice could still change the result. If not, taking it does not make practice.
    fn can_be_helped(&self) -> bool {
        self.turn().is_some()
    }

    /// The position as a bot is shown it. `None` for a game that bots cannot play.
    fn question(&self) -> Option<Question>;

    /// What chance laid out before the first move.
    fn minefield(&self) -> Option<Minefield> {
        None
    }

    /// Starts the game that `kept` began as. `None` if there is no such game.
    fn lay_out(&mut self, kept: &KeptDuel) -> Option<()> {
        self.restart(kept.starter);
        Some(())
    }

    /// The game that `kept` is. `None` if its moves cannot be played again.
    fn replayed(&self, kept: &KeptDuel) -> Option<Self> {
        let mut game = self.clone();
        game.lay_out(kept)?;
        for &number in &kept.moves {
            game.play(Self::numbered(number)?).ok()?;
        }
        Some(game)
    }

    /// Hands master what it has learned about the person in the first seat.
    fn recall(&mut self, _profile: &Profile) {}

    /// Has master learn from the game that `person` has just finished, and returns what to save.
    fn learn(&mut self, _person: &Person) -> Option<Change> {
        None
    }

    /// Who makes the move with this index.
    fn mover(&self, index: usize) -> Seat {
        if index.is_multiple_of(2) { self.starter() } else { self.starter().other() }
    }
}
