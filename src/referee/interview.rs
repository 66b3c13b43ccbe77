//! A program's answer to every position that it can meet.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::thread;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use super::Candidate;
use crate::bots::{LinePosition, ProgramError};

/// So many of the first positions are asked twice, as they leave most room for chance, and as many
/// again from among the rest.
const ASKED_TWICE: usize = 24;

/// Many programs leave only their opening to chance, and among few moves, so it is asked more often.
const OPENING_REPEATS: usize = 10;

/// C's `time` can lag this far behind the system's clock.
const CLOCK_LAG: Duration = Duration::from_millis(20);

pub struct Interview<P: LinePosition> {
    /// In the order of asking.
    positions: Vec<P>,
    answers: HashMap<P, P::Move>,
    /// When the first positions had been answered.
    began: SystemTime,
    varies: bool,
}

impl<P> Interview<P>
where
    P: LinePosition<Move: Copy + PartialEq + Send> + Copy + Eq + Hash + Sync,
{
    /// Asks the `openings`, and then all that can follow. `next` gives the positions in which the
    /// program could be on move again after an answer.
    pub(super) fn hold(
        candidate: Candidate,
        openings: Vec<P>,
        mut next: impl FnMut(P, P::Move) -> Vec<P>,
    ) -> Result<Self, Box<ProgramError>> {
        let mut interview =
            Self { positions: Vec::new(), answers: HashMap::new(), began: SystemTime::now(), varies: false };
        let mut seen: HashSet<P> = openings.iter().copied().collect();
        let mut round = openings;
        while !round.is_empty() {
            let answers = candidate.for_all(&round, |position| candidate.ask(position))?;
            if interview.positions.len() < ASKED_TWICE {
                interview.began = SystemTime::now();
            }
            let mut next_round = Vec::new();
            for (position, answer) in round.into_iter().zip(answers) {
                interview.positions.push(position);
                interview.answers.insert(position, answer);
                for following in next(position, answer) {
                    if seen.insert(following) {
                        next_round.push(following);
                    }
                }
            }
            round = next_round;
        }
        Ok(interview)
    }

    /// Asks some positions again, to learn whether the program [`varies`](Self::varies).
    pub fn ask_again(mut self, candidate: Candidate) -> Result<Self, Box<ProgramError>> {
        wait_for_next_second(self.began);
        let (first, rest) = self.positions.split_at(ASKED_TWICE.min(self.positions.len()));
        let spread = rest.iter().step_by(rest.len().div_ceil(ASKED_TWICE).max(1));
        let mut again = vec![first[0]; OPENING_REPEATS];
        again.extend(&first[1..]);
        again.extend(spread);
        let answers = candidate.for_all(&again, |position| candidate.ask(position))?;
        self.varies = again.iter().zip(answers).any(|(position, answer)| self.answers[position] != answer);
        Ok(self)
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

/// A program that calls `srand(time(NULL))` seems steady until the clock's second changes.
fn wait_for_next_second(after: SystemTime) {
    let into_second = after.duration_since(UNIX_EPOCH).unwrap_or_default().subsec_nanos();
    let wait = Duration::from_secs(1) - Duration::from_nanos(into_second.into()) + CLOCK_LAG;
    thread::sleep(wait.saturating_sub(after.elapsed().unwrap_or_default()));
}
