//! From the tables to the scores: everybody's name, and the records of those who are wanted.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::Row;
use rusqlite::types::FromSqlError;

use super::columns::{Json, Word, opponent_from, played_from};
use super::database::Database;
use super::error::StoreResult;
use crate::scores::stored::Stored;
use crate::scores::{
    Doubt, Duels, Effort, HeadToHead, MarkTally, Member, Person, PlayerId, Profile, Recent, Record, Scores, Slot,
    SolvedDay, Solves, Streak, Times, TourTotals, Unfinished,
};
use crate::settings::{Name, Settings};

/// How much of the scores is loaded.
#[derive(Debug, Clone, Default)]
pub enum Scope {
    #[default]
    Everything,
    /// The records and unfinished games of these people, and perhaps every result of one of them.
    Of { people: Vec<Person>, history: Option<PlayerId> },
}

impl Scope {
    /// A guest's records are loaded at their first move.
    pub fn of_player(settings: &Settings) -> Self {
        Self::Of { people: vec![Scores::default().person(&settings.player)], history: None }
    }

    pub fn has(&self, person: &Person) -> bool {
        match self {
            Self::Everything => true,
            Self::Of { people, .. } => people.iter().any(|own| own.id == person.id || own.name.is(&person.name)),
        }
    }
}

/// How often each unfinished game has been saved.
pub type Revisions = HashMap<Slot, u64>;

pub fn scores(database: &Database, scope: &Scope) -> StoreResult<(Scores, Revisions)> {
    let mut scores = Scores::default();
    let mut revisions = Revisions::new();
    read_totals(database, &mut scores)?;
    let mut wanted = Vec::new();
    database.for_each("SELECT id, name, has_played, games, wins, titles FROM players ORDER BY number", [], |row| {
        let person = Person { id: row.get(0)?, name: Name::stored(text(row, 1)?) };
        if scope.has(&person) {
            wanted.push(person.clone());
        }
        let member =
            Member { person, has_played: row.get(2)?, games: row.get(3)?, wins: row.get(4)?, titles: row.get(5)? };
        scores.members.push(member);
        Ok(())
    })?;
    for person in wanted {
        scores.profiles.push(profile(database, person.clone())?.into());
        read_unfinished(database, Some(&person), &mut scores, &mut revisions)?;
    }
    read_unfinished(database, None, &mut scores, &mut revisions)?;
    match scope {
        Scope::Everything => scores.recent = results(database, "TRUE", [])?,
        Scope::Of { history: Some(player), .. } => {
            scores.recent = results(database, "player = ?1 OR (kind = 'person' AND against = ?1)", [player])?;
        }
        Scope::Of { history: None, .. } => {}
    }
    Ok((scores, revisions))
}

pub fn everything(database: &Database) -> StoreResult<Scores> {
    Ok(scores(database, &Scope::Everything)?.0)
}

fn text<'a>(row: &'a Row<'_>, column: usize) -> rusqlite::Result<&'a str> {
    Ok(row.get_ref(column)?.as_str()?)
}

fn word<T: serde::de::DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    Ok(row.get::<_, Word<T>>(column)?.0)
}

fn json<T: serde::de::DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<T> {
    Ok(row.get::<_, Json<T>>(column)?.0)
}

fn open<T: Stored>(spelling: T::Spelling) -> rusqlite::Result<T> {
    Ok(T::open(spelling).map_err(FromSqlError::other)?)
}

fn read_totals(database: &Database, scores: &mut Scores) -> StoreResult<()> {
    database.for_each("SELECT x_wins, o_wins, cat_games FROM tictactoe", [], |row| {
        scores.marks = MarkTally { x_wins: row.get(0)?, o_wins: row.get(1)?, cat_games: row.get(2)? };
        Ok(())
    })?;
    database.for_each("SELECT knight, board, tours, moves, longest, complete FROM tours_watched", [], |row| {
        let totals = TourTotals { tours: row.get(2)?, moves: row.get(3)?, longest: row.get(4)?, complete: row.get(5)? };
        scores.walks.insert((open(row.get(0)?)?, open(row.get(1)?)?), totals);
        Ok(())
    })
}

fn profile(database: &Database, person: Person) -> StoreResult<Profile> {
    let id = person.id.clone();
    let mut profile = Profile::new(person);
    let query = "SELECT has_played, tournaments, titles, had_lesson, replies FROM players WHERE id = ?";
    database.for_each(query, [&id], |row| {
        profile.has_played = row.get(0)?;
        profile.tournaments = row.get(1)?;
        profile.titles = row.get(2)?;
        profile.knight.puzzles.has_had_lesson = row.get(3)?;
        profile.habits = open(json(row, 4)?)?;
        Ok(())
    })?;
    read_duels(database, &id, &mut profile)?;
    read_knight(database, &id, &mut profile)?;
    database.for_each("SELECT records FROM tactics WHERE player = ?", [&id], |row| {
        profile.tactics = json(row, 0)?;
        Ok(())
    })?;
    Ok(profile)
}

