//! Version 1 of the score file, and its migration. Its fixture guards the types that it shares with the model.

use std::collections::{BTreeMap, HashMap, HashSet};

use arcade::knight::Board;
use jiff::Timestamp;
use serde::Deserialize;

use super::v3::End;
use crate::scores::stored;
use crate::scores::{
    self as model, Course, Ending, Form, Game, GameId, MarkTally, Person, Played, PlayerId, Profile, Record, Side,
    Solves, TourTotals,
};
use crate::settings::{KnightName, Level, Name};
use crate::store::error::{StoreError, StoreResult};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "version")]
    _version: i64,
    scores: Scores,
    #[serde(rename = "end")]
    _end: End,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scores {
    tictactoe: MarkTally,
    #[serde(deserialize_with = "stored::nested")]
    knights: BTreeMap<(KnightName, Board), TourTotals>,
    players: Vec<Player>,
    recent: Vec<Recent>,
    tournament: Option<Tournament>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Player {
    name: String,
    tournaments: u64,
    titles: u64,
    tictactoe: Duels,
    not_my_number: Duels,
    ladder: BTreeMap<Course, Solves>,
    free_play: BTreeMap<Course, Solves>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Duels {
    streak: u64,
    best_streak: u64,
    #[serde(with = "stored")]
    form: Form,
    moves: u64,
    best_moves: u64,
    practice: Record,
    levels: BTreeMap<Level, Record>,
    people: BTreeMap<String, Record>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recent {
    at: Timestamp,
    game: Game,
    player: String,
    result: RecentResult,
    /// A person's name, a level's, "level 3", "5x5" or "tournament".
    against: String,
    practice: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum RecentResult {
    Win,
    Loss,
    Draw,
    Solved,
    Champion,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Tournament {
    entrants: Vec<String>,
    best_of: u32,
    range: u16,
    seed: u32,
    picks: Vec<u16>,
    practice: bool,
    practice_round: bool,
}

/// The levels of version 1. Any other word in a level's place is a person's name.
const LEVELS: [(&str, Level); 4] =
    [("easy", Level::Easy), ("medium", Level::Medium), ("hard", Level::Hard), ("master", Level::Master)];

/// Gives each name in the file an identity.
#[derive(Default)]
struct Roll {
    profiles: Vec<Profile>,
    by_spelling: HashMap<String, Person>,
    ids: HashSet<PlayerId>,
}

impl Roll {
    fn enrol(&mut self, spelling: &str) -> Person {
        let name = Name::stored(spelling);
        let person = Person { id: PlayerId::unused(&name, |id| self.ids.contains(id)), name };
        self.ids.insert(person.id.clone());
        self.by_spelling.entry(spelling.to_owned()).or_insert(person.clone());
        self.profiles.push(Profile::new(person.clone()));
        person
    }

    /// An entrant may be spelled otherwise than in their record, or have no record yet.
    fn person(&mut self, spelling: &str) -> Person {
        if let Some(person) = self.by_spelling.get(spelling) {
            return person.clone();
        }
        let name = Name::stored(spelling);
        match self.profiles.iter().find(|profile| profile.person.name.is(&name)) {
            Some(profile) => profile.person.clone(),
            None => self.enrol(spelling),
        }
    }

    fn side(&mut self, text: &str) -> Side {
        match LEVELS.iter().find(|(name, _)| *name == text) {
            Some(&(_, level)) => Side::Computer(level),
            None => Side::Person(self.person(text)),
        }
    }
}

impl File {
    pub fn migrate(self) -> StoreResult<model::Scores> {
        let Scores { tictactoe, knights, players, recent, tournament } = self.scores;
        let mut scores = model::Scores { marks: tictactoe, walks: knights, ..Default::default() };
        let mut roll = Roll::default();
        let people: Vec<Person> = players.iter().map(|player| roll.enrol(&player.name)).collect();
        for (place, (player, person)) in players.into_iter().zip(people).enumerate() {
            roll.profiles[place] = player.migrate(person, &mut roll);
        }
        for recent in recent {
            scores.recent.push(recent.migrate(&mut roll)?);
        }
        scores.recent.reverse();
        if let Some(tournament) = tournament {
            scores.tournaments.push(tournament.migrate(&mut roll));
        }
        for profile in roll.profiles {
            scores.add_profile(profile);
        }
        Ok(scores)
    }
}

impl Player {
    fn migrate(self, person: Person, roll: &mut Roll) -> Profile {
        let mut profile =
            Profile { has_played: true, tournaments: self.tournaments, titles: self.titles, ..Profile::new(person) };
        profile.duels.insert(Game::Classic, self.tictactoe.migrate(roll));
        profile.duels.insert(Game::NotMyNumber, self.not_my_number.migrate(roll));
        profile.knight.solves.extend(self.ladder);
        profile.knight.solves.extend(self.free_play);
        profile
    }
}

impl Duels {
    /// Version 1 has no streak for each opponent and no trend, so those start from nothing.
    fn migrate(self, roll: &mut Roll) -> model::Duels {
        let games = |record: Record| model::HeadToHead { record, ..Default::default() };
        model::Duels {
            streak: model::Streak { current: self.streak, best: self.best_streak },
            form: self.form,
            skill: model::Skill { moves: self.moves, best_moves: self.best_moves, ..Default::default() },
            practice: self.practice,
            levels: self.levels.into_iter().map(|(level, record)| (level, games(record))).collect(),
            people: self.people.into_iter().map(|(name, record)| (roll.person(&name).id, games(record))).collect(),
            ..Default::default()
        }
    }
}

impl Recent {
    fn migrate(self, roll: &mut Roll) -> StoreResult<model::Recent> {
        let mut duel = |ending| Played::Duel { game: self.game, opponent: roll.side(&self.against).id(), ending };
        let played = match self.result {
            RecentResult::Win => duel(Ending::Win),
            RecentResult::Loss => duel(Ending::Loss),
            RecentResult::Draw => duel(Ending::Draw),
            RecentResult::Champion => Played::Title,
            RecentResult::Solved => {
                let course = match self.against.strip_prefix("level ") {
                    Some(level) => level.parse().ok().map(Course::Level),
                    None => self.against.parse().ok().map(Course::Free),
                };
                let no_course =
                    || StoreError::damaged(format_args!("`{}` in scores.recent is no puzzle", self.against));
                Played::Tour(course.ok_or_else(no_course)?)
            }
        };
        Ok(model::Recent {
            at: self.at,
            player: roll.person(&self.player).id,
            played,
            is_practice: self.practice,
            duel: None,
        })
    }
}

impl Tournament {
    fn migrate(self, roll: &mut Roll) -> model::SavedTournament {
        model::SavedTournament {
            // Every arcade that opens the old file has to arrive at the same identity.
            id: GameId(self.seed.into()),
            entrants: self.entrants.iter().map(|entrant| roll.side(entrant)).collect(),
            best_of: self.best_of,
            range: self.range,
            seed: self.seed,
            picks: self.picks,
            is_practice: self.practice,
            is_practice_round: self.practice_round,
        }
    }
}
