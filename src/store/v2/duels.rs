use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::convert_all;
use crate::scores::{self as model, PlayerId, SideId};
use crate::settings::Level;
use crate::store::spelling::{Text, read_form};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duels {
    streak: u64,
    best_streak: u64,
    form: String,
    skill: Skill,
    trend: Vec<Skill>,
    practice: Record,
    levels: BTreeMap<Text<Level>, HeadToHead>,
    /// By identity.
    people: BTreeMap<String, HeadToHead>,
}

impl From<model::Duels> for Duels {
    fn from(duels: model::Duels) -> Self {
        let mut levels = BTreeMap::new();
        let mut people = BTreeMap::new();
        for (opponent, &games) in &duels.opponents {
            match opponent {
                SideId::Computer(level) => levels.insert(Text(*level), games.into()),
                SideId::Person(id) => people.insert(id.0.clone(), games.into()),
            };
        }
        Self {
            streak: duels.streak.current,
            best_streak: duels.streak.best,
            form: duels.form_letters(),
            skill: duels.skill.into(),
            trend: convert_all(duels.trend),
            practice: duels.practice.into(),
            levels,
            people,
        }
    }
}

impl From<Duels> for model::Duels {
    fn from(duels: Duels) -> Self {
        let levels = duels.levels.into_iter().map(|(Text(level), games)| (SideId::Computer(level), games.into()));
        let people = duels.people.into_iter().map(|(id, games)| (SideId::Person(PlayerId(id)), games.into()));
        Self {
            streak: model::Streak { current: duels.streak, best: duels.best_streak },
            form: read_form(&duels.form),
            skill: duels.skill.into(),
            trend: convert_all(duels.trend),
            practice: duels.practice.into(),
            opponents: levels.chain(people).collect(),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    wins: u64,
    losses: u64,
    draws: u64,
}

impl From<model::Record> for Record {
    fn from(record: model::Record) -> Self {
        Self { wins: record.wins, losses: record.losses, draws: record.draws }
    }
}

impl From<Record> for model::Record {
    fn from(record: Record) -> Self {
        Self { wins: record.wins, losses: record.losses, draws: record.draws }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct HeadToHead {
    wins: u64,
    losses: u64,
    draws: u64,
    streak: u64,
    best_streak: u64,
}

impl From<model::HeadToHead> for HeadToHead {
    fn from(games: model::HeadToHead) -> Self {
        let model::Record { wins, losses, draws } = games.record;
        Self { wins, losses, draws, streak: games.streak.current, best_streak: games.streak.best }
    }
}

impl From<HeadToHead> for model::HeadToHead {
    fn from(games: HeadToHead) -> Self {
        Self {
            record: model::Record { wins: games.wins, losses: games.losses, draws: games.draws },
            streak: model::Streak { current: games.streak, best: games.best_streak },
        }
    }
}

/// A list, since a trend of tables would take most of the file.
#[derive(Serialize, Deserialize)]
pub struct Skill(u64, u64, u64, u64, f64);

impl From<model::Skill> for Skill {
    fn from(skill: model::Skill) -> Self {
        Self(skill.moves, skill.best_moves, skill.rated_games, skill.rated_wins, skill.deserved_wins)
    }
}

impl From<Skill> for model::Skill {
    fn from(skill: Skill) -> Self {
        let Skill(moves, best_moves, rated_games, rated_wins, deserved_wins) = skill;
        Self { moves, best_moves, rated_games, rated_wins, deserved_wins }
    }
}
