//! A program's answer to every position that it can meet.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::atomic::Ordering;
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::{Candidate, Checked};
use crate::bots::LinePosition;

/// So many of the first positions are asked twice, as they leave most room for chance; as many from
/// among the rest; and as many of its mistakes.
const ASKED_TWICE: usize = 24;

/// Many programs leave only their opening to chance, and among few moves, so it is asked more often.
const OPENING_REPEATS: usize = 10;

/// C's `time` can lag this far behind the system's clock.
const CLOCK_LAG: Duration = Duration::from_millis(20);

/// A position of a game so small that every one can be asked.
pub trait SmallPosition: LinePosition<Move: Copy + PartialEq + Send> + Copy + Eq + Hash + Sync {
    /// The positions that follow each move that does not end the game.
    fn after_any_move(self) -> Vec<Self>;

    /// The same, for one move.
    fn after(self, answer: Self::Move) -> Vec<Self>;

    fn is_mistake(self, answer: Self::Move) -> bool;
}

pub struct Interview<P: SmallPosition> {
    /// In the order of asking.
    positions: Vec<P>,
    answers: HashMap<P, P::Move>,
    /// When the first positions had been answered.
    began: SystemTime,
    was_held_alone: bool,
    varies: bool,
}

impl<P: SmallPosition> Interview<P> {
    /// Asks all that the program's own answers let it meet from `start`, whoever begins.
    pub fn hold(candidate: &Candidate, start: P) -> Checked<Self> {
        let mut interview = Self {
            positions: Vec::new(),
            answers: HashMap::new(),
            began: SystemTime::now(),
            was_held_alone: candidate.runs_alone.load(Ordering::Relaxed),
            varies: false,
        };
        let mut round = vec![start];
        round.extend(start.after_any_move());
        let mut seen: HashSet<P> = HashSet::new();
        let mut left_to_opponent = HashSet::new();
        loop {
            round.retain(|&position| seen.insert(position));
            if round.is_empty() {
                return Ok(interview);
            }
            interview.ask(candidate, &round)?;
            let mut next_round = Vec::new();
            for position in round {
                for left in position.after(interview.answer(position)) {
                    if left_to_opponent.insert(left) {
                        next_round.extend(left.after_any_move());
                    }
                }
            }
            round = next_round;
        }
    }

    /// The first positions are asked alone, so that a change of answer there is the program's own.
    fn ask(&mut self, candidate: &Candidate, round: &[P]) -> Checked<()> {
        let (first, rest) = round.split_at(ASKED_TWICE.saturating_sub(self.positions.len()).min(round.len()));
        let mut answers = candidate.one_by_one(first, |position| candidate.ask(position))?;
        if !first.is_empty() {
            self.began = SystemTime::now();
        }
        answers.extend(candidate.for_all(rest, |position| candidate.ask(position))?);
        self.positions.extend(round);
        self.answers.extend(round.iter().copied().zip(answers));
        Ok(())
    }

    /// Asks some positions again, alone, to learn whether the program [`varies`](Self::varies). If
    /// only answers given beside other copies change, the whole interview is held again.
    pub fn ask_again(mut self, candidate: &Candidate) -> Checked<Self> {
        wait_for_next_second(self.began);
        let (first, rest) = self.positions.split_at(ASKED_TWICE.min(self.positions.len()));
        let early = [&[first[0]; OPENING_REPEATS], &first[1..]].concat();
        let mistakes: Vec<P> = rest.iter().copied().filter(|&asked| asked.is_mistake(self.answer(asked))).collect();
        let late = [spread(rest), spread(&mistakes)].concat();
        if self.differs(candidate, &early)? {
            self.varies = true;
        } else if self.differs(candidate, &late)? {
            if !self.was_held_alone {
                candidate.runs_alone.store(true, Ordering::Relaxed);
                return Self::hold(candidate, self.positions[0])?.ask_again(candidate);
            }
            self.varies = true;
        }
        Ok(self)
    }

    fn differs(&self, candidate: &Candidate, positions: &[P]) -> Checked<bool> {
        let answers = candidate.one_by_one(positions, |position| candidate.ask(position))?;
        Ok(positions.iter().zip(answers).any(|(&position, answer)| self.answer(position) != answer))
    }

    /// Whether it gave two answers to one position. What follows from its answers is then a sample.
    pub fn varies(&self) -> bool {
        self.varies
    }

    pub fn positions(&self) -> &[P] {
        &self.positions
    }

    pub(super) fn answer(&self, position: P) -> P::Move {
        self.answers[&position]
    }
}

/// A few, from first to last.
fn spread<P: Copy>(positions: &[P]) -> Vec<P> {
    positions.iter().copied().step_by(positions.len().div_ceil(ASKED_TWICE).max(1)).collect()
}

/// A program that calls `srand(time(NULL))` seems steady until the clock's second changes.
pub(super) fn wait_for_next_second(after: SystemTime) {
    let into_second = after.duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos();
    let wait = Duration::from_secs(1) - Duration::from_nanos(into_second.into()) + CLOCK_LAG;
    thread::sleep(wait.saturating_sub(after.elapsed().unwrap_or_default()));
}
