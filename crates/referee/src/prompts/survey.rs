//! Does the work that a pass rests on, and then as much more as the time allows.

use std::thread;
use std::time::{Duration, Instant, SystemTime};

use super::closings::Closings;
use super::dialogue::Runner;
use super::findings::{Fault, GameFinding};
use super::game::{Finish, GameRecord};
use super::refusal::Refusal;
use super::second_game::{Rematch, SecondGame};
use super::side::{Coverage, Side};
use super::{Flaw, mistakes};
use crate::Progress;
use crate::interview::wait_for_next_second;

/// Once every line has been played, so many are played again in a later second of the clock.
const REPEATED_GAMES: usize = 20;

/// A toss that is seeded by the clock falls alike all through a second, so it is watched for so many.
const WATCHED_SECONDS: u64 = 8;

/// Time is kept back to play this many findings again.
const FINDINGS: u32 = 3;

/// Each lane plays so many games before the next are planned.
const GAMES_IN_LANE: usize = 4;

pub struct Survey<'a> {
    runner: &'a Runner<'a>,
    progress: &'a dyn Progress,
    began: SystemTime,
    pub sides: Vec<Side>,
    /// For each side, what typing the mistakes has shown, once that is done.
    pub of_mistakes: Vec<Option<Vec<GameFinding>>>,
    /// For each side, once it has been tried.
    pub second_games: Vec<Option<SecondGame>>,
    pub has_checked_clock: bool,
}

impl<'a> Survey<'a> {
    pub fn new(runner: &'a Runner, progress: &'a dyn Progress, sides: Vec<Side>) -> Self {
        let of_mistakes = sides.iter().map(|_| None).collect();
        let second_games = sides.iter().map(|_| None).collect();
        Self { runner, progress, began: SystemTime::now(), sides, of_mistakes, second_games, has_checked_clock: false }
    }

    /// The sides that count. Answers that leave the person in the same seat may be levels, so of
    /// those it is the first that has not lost, or if all have, the first.
    pub fn judged(&self) -> Vec<usize> {
        let coverages: Vec<_> = self.sides.iter().map(Side::coverage).collect();
        let mut judged = Vec::new();
        let seats = coverages
            .iter()
            .zip(&self.sides)
            .flat_map(|(coverage, side)| coverage.seats.iter().map(move |seat| (seat, side)));
        for (seat, model) in seats {
            let is_alike = |&side: &usize| {
                coverages[side].seats.contains(seat) && self.sides[side].chosen_mark() == model.chosen_mark()
            };
            let alike: Vec<usize> = (0..coverages.len()).filter(is_alike).collect();
            let is_unbeaten =
                |&&side: &&usize| !coverages[side].is_lost() && (side == alike[0] || !coverages[side].is_misread());
            judged.push(*alike.iter().find(is_unbeaten).unwrap_or(&alike[0]));
        }
        judged.sort();
        judged.dedup();
        judged
    }

    pub fn games(&self) -> Vec<GameRecord> {
        self.judged().into_iter().flat_map(|side| self.sides[side].coverage().games.clone()).collect()
    }

    pub fn closings(&self) -> Closings {
        Closings::of(&self.games(), self.sides[0].manner.drawing)
    }

    pub fn play(&mut self, may_seed_by_clock: bool) -> Result<(), Refusal> {
        let first_judged = self.judged();
        loop {
            let judged = self.judged();
            let owes = |coverage: &Coverage| coverage.owed_games() > 0;
            let is_late = self.is_late();
            let is_settled = is_late && self.is_flawed();
            let with = |wants: &dyn Fn(&Coverage) -> bool| -> Vec<&Side> {
                judged.iter().map(|&side| &self.sides[side]).filter(|side| wants(&side.coverage())).collect()
            };
            // A level that stands in for a beaten one will likely lose too, so its games come first.
            let owes_mistakes = |&&side: &&usize| {
                self.of_mistakes[side].is_none()
                    && (first_judged.contains(&side) || !owes(&self.sides[side].coverage()))
            };
            if let Some(&side) = judged.iter().find(owes_mistakes) {
                self.of_mistakes[side] = Some(mistakes::try_all(self.runner, &self.sides[side].manner)?);
            } else if self.sides[0].coverage().begun == 0 {
                // One game by itself shows whether the program keeps a file, which copies would share.
                self.sides[0].play_new(self.runner)?;
            } else if !with(&owes).is_empty() && !is_settled {
                self.play_some(&with(&owes), owes)?;
            } else if let Some(&side) = judged.iter().find(|&&side| self.second_games[side].is_none()) {
                self.second_games[side] = Some(self.second_game(side)?);
            } else if is_late {
                return Ok(());
            } else if !with(&|coverage| !coverage.is_done()).is_empty() {
                self.play_some(&with(&|coverage| !coverage.is_done()), |coverage| {
                    !coverage.is_done() && !self.is_late()
                })?;
            } else if !self.has_checked_clock {
                self.check_clock(&judged, may_seed_by_clock)?;
                self.has_checked_clock = true;
            } else {
                return Ok(());
            }
        }
    }

