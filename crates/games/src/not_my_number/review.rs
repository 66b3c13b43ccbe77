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
        let start = self.chance_at_start(seat);
        let skill = self.gain_by_picks(seat);
        Some(Account { start, skill, luck: result - start - skill })
    }

    /// The same for an unfinished round that `loser` gives up. That costs all the chance that was
    /// left, which is put down to skill and not to luck.
    pub fn account_if_given_up(&self, seat: Seat, loser: Seat) -> Option<Account> {
        let movers_chance = self.interval().best_chance();
        let cost = if self.turn()? == loser { movers_chance } else { 1.0 - movers_chance };
        let (result, gain) = if seat == loser { (0.0, -cost) } else { (1.0, cost) };
        let start = self.chance_at_start(seat);
        let skill = self.gain_by_picks(seat) + gain;
        Some(Account { start, skill, luck: result - start - skill })
    }

    fn chance_at_start(&self, seat: Seat) -> f64 {
        let starters_chance = self.field().best_chance();
        if self.starter() == seat { starters_chance } else { 1.0 - starters_chance }
    }

    fn gain_by_picks(&self, seat: Seat) -> f64 {
        let gain = |pick: &Pick| if pick.seat() == seat { -pick.cost() } else { pick.cost() };
        self.picks().iter().map(gain).sum()
    }
}
