//! From the scores to the tables. A change writes only the rows that it touches.

use arcade::knight::Board;
use arcade::knight::logic::{Grade, PuzzleId};
use jiff::civil::Date;
use rusqlite::params;

use super::columns::{Json, opponent_columns, played_columns, word};
use super::database::Database;
use super::error::StoreResult;
use crate::scores::stored::Stored;
use crate::scores::{Change, Course, Game, KnightChange, Member, Profile, Recent, Scores, Slot, Unfinished};
use crate::settings::KnightName;

/// Replaces all that the database holds.
pub fn everything(database: &Database, scores: &Scores) -> StoreResult<()> {
    let mut tables = Vec::new();
    database.for_each(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
        [],
        |row| {
            tables.push(row.get::<_, String>(0)?);
            Ok(())
        },
    )?;
    for table in tables {
        // A name cannot be a bound parameter.
        database.run(&format!("DROP TABLE \"{}\"", table.replace('"', "\"\"")))?;
    }
    database.run(include_str!("schema.sql"))?;

    marks(database, scores)?;
    for &(knight, board) in scores.walks.keys() {
        walks(database, scores, knight, board)?;
    }
    for profile in &scores.profiles {
        whole_profile(database, scores, profile)?;
    }
    for game in scores.all_unfinished() {
        unfinished(database, &game, 1)?;
    }
    results(database, &scores.recent)
}

fn whole_profile(database: &Database, scores: &Scores, profile: &Profile) -> StoreResult<()> {
    player(database, scores, profile)?;
    for &game in profile.duels.keys() {
        duels(database, profile, game)?;
    }
    for &course in profile.knight.solves.keys() {
        solves(database, profile, course)?;
    }
    let puzzles = &profile.knight.puzzles;
    for &(board, grade) in puzzles.times.keys() {
        times(database, profile, board, grade)?;
    }
    for &date in puzzles.days.keys() {
        daily(database, profile, date)?;
    }
    for &id in &puzzles.undated {
        undated_puzzle(database, profile, id)?;
    }
    tactics(database, profile)
}

/// The totals that `change` has altered in `scores`.
pub fn totals(database: &Database, scores: &Scores, change: &Change) -> StoreResult<()> {
    for person in change.people() {
        let profile = scores.profile(person).expect("a change enrols its people");
        player(database, scores, profile)?;
        match change {
            Change::Duel(result) => {
                duels(database, profile, result.played.game)?;
                if result.played.game == Game::Ultimate {
                    tactics(database, profile)?;
                }
            }
            Change::Tactics(..) => tactics(database, profile)?,
            Change::Knight(_, KnightChange::Solve { course, .. }) => solves(database, profile, *course)?,
            Change::Knight(_, KnightChange::SolvePuzzle(solved)) => {
                let id = solved.key.id;
                times(database, profile, id.board(), id.grade())?;
                match solved.key.date {
                    Some(date) => daily(database, profile, date)?,
                    None => undated_puzzle(database, profile, id)?,
                }
            }
            _ => {}
        }
    }
    match *change {
        Change::Duel(_) => marks(database, scores),
        Change::Walk { knight, board, .. } => walks(database, scores, knight, board),
        _ => Ok(()),
    }
}

pub fn results(database: &Database, results: &[Recent]) -> StoreResult<()> {
    for Recent { at, player, played, is_practice, duel } in results {
        let id = duel.as_ref().map(|duel| word(duel.played.id));
        let (kind, against) = played_columns(played);
        let duel = duel.as_ref().map(Json);
        database.execute(
            "INSERT INTO results (id, at, player, game, result, kind, against, practice, duel)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![id, word(at), player, word(played.game()), played.result(), kind, against, is_practice, duel],
        )?;
    }
    Ok(())
}

/// One that is there already keeps its place in the order.
pub fn unfinished(database: &Database, unfinished: &Unfinished, revision: u64) -> StoreResult<()> {
    let (kind, state): (_, &dyn rusqlite::ToSql) = match unfinished {
        Unfinished::Duel(kept) => ("duel", &Json(kept)),
        Unfinished::Tournament(saved) => ("tournament", &Json(saved)),
        Unfinished::Tour(_, kept) => ("tour", &Json(kept)),
        Unfinished::Puzzle(_, kept) => ("puzzle", &Json(kept)),
    };
    database.execute(
        "INSERT INTO unfinished (slot, player, kind, revision, state) VALUES (?1, ?2, ?3, ?4, ?5)
        ON CONFLICT (slot) DO UPDATE SET revision = ?4, state = ?5",
        params![unfinished.slot().to_string(), unfinished.owner().map(|owner| &owner.id), kind, revision, state],
    )
}