    fn is_late(&self) -> bool {
        let effort = *self.runner.effort();
        let kept_back = (effort.time * FINDINGS / effort.runs.max(1)).min(self.runner.patience / 2);
        Instant::now() > self.runner.usual_end.min(self.runner.deadline - kept_back)
    }

    fn is_flawed(&self) -> bool {
        let closings = self.closings();
        let is_faulty = |game: &GameRecord| faults(&closings, game).next().is_some();
        let mut of_mistakes = self.judged().into_iter().flat_map(|side| self.of_mistakes[side].iter().flatten());
        self.games().iter().any(is_faulty) || of_mistakes.any(|finding| !finding.flaw().is_warning())
    }

    /// Plays a few games on each of `sides`, for as long as it `wants` more.
    fn play_some(&self, sides: &[&Side], wants: impl Fn(&Coverage) -> bool + Sync) -> Result<(), Refusal> {
        let turns: Vec<&Side> =
            sides.iter().copied().cycle().take(GAMES_IN_LANE * self.runner.lanes().max(sides.len())).collect();
        self.runner.together(&turns, |side| {
            if wants(&side.coverage()) {
                side.play_new(self.runner)?;
                self.show_progress();
            }
            Ok(())
        })?;
        Ok(())
    }

    fn show_progress(&self) {
        let (mut games, mut owed, mut fixed, mut lines) = (0, 0, 0, 1.0_f64);
        for side in self.judged() {
            let coverage = self.sides[side].coverage();
            games += coverage.begun;
            owed += coverage.owed_games();
            fixed += coverage.fixed_games();
            lines = lines.min(if coverage.tree.varies { 0.0 } else { coverage.tree.share });
        }
        let time = self.runner.began.elapsed().div_duration_f64(self.runner.usual_end - self.runner.began);
        self.progress.games_played(games, time.max(lines).min(1.0 - owed as f64 / fixed as f64));
    }

    fn second_game(&self, side: usize) -> Result<SecondGame, Refusal> {
        let side = &self.sides[side];
        if !side.coverage().games.iter().any(|game| game.is_over() && game.transcript.is_waiting()) {
            return Ok(SecondGame::NotOffered);
        }
        Rematch { runner: self.runner, manner: &side.manner, closings: &self.closings() }.play()
    }

    /// Makes sure that the clock changes nothing.
    fn check_clock(&self, judged: &[usize], may_seed_by_clock: bool) -> Result<(), Refusal> {
        wait_for_next_second(self.began);
        let mut models = Vec::new();
        for side in judged.iter().map(|&side| &self.sides[side]) {
            let games = &side.coverage().games;
            models.extend(games.iter().step_by(games.len().div_ceil(REPEATED_GAMES)).map(|game| (side, game.clone())));
        }
        self.runner.together(&models, |(side, game)| side.play_again(self.runner, game))?;
        while may_seed_by_clock && self.runner.began.elapsed().as_secs() < WATCHED_SECONDS && !self.is_late() {
            models.dedup_by(|(one, _), (other, _)| std::ptr::eq(*one, *other));
            models.retain(|(side, _)| side.coverage().seems_unbeatable());
            if models.is_empty() {
                break;
            }
            thread::sleep(Duration::from_millis(500));
            self.runner.together(&models, |(side, game)| side.play_again(self.runner, game))?;
        }
        Ok(())
    }

    /// A finding for each flaw that the games show: the shortest game with it. That is played again,
    /// and dropped if a program that never varies does not do the same.
    pub fn findings(&self) -> Vec<GameFinding> {
        let closings = self.closings();
        let mut findings = Vec::new();
        for flaw in [Flaw::Loses, Flaw::WrongResult, Flaw::IllegalMove] {
            let fault_of = |game: &GameRecord| faults(&closings, game).find(|fault| fault.flaw() == flaw);
            let mut faulty = Vec::new();
            for side in self.judged().into_iter().map(|side| &self.sides[side]) {
                faulty.extend(
                    side.coverage().games.iter().filter_map(|game| Some((side, fault_of(game)?, game.clone()))),
                );
            }
            let Some((side, fault, game)) = faulty.into_iter().min_by_key(|(_, _, game)| shortness(game)) else {
                continue;
            };
            let again = side.play_again(self.runner, &game);
            let is_repeated =
                again.as_ref().is_ok_and(|again| again.squares == game.squares && fault_of(again).is_some());
            if is_repeated || again.is_err() || side.coverage().tree.varies {
                findings.push(GameFinding {
                    fault,
                    transcript: game.transcript.tidied(side.manner.drawing),
                    is_repeated,
                });
            }
        }
        findings
    }
}

/// Puts games in an order that does not depend on which was played first.
pub fn shortness(game: &GameRecord) -> impl Ord + use<> {
    (game.squares.len(), game.squares.clone())
}

/// A loss, a wrong result and an illegal move, as far as `game` has them.
fn faults(closings: &Closings, game: &GameRecord) -> impl Iterator<Item = Fault> + use<> {
    let foul = match game.finish {
        Finish::IllegalMove(foul) => Some(Fault::Fouls(foul)),
        _ => None,
    };
    [game.is_lost().then_some(Fault::Beaten), closings.fault(game), foul].into_iter().flatten()
}
