//! What a move and a result ask of the disk, and disks that do not give it.

use std::fs::{self, File};
use std::thread;
use std::time::{Duration, SystemTime};

use rustix::process::Signal;

use crate::home::{Home, Ran, TWO_PEOPLE, X_WINS, has};
use crate::odd_disk;
use crate::pty::Pty;

fn play_on(home: &Home, library: &str, oddity: &str, games: usize) -> Ran {
    let mut command = home.command(TWO_PEOPLE);
    command.env("LD_PRELOAD", library).env("ODD_DISK", oddity);
    Ran::of(command, format!("{X_WINS}y\n").repeat(games))
}

#[test]
fn a_move_is_drawn_before_it_is_synced_and_a_result_after() {
    let home = Home::new();
    let library = odd_disk::build(&home);
    Pty::arcade(&home, TWO_PEOPLE).sees("to move").keys("1425q").exit_code();
    let open = || Pty::arcade_with(&home, TWO_PEOPLE, &[("LD_PRELOAD", &library), ("ODD_DISK", "fatal-sync")]);
    let mut pty = open();
    assert_ne!(pty.sees("Player 1 to move").keys("9").exit_code(), 0);
    assert!(pty.screen().contents().contains("Player 2 to move"));

    let mut pty = open();
    let before_the_win = pty.sees("Player 1 to move").output().len();
    assert_ne!(pty.keys("3").exit_code(), 0);
    assert!(!pty.output()[before_the_win..].contains("wins."));
    Pty::arcade(&home, TWO_PEOPLE).sees("to move").keys("3").sees("X wins.");
}

/// Runs `line` in a new home again and again, killed at each change to a file in turn. Returns how many there are.
fn kill_at_each_write(prepare: impl Fn(&Home), line: &str, input: &str, check: impl Fn(&Home, &str)) -> usize {
    let library_home = Home::new();
    let library = odd_disk::build(&library_home);
    for write in 1.. {
        let home = Home::new();
        prepare(&home);
        home.write("input", input);
        let mut command = home.command(line);
        command.env("LD_PRELOAD", &library).env("KILL_AT", write.to_string());
        let output = command.stdin(File::open(home.path("input")).unwrap()).output().unwrap();
        check(&home, &String::from_utf8_lossy(&output.stdout));
        if output.status.success() {
            return write;
        }
    }
    unreachable!()
}

#[test]
#[ignore = "slow"]
fn a_kill_at_any_write_of_the_upgrade_loses_nothing() {
    let prepare = |home: &Home| {
        home.write("data/scores.toml", include_str!("../fixtures/scores-v3.toml"));
        home.write("data/scores.unfinished-1.toml", include_str!("../fixtures/unfinished-v3.toml"));
        home.write("data/scores.waiting-1.toml", include_str!("../fixtures/waiting-v2.toml"));
    };
    let contents = |home: &Home| {
        let export = home.run("scores --format json", "").out;
        (export, count(home, "unfinished"), home.read("data/scores.toml"))
    };
    let whole = Home::new();
    prepare(&whole);
    let whole = contents(&whole);
    assert!(kill_at_each_write(prepare, "scores", "", |home, _| assert_eq!(contents(home), whole)) > 30);
}

#[test]
fn a_kill_at_any_write_of_the_first_result_keeps_it_whole_or_not_at_all() {
    let check = |home: &Home, shown: &str| {
        let ran = home.run("scores --format json", "");
        let scores: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        let wins = scores["tictactoe"]["x_wins"].as_u64().unwrap();
        assert!(wins == 1 || !shown.contains("X wins."));
        assert_eq!((scores["recent"].as_array().unwrap().len() as u64, &*ran.err), (wins, ""));
    };
    assert!(kill_at_each_write(|_| {}, TWO_PEOPLE, X_WINS, check) > 30);
}

#[test]
fn a_kill_at_any_write_of_a_tours_last_move_leaves_it_either_solved_or_unfinished() {
    let (begun, level) = (Home::new(), "puzzle --level 1");
    let last_move = loop {
        let asked = begun.output(level, "hint\n");
        let square = format!("{}\n", &asked.split_once("Try ").unwrap().1[..2]);
        if begun.output(&format!("{level} --no-save"), &square).contains("Go on to level 2?") {
            break square;
        }
        begun.output(level, &square);
    };
    let prepare = |home: &Home| {
        home.write("data/scores.toml", begun.read("data/scores.toml"));
        home.write("data/scores.db", fs::read(begun.path("data/scores.db")).unwrap());
    };
    let check = |home: &Home, _: &str| assert_eq!(count(home, "unfinished") + count(home, "results"), 1);
    assert!(kill_at_each_write(prepare, level, &last_move, check) > 10);
}

