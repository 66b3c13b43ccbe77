//! Plays game after game, and picks out the shortest that shows each flaw.

use std::collections::HashSet;
use std::time::{Duration, Instant, SystemTime};

use arcade_games::tictactoe::Square;

use super::closings::Closings;
use super::dialogue::Runner;
use super::game::{Finish, GameRecord, LiveGame};
use super::learn::Manner;
use super::refusal::Refusal;
use super::tree::SurveyTree;
use super::{Flaw, GameFinding};
use crate::Progress;
use crate::interview::wait_for_next_second;

/// Once every line has been played, so many are played again in a later second of the clock.
const REPEATED_GAMES: usize = 20;

/// Time is kept back to play this many findings again.
const FINDINGS: u32 = 3;

/// The games after one set of answers to the opening questions.
pub struct SurveySide {
    pub manner: Manner,
    pub tree: SurveyTree,
    /// No two have the same moves.
    pub games: Vec<GameRecord>,
    played: HashSet<Vec<Square>>,
}

impl SurveySide {
    pub fn new(manner: Manner) -> Self {
        Self { manner, tree: SurveyTree::default(), games: Vec::new(), played: HashSet::new() }
    }

    fn play_new(&mut self, runner: &Runner) -> Result<(), Refusal> {
        let game = LiveGame::begin(runner, &self.manner)?.play(|game| self.tree.choose(game))?;
        self.tree.add(&game);
        if self.played.insert(game.squares.clone()) {
            self.games.push(game);
        }
        Ok(())
    }

    /// Types the same moves for as long as the program makes the same.
    fn play_again(&mut self, runner: &Runner, model: &GameRecord) -> Result<GameRecord, Refusal> {
        let next = |game: &GameRecord| {
            let rest = model.squares.strip_prefix(&game.squares[..]).filter(|_| game.person == model.person);
            rest?.first().copied()
        };
        let game = LiveGame::begin(runner, &self.manner)?.play(next)?;
        self.tree.compare(&game);
        Ok(game)
    }

    /// A program that varies is never played out, but a loss settles the matter.
    fn is_done(&self) -> bool {
        self.tree.share == 1.0 && (!self.tree.varies || self.games.iter().any(GameRecord::is_lost))
    }
}

pub struct GameSurvey<'a> {
    runner: &'a Runner<'a>,
    progress: &'a dyn Progress,
    began: SystemTime,
    slowest_game: Duration,
    pub sides: Vec<SurveySide>,
}

impl<'a> GameSurvey<'a> {
    pub fn new(runner: &'a Runner, progress: &'a dyn Progress, sides: Vec<SurveySide>) -> Self {
        Self { runner, progress, began: SystemTime::now(), slowest_game: Duration::ZERO, sides }
    }

    pub fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.sides.iter().flat_map(|side| &side.games)
    }

    /// Plays until every line has been played, and then makes sure that the clock changes nothing.
    pub fn play_out(&mut self) -> Result<(), Refusal> {
        self.play_until_done()?;
        wait_for_next_second(self.began);
        for side in &mut self.sides {
            for index in (0..side.games.len()).step_by(side.games.len().div_ceil(REPEATED_GAMES)) {
                side.play_again(self.runner, &side.games[index].clone())?;
            }
        }
        self.play_until_done()
    }

    fn play_until_done(&mut self) -> Result<(), Refusal> {
        while !self.sides.iter().all(SurveySide::is_done) {
            let kept_back = (self.slowest_game * FINDINGS).min(self.runner.patience / 2);
            if Instant::now() + kept_back > self.runner.deadline {
                return Err(Refusal::OutOfTime);
            }
            self.play_round()?;
        }
        Ok(())
    }

    /// One new game on each side that has any left.
    pub fn play_round(&mut self) -> Result<(), Refusal> {
        for side in self.sides.iter_mut().filter(|side| !side.is_done()) {
            let start = Instant::now();
            side.play_new(self.runner)?;
            self.slowest_game = self.slowest_game.max(start.elapsed());
        }
        let share = self.sides.iter().map(|side| side.tree.share).sum::<f64>() / self.sides.len() as f64;
        let is_steady = self.sides.iter().all(|side| !side.tree.varies);
        let share = self.runner.share_of_time().max(if is_steady { share } else { 0.0 });
        self.progress.games_played(self.sides.iter().map(|side| side.tree.games).sum(), share);
        Ok(())
    }

    /// The shortest game for which `fault` has words. It is played again, and dropped if a program
    /// that never varies does not do the same.
    fn finding(&mut self, flaw: Flaw, fault: impl Fn(&GameRecord) -> Option<String>) -> Option<GameFinding> {
        let mut faulty = Vec::new();
        for (side, of_side) in self.sides.iter().enumerate() {
            faulty.extend(of_side.games.iter().filter_map(|game| Some((side, game, fault(game)?))));
        }
        let (side, game, reason) = faulty.into_iter().min_by_key(|(_, game, _)| game.squares.len())?;
        let game = game.clone();
        let again = self.sides[side].play_again(self.runner, &game);
        let is_repeated = again.as_ref().is_ok_and(|again| again.squares == game.squares && fault(again).is_some());
        let stands = is_repeated || again.is_err() || self.sides[side].tree.varies;
        stands.then_some(GameFinding { flaw, reason, transcript: game.transcript, is_repeated })
    }

    pub fn findings(&mut self) -> Vec<GameFinding> {
        let closings = Closings::of(&self.games().collect::<Vec<_>>());
        let loss = self.finding(Flaw::Loses, |game| game.is_lost().then(|| "you can beat it".into()));
        let wrong_result = self.finding(Flaw::WrongResult, |game| closings.fault(game));
        let illegal_move = self.finding(Flaw::IllegalMove, |game| match game.finish {
            Finish::IllegalMove(what) => Some(format!("the computer {what}")),
            _ => None,
        });
        [loss, wrong_result, illegal_move].into_iter().flatten().collect()
    }
}
