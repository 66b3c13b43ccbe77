//! The games after one set of answers to the opening questions. Several may be under way at once.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use arcade_games::tictactoe::{Mark, Square};

use super::dialogue::Runner;
use super::game::{Finish, GameRecord, LiveGame, Seat};
use super::learn::Manner;
use super::refusal::Refusal;
use super::script::Script;
use super::tree::SurveyTree;

pub struct Side {
    pub manner: Manner,
    coverage: Mutex<Coverage>,
}

#[derive(Default)]
pub struct Coverage {
    pub tree: SurveyTree,
    /// No two have the same moves.
    pub games: Vec<GameRecord>,
    pub begun: usize,
    /// There are several if it tosses for who starts.
    pub seats: HashSet<Seat>,
    played: HashSet<(Mark, Vec<Square>)>,
    /// The fixed games that are still owed, for each mark that the person has had.
    scripts: HashMap<Mark, Vec<Script>>,
}

impl Coverage {
    pub fn is_lost(&self) -> bool {
        self.games.iter().any(GameRecord::is_lost)
    }

    pub fn owed_games(&self) -> usize {
        self.scripts.values().map(Vec::len).sum()
    }

    pub fn fixed_games(&self) -> usize {
        self.scripts.keys().map(|&person| Script::all(person).len()).sum()
    }

    /// Whether these answers seem to have led to some other game than tic-tac-toe.
    pub fn is_misread(&self) -> bool {
        !self.games.is_empty()
            && self.games.iter().all(|game| game.finish == Finish::Unclear && !game.transcript.is_busy())
    }

    pub fn seems_unbeatable(&self) -> bool {
        !self.tree.varies && !self.is_lost()
    }

    /// A program that varies is never played out, but a loss settles the matter.
    pub fn is_done(&self) -> bool {
        self.tree.share == 1.0 && (!self.tree.varies || self.is_lost())
    }

    fn scripts_for(&mut self, person: Mark) -> &mut Vec<Script> {
        self.scripts.entry(person).or_insert_with(|| Script::all(person).into_iter().rev().collect())
    }
}

impl Side {
    pub fn new(manner: Manner, seat: Seat) -> Self {
        let mut coverage = Coverage::default();
        coverage.scripts_for(seat.0);
        coverage.seats.insert(seat);
        Self { manner, coverage: Mutex::new(coverage) }
    }

    /// A choice of X or O is no level, even where the board takes no notice of it.
    pub fn chosen_mark(&self) -> Option<&String> {
        self.manner.answers.iter().find(|answer| ["x", "o", "X", "O"].contains(&answer.as_str()))
    }

    pub fn coverage(&self) -> MutexGuard<'_, Coverage> {
        self.coverage.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays a fixed game that is owed, or else a line that is new.
    pub fn play_new(&self, runner: &Runner) -> Result<(), Refusal> {
        let mut live = LiveGame::begin(runner, &self.manner)?;
        let person = live.record.person;
        let (script, number) = {
            let mut coverage = self.coverage();
            coverage.begun += 1;
            (coverage.scripts_for(person).pop(), coverage.begun)
        };
        let played = live.play(|game| match script {
            Some(script) => script.choose(game),
            None => self.coverage().tree.choose(game, number),
        });
        let mut coverage = self.coverage();
        let game = match played {
            Ok(game) if live.dialogue.is_faithful() => game,
            other => {
                coverage.scripts_for(person).extend(script);
                return other.map(drop);
            }
        };
        if game.is_over() {
            live.dialogue.note_end();
        }
        coverage.tree.add(&game);
        if game.drawn_as.is_some() {
            coverage.seats.insert(game.seat());
        }
        if coverage.played.insert((person, game.squares.clone())) {
            coverage.games.push(game);
        }
        Ok(())
    }

    /// Types the same moves for as long as the program makes the same.
    pub fn play_again(&self, runner: &Runner, model: &GameRecord) -> Result<GameRecord, Refusal> {
        let next = |game: &GameRecord| {
            let rest = model.squares.strip_prefix(&game.squares[..]).filter(|_| game.person == model.person);
            rest?.first().copied()
        };
        let game = LiveGame::begin(runner, &self.manner)?.play(next)?;
        let mut coverage = self.coverage();
        coverage.tree.compare(&game);
        coverage.scripts_for(game.person);
        Ok(game)
    }
}
