use super::{Habits, Interval, Level, Pick, PickError, Round};
use crate::{Rng, Seat, Starter};

/// Any number of rounds between two seats.
#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    mines: Rng,
    round: Round,
    finished_rounds: u32,
    habits: [Habits; 2],
}

impl Series {
    /// A series at the start of its first round. Later use of `rng` tells nothing of the mines.
    pub fn new(field: Interval, starter: Starter, rng: &mut Rng) -> Self {
        let mut mines = rng.fork();
        Self {
            round: lay_mine(field, starter.seat_after(0), &mut mines),
            mines,
            finished_rounds: 0,
            habits: Default::default(),
        }
    }

    /// Starts another round, begun by `starter`'s rule. An unfinished round is dropped uncounted.
    pub fn next_round(&mut self, starter: Starter) {
        self.round = lay_mine(self.round.field(), starter.seat_after(self.finished_rounds), &mut self.mines);
    }

    /// Puts `round` in place of the current one, which is dropped uncounted.
    pub fn replace_round(&mut self, round: Round) {
        self.round = round;
    }

    /// The current round.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Picks for the player whose turn it is. Returns the winner if that ends the round.
    pub fn pick(&mut self, number: u16) -> Result<Option<Seat>, PickError> {
        let pick = self.pick_unobserved(number)?;
        self.habits[pick.seat().index()].observe(pick.interval(), number);
        Ok(self.round.winner())
    }

    /// Weighing a pick against each habit takes far longer than making it.
    pub(super) fn pick_unobserved(&mut self, number: u16) -> Result<Pick, PickError> {
        let pick = self.round.pick(number)?;
        if self.round.winner().is_some() {
            self.finished_rounds += 1;
        }
        Ok(pick)
    }

    /// What `level` would pick for the player whose turn it is, or `None` once the round is over.
    pub fn computer_pick(&self, level: Level, rng: &mut Rng) -> Option<u16> {
        Some(self.round.interval().choose(level, self.habits(self.round.turn()?.other()), rng))
    }

    /// What `seat`'s picks in this series have shown.
    pub fn habits(&self, seat: Seat) -> &Habits {
        &self.habits[seat.index()]
    }
}

fn lay_mine(field: Interval, starter: Seat, mines: &mut Rng) -> Round {
    let mine = field.low + mines.below(field.size().into()) as u16;
    Round::new(field, mine, starter).expect("the mine is drawn from the field")
}
