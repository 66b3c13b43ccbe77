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
fn a_move_waits_for_no_sync_and_survives_a_kill_but_a_result_is_synced_before_it_is_shown() {
    let home = Home::new();
    let library = odd_disk::build(&home);
    let open = || Pty::arcade_with(&home, TWO_PEOPLE, &[("LD_PRELOAD", &library), ("ODD_DISK", "fatal-sync")]);
    open().sees("to move").keys("1425?").sees("esc close").signal(Signal::KILL).exit_code();
    assert!(!home.path("data/scores.toml").exists());

    let mut pty = open();
    let before_the_win = pty.sees("? help").output().len();
    assert_ne!(pty.keys("3").exit_code(), 0);
    assert!(!pty.output()[before_the_win..].contains("wins."));
    Pty::arcade(&home, TWO_PEOPLE).sees("to move").keys("3").sees("X wins.");
}

#[test]
fn a_network_folder_or_a_memory_stick_loses_no_game_of_several_arcades() {
    let library_home = Home::new();
    let library = odd_disk::build(&library_home);
    for oddity in ["no-sync", "no-modes", "no-locks"] {
        let home = Home::new();
        thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| play_on(&home, &library, oddity, 4));
            }
        });
        assert_eq!(home.x_wins(), 12, "{oddity}");
        assert_eq!(play_on(&home, &library, oddity, 1).err, "", "{oddity}");
    }
}

#[test]
fn with_no_locks_a_marker_holds_others_off_until_it_is_stale() {
    let home = Home::new();
    let library = odd_disk::build(&home);
    let marker = home.path("data/lock.held");
    fs::create_dir_all(&marker).unwrap();
    let date_marker = |time| File::open(&marker).unwrap().set_modified(time).unwrap();
    date_marker(SystemTime::now() + Duration::from_secs(60));
    has(&play_on(&home, &library, "no-locks", 1).err, &["another arcade holds the lock"]);
    date_marker(SystemTime::now() - Duration::from_secs(60));
    play_on(&home, &library, "no-locks", 1);
    has(&home.read("data/scores.toml"), &["x_wins = 2"]);
    assert!(!marker.exists());
}

#[test]
fn a_window_left_open_takes_up_the_moves_of_another() {
    let home = Home::new();
    let mut first = Pty::arcade(&home, TWO_PEOPLE);
    first.sees("Player 1 to move").keys("1").sees("Player 2 to move");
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
