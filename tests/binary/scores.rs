use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use crate::home::{Home, TWO_PEOPLE, X_WINS, has};

fn start_playing(home: &Home, games: usize) -> Child {
    let mut child = home.command(TWO_PEOPLE).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(format!("{X_WINS}y\n").repeat(games).as_bytes()).unwrap();
    child
}

#[test]
fn the_version_1_fixture_is_printed_and_exported() {
    let home = Home::with_fixture();
    insta::assert_snapshot!("text", home.output("scores", ""));
    insta::assert_snapshot!("json", home.output("scores --format json", ""));
    insta::assert_snapshot!("csv", home.output("scores --format csv", ""));
}

/// The CSV is the JSON with a row for each value, so this holds both to what release 1 wrote.
#[test]
fn the_export_keeps_every_row_of_release_1_in_order() {
    let rows: Vec<_> = include_str!("../fixtures/export-v1.csv").split_inclusive('\n').collect();
    has(&Home::with_fixture().output("scores --format csv", ""), &rows);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let home = Home::new();
    home.output(&format!("{TWO_PEOPLE} --player =1+1 --guest @a,\"b"), X_WINS);
    let csv = home.output("scores --format csv", "");
    let rows: Vec<_> = csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).collect();
    assert!(rows.iter().any(|row| &row[0] == "'=1+1" && &row[3] == "'@a,\"b"));
    assert!(rows.iter().flatten().all(|cell| !cell.starts_with(['=', '+', '-', '@'])));
    home.refuses("tictactoe --player a\x1b[2J", 2, "control characters");
    assert!(!home.run("tictactoe --player a\x1b[2J", "").err.contains('\x1b'));
}

#[test]
fn results_add_up_over_launches_unless_saving_is_off() {
    let home = Home::new();
    home.output(&format!("{TWO_PEOPLE} --no-save"), X_WINS);
    assert!(!home.path("data").exists());
    has(&home.output("scores", ""), &["No games yet."]);
    for name in ["Zoë", "ZOË"] {
        home.output(&format!("{TWO_PEOPLE} --player {name}"), X_WINS);
    }
    assert_eq!(home.json("scores")["players"][0]["tictactoe"]["people"]["Player 2"]["wins"], 2);
}

#[test]
fn a_reset_asks_first_and_keeps_a_backup() {
    let home = Home::with_fixture();
    let before = home.json("scores");
    for answer in ["n\n", ""] {
        has(&home.output("scores --reset", answer), &["[y/n]", "Nothing was changed."]);
    }
    has(&home.run("scores --reset", "y\n").err, &["scores.before-reset-1.db"]);
    assert_eq!(home.x_wins(), 0);
    let restore = "scores --restore data/scores.before-reset-1.db";
    has(&home.output(restore, "n\n"), &["[y/n]", "Nothing was changed."]);
    assert_eq!(home.x_wins(), 0);
    has(&home.run(restore, "y\n").err, &["scores.before-restore-1.db"]);
    assert_eq!(home.json("scores"), before);
}

#[test]
fn a_backup_of_an_older_version_is_restored_and_anything_else_is_refused() {
    let home = Home::new();
    home.write("old.toml", include_str!("../fixtures/scores-v1.toml"));
    assert_eq!(home.run("scores --restore old.toml", "y\n").code, 0);
    home.write("notes.txt", "no scores here");
    for path in ["notes.txt", "missing.db", "data/scores.toml"] {
        home.refuses(&format!("scores --restore {path}"), 1, "cannot be restored");
    }
    assert_eq!(home.json("scores"), Home::with_fixture().json("scores"));
}

#[test]
fn eight_arcades_at_once_lose_no_game() {
    let home = Home::new();
    let arcades = [(); 8].map(|()| start_playing(&home, 20));
    assert!(arcades.into_iter().all(|arcade| arcade.wait_with_output().unwrap().status.success()));
    assert_eq!(home.x_wins(), 160);
}

#[test]
fn a_kill_at_any_moment_loses_no_game_that_was_shown() {
    let home = Home::new();
    let mut saved = 0;
    for moment in 0..40 {
        let mut arcade = start_playing(&home, 300);
        let mut out = BufReader::new(arcade.stdout.take().unwrap());
        out.by_ref().lines().find(|line| line.as_ref().unwrap() == "X wins.").unwrap().unwrap();
        thread::sleep(Duration::from_micros(moment * 170));
        arcade.kill().unwrap();
        arcade.wait().unwrap();
        let shown = 1 + out.lines().filter(|line| line.as_ref().unwrap() == "X wins.").count() as u64;
        // A game is saved just before it is shown, so there may be one more.
        let now = home.x_wins();
        assert!((shown..=shown + 1).contains(&(now - saved)), "{shown} shown, {} saved", now - saved);
        saved = now;
    }
}

#[test]
fn a_damaged_file_is_set_aside_and_the_player_is_told() {
    let home = Home::new();
    home.output(TWO_PEOPLE, X_WINS);
    home.write("data/scores.db", "not a database at all");
    has(&home.run(TWO_PEOPLE, X_WINS).err, &["damaged", "scores.damaged-1.db", "The backup of"]);
    assert_eq!((home.x_wins(), &*home.read("data/scores.damaged-1.db")), (2, "not a database at all"));
}

#[test]
fn play_goes_on_beside_a_newer_file_which_is_left_alone() {
    let home = Home::new();
    home.write("data/scores.toml", "version = 5");
    let ran = home.run(TWO_PEOPLE, X_WINS);
    has(&ran.out, &["X wins."]);
    has(&ran.err, &["Scores are not being saved", "newer version", "could not be saved", "Player 1 beat Player 2"]);
    home.refuses("scores --reset", 1, "newer version");
    assert_eq!((ran.code, &*home.read("data/scores.toml")), (1, "version = 5"));
}

#[test]
fn naming_a_player_leaves_out_the_others_and_never_resets_them() {
    let home = Home::with_fixture();
    let scores = home.json("scores --player ZOË");
    assert_eq!(scores["players"].as_array().unwrap().len(), 1);
    assert_eq!(scores["players"][0]["name"], "Zoë");
    assert_eq!(scores["recent"].as_array().unwrap().len(), 4);
    assert!(scores["tournament"].is_object() && home.json("scores --player =1+1")["tournament"].is_null());
    home.refuses("scores --player Nobody", 1, "no scores for Nobody");
    home.refuses("scores --reset --player Ann", 2, "every player's");
}

#[test]
fn quitting_a_rated_game_in_plain_text_is_a_loss_only_when_behind() {
    let game = "tictactoe --variant ultimate --opponent hard --first me --seed 1";
    // Of these squares, the first that is legal is played.
    let answers: Vec<_> = (1..=9).flat_map(|board| (1..=9).map(move |square| format!("{board}{square}\n"))).collect();
    let whole_game = Home::new().output(game, &answers.concat().repeat(30));
    let prompts = whole_game.split("O wins.").next().unwrap().split("Please enter your move: ").skip(1);
    let mut typed: Vec<_> = prompts.map(|rest| &rest[..3]).collect();
    typed.pop();

    let home = Home::new();
    assert!(!home.output(game, "55\nquit\n").contains("loss."));
    for last in ["quit\n", "why\nquit\n"] {
        let out = home.output(game, &(typed.concat() + last));
        has(&out, &["was behind, so this game is recorded as a loss.", "Your rating is now", "Wins: 0, losses: 0"]);
    }
    assert_eq!(home.json("scores")["players"][0]["ultimate"]["levels"]["hard"]["losses"], 2);
}
