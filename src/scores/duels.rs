//! One player's records in a game for two.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::AddAssign;

use arcade::Seat;

use super::identity::{Game, GameId, Side, SideId};

const FORM_GAMES: usize = 20;
const TREND_GAMES: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Win,
    Loss,
    Draw,
}

impl Ending {
    pub fn of(seat: Seat, winner: Option<Seat>) -> Self {
        match winner {
            Some(winner) if winner == seat => Self::Win,
            Some(_) => Self::Loss,
            None => Self::Draw,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Win => 'W',
            Self::Loss => 'L',
            Self::Draw => 'D',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        [Self::Win, Self::Loss, Self::Draw].into_iter().find(|ending| ending.letter() == letter)
    }
}

/// A finished game between two sides, each given by seat.
#[derive(Debug, Clone, PartialEq)]
pub struct DuelResult {
    pub id: GameId,
    pub game: Game,
    pub sides: [Side; 2],
    pub starter: Seat,
    pub winner: Option<Seat>,
    pub is_practice: bool,
    pub skill: [Skill; 2],
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Record {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
}

impl Record {
    pub fn games(self) -> u64 {
        self.wins + self.losses + self.draws
    }

    pub fn add(&mut self, ending: Ending) {
        match ending {
            Ending::Win => self.wins += 1,
            Ending::Loss => self.losses += 1,
            Ending::Draw => self.draws += 1,
        }
    }
}

impl Sum for Record {
    fn sum<I: Iterator<Item = Self>>(records: I) -> Self {
        let mut total = Self::default();
        for record in records {
            total.wins += record.wins;
            total.losses += record.losses;
            total.draws += record.draws;
        }
        total
    }
}

/// Wins in a row. A draw ends them too.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u64,
    pub best: u64,
}

impl Streak {
    fn add(&mut self, ending: Ending) {
        self.current = if ending == Ending::Win { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// How well somebody played, whatever the result.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Skill {
    /// The moves that had an alternative, and how many of them were among the best.
    pub moves: u64,
    pub best_moves: u64,
    /// In a game of chance: the games whose luck was worked out, how many of those were won, and
    /// how many would have been won with average luck.
    pub rated_games: u64,
    pub rated_wins: u64,
    pub deserved_wins: f64,
}

impl Skill {
    pub fn total(games: &[Self]) -> Self {
        let mut total = Self::default();
        for &game in games {
            total += game;
        }
        total
    }

    pub fn add_move(&mut self, is_best: bool) {
        self.moves += 1;
        self.best_moves += u64::from(is_best);
    }

    pub fn best_share(self) -> Option<f64> {
        (self.moves > 0).then(|| self.best_moves as f64 / self.moves as f64)
    }
}

impl AddAssign for Skill {
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.best_moves += other.best_moves;
        self.rated_games += other.rated_games;
        self.rated_wins += other.rated_wins;
        self.deserved_wins += other.deserved_wins;
    }
}

/// The games against one opponent.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct HeadToHead {
    pub record: Record,
    pub streak: Streak,
}

/// Practice touches only `practice`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Duels {
    pub streak: Streak,
    /// The latest results, oldest first.
    pub form: Vec<Ending>,
    pub skill: Skill,
    /// The skill shown in each of the latest games, oldest first.
    pub trend: Vec<Skill>,
    pub practice: Record,
    pub opponents: BTreeMap<SideId, HeadToHead>,
}

impl Duels {
    pub fn total(&self) -> Record {
        self.opponents.values().map(|games| games.record).sum()
    }

    pub fn against(&self, opponent: &SideId) -> HeadToHead {
        self.opponents.get(opponent).copied().unwrap_or_default()
    }

    /// Such as "WWLD".
    pub fn form_letters(&self) -> String {
        self.form.iter().map(|ending| ending.letter()).collect()
    }

    pub(super) fn add(&mut self, opponent: SideId, ending: Ending, skill: Skill) {
        let games = self.opponents.entry(opponent).or_default();
        games.record.add(ending);
        games.streak.add(ending);
        self.streak.add(ending);
        self.skill += skill;
        push_bounded(&mut self.form, ending, FORM_GAMES);
        if skill != Skill::default() {
            push_bounded(&mut self.trend, skill, TREND_GAMES);
        }
    }
}

/// Adds `item` at the end, and forgets the oldest beyond `most`.
pub(super) fn push_bounded<T>(items: &mut Vec<T>, item: T, most: usize) {
    items.push(item);
    items.drain(..items.len().saturating_sub(most));
}
