use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::convert_all;
use crate::scores::{self as model, PlayerId, Rival};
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
    levels: BTreeMap<Text<Level>, Rivalry>,
    /// By identity.
    people: BTreeMap<String, Rivalry>,
}

impl From<model::Duels> for Duels {
    fn from(duels: model::Duels) -> Self {
        let mut levels = BTreeMap::new();
        let mut people = BTreeMap::new();
        for (rival, &rivalry) in &duels.rivals {
            match rival {
                Rival::Computer(level) => levels.insert(Text(*level), rivalry.into()),
                Rival::Person(id) => people.insert(id.0.clone(), rivalry.into()),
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
        let levels = duels.levels.into_iter().map(|(Text(level), rivalry)| (Rival::Computer(level), rivalry.into()));
        let people = duels.people.into_iter().map(|(id, rivalry)| (Rival::Person(PlayerId(id)), rivalry.into()));
        Self {
            streak: model::Streak { current: duels.streak, best: duels.best_streak },
            form: read_form(&duels.form),
            skill: duels.skill.into(),
            trend: convert_all(duels.trend),
            practice: duels.practice.into(),
            rivals: levels.chain(people).collect(),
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
struct Rivalry {
    wins: u64,
    losses: u64,
    draws: u64,
    streak: u64,
    best_streak: u64,
}

impl From<model::Rivalry> for Rivalry {
    fn from(rivalry: model::Rivalry) -> Self {
        let model::Record { wins, losses, draws } = rivalry.record;
        Self { wins, losses, draws, streak: rivalry.streak.current, best_streak: rivalry.streak.best }
    }
}

impl From<Rivalry> for model::Rivalry {
    fn from(rivalry: Rivalry) -> Self {
        Self {
            record: model::Record { wins: rivalry.wins, losses: rivalry.losses, draws: rivalry.draws },
            streak: model::Streak { current: rivalry.streak, best: rivalry.best_streak },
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
