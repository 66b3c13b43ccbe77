//! Version 1 of the score file, and its migration. Released: these types must never change.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;
use serde::Deserialize;

use super::spelling::{Size, Text, read_form};
use crate::scores::{self as model, Course, Ending, Game, GameId, Person, Played, PlayerId, Profile, Side, SideId};
use crate::settings::{KnightName, Level, Name};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct File {
    #[serde(rename = "version")]
    _version: i64,
    scores: Scores,
    #[serde(rename = "end")]
    _end: End,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct End {
    #[serde(rename = "whole")]
    _whole: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Scores {
    tictactoe: MarkTally,
    knights: BTreeMap<Text<KnightName>, BTreeMap<Size, Walks>>,
    players: Vec<Player>,
    recent: Vec<Recent>,
    tournament: Option<Tournament>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct MarkTally {
    x_wins: u64,
    o_wins: u64,
    cat_games: u64,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Walks {
    tours: u64,
    moves: u64,
    longest: u64,
    complete: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Player {
    name: String,
    tournaments: u64,
    titles: u64,
    tictactoe: Duels,
    not_my_number: Duels,
    ladder: BTreeMap<u8, Solves>,
    free_play: BTreeMap<Size, Solves>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Duels {
    streak: u64,
    best_streak: u64,
    form: String,
    moves: u64,
    best_moves: u64,
    practice: Record,
    levels: BTreeMap<Text<Level>, Record>,
    people: BTreeMap<String, Record>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Record {
    wins: u64,
    losses: u64,
    draws: u64,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Solves {
    solved: u64,
    practice: u64,
    best_ms: Option<u64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recent {
    at: Timestamp,
    game: Text<Game>,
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
    pub fn migrate(self) -> Result<model::Scores, String> {
        let Scores { tictactoe: MarkTally { x_wins, o_wins, cat_games }, knights, players, recent, tournament } =
            self.scores;
        let mut scores = model::Scores { marks: model::MarkTally { x_wins, o_wins, cat_games }, ..Default::default() };
        for (Text(knight), boards) in knights {
            for (Size(board), Walks { tours, moves, longest, complete }) in boards {
                scores.walks.insert((knight, board), model::TourTotals { tours, moves, longest, complete });
            }
        }
        let mut roll = Roll::default();
        let people: Vec<Person> = players.iter().map(|player| roll.enrol(&player.name)).collect();
        for (place, (player, person)) in players.into_iter().zip(people).enumerate() {
            roll.profiles[place] = player.migrate(person, &mut roll);
        }
        for recent in recent {
            scores.recent.push(recent.migrate(&mut roll)?);
        }
        if let Some(tournament) = tournament {
            scores.tournaments.push(tournament.migrate(&mut roll));
        }
        scores.profiles = roll.profiles;
        Ok(scores)
    }
}

impl Player {
    fn migrate(self, person: Person, roll: &mut Roll) -> Profile {
        let mut profile =
            Profile { has_played: true, tournaments: self.tournaments, titles: self.titles, ..Profile::new(person) };
        profile.duels.insert(Game::Classic, self.tictactoe.migrate(roll));
        profile.duels.insert(Game::NotMyNumber, self.not_my_number.migrate(roll));
        let levels = self.ladder.into_iter().map(|(level, solves)| (Course::Level(level), solves));
        let boards = self.free_play.into_iter().map(|(Size(board), solves)| (Course::Free(board), solves));
        for (course, Solves { solved, practice, best_ms }) in levels.chain(boards) {
            profile.knight.solves.insert(course, model::Solves { solved, practice, best_ms });
        }
        profile
    }
}

impl Duels {
    /// Version 1 has no streak for each opponent and no trend, so those start from nothing.
    fn migrate(self, roll: &mut Roll) -> model::Duels {
        let levels = self.levels.into_iter().map(|(Text(level), record)| (SideId::Computer(level), record));
        let people = self.people.into_iter().map(|(name, record)| (SideId::Person(roll.person(&name).id), record));
        let games = |record: Record| model::HeadToHead { record: record.migrate(), ..Default::default() };
        model::Duels {
            streak: model::Streak { current: self.streak, best: self.best_streak },
            form: read_form(&self.form),
            skill: model::Skill { moves: self.moves, best_moves: self.best_moves, ..Default::default() },
            trend: Vec::new(),
            practice: self.practice.migrate(),
            opponents: levels.chain(people).map(|(opponent, record)| (opponent, games(record))).collect(),
        }
    }
}

impl Record {
    fn migrate(self) -> model::Record {
        model::Record { wins: self.wins, losses: self.losses, draws: self.draws }
    }
}

impl Recent {
    fn migrate(self, roll: &mut Roll) -> Result<model::Recent, String> {
        let mut duel = |ending| Played::Duel { game: self.game.0, opponent: roll.side(&self.against).id(), ending };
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
                Played::Tour(course.ok_or_else(|| format!("`{}` in scores.recent is no puzzle", self.against))?)
            }
        };
        Ok(model::Recent { at: self.at, player: roll.person(&self.player).id, played, is_practice: self.practice })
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
