//! Each game, played to its end on the full screen.

use std::fs;

use rustix::process::Signal;

use crate::home::{Home, TWO_PEOPLE, X_WINS, has};
use crate::pty::Pty;

#[test]
fn tictactoe_is_played_summed_up_and_still_there_at_the_next_launch() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "--seed 8");
    pty.sees("1 Classic").keys("1").sees("Your move");
    pty.keys("1").sees("O on 5").keys("2").sees("O on 3");
    assert_eq!(pty.keys("4").sees("O wins.").keys("q").exit_code(), 0);
    has(&pty.screen().contents(), &["X wins: 0, O wins: 1, cat games: 0", "Wins: 0, losses: 1, draws: 0"]);
    Pty::arcade(&home, "").sees("4 Scores").keys("4").sees("lost to hard");
}

#[test]
fn three_marks_is_played_and_summed_up() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, &format!("{TWO_PEOPLE} --variant three-marks"));
    pty.sees("[Three marks]").keys("215846").sees("The X on 2 goes next.").keys("7").sees("The O on 1 goes next.");
    assert_eq!(pty.keys("21").sees("X wins.").keys("q").exit_code(), 0);
    has(&pty.screen().contents(), &["Three marks, Player 1 against", "Wins: 1, losses: 0, draws: 0"]);
}

#[test]
fn ultimate_is_explained_by_a_worker_and_survives_a_kill() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "tictactoe --variant ultimate --opponent master");
    pty.sees("Type a board")
        .keys("55")
        .sees("X plays board")
        .keys("ww")
        .sees("Best moves")
        .saves(&home, "state ->> 'practice'");
    pty.keys("v").sees("Expected line").signal(Signal::KILL).exit_code();
    Pty::arcade(&home, "tictactoe --variant ultimate").sees("Practice game").sees("X plays board");
}

#[test]
fn the_knight_is_watched_played_and_studied() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "knight --seed 8");
    pty.sees("Warnsdorff knight").sees("Square ").keys(">").sees("Complete in 63 moves!");
    pty.keys("ob300\r").sees("of 90,000").keys(">").sees("Complete and closed in 89,999 moves!");
    pty.keys("\x1b[Z1111111").sees("Solved in").keys("\t\t").sees("100 tours by each knight.");
    pty.keys("+++++").sees("Running").keys("\x1b").sees("Cancelled").goes_home().sees("1 of 30");
    has(&home.output("scores", ""), &["Ladder: 1 of 30", "perfect", "300x300", "warnsdorff", "63.00"]);
}

#[test]
fn not_my_number_is_played_against_the_computer() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "not-my-number --seed 8 --player Ann");
    pty.sees("from 1 to 100").keys("50\r").sees("from 51 to 74").keys("69\r").sees("The mine was 69. Computer wins.");
    assert_eq!(pty.keys("r").sees("Skill and luck").keys("q").exit_code(), 0);
    assert_eq!(home.json("scores")["players"][0]["not_my_number"]["levels"]["hard"]["losses"], 1);
}

#[test]
fn a_result_on_the_screen_survives_a_kill() {
    let home = Home::new();
    Pty::arcade(&home, TWO_PEOPLE).sees("to move").keys("14253").sees("X wins.").signal(Signal::KILL).exit_code();
    assert_eq!(home.x_wins(), 1);
}

#[test]
fn an_unfinished_game_survives_every_way_of_leaving() {
    for way in ["quit", "close", "kill"] {
        let home = Home::new();
        let mut pty = Pty::arcade(&home, TWO_PEOPLE);
        pty.sees("to move").keys("1425").keys("?").sees("esc close");
        match way {
            "quit" => pty.keys("q"),
            "close" => pty.close(),
            _ => pty.saves(&home, "state ->> 'moves' = '[1,4,2,5]'").signal(Signal::KILL),
        };
        pty.exit_code();
        Pty::arcade(&home, "").sees("Classic against Player 2").keys("c3").sees("X wins.");
        assert_eq!(home.x_wins(), 1);
    }
}

