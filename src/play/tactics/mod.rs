//! A round of Ultimate's tactics: wins to find, the player's own mistakes, or a newcomer's lesson.

mod exercise;
mod search;
#[cfg(test)]
mod tests;

use arcade::tictactoe::MoveError;
use arcade::ultimate::{Board, Move, Tactic};

use crate::scores::{OwnMistake, Tactics, TacticsChange, length_after};
pub use exercise::{Attempt, Exercise, Lesson, Standing, Task};
pub use search::find_mistakes;

pub const ROUND_LENGTH: usize = 5;

/// However many mistakes are due, a round has a win to find.
const MOST_MISTAKES: usize = ROUND_LENGTH - 1;

/// One round after another. The first try at each exercise is the one that counts.
#[derive(Debug, Clone, PartialEq)]
pub struct Rounds {
    exercise: Exercise,
    /// Whether each exercise of this round was solved, once that is settled.
    results: Vec<bool>,
    /// The place of the exercise in its round, from 0.
    place: usize,
    /// The mistakes that this round has had.
    mistakes: Vec<Board>,
    supply: Supply,
}

/// Where the wins to find come from.
#[derive(Debug, Clone, PartialEq)]
struct Supply {
    seed: u64,
    drawn: u64,
    win_in: u8,
}

impl Supply {
    fn next(&mut self, mistake: Option<&OwnMistake>) -> Exercise {
        if let Some(&mistake) = mistake {
            return Exercise::of_mistake(mistake);
        }
        self.drawn += 1;
        Exercise::of_tactic(Tactic::new(self.seed, self.drawn - 1, self.win_in))
    }
}

impl Rounds {
    /// A seed has to give the same round to everyone, so with one there is no lesson.
    pub fn begin(records: &Tactics, due: &[OwnMistake], seed: u64, is_seeded: bool) -> Self {
        let mut supply = Supply { seed, drawn: 0, win_in: records.win_in() };
        let is_newcomer = !records.has_had_lesson && records.tried == 0 && !is_seeded;
        let exercise = if is_newcomer { Exercise::of_lesson(Lesson::ALL[0]) } else { supply.next(due.first()) };
        Self { exercise, results: Vec::new(), place: 0, mistakes: Vec::new(), supply }
    }

    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    pub fn results(&self) -> &[bool] {
        &self.results
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self.exercise.task, Task::Lesson(_))
    }

    pub fn length(&self) -> usize {
        if self.is_lesson() { Lesson::ALL.len() } else { ROUND_LENGTH }
    }

    pub fn is_at_last(&self) -> bool {
        self.place + 1 == self.length()
    }

    /// Whether the exercise on the board was solved at the first try. `None` while that try goes on.
    pub fn result(&self) -> Option<bool> {
        self.results.get(self.place).copied()
    }

    /// A command that settles something returns what to save.
    pub fn play(&mut self, chosen: Move) -> Result<Option<TacticsChange>, MoveError> {
        self.exercise.play(chosen)?;
        Ok(match self.exercise.standing() {
            Standing::Solved => self.settle(true),
            Standing::Refuted if !self.is_lesson() => self.settle(false),
            Standing::Refuted | Standing::Open => None,
        })
    }

    pub fn try_again(&mut self) {
        self.exercise.attempt = None;
    }

    pub fn show_answer(&mut self) -> Option<TacticsChange> {
        self.exercise.show_answer();
        self.settle(false)
    }

    /// Goes on to the next exercise, which after the last is a new round's first.
    pub fn next(&mut self, due: &[OwnMistake]) {
        if let Task::Mistake(mistake, _) = self.exercise.task {
            self.mistakes.push(mistake.position);
        }
        let fresh = due.iter().find(|mistake| !self.mistakes.contains(&mistake.position));
        if self.is_at_last() {
            self.start_round(fresh);
        } else {
            self.place += 1;
            self.exercise = match self.exercise.task {
                Task::Lesson(_) => Exercise::of_lesson(Lesson::ALL[self.place]),
                _ => self.supply.next(fresh.filter(|_| self.mistakes.len() < MOST_MISTAKES)),
            };
        }
    }

    pub fn skip_lesson(&mut self, due: &[OwnMistake]) -> TacticsChange {
        self.start_round(due.first());
        TacticsChange::EndLesson
    }

    fn start_round(&mut self, mistake: Option<&OwnMistake>) {
        self.exercise = self.supply.next(mistake);
        self.place = 0;
        self.results.clear();
        self.mistakes.clear();
    }

    fn settle(&mut self, is_solved: bool) -> Option<TacticsChange> {
        if self.result().is_some() {
            return None;
        }
        self.results.push(is_solved);
        match self.exercise.task {
            Task::Lesson(_) if self.is_at_last() => Some(TacticsChange::EndLesson),
            Task::Lesson(_) => None,
            Task::Mistake(mistake, _) => Some(TacticsChange::Retried { mistake, is_solved }),
            Task::Win(win_in) => {
                self.supply.win_in = length_after(win_in, is_solved);
                Some(TacticsChange::Tried { win_in, is_solved })
            }
        }
    }
}