pub fn clear(database: &Database, slot: &Slot) -> StoreResult<()> {
    database.execute("DELETE FROM unfinished WHERE slot = ?", [slot.to_string()])
}

fn marks(database: &Database, scores: &Scores) -> StoreResult<()> {
    let marks = scores.marks;
    let statement = "UPDATE tictactoe SET x_wins = ?, o_wins = ?, cat_games = ?";
    database.execute(statement, [marks.x_wins, marks.o_wins, marks.cat_games])
}

fn walks(database: &Database, scores: &Scores, knight: KnightName, board: Board) -> StoreResult<()> {
    let totals = scores.walks[&(knight, board)];
    database.execute(
        "REPLACE INTO tours_watched VALUES (?, ?, ?, ?, ?, ?)",
        params![knight.store(), board.store(), totals.tours, totals.moves, totals.longest, totals.complete],
    )
}

fn player(database: &Database, scores: &Scores, profile: &Profile) -> StoreResult<()> {
    let Member { person, has_played, games, wins, titles } = Member::of(profile);
    let number = scores.members.iter().position(|member| member.person.id == person.id);
    let had_lesson = profile.knight.puzzles.has_had_lesson;
    let replies = Json(profile.habits.store());
    database.execute(
        "REPLACE INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            number,
            person.id,
            person.name.as_str(),
            has_played,
            games,
            wins,
            profile.tournaments,
            titles,
            had_lesson,
            replies
        ],
    )
}

fn duels(database: &Database, profile: &Profile, game: Game) -> StoreResult<()> {
    let id = &profile.person.id;
    let duels = profile.duels(game);
    let game = word(game);
    let (streak, practice) = (duels.streak, duels.practice);
    database.execute(
        "REPLACE INTO duels VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            game,
            streak.current,
            streak.best,
            duels.form_letters(),
            practice.wins,
            practice.losses,
            practice.draws,
            Json(duels.skill),
            Json(&duels.trend),
            duels.doubt.deviation,
            duels.doubt.volatility,
        ],
    )?;
    for (opponent, games) in duels.opponents() {
        let (kind, against) = opponent_columns(&opponent);
        let (record, streak) = (games.record, games.streak);
        database.execute(
            "REPLACE INTO opponents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![id, game, kind, against, record.wins, record.losses, record.draws, streak.current, streak.best],
        )?;
    }
    let query = "SELECT coalesce(max(number), 0) FROM ratings WHERE player = ? AND game = ?";
    let saved: usize = database.one(query, params![id, game])?;
    for (number, rating) in (1_usize..).zip(&duels.ratings).skip(saved) {
        database.execute("INSERT INTO ratings VALUES (?, ?, ?, ?)", params![id, game, number, rating])?;
    }
    Ok(())
}

fn tactics(database: &Database, profile: &Profile) -> StoreResult<()> {
    database.execute("REPLACE INTO tactics VALUES (?, ?)", params![profile.person.id, Json(&profile.tactics)])
}

fn solves(database: &Database, profile: &Profile, course: Course) -> StoreResult<()> {
    let solves = profile.knight.solves[&course];
    database.execute(
        "REPLACE INTO courses VALUES (?, ?, ?, ?, ?)",
        params![profile.person.id, word(course), solves.solved, solves.practice, solves.best_ms],
    )
}

fn times(database: &Database, profile: &Profile, board: Board, grade: Grade) -> StoreResult<()> {
    let Some(times) = profile.knight.puzzles.times.get(&(board, grade)) else { return Ok(()) };
    let latest = Json(times.latest.store());
    database.execute(
        "REPLACE INTO puzzle_times VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![profile.person.id, board.store(), grade.store(), times.solved, times.hints, times.best_ms, latest],
    )
}

fn daily(database: &Database, profile: &Profile, date: Date) -> StoreResult<()> {
    let day = profile.knight.puzzles.days[&date];
    database.execute(
        "REPLACE INTO dailies VALUES (?, ?, ?, ?, ?)",
        params![profile.person.id, word(date), day.millis, day.hints, day.opened_on_time.map(word)],
    )
}

fn undated_puzzle(database: &Database, profile: &Profile, id: PuzzleId) -> StoreResult<()> {
    database.execute("REPLACE INTO puzzles VALUES (?, ?)", params![profile.person.id, id.store()])
}