#[test]
fn play_goes_on_while_another_arcade_holds_the_lock_and_is_saved_later() {
    let home = Home::new();
    home.output(TWO_PEOPLE, X_WINS);
    let lock = rusqlite::Connection::open(home.path("data/scores.db")).unwrap();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut pty = Pty::arcade(&home, TWO_PEOPLE);
    pty.sees("not saved").keys("14253").sees("X wins.");
    drop(lock);
    pty.sees("being saved again");
    assert_eq!(home.x_wins(), 2);
}

#[test]
fn the_last_choices_of_release_1_still_hold() {
    let home = Home::with_fixture();
    let choices = include_str!("../fixtures/choices-v1.toml");
    home.write("data/choices.toml", choices);
    let printed = home.output("config", "");
    for (key, value) in choices.parse::<toml::Table>().unwrap() {
        let line = printed.lines().find(|line| line.split_whitespace().next() == Some(&key)).unwrap();
        has(line, &[value.to_string().trim_matches('"'), "last choice"]);
    }
}

#[test]
fn eight_screens_at_once_lose_no_game() {
    let home = Home::new();
    let mut arcades = [(); 8].map(|()| Pty::arcade(&home, TWO_PEOPLE));
    for pty in &mut arcades {
        pty.sees("to move");
    }
    for pty in &mut arcades {
        pty.keys(&"14253n".repeat(5)).keys("q");
    }
    assert!(arcades.iter_mut().all(|pty| pty.exit_code() == 0));
    assert_eq!(home.x_wins(), 40);
}

/// Permissions would not stop a test that runs as root, so a file stands in the folder's way.
#[test]
fn an_unsaved_result_is_shown_as_such_and_written_once_saving_works() {
    let home = Home::new();
    home.write("data", "");
    let mut pty = Pty::arcade(&home, TWO_PEOPLE);
    pty.sees("Scores are not being saved");
    // A key that is still on its way would clear the notice that is waited for below.
    pty.keys("14253").sees("X wins.").keys("n").sees("to move").sees("not saved");
    fs::remove_file(home.path("data")).unwrap();
    pty.sees("being saved again");
    assert_eq!(home.x_wins(), 1);
}

#[test]
fn a_damaged_score_file_is_reported_on_the_screen() {
    let home = Home::with_fixture();
    home.output("scores", "");
    home.write("data/scores.db", "not a database at all");
    Pty::arcade(&home, "--player Ann").sees("The score file was damaged").sees("6 wins");
}

#[test]
fn dates_are_shown_in_local_time() {
    let home = Home::with_fixture();
    Pty::arcade_with(&home, "--player Ann", &[("TZ", "JST-9")]).sees("q quit").keys("4").sees("2026-12-26 03:15");
}

#[test]
fn a_choice_is_remembered_and_the_config_is_never_rewritten() {
    let home = Home::new();
    home.write("config.toml", "# mine");
    assert_eq!(Pty::arcade(&home, "").sees("q quit").keys("5l").sees("neon").keys("q").exit_code(), 0);
    Pty::arcade(&home, "").sees("q quit").keys("5").sees("neon");
    assert_eq!(home.read("config.toml"), "# mine");
}

#[test]
fn the_screen_takes_up_a_tournament_that_another_arcade_began_or_moved_on() {
    let home = Home::new();
    let mut pty = Pty::arcade(&home, "");
    pty.sees("q quit");
    home.output("not-my-number --players Ann,Bo --seed 1", "");
    pty.keys("o").sees("Next: Ann v Bo");
    home.output("not-my-number --resume", "1\n2\n");
    pty.keys("\r").sees("went on in another arcade").keys("\r").sees("from 3 to 100").keys("3\r").sees("from 4 to 100");
    assert_eq!(home.json("scores")["tournament"]["picks"], serde_json::json!([1, 2, 3]));
}

#[test]
fn the_lab_goes_by_its_flags_and_resume_needs_a_tournament() {
    let home = Home::new();
    home.write("data/choices.toml", "\"knight.board\" = \"200\"");
    Pty::arcade(&home, "knight --tours 200").sees("200 tours by each knight").sees("8×8");
    assert_eq!(Pty::arcade(&home, "not-my-number --resume").sees("no unfinished tournament").exit_code(), 1);
}
