//! The homes in which a launch, a move and a result are timed.

use rusqlite::Connection;

use crate::home::{Home, TWO_PEOPLE, X_WINS};
use crate::measures::Running;
use crate::odd_disk;

/// Four moves, the move that wins, and the next game.
pub const GAME: [&str; 6] = ["1", "4", "2", "5", "3", "n"];

#[derive(Debug, Clone, Copy)]
pub enum Setting {
    FreshInstall,
    /// Each sync takes 30 ms.
    SlowDisk,
    /// Thirty players have solved every daily, and one of them is playing.
    TenYears,
    /// 250 players have 50 games each.
    LargeClass,
}

const TEN_YEARS: &str = "
    WITH RECURSIVE days (day) AS (SELECT date('now') UNION ALL SELECT date(day, '-1 day') FROM days LIMIT 3653)
    INSERT INTO dailies SELECT id, day, 123456, 1, day || 'T00:00:01.123456789Z' FROM players, days;
    INSERT INTO results (at, player, game, result, kind, against, practice)
    SELECT opened_on_time, player, 'knight', 'solved', 'puzzle', date, FALSE FROM dailies;";

/// Gives everybody else the records of the first player.
const COPY_RECORDS: &str = "
    INSERT INTO duels SELECT id, game, streak, best_streak, form, 0, 0, 0, skill, trend, deviation, volatility
    FROM duels, players WHERE player = 'player 1' AND number > 1;
    INSERT INTO opponents SELECT id, game, kind, against, opponents.wins, losses, draws, streak, best_streak
    FROM opponents, players WHERE player = 'player 1' AND number > 1;
    INSERT INTO results (id, at, player, game, result, kind, against, practice, duel)
    SELECT random(), at, players.id, game, result, kind, against, practice, duel
    FROM results, players WHERE players.number > 1;";

pub fn home_for(setting: Setting) -> Home {
    let home = Home::new();
    home.write("config.toml", "reduced_motion = true");
    let (games, players, statements) = match setting {
        Setting::FreshInstall | Setting::SlowDisk => return home,
        Setting::TenYears => (1, 30, TEN_YEARS),
        Setting::LargeClass => (50, 250, COPY_RECORDS),
    };
    home.output(TWO_PEOPLE, &format!("{X_WINS}y\n").repeat(games));
    let database = Connection::open(home.path("data/scores.db")).expect("the games made a database");
    let enrol = "
        WITH RECURSIVE numbers (n) AS (SELECT 3 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
        INSERT INTO players (number, id, name, has_played, games, wins, tournaments, titles, had_lesson, replies)
        SELECT n - 1, 'player ' || n, 'Player ' || n, TRUE, ?, 0, 0, 0, TRUE, '[]' FROM numbers";
    database.execute(enrol, [players, games]).expect("the statement fits the tables");
    database.execute_batch(statements).expect("the statements fit the tables");
    home
}

pub fn open_game(program: &str, setting: Setting) -> Running {
    let home = home_for(setting);
    let library = odd_disk::build(&home);
    let oddity = if matches!(setting, Setting::SlowDisk) { "slow" } else { "" };
    Running::start(program, home, TWO_PEOPLE, &[("LD_PRELOAD", &library), ("ODD_DISK", oddity)])
}