fn read_duels(database: &Database, id: &PlayerId, profile: &mut Profile) -> StoreResult<()> {
    let query = "SELECT game, streak, best_streak, form, practice_wins, practice_losses, practice_draws, skill, trend,
        deviation, volatility FROM duels WHERE player = ?";
    database.for_each(query, [id], |row| {
        let duels = Duels {
            streak: Streak { current: row.get(1)?, best: row.get(2)? },
            form: open(row.get(3)?)?,
            practice: Record { wins: row.get(4)?, losses: row.get(5)?, draws: row.get(6)? },
            skill: json(row, 7)?,
            trend: json(row, 8)?,
            doubt: Doubt { deviation: row.get(9)?, volatility: row.get(10)? },
            ..Duels::default()
        };
        profile.duels.insert(word(row, 0)?, duels);
        Ok(())
    })?;
    let query = "SELECT game, kind, against, wins, losses, draws, streak, best_streak FROM opponents WHERE player = ?";
    database.for_each(query, [id], |row| {
        let duels = profile.duels.entry(word(row, 0)?).or_default();
        *duels.against_mut(opponent_from(text(row, 1)?, text(row, 2)?)?) = HeadToHead {
            record: Record { wins: row.get(3)?, losses: row.get(4)?, draws: row.get(5)? },
            streak: Streak { current: row.get(6)?, best: row.get(7)? },
        };
        Ok(())
    })?;
    database.for_each("SELECT game, rating FROM ratings WHERE player = ? ORDER BY game, number", [id], |row| {
        profile.duels.entry(word(row, 0)?).or_default().ratings.push(row.get(1)?);
        Ok(())
    })
}

fn read_knight(database: &Database, id: &PlayerId, profile: &mut Profile) -> StoreResult<()> {
    database.for_each("SELECT course, solved, practice, best_ms FROM courses WHERE player = ?", [id], |row| {
        let solves = Solves { solved: row.get(1)?, practice: row.get(2)?, best_ms: row.get(3)? };
        profile.knight.solves.insert(word(row, 0)?, solves);
        Ok(())
    })?;
    let puzzles = &mut profile.knight.puzzles;
    let query = "SELECT board, grade, solved, hints, best_ms, latest FROM puzzle_times WHERE player = ?";
    database.for_each(query, [id], |row| {
        let latest: Vec<(_, Effort)> = open(json(row, 5)?)?;
        let times = Times { solved: row.get(2)?, hints: row.get(3)?, best_ms: row.get(4)?, latest };
        puzzles.times.insert((open(row.get(0)?)?, open(row.get(1)?)?), times);
        Ok(())
    })?;
    database.for_each("SELECT id FROM puzzles WHERE player = ?", [id], |row| {
        puzzles.undated.insert(open(row.get(0)?)?);
        Ok(())
    })?;
    let mut days = Vec::new();
    // There may be thousands, and a time is quicker to read as a number. Its seconds are enough.
    let query = "SELECT date, millis, hints, unixepoch(opened_on_time) FROM dailies WHERE player = ?";
    database.for_each(query, [id], |row| {
        let opened: Option<i64> = row.get(3)?;
        let opened_on_time = opened.map(Timestamp::from_second).transpose().map_err(FromSqlError::other)?;
        let day = SolvedDay { millis: row.get(1)?, hints: row.get(2)?, opened_on_time };
        days.push((word(row, 0)?, day));
        Ok(())
    })?;
    puzzles.days = days.into_iter().collect();
    Ok(())
}

/// With no owner, the tournaments.
fn read_unfinished(
    database: &Database,
    owner: Option<&Person>,
    scores: &mut Scores,
    revisions: &mut Revisions,
) -> StoreResult<()> {
    let query = "SELECT kind, revision, state FROM unfinished WHERE player IS ? ORDER BY number";
    database.for_each(query, [owner.map(|owner| &owner.id)], |row| {
        let unfinished = match (text(row, 0)?, owner.cloned()) {
            ("tournament", None) => Unfinished::Tournament(json(row, 2)?),
            ("duel", Some(_)) => Unfinished::Duel(json(row, 2)?),
            ("tour", Some(owner)) => Unfinished::Tour(owner, json(row, 2)?),
            ("puzzle", Some(owner)) => Unfinished::Puzzle(owner, json(row, 2)?),
            _ => return Err(FromSqlError::InvalidType.into()),
        };
        revisions.insert(unfinished.slot(), row.get(1)?);
        scores.add_unfinished(unfinished);
        Ok(())
    })
}

fn results(database: &Database, condition: &'static str, values: impl rusqlite::Params) -> StoreResult<Vec<Recent>> {
    let query = format!(
        "SELECT at, player, game, result, kind, against, practice, duel FROM results WHERE {condition} ORDER BY number"
    );
    let mut results = Vec::new();
    database.for_each(&query, values, |row| {
        let duel: Option<Json<_>> = row.get(7)?;
        results.push(Recent {
            at: word(row, 0)?,
            player: row.get(1)?,
            played: played_from(word(row, 2)?, text(row, 3)?, text(row, 4)?, text(row, 5)?)?,
            is_practice: row.get(6)?,
            duel: duel.map(|duel| duel.0),
        });
        Ok(())
    })?;
    Ok(results)
}
