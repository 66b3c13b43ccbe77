use super::{Pick, Round};
use crate::Seat;

impl Pick {
    /// The chance of winning that this pick gave up against the best pick: 0 for a best pick.
    pub fn cost(self) -> f64 {
        let interval = self.interval();
        interval.share(interval.most_winning_mines() - interval.winning_mines(self.number()))
    }
}

/// Where one player's result came from. The three parts add up to 1 for a win and 0 for a loss.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Account {
    start: f64,
    skill: f64,
    luck: f64,
}

impl Account {
    /// The chance of winning before the first pick, with best play.
    pub fn start(self) -> f64 {
        self.start
    }

    /// What the opponent's picks cost, less what the player's own did.
    pub fn skill(self) -> f64 {
        self.skill
    }

    /// What was owed to where the mine lay. Over all places of the mine it averages 0.
    pub fn luck(self) -> f64 {
        self.luck
    }
}

impl Round {
    /// Splits `seat`'s result into skill and luck, once the round is over.
    pub fn account(&self, seat: Seat) -> Option<Account> {
        let result = if self.winner()? == seat { 1.0 } else { 0.0 };
        let opening = self.field().best_chance();
        let start = if self.picks().first()?.seat() == seat { opening } else { 1.0 - opening };
        let gain = |pick: &Pick| if pick.seat() == seat { -pick.cost() } else { pick.cost() };
        let skill = self.picks().iter().map(gain).sum();
        Some(Account { start, skill, luck: result - start - skill })
    }
}
