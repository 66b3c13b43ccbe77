//! One player's records in a game for two.

use std::collections::BTreeMap;
use std::iter::Sum;
use std::ops::AddAssign;

use arcade::Seat;
use arcade::tictactoe::Mark;
use jiff::Timestamp;
use serde::{Deserialize, Serialize, Serializer};
use skillratings::Outcomes;

use super::identity::{PlayerId, SideId};
use super::kept::KeptDuel;
use super::rating::{self, Doubt};
use super::stored::{self, Misspelt, Stored};
use crate::settings::Level;

const FORM_GAMES: usize = 20;
const TREND_GAMES: usize = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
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

    fn outcome(self) -> Outcomes {
        match self {
            Self::Win => Outcomes::WIN,
            Self::Loss => Outcomes::LOSS,
            Self::Draw => Outcomes::DRAW,
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Win => 'W',
            Self::Loss => 'L',
            Self::Draw => 'D',
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        [Self::Win, Self::Loss, Self::Draw].into_iter().find(|ending| ending.letter() == letter)
    }
}

/// The latest results, oldest first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Form(pub Vec<Ending>);

impl Stored for Form {
    type Spelling = String;

    fn store(&self) -> String {
        self.0.iter().map(|ending| ending.letter()).collect()
    }

    fn open(letters: String) -> Result<Self, Misspelt> {
        Ok(Self(letters.chars().filter_map(Ending::from_letter).collect()))
    }
}

/// A finished game between two sides, each given by seat.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelResult {
    /// Its moves stop short of the end if it was given up.
    #[serde(flatten)]
    pub played: KeptDuel,
    #[serde(default, with = "stored")]
    pub winner: Option<Seat>,
    pub skill: [Skill; 2],
}

/// A game that can be reviewed.
#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PastGame {
    pub at: Timestamp,
    pub result: DuelResult,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub struct Streak {
    #[serde(rename = "streak")]
    pub current: u64,
    #[serde(rename = "best_streak")]
    pub best: u64,
}

impl Streak {
    fn add(&mut self, ending: Ending) {
        self.current = if ending == Ending::Win { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// How well somebody played, whatever the result.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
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

/// As a list, since a trend of tables would take most of the file.
impl Serialize for Skill {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.moves, self.best_moves, self.rated_games, self.rated_wins, self.deserved_wins).serialize(serializer)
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
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeadToHead {
    #[serde(flatten)]
    pub record: Record,
    #[serde(flatten)]
    pub streak: Streak,
}

/// Practice touches only `practice`.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duels {
    #[serde(flatten)]
    pub streak: Streak,
    #[serde(with = "stored")]
    pub form: Form,
    pub skill: Skill,
    /// The skill shown in each of the latest games, oldest first.
    pub trend: Vec<Skill>,
    pub practice: Record,
    pub levels: BTreeMap<Level, HeadToHead>,
    #[serde(default)]
    pub rival: HeadToHead,
    pub people: BTreeMap<PlayerId, HeadToHead>,
    /// In Ultimate, the rating after each game against the computer, oldest first.
    #[serde(default)]
    pub ratings: Vec<u16>,
    #[serde(skip)]
    pub doubt: Doubt,
}

impl Duels {
    /// Everybody who was played: the levels from the weakest, rival, and then the people.
    pub fn opponents(&self) -> impl Iterator<Item = (SideId, HeadToHead)> {
        let levels = self.levels.iter().map(|(&level, &games)| (SideId::Computer(level), games));
        let rival = Some((SideId::Rival, self.rival)).filter(|(_, games)| games.record.games() > 0);
        let people = self.people.iter().map(|(id, &games)| (SideId::Person(id.clone()), games));
        levels.chain(rival).chain(people)
    }

    pub fn rating(&self) -> u16 {
        self.ratings.last().copied().unwrap_or(rating::FIRST)
    }

    /// The rating before the latest game that was rated.
    pub fn rating_before(&self) -> u16 {
        self.ratings.iter().copied().nth_back(1).unwrap_or(rating::FIRST)
    }

    pub fn total(&self) -> Record {
        self.opponents().map(|(_, games)| games.record).sum()
    }

    pub fn against(&self, opponent: &SideId) -> HeadToHead {
        self.opponents().find(|(other, _)| other == opponent).map(|(_, games)| games).unwrap_or_default()
    }

    pub fn against_mut(&mut self, opponent: SideId) -> &mut HeadToHead {
        match opponent {
            SideId::Computer(level) => self.levels.entry(level).or_default(),
            SideId::Rival => &mut self.rival,
            SideId::Person(id) => self.people.entry(id).or_default(),
        }
    }

    /// Such as "WWLD".
    pub fn form_letters(&self) -> String {
        self.form.store()
    }

    /// Counts the game for the person in `seat`.
    pub(super) fn add(&mut self, result: &DuelResult, seat: Seat) {
        let played = &result.played;
        let ending = Ending::of(seat, result.winner);
        if played.is_practice {
            return self.practice.add(ending);
        }
        let opponent = &played.sides[seat.other().index()];
        if let Some(strength) = opponent.rating().filter(|_| played.game.is_rated()) {
            let mark = if seat == played.starter { Mark::X } else { Mark::O };
            let (rating, doubt) = rating::after_game(self.rating(), self.doubt, strength, mark, ending.outcome());
            self.ratings.push(rating);
            self.doubt = doubt;
        }
        let skill = result.skill[seat.index()];
        let games = self.against_mut(opponent.id());
        games.record.add(ending);
        games.streak.add(ending);
        self.streak.add(ending);
        self.skill += skill;
        push_bounded(&mut self.form.0, ending, FORM_GAMES);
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