fn count(home: &Home, table: &str) -> u32 {
    let database = rusqlite::Connection::open(home.path("data/scores.db")).unwrap();
    database.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
}

#[test]
fn on_a_full_disk_play_goes_on_and_quitting_says_what_is_lost() {
    let home = Home::new();
    home.output(TWO_PEOPLE, X_WINS);
    let ran = play_on(&home, &odd_disk::build(&home), "full", 2);
    has(&ran.err, &["not being saved: database or disk is full", "Player 1 beat Player 2; Player 1 beat Player 2."]);
    assert_eq!((ran.code, ran.out.matches("X wins.").count(), home.x_wins()), (1, 2, 1));
}

#[test]
fn ctrl_c_in_a_plain_puzzle_keeps_its_time() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "puzzle --plain");
    pty.sees("Please enter your move");
    thread::sleep(Duration::from_millis(300));
    assert_ne!(pty.signal(Signal::INT).exit_code(), 0);
    let database = rusqlite::Connection::open(home.path("data/scores.db")).unwrap();
    let millis: u32 =
        database.query_row("SELECT state ->> '$.so_far.millis' FROM unfinished", [], |row| row.get(0)).unwrap();
    assert!(millis > 0);
}

#[test]
fn a_network_folder_or_a_memory_stick_loses_no_game_of_six_arcades_at_once() {
    let library_home = Home::new();
    let library = odd_disk::build(&library_home);
    for oddity in ["no-sync", "no-modes", "no-locks"] {
        let home = Home::new();
        thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(|| play_on(&home, &library, oddity, 2));
            }
        });
        assert_eq!(home.x_wins(), 12, "{oddity}");
        assert_eq!(play_on(&home, &library, oddity, 1).err, "", "{oddity}");
    }
}

#[test]
#[ignore = "slow"]
fn with_no_locks_a_marker_holds_others_off_until_it_is_stale() {
    let home = Home::new();
    let library = odd_disk::build(&home);
    play_on(&home, &library, "no-locks", 1);
    let marker = home.path("data/scores.db.lock");
    fs::create_dir_all(&marker).unwrap();
    let date_marker = |time| File::open(&marker).unwrap().set_modified(time).unwrap();
    date_marker(SystemTime::now() + Duration::from_secs(60));
    has(&play_on(&home, &library, "no-locks", 1).err, &["another arcade holds the lock"]);
    date_marker(SystemTime::now() - Duration::from_secs(60));
    play_on(&home, &library, "no-locks", 1);
    assert_eq!(home.x_wins(), 2);
    assert!(!marker.exists());
}

#[test]
fn a_window_left_open_takes_up_the_moves_of_another() {
    let home = Home::new();
    let mut first = Pty::arcade(&home, TWO_PEOPLE);
    first.sees("Player 1 to move").keys("1").sees("Player 2 to move");
    first.saves(&home, "kind = 'duel'");
    Pty::arcade(&home, TWO_PEOPLE).sees("Player 2 to move").keys("425q").exit_code();
    first.keys("9").sees("went on in another arcade").keys("3").sees("X wins.");
}

#[test]
fn a_rename_says_that_the_config_still_has_the_old_name() {
    let home = Home::new();
    home.write("config.toml", "player = \"Ann\"");
    Pty::arcade(&home, "").sees("q quit").keys("pAnna\t").sees("the config file still names Ann.");
}

#[test]
fn a_tournament_in_plain_text_takes_up_the_picks_of_another_arcade() {
    let home = Home::new();
    let mut first = Pty::arcade(&home, "not-my-number --plain --players Ann,Bo --seed 1");
    first.sees("from 1 to 100");
    home.output("not-my-number --resume", "1\n2\n");
    first.keys("50\r").sees("went on in another arcade").sees("from 3 to 100").keys("3\r").sees("from 4 to 100");
    assert_eq!(home.json("scores")["tournament"]["picks"], serde_json::json!([1, 2, 3]));
}

#[test]
fn damage_that_a_key_brings_to_light_is_shown() {
    let home = Home::new();
    home.output(TWO_PEOPLE, X_WINS);
    let mut pty = Pty::arcade(&home, TWO_PEOPLE);
    pty.sees("to move");
    home.write("data/scores.db", "not a database at all, but long enough to fill a header ".repeat(100));
    pty.keys("l").sees("The score file was damaged");
}
